//! What an Expert plays for, and how that makes one forecast better than another.

use super::forecast::Forecast;
use super::model::ValueModel;

/// What an [`Expert`](crate::Expert) plays for: see [`with_goal`](crate::Expert::with_goal).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The best chance to win the game or match. The margin settles only close calls.
    #[default]
    Win,
    /// The best [margin](Forecast::margin) on average, even at the cost of some wins:
    /// - In Scoundrel, the final score.
    /// - In Stonefall, the monsters defeated, and then the cards to spare.
    /// - In SCOUT, the lead in points in each round, whatever the match's standings are.
    Score,
}

impl Goal {
    /// What the Expert maximises.
    #[inline]
    pub(crate) fn utility<G: ValueModel>(self, forecast: Forecast) -> f32 {
        match self {
            Self::Win => forecast.win_chance + G::MARGIN_WEIGHT * forecast.margin,
            Self::Score => forecast.margin,
        }
    }

    /// The utility, shifted so that playing to win puts every sure win first and every sure loss last.
    #[inline]
    pub(crate) fn sort_key<G: ValueModel>(self, forecast: Forecast) -> f32 {
        let shift = match self {
            Self::Win => f32::from(forecast.is_won()) - f32::from(forecast.is_lost()),
            Self::Score => 0.0,
        };
        self.utility::<G>(forecast) + shift
    }

    /// Whether this forecast leaves nothing to look for.
    #[inline]
    pub(super) fn is_reached(self, forecast: Forecast) -> bool {
        self == Self::Win && forecast.is_won()
    }

    /// How far a game's result may fall from this forecast, in units of utility. The network's errors
    /// are about in proportion to it.
    #[inline]
    pub(super) fn spread<G: ValueModel>(self, forecast: Forecast) -> f32 {
        match self {
            Self::Win => forecast.result_deviation() + G::MARGIN_WEIGHT * G::MARGIN_SPREAD,
            Self::Score => G::MARGIN_SPREAD,
        }
    }

    /// The [`spread`](Self::spread) of a game that could go either way.
    pub(super) fn largest_spread<G: ValueModel>(self) -> f32 {
        self.spread::<G>(Forecast { win_chance: 0.5, margin: 0.0 })
    }

    /// The part of a forecast that an [`Estimate`](crate::Estimate) gives as its `value`.
    pub(super) fn estimate_value<G: ValueModel>(self, forecast: Forecast) -> f32 {
        match self {
            Self::Win => G::estimate_value(forecast),
            Self::Score => forecast.margin,
        }
    }
}
