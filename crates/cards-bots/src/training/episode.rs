//! One game of training, and the training samples that TD(λ) makes of it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use cards_core::Player;
use cards_core::chance::{Stream, below};

use super::backprop::TrainingSample;
use crate::Agent;
use crate::expert::model::Prediction;
use crate::expert::network::Network;
use crate::expert::planner::{NetworkInput, Planner};
use crate::expert::training_config::{TrainingConfig, one_in};
use crate::lines::{Breadth, Moves};

/// The learner plays a random line one time in this many, so that it sees what it would avoid.
const EXPLORE_ONE_IN: usize = 100;

/// What one game has to teach. [`Trainer::step_with`](crate::Trainer::step_with) hands these out
/// and takes them back.
pub struct Episode {
    /// The name of the game that was played.
    pub(super) game: &'static str,
    /// The game's number in its run, from 0.
    pub(super) number: u64,
    pub(super) samples: Vec<TrainingSample>,
    /// The result of each of the learner's seats in each game or round, as an estimate's value.
    pub(super) results: Vec<f32>,
    /// Whether an opponent made an illegal move or returned a fault.
    pub(super) is_spoiled: bool,
}

impl fmt::Debug for Episode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Episode").field("number", &self.number).finish_non_exhaustive()
    }
}

/// Who plays a seat.
pub(super) enum Seat<'a, G> {
    /// The network that is being trained. Only its decisions become training samples.
    Learner(&'a Network),
    /// An earlier snapshot of that network.
    Snapshot(&'a Network),
    /// The Heuristic, or one of the user's opponents.
    Agent(Box<dyn Agent<G> + 'a>),
}

/// One of the learner's decisions, which waits for the game's or the round's result.
struct Decision {
    player: Player,
    /// What the network was given for the line that was played.
    input: NetworkInput,
    /// The prediction for the line that was played.
    played: Prediction,
    /// The prediction for the best line. It is the bootstrap target for the decision before.
    best: Prediction,
    /// Whether the line was chosen at random.
    is_exploring: bool,
}

/// A training game in progress.
struct TrainingGame<G: TrainingConfig> {
    game: G,
    /// The game as the current round began, which has the standings that its result is added to.
    round_start: G,
    planner: Planner<G>,
    decisions: Vec<Decision>,
    episode: Episode,
}

impl Episode {
    /// Plays `game` to its end, or until an opponent fails to make a legal move.
    pub(super) fn play<G: TrainingConfig>(
        number: u64,
        game: G,
        seats: &mut [Seat<'_, G>],
        rng: &mut Stream,
    ) -> Self {
        let episode = Self {
            game: G::NAME,
            number,
            samples: Vec::new(),
            results: Vec::new(),
            is_spoiled: false,
        };
        let mut training = TrainingGame {
            round_start: game.clone(),
            game,
            planner: Planner::new(),
            decisions: Vec::new(),
            episode,
        };
        while let Some(player) = training.game.current_player() {
            if training.play_turn(player, seats, rng).is_none() {
                training.episode.is_spoiled = true;
                break;
            }
        }
        training.episode
    }
}

impl<G: TrainingConfig> TrainingGame<G> {
    /// Lets `player` choose a line and plays it. Returns `None` after a fault or an illegal move.
    fn play_turn(
        &mut self,
        player: Player,
        seats: &mut [Seat<'_, G>],
        rng: &mut Stream,
    ) -> Option<()> {
        let moves = match &mut seats[player.index()] {
            Seat::Learner(network) => self.choose_line(network, player, true, rng)?,
            Seat::Snapshot(network) => self.choose_line(network, player, false, rng)?,
            Seat::Agent(agent) => Moves::new(agent.try_act(&self.game.view(player)).ok()?),
        };
        // Agents have to be told of every move, so a line is played one move at a time.
        for &action in moves.actions() {
            let effect = self.game.apply(action).ok()?;
            self.observe(effect, seats);
            if self.game.result_after(effect, player).is_some() {
                self.round_start = self.game.clone();
            }
        }
        Some(())
    }

    /// The line that `network` plays. The learner sometimes explores, and records its decision.
    fn choose_line(
        &mut self,
        network: &Network,
        player: Player,
        is_learner: bool,
        rng: &mut Stream,
    ) -> Option<Moves<G::Action>> {
        let best = self.planner.best(network, &self.game, Breadth::Promising)?;
        // A snapshot makes this draw too, though it never explores. The trained weights depend on it.
        let values = self.planner.values();
        let random = values[below(rng, values.len())];
        let is_exploring = is_learner && !random.is_exact && one_in(rng, EXPLORE_ONE_IN);
        let chosen = if is_exploring { random } else { best };
        if is_learner && let Some(input) = self.planner.network_input(&chosen, &self.game, player) {
            self.decisions.push(Decision {
                player,
                input,
                played: chosen.prediction,
                best: best.prediction,
                is_exploring,
            });
        }
        Some(self.planner.line(&chosen).moves)
    }

    /// Tells the agents of a move, and lets the learner learn if it ended the game or round.
    fn observe(&mut self, effect: G::Effect, seats: &mut [Seat<'_, G>]) {
        for (player, seat) in Player::all(seats.len()).zip(seats) {
            match seat {
                Seat::Agent(agent) => {
                    if agent.try_observe(effect).is_err() {
                        self.episode.is_spoiled = true;
                    }
                }
                Seat::Learner(_) => {
                    if let Some(result) = self.game.result_after(effect, player) {
                        self.record_result(player, &result);
                    }
                }
                Seat::Snapshot(_) => {}
            }
        }
    }

    /// Records `player`'s result, and turns their decisions into samples with λ-returns as targets.
    fn record_result(&mut self, player: Player, result: &Prediction) {
        let forecast = G::forecast(&self.round_start.match_standings(player), result);
        self.episode.results.push(G::estimate_value(forecast));

        let decisions: Vec<Decision> =
            self.decisions.extract_if(.., |decision| decision.player == player).collect();
        let mut lambda_return = *result;
        for decision in decisions.into_iter().rev() {
            let NetworkInput { features, baseline } = decision.input;
            let mut target = core::array::from_fn(|head| lambda_return[head] - baseline[head]);
            self.game.set_error_target(&mut target, &decision.played, result);
            self.episode.samples.push(TrainingSample { features, target });

            // What followed a random line says nothing of the position before it.
            let lambda = if decision.is_exploring { 0.0 } else { G::TD_LAMBDA };
            for (future, best) in lambda_return.iter_mut().zip(decision.best) {
                *future = lambda * *future + (1.0 - lambda) * best;
            }
        }
    }
}
