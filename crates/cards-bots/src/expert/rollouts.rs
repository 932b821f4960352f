//! Rollouts: playing a line in a sampled game, and letting the network play on for a few decisions.

use alloc::vec::Vec;

use cards_core::{Game, Player, View};

use super::budget;
use super::candidate::Candidate;
use super::controls::Controls;
use super::forecast::Forecast;
use super::search::Searcher;
use super::search_config::SearchConfig;
use crate::lines::{Breadth, Moves};

/// What the rollouts in one sampled game have in common.
struct SampledGame<G: Game> {
    game: G,
    /// The seat whose lines are being tried.
    player: Player,
    /// The most decisions of that player in a rollout.
    depth: u32,
    /// The rivals' moves so far, each with the view that it was chosen for. Lines that differ only
    /// in the player's hand look the same to a rival, who need not think twice.
    replies: Vec<(G::View, Moves<G::Action>)>,
}

impl<G: SearchConfig> Searcher<G> {
    /// Samples the hidden cards once, and gives each of the `candidates` a rollout with them.
    pub(super) fn sample_round(
        &mut self,
        view: &G::View,
        candidates: &mut [Candidate<G>],
        controls: &mut Controls<'_, G>,
    ) {
        let mut sampled = SampledGame {
            game: controls.sample(view, &mut self.rng),
            player: view.player().unwrap_or(Player::FIRST),
            depth: budget::rollout_depth::<G>(view, controls.samples),
            replies: Vec::new(),
        };
        for candidate in candidates {
            let sample = if candidate.is_exact {
                candidate.first_forecast
            } else {
                self.rollout(&mut sampled, candidate.line.moves)
            };
            candidate.add_sample(sample);
        }
    }

    /// The λ-return of playing `moves`: a mean of the player's forecasts at their next few
    /// decisions. The early ones count most, since they hold the least luck.
    fn rollout(&mut self, sampled: &mut SampledGame<G>, moves: Moves<G::Action>) -> Forecast {
        let lambda = 1.0 - 1.0 / sampled.depth as f32;
        let mut game = sampled.game.clone();
        let mut reached = self.play_to_next_decision(sampled, &mut game, moves);
        let mut lambda_return = reached.forecast;
        let mut weight = 1.0;
        for _ in 1..sampled.depth {
            let Some(moves) = reached.best_moves else { break };
            let next = self.play_to_next_decision(sampled, &mut game, moves);
            weight *= lambda;
            lambda_return = lambda_return.plus_change(reached.forecast, next.forecast, weight);
            reached = next;
        }
        lambda_return
    }

    /// Plays the player's `moves` in `game`, and goes on until they have seen something new and are
    /// to move again, or the game or round is over.
    fn play_to_next_decision(
        &mut self,
        sampled: &mut SampledGame<G>,
        game: &mut G,
        mut moves: Moves<G::Action>,
    ) -> Waypoint<G> {
        let player = sampled.player;
        let standings = game.match_standings(player);
        // With rivals, a player who moves twice in a row has seen nothing new in between.
        let mut has_seen_more = game.player_count() == 1;
        loop {
            if let Some(effect) = moves.play(game)
                && let Some(result) = game.result_after(effect, player)
            {
                return Waypoint::end(G::forecast(&standings, &result));
            }

            let next_moves = if game.current_player() == Some(player) {
                let best = self.planner.best(&self.network, game, Breadth::Shortlist);
                let best_moves = best.map(|best| self.planner.line(&best).moves);
                if has_seen_more && let Some(best) = best {
                    return Waypoint { forecast: best.forecast, best_moves };
                }
                best_moves
            } else {
                has_seen_more = true;
                self.reply(game, &mut sampled.replies)
            };
            // A game that goes on always has a line. This only keeps a panic out of the search.
            let Some(next_moves) = next_moves else { return Waypoint::end(Forecast::LOST) };
            moves = next_moves;
        }
    }

