//! One game of training, and its lessons by TD(λ).

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use cards_core::Player;
use cards_core::chance::{Stream, below};

use crate::expert::training_config::Course;
use super::optimizer::Lesson;
use crate::Agent;
use crate::expert::model::Outlook;
use crate::expert::network::{Inputs, Network};
use crate::expert::planner::Planner;

/// One line in this many is chosen at random, so that the network sees what it would avoid.
const EXPLORATION: usize = 100;

/// What one game has to teach. A [`Trainer`](crate::Trainer) makes it, and takes it back.
pub struct Episode {
    pub(super) number: u64,
    pub(super) lessons: Vec<Lesson>,
    /// The learner's result in each game or round, as an estimate's value.
    pub(super) results: Vec<f32>,
}

impl fmt::Debug for Episode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Episode").field("number", &self.number).finish_non_exhaustive()
    }
}

/// Who plays a seat.
pub(super) enum Seat<'a, G> {
    Learner(&'a Network),
    Earlier(&'a Network),
    Other(Box<dyn Agent<G> + 'a>),
}

/// A learner's decision, until its result is known.
struct Decision {
    player: Player,
    inputs: Inputs,
    /// The part of the outlook that the network had no need to say, and the whole of it.
    sure: Outlook,
    expected: Outlook,
    /// The best line's outlook, which is what the position before turned out to be worth.
    best: Outlook,
    explored: bool,
}

impl Episode {
    pub(super) fn play<G: Course>(
        number: u64,
        mut game: G,
        seats: &mut [Seat<'_, G>],
        rng: &mut Stream,
    ) -> Self {
        let mut episode = Self { number, lessons: Vec::new(), results: Vec::new() };
        let (mut planner, mut decisions, mut start) =
            (Planner::<G>::new(), Vec::new(), game.clone());
        // Other agents have to be told of every move, so a line is played one at a time.
        let mut planned: Vec<G::Action> = Vec::new();
        while let Some(player) = game.current_player() {
            let seat = &mut seats[player.index()];
            let is_learner = matches!(seat, Seat::Learner(_));
            match seat {
                _ if !planned.is_empty() => {}
                Seat::Other(agent) => planned.extend(agent.try_act(&game.view(player))),
                Seat::Learner(network) | Seat::Earlier(network) => {
                    let Some(best) = planner.best(network, &game) else { break };
                    let other = planner.opinions[below(rng, planner.opinions.len())];
                    let explored = is_learner && !other.is_sure && below(rng, EXPLORATION) == 0;
                    let chosen = if explored { other } else { best };
                    if let Some((inputs, sure)) =
                        is_learner.then(|| planner.inputs(&chosen, &game, player)).flatten()
                    {
                        decisions.push(Decision {
                            player,
                            inputs,
                            sure,
                            expected: chosen.outlook,
                            best: best.outlook,
                            explored,
                        });
                    }
                    planned.extend(planner.lines[chosen.line].moves.actions().iter().rev());
                }
            }
            // A game that an opponent spoils teaches nothing more.
            let Some(effect) = planned.pop().and_then(|action| game.apply(action).ok()) else {
                break;
            };
            for (player, seat) in Player::all(seats.len()).zip(seats.iter_mut()) {
                match (seat, game.result(effect, player)) {
                    (Seat::Other(agent), _) => drop(agent.try_observe(effect)),
                    (Seat::Learner(_), Some(result)) => {
                        episode.results.push(G::value(G::forecast(&start.stakes(player), &result)));
                        episode.teach(
                            &game,
                            decisions
                                .extract_if(.., |decision| decision.player == player)
                                .collect(),
                            &result,
                        );
                    }
                    _ => {}
                }
            }
            if game.result(effect, player).is_some() {
                start = game.clone();
            }
        }
        episode
    }

    fn teach<G: Course>(&mut self, game: &G, decisions: Vec<Decision>, result: &Outlook) {
        let mut future = *result;
        for Decision { inputs, sure, expected, best, explored, .. } in decisions.into_iter().rev() {
            let mut target: Outlook = core::array::from_fn(|head| future[head] - sure[head]);
            game.hindsight(&mut target, &expected, result);
            self.lessons.push(Lesson { inputs, target });
            // What followed a random line says nothing of the position before it.
            let lambda = if explored { 0.0 } else { G::LAMBDA };
            future =
                core::array::from_fn(|head| lambda * future[head] + (1.0 - lambda) * best[head]);
        }
    }
}
