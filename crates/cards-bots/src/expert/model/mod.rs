//! Each game's value model: the features that its network sees, and what the outputs mean.
//!
//! The network values *afterstates*: what a line leaves, before any new card is turned up. Stored
//! weights depend on every feature and on its place, so no feature may change. New ones follow the
//! old, with a new entry in `INPUT_COUNTS`.

mod scoundrel;
mod scout;
mod stonefall;

use cards_core::Player;

use super::features::{Features, Group};
use super::forecast::{Forecast, chance_of_log_odds};
use super::network::{OUTPUTS, Shape};
use crate::lines::{Finish, Leaf, Line, Lines};

/// How a game, or a SCOUT round, is expected to end or has ended: one number for each [`Head`].
pub(crate) type Prediction = [f32; OUTPUTS];

/// The places of a solo game's two heads in its [`Prediction`].
const SOLO_WIN_CHANCE: usize = 0;
const SOLO_MARGIN: usize = 1;

/// What one of the network's outputs stands for.
#[derive(Clone, Copy)]
pub(crate) enum Head {
    /// A chance to win, which the network gives as log-odds.
    WinChance,
    /// A number of points or cards, which the network gives in multiples of `unit`. In training,
    /// its squared error has this `loss_weight`, where a chance's cross-entropy has 1.
    Amount { unit: f32, loss_weight: f32 },
}

impl Head {
    /// Turns the network's raw output into the chance or amount that it stands for.
    #[inline]
    pub(crate) fn decode(self, output: f32) -> f32 {
        match self {
            Self::WinChance => chance_of_log_odds(output),
            Self::Amount { unit, .. } => unit * output,
        }
    }
}

/// The usual size of a feature that is often far above 1. Training scales its weights by this.
pub(crate) struct FeatureScale {
    pub(crate) group: Group,
    pub(crate) typical_amount: f32,
}

/// A game whose lines a network can value.
pub(crate) trait ValueModel: Lines {
    /// The number of the network's inputs in each version of the features, from version 1 on.
    const INPUT_COUNTS: &'static [usize];
    /// The number of inputs in the latest version.
    const INPUT_COUNT: usize = Self::INPUT_COUNTS[Self::INPUT_COUNTS.len() - 1];
    const FEATURE_SCALES: &'static [FeatureScale];
    const HEADS: &'static [Head];
    /// What a point of margin is worth, as a chance to win. It is small, to settle only close calls.
    const MARGIN_WEIGHT: f32;
    /// The standard deviation of the margin in the middle of a game, or of a SCOUT round.
    const MARGIN_SPREAD: f32;

    /// What is worked out once for a position, and used in the features of each of its lines.
    type PositionSummary;
    /// What else it takes to turn a prediction into a forecast. Only SCOUT has any.
    type MatchStandings: Copy;

    /// The shape of a network of this `width`, with the latest inputs.
    fn shape(width: usize) -> Shape {
        Shape { inputs: Self::INPUT_COUNT, width }
    }

    /// Adds the features that all the lines of a position share.
    fn position_features(view: &Self::View, features: &mut Features) -> Self::PositionSummary;

    /// Adds the features of one line's afterstate. Returns the baseline of its prediction: the part
    /// that is already known, to which the network's outputs are added.
    fn afterstate_features(
        view: &Self::View,
        summary: &Self::PositionSummary,
        after: &Self::Afterstate,
        features: &mut Features,
    ) -> Prediction;

    /// The result for `player`, if the move that has just had `effect` ended the game or round.
    fn result_after(&self, effect: Self::Effect, player: Player) -> Option<Prediction>;

    /// The result of `line`, if it ends the game or round alike whatever the hidden cards are.
    fn exact_result(&self, line: &Line<Self>) -> Option<Prediction> {
        match line.leaf {
            Leaf::Over(finish) => Some(solo_result(finish)),
            Leaf::Open(_) => None,
        }
    }

    /// The forecast for a `line` that is sure to end the round, but in a way that depends on hidden
    /// cards. It replaces the network's, which would expect the round to go on.
    #[inline]
    fn hidden_ending_forecast(&self, _view: &Self::View, _line: &Line<Self>) -> Option<Forecast> {
        None
    }

    /// The forecast for `player` in a game that is over.
    fn final_forecast(&self, player: Player) -> Forecast;

    fn match_standings(&self, player: Player) -> Self::MatchStandings;

    fn forecast(_standings: &Self::MatchStandings, prediction: &Prediction) -> Forecast {
        Forecast { win_chance: prediction[SOLO_WIN_CHANCE], margin: prediction[SOLO_MARGIN] }
    }

    /// The part of a forecast that an [`Estimate`](crate::Estimate) gives as its `value`, when
    /// the goal is to win.
    fn estimate_value(forecast: Forecast) -> f32 {
        forecast.win_chance
    }

    /// Sets the training `target` of any head that learns from the error of what was `predicted`,
    /// and not by temporal differences.
    fn set_error_target(
        &self,
        _target: &mut Prediction,
        _predicted: &Prediction,
        _result: &Prediction,
    ) {
    }
}

fn solo_result(finish: Finish) -> Prediction {
    let mut result = Prediction::default();
    result[SOLO_WIN_CHANCE] = f32::from(finish.won);
    result[SOLO_MARGIN] = f32::from(finish.margin);
    result
}
