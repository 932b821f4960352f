//! Listing a position's lines, and valuing each with the network.

use alloc::vec::Vec;

use cards_core::Player;

use super::features::Features;
use super::forecast::Forecast;
use super::goal::Goal;
use super::model::{Prediction, ValueModel};
use super::network::{Accumulators, Network};
use crate::lines::{Breadth, Leaf, Line, first_best};

/// The value of one line, without any search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineValue {
    /// The line's place in its planner's list.
    line_index: usize,
    pub(crate) prediction: Prediction,
    pub(crate) forecast: Forecast,
    /// Whether the line's result is known, and not estimated.
    pub(crate) is_exact: bool,
    /// A hash that lines share if they lead to the same features, and so are worth the same.
    pub(crate) afterstate_key: u64,
}

/// All that the network was given to value one line.
pub(crate) struct NetworkInput {
    pub(crate) features: Features,
    /// The part of the prediction that is known, to which the network's outputs are added.
    pub(crate) baseline: Prediction,
}

/// Values lines, and holds those of the last position. It reuses its buffers between positions.
#[derive(Clone, Debug)]
pub(crate) struct Planner<G: ValueModel> {
    /// What makes a line the best.
    pub(super) goal: Goal,
    lines: Vec<Line<G>>,
    values: Vec<LineValue>,
    features: Features,
    sums: Accumulators,
}

impl<G: ValueModel> Planner<G> {
    pub(crate) fn new() -> Self {
        Self {
            goal: Goal::Win,
            lines: Vec::new(),
            values: Vec::new(),
            features: Features::default(),
            sums: Accumulators::default(),
        }
    }

    /// Values the lines of the player to move, from that player's view alone.
    ///
    /// Of the lines that share an afterstate, only [`Breadth::EveryAction`] keeps more than the first.
    pub(crate) fn evaluate(&mut self, network: &Network, game: &G, breadth: Breadth) {
        self.lines.clear();
        self.values.clear();
        let Some(player) = game.current_player() else { return };
        game.lines(breadth, &mut self.lines);
        let view = game.view(player);
        let standings = game.match_standings(player);

        // The features that all lines share go through the first layer only once.
        let features = &mut self.features;
        features.clear();
        let summary = G::position_features(&view, features);
        network.set_position(&mut self.sums, features);

        for (line_index, line) in self.lines.iter().enumerate() {
            let exact_result = game.exact_result(line);
            let is_exact = exact_result.is_some();
            features.clear();
            let mut prediction = match (exact_result, &line.leaf) {
                (None, Leaf::Open(after)) => {
                    G::afterstate_features(&view, &summary, after, features)
                }
                _ => exact_result.unwrap_or_default(),
            };

            let afterstate_key = afterstate_key(features, &prediction);
            let twin = self.values.iter().rfind(|value| value.afterstate_key == afterstate_key);
            if let Some(&twin) = twin {
                if breadth == Breadth::EveryAction {
                    self.values.push(LineValue { line_index, ..twin });
                }
                continue;
            }

            if !is_exact {
                let outputs = network.outputs(&mut self.sums, features);
                for ((part, head), output) in prediction.iter_mut().zip(G::HEADS).zip(outputs) {
                    *part += head.decode(output);
                }
            }
            let forecast = game
                .hidden_ending_forecast(&view, line)
                .unwrap_or_else(|| G::forecast(&standings, &prediction));
            self.values.push(LineValue {
                line_index,
                prediction,
                forecast,
                is_exact,
                afterstate_key,
            });
        }
    }

    /// Values the lines and returns the best, or `None` if the game is over.
    pub(crate) fn best(
        &mut self,
        network: &Network,
        game: &G,
        breadth: Breadth,
    ) -> Option<LineValue> {
        self.evaluate(network, game, breadth);
        first_best(&self.values, |value| self.goal.sort_key::<G>(value.forecast)).copied()
    }

    /// Puts the values in order, best first.
    pub(crate) fn sort(&mut self) {
        let key = |value: &LineValue| self.goal.sort_key::<G>(value.forecast);
        self.values.sort_by(|a, b| key(b).total_cmp(&key(a)));
    }

    /// The values of the last position's lines.
    pub(crate) fn values(&self) -> &[LineValue] {
        &self.values
    }

    /// The line that one of the last position's values belongs to.
    #[inline]
    pub(crate) fn line(&self, value: &LineValue) -> &Line<G> {
        &self.lines[value.line_index]
    }

    /// What the network was given for one of `player`'s lines in `game`, which is the last position.
    /// It is `None` for a line whose result is exact.
    pub(crate) fn network_input(
        &self,
        value: &LineValue,
        game: &G,
        player: Player,
    ) -> Option<NetworkInput> {
        /// Room for the features of nearly any afterstate.
        const CAPACITY: usize = 128;
        if value.is_exact {
            return None;
        }
        let after = self.line(value).leaf.open()?;
        let view = game.view(player);
        let mut features = Features::with_capacity(CAPACITY);
        let summary = G::position_features(&view, &mut features);
        let baseline = G::afterstate_features(&view, &summary, after, &mut features);
        Some(NetworkInput { features, baseline })
    }
}

#[inline]
fn afterstate_key(features: &Features, baseline: &Prediction) -> u64 {
    let mut key = features.unordered_hash();
    for part in baseline {
        key = key.rotate_left(11) ^ u64::from(part.to_bits());
    }
    key
}
