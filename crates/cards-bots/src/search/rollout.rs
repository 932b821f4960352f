//! Evaluators that play the game out.

use cards_core::chance::Stream;
use cards_core::{ActionList, Game, Outcome, Player};

use super::evaluator::{Evaluator, outcome_so_far};
use crate::agent::Agent;

/// An [`Evaluator`] that plays the game out at random.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct RandomRollout;

impl<G: Game> Evaluator<G> for RandomRollout {
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]) {
        write_rewards(self.play_out(&game, rng), rewards);
    }

    fn play_out(&mut self, game: &G, rng: &mut Stream) -> Option<Outcome> {
        play_out(game, |game, _| game.legal_actions().choose(rng), |_| false)
    }
}

/// An [`Evaluator`] that plays the game out with one agent in every seat. Its prior favours that
/// agent's own move, which the search then has to beat.
///
/// The agent gets views, but is not told of effects. It should make only legal moves. A rollout with
/// an illegal one is played once more, and if that fails too, every seat's reward is 0 whatever the
/// objective. Either way, the rest of that search no longer breaks ties by the score.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rollout<A>(pub A);

impl<A> Rollout<A> {
    /// Ends each rollout at the first effect for which `stops` is true. Whoever then has the highest
    /// [score so far](Game::score_so_far) counts as the winner.
    ///
    /// ```
    /// use cards_bots::{Ismcts, Rollout, scout::Heuristic};
    /// use scout::{Effect, Game, Player, Rules, Scout};
    ///
    /// let one_round = Rollout(Heuristic::default()).until(|effect: &Effect| effect.ending.is_some());
    /// let mut bot = Ismcts::new(1, 20).with_evaluator(one_round);
    /// let mut game = Scout::new(Rules::default(), 42);
    /// let action = bot.act(&game.view(Player::FIRST));
    /// assert!(game.apply(action).is_ok());
    /// ```
    pub const fn until<F>(self, stops: F) -> RolloutUntil<A, F> {
        RolloutUntil { rollout: self, stops }
    }
}

impl<G: Game, A: Agent<G>> Evaluator<G> for Rollout<A> {
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]) {
        write_rewards(self.play_out(&game, rng), rewards);
    }

    fn play_out(&mut self, game: &G, _: &mut Stream) -> Option<Outcome> {
        let agent = &mut self.0;
        play_out(game, |game, player| Some(agent.act(&game.view(player))), |_| false)
    }

    fn prior(&mut self, view: &G::View, actions: &[G::Action], weights: &mut [f64]) {
        /// The agent's own move is about this many times as likely as all the others together.
        const ODDS: f64 = 4.0;
        let own_move = self.0.act(view);
        for (&action, weight) in actions.iter().zip(weights) {
            if action == own_move {
                *weight = ODDS * actions.len() as f64;
            }
        }
    }
}

/// A [`Rollout`] that stops early: see [`Rollout::until`].
#[derive(Clone, Copy, Debug)]
pub struct RolloutUntil<A, F> {
    rollout: Rollout<A>,
    stops: F,
}

impl<G: Game, A: Agent<G>, F: FnMut(&G::Effect) -> bool> Evaluator<G> for RolloutUntil<A, F> {
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]) {
        write_rewards(self.play_out(&game, rng), rewards);
    }

    fn play_out(&mut self, game: &G, _: &mut Stream) -> Option<Outcome> {
        let agent = &mut self.rollout.0;
        play_out(game, |game, player| Some(agent.act(&game.view(player))), &mut self.stops)
    }

    fn prior(&mut self, view: &G::View, actions: &[G::Action], weights: &mut [f64]) {
        self.rollout.prior(view, actions, weights);
    }

    fn stops_at(&mut self, effect: &G::Effect) -> bool {
        (self.stops)(effect)
    }
}

/// Plays a copy of `game` by `policy` until it ends or `stops`. Returns `None` if the policy has no
/// move, or makes an illegal one.
fn play_out<G: Game>(
    game: &G,
    mut policy: impl FnMut(&G, Player) -> Option<G::Action>,
    mut stops: impl FnMut(&G::Effect) -> bool,
) -> Option<Outcome> {
    let mut game = game.clone();
    while let Some(player) = game.current_player() {
        let action = policy(&game, player)?;
        let effect = game.apply(action).ok()?;
        if stops(&effect) {
            break;
        }
    }
    outcome_so_far(&game)
}

/// Writes each seat's reward for `outcome`, or zeros for a rollout that failed.
fn write_rewards(outcome: Option<Outcome>, rewards: &mut [f64]) {
    for (player, reward) in Player::all(rewards.len()).zip(rewards) {
        *reward = outcome.map_or(0.0, |outcome| outcome.reward(player));
    }
}
