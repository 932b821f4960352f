//! Measuring a network in training, on games that are the same every time.

use cards_core::Player;

use super::Trainer;
use crate::{Agent, BotGame, Expert};

/// A test has one game for each this many of the run's, so that tests take little of a long run.
const TRAINING_GAMES_PER_TEST_GAME: u64 = 100;
const MIN_TEST_GAMES: u64 = 32;
const MAX_TEST_GAMES: u64 = 2000;

impl<G: BotGame> Trainer<'_, G> {
    /// The number of games behind each [`Progress::win_rate`](crate::Progress::win_rate): a hundredth
    /// of the run's, but from 32 to 2,000.
    pub fn test_games(&self) -> u64 {
        (self.games / TRAINING_GAMES_PER_TEST_GAME).clamp(MIN_TEST_GAMES, MAX_TEST_GAMES)
    }

    /// The share of the test games that the network wins as it stands.
    pub(super) fn win_rate(&self) -> f64 {
        let mut network = Expert::with_network(0, self.network.clone()).with_samples(0);
        let games = 0..self.test_games();
        let wins: f64 = games.map(|number| self.play_test_game(number, &mut network)).sum();
        wins / self.test_games() as f64
    }

    /// The `network`'s reward in test game `number`, which is dealt from that seed. The games take the
    /// user's rules in turn, and under each the seats in turn.
    fn play_test_game(&self, number: u64, network: &mut Expert<G>) -> f64 {
        let rule_sets = self.rules.len().max(1);
        let rules = self.rules.get(number as usize % rule_sets).cloned();
        let mut game = G::new(rules.unwrap_or_else(G::test_rules), number);
        let seat = Player::new((number as usize / rule_sets % game.player_count()) as u8);
        let mut heuristic = G::Heuristic::default();
        while let Some(player) = game.current_player() {
            let view = game.view(player);
            let action = if player == seat { network.act(&view) } else { heuristic.act(&view) };
            if game.apply(action).is_err() {
                break;
            }
        }
        game.outcome().map_or(0.0, |outcome| outcome.reward(seat))
    }
}
