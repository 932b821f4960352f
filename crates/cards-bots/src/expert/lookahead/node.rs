//! The positions of a lookahead, and what each knows of its lines.

use alloc::vec::Vec;

use super::config::ChanceKey;
use crate::expert::forecast::Forecast;
use crate::expert::goal::Goal;
use crate::expert::search_config::SearchConfig;
use crate::lines::{Line, Moves, first_best};

/// A line keeps at most this many of its chance outcomes, so one that has more is never solved.
pub(super) const MAX_OUTCOMES: usize = 1024;
/// One outcome's luck has this many times the variance of the network's error in a line's value.
const LUCK_TO_ERROR: f32 = 8.0;
/// The same ratio for what looking further ahead adds to one outcome's value.
const GAIN_TO_ERROR: f32 = 1.0;

/// A position in which the player chooses a line, or the end of a game.
pub(super) struct Node<G: SearchConfig> {
    pub(super) view: G::View,
    /// A finished game has none.
    pub(super) edges: Vec<Edge<G>>,
    /// The value before any trial.
    pub(super) first_value: Forecast,
    pub(super) value: Forecast,
    pub(super) is_exact: bool,
    pub(super) trials: u32,
    /// All the lines draw their outcomes from this seed, so that they have much the same luck.
    pub(super) seed: u64,
}

/// A line, and the positions that it has led to.
pub(super) struct Edge<G: SearchConfig> {
    pub(super) moves: Moves<G::Action>,
    /// The network's value.
    first_value: Forecast,
    pub(super) value: Forecast,
    pub(super) is_exact: bool,
    pub(super) trials: u32,
    /// The number of equally likely outcomes, if they can be counted.
    pub(super) outcome_count: Option<u32>,
    /// See [`LookaheadConfig::variance_share`](super::LookaheadConfig::variance_share).
    variance_share: f32,
    pub(super) outcomes: Vec<ChanceOutcome>,
}

#[derive(Clone, Copy)]
pub(super) struct ChanceOutcome {
    pub(super) key: ChanceKey,
    /// The index of the position.
    pub(super) node: usize,
}

impl<G: SearchConfig> Node<G> {
    /// Creates a node that has had no trial. With no `edges`, it is exact and lost.
    pub(super) fn new(view: G::View, edges: Vec<Edge<G>>, goal: Goal, seed: u64) -> Self {
        let value = Forecast::LOST;
        let mut node =
            Self { view, edges, first_value: value, value, is_exact: true, trials: 0, seed };
        node.update(goal);
        node.first_value = node.value;
        node
    }

    /// Takes the best line's value, which is exact if that is a sure win or every line is solved.
    pub(super) fn update(&mut self, goal: Goal) {
        let Some(best) = first_best(&self.edges, |edge| goal.sort_key::<G>(edge.value)) else {
            return;
        };
        self.is_exact = goal.is_reached(best.value) || self.edges.iter().all(|edge| edge.is_exact);
        self.value = if self.is_exact { best.value } else { best.value.unsure() };
    }

    /// The unsolved line with the highest upper confidence bound. `exploration` is the bound's width
    /// for an untried line, as a share of the result's spread.
    pub(super) fn line_to_try(&self, goal: Goal, exploration: f32) -> Option<usize> {
        let growth = libm::sqrtf(libm::sqrtf(1.0 + self.trials as f32));
        let width = exploration * goal.spread::<G>(self.value) * growth;
        let unsolved = self.edges.iter().enumerate().filter(|(_, edge)| !edge.is_exact);
        let best = first_best(unsolved, |(_, edge)| {
            goal.utility::<G>(edge.value) + width / libm::sqrtf(1.0 + edge.trials as f32)
        });
        best.map(|(index, _)| index)
    }
}

impl<G: SearchConfig> Edge<G> {
    /// Creates an edge that has had no trial, from the network's `value` of a `line`.
    pub(super) fn new(view: &G::View, line: &Line<G>, value: Forecast, is_exact: bool) -> Self {
        let after = line.leaf.open();
        Self {
            moves: line.moves,
            first_value: value,
            value,
            is_exact,
            trials: 0,
            outcome_count: after.and_then(|after| G::chance_outcome_count(view, after)),
            variance_share: after.map_or(0.0, G::variance_share),
            outcomes: Vec::new(),
        }
    }

    pub(super) fn has_every_outcome(&self) -> bool {
        self.outcome_count == Some(self.outcomes.len() as u32)
    }

    /// The value that follows from the outcomes' `nodes`, and whether it is exact.
    ///
    /// With every outcome it is their mean. With only some, the network's value moves towards their
    /// mean, by less the more of that could be luck.
    pub(super) fn backed_up(&self, nodes: &[Node<G>]) -> (Forecast, bool) {
        let reached = self.outcomes.iter().map(|outcome| &nodes[outcome.node]);
        let mean = Forecast::mean(reached.clone().map(|node| node.value));
        if self.has_every_outcome() {
            let is_exact = reached.clone().all(|node| node.is_exact);
            return (if is_exact { mean } else { mean.unsure() }, is_exact);
        }

        let first_mean = Forecast::mean(reached.map(|node| node.first_value));
        // The variance of a mean of outcomes that are drawn without replacement.
        let share_of_each = self.outcome_count.map_or(0.0, |count| 1.0 / count as f32);
        let variance = self.variance_share * (1.0 / self.outcomes.len() as f32 - share_of_each);
        let trust = |ratio: f32| 1.0 / (1.0 + ratio * variance);
        let one_step_ahead = self.first_value.towards(first_mean, trust(LUCK_TO_ERROR));
        let value = one_step_ahead.plus_change(first_mean, mean, trust(GAIN_TO_ERROR));
        (value.unsure(), false)
    }
}