    /// The moves of the rival whose turn it is: one of the known `replies`, or a new one.
    fn reply(
        &mut self,
        game: &G,
        replies: &mut Vec<(G::View, Moves<G::Action>)>,
    ) -> Option<Moves<G::Action>> {
        let view = game.view(game.current_player()?);
        if let Some((_, moves)) = replies.iter().find(|(known, _)| *known == view) {
            return Some(*moves);
        }
        let best = self.planner.best(&self.network, game, Breadth::Reply)?;
        let moves = self.planner.line(&best).moves;
        replies.push((view, moves));
        Some(moves)
    }
}

/// A point at which a rollout takes the player's forecast.
struct Waypoint<G: Game> {
    forecast: Forecast,
    /// How the player would go on, unless the game or round is over.
    best_moves: Option<Moves<G::Action>>,
}

impl<G: Game> Waypoint<G> {
    const fn end(forecast: Forecast) -> Self {
        Self { forecast, best_moves: None }
    }
}

#[cfg(test)]
mod tests {
    use cards_core::chance::Stream;
    use scoundrel::Scoundrel;
    use scout::Scout;

    use super::*;
    use crate::search::stop::Stop;
    use crate::{Agent, BotGame, Expert};

    /// The results of one round of rollouts of `lines`, in `game` itself.
    fn roll_out<G: BotGame>(game: &G, lines: &[Candidate<G>], samples: u32) -> Vec<Forecast> {
        let view = game.view(game.current_player().unwrap());
        let sampler = &mut |_: &G::View, _: &mut Stream| game.clone();
        let mut controls = Controls { samples, sampler, stop: Stop::NEVER };
        let mut lines = lines.to_vec();
        Expert::<G>::new(0).searcher.sample_round(&view, &mut lines, &mut controls);
        lines.iter().map(|line| line.samples[0]).collect()
    }

    #[test]
    fn a_line_rolls_out_the_same_alone_as_with_the_replies_to_other_lines() {
        let mut network = Expert::<Scout>::new(0).with_samples(0);
        let mut game = Scout::new(scout::Rules::default(), 0);
        for _ in 0..20 {
            let lines = network.searcher.network_ranking(&game, Breadth::Shortlist);
            let alone: Vec<_> = lines.chunks(1).flat_map(|line| roll_out(&game, line, 1)).collect();
            assert_eq!(roll_out(&game, &lines, 1), alone);
            game.apply(network.act(&game.view(game.current_player().unwrap()))).unwrap();
        }
    }

    #[test]
    fn a_rollout_is_the_lambda_return_and_a_larger_budget_makes_it_longer() {
        let mut searcher = Expert::<Scoundrel>::new(0).searcher;
        let start = Scoundrel::new(scoundrel::Rules::default(), 1);
        let mut game = start.clone();
        let best_lines: [_; 5] = core::array::from_fn(|_| {
            let best = searcher.network_ranking(&game, Breadth::Shortlist).remove(0);
            best.line.moves.play(&mut game);
            best
        });
        let later_margins = best_lines[1..].iter().map(|line| line.forecast.margin);

        let default = Scoundrel::default_samples(&start.view(Player::FIRST));
        let three_decisions = [3.0 / 9.0, 2.0 / 9.0, 4.0 / 9.0, 0.0];
        let four_decisions = [16.0 / 64.0, 12.0 / 64.0, 9.0 / 64.0, 27.0 / 64.0];
        for (samples, weights) in [
            (1, three_decisions),
            (4 * default - 1, three_decisions),
            (4 * default, four_decisions),
        ] {
            let terms = later_margins.clone().zip(weights).map(|(margin, weight)| margin * weight);
            let expected: f32 = terms.sum();
            let margin = roll_out(&start, &best_lines[..1], samples)[0].margin;
            assert!((margin - expected).abs() < 1e-3, "{margin} and {expected} with {samples}");
        }
    }
}
