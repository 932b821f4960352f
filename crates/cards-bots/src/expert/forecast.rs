//! What an Expert expects of a position.

use crate::lines::Finish;

/// A chance that is only estimated stays at least this far from 0 and from 1.
const LEAST_CHANCE: f32 = 1e-6;

/// Keeps an estimated chance off 0 and 1, which are reserved for results that are sure.
#[inline]
pub(super) fn unsure_chance(chance: f32) -> f32 {
    chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}

/// The estimated chance that has these `log_odds`.
#[inline]
pub(super) fn chance_of_log_odds(log_odds: f32) -> f32 {
    unsure_chance(1.0 / (1.0 + libm::expf(-log_odds)))
}

/// What an [`Expert`](crate::Expert) expects for one seat.
///
/// With serde, it is sent to a client as its fields:
///
/// ```
/// use cards_bots::scoundrel::Expert;
/// use scoundrel::{Scoundrel, Setup};
///
/// // The last card is a monster of 5, and the player has 20 health.
/// let mut setup = Setup::default();
/// setup.room = vec!["5C".parse()?];
/// let forecast = Expert::new(1).values(&Scoundrel::try_from(setup)?)[0];
/// assert_eq!(serde_json::to_string(&forecast)?, r#"{"win_chance":1.0,"margin":15.0}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Forecast {
    /// The chance to win the whole game or match. A win that two players share counts as a half.
    pub win_chance: f32,
    /// The expected size of the win or loss, which tells a safe win from a narrow one:
    /// - In Scoundrel, the final score.
    /// - In Stonefall, the cards to spare at a win, with eight for each Jester. A loss counts as
    ///   minus the monsters left.
    /// - In SCOUT, the round's score less the mean of the others'.
    pub margin: f32,
}

impl Forecast {
    pub(crate) const LOST: Self = Self { win_chance: 0.0, margin: 0.0 };

    pub(crate) fn of_finish(finish: Finish) -> Self {
        Self { win_chance: finish.won.into(), margin: finish.margin.into() }
    }

    #[inline]
    pub(crate) fn is_won(self) -> bool {
        self.win_chance == 1.0
    }

    #[inline]
    pub(crate) fn is_lost(self) -> bool {
        self.win_chance == 0.0
    }

    /// This forecast, with a chance that claims neither a sure win nor a sure loss.
    #[inline]
    pub(crate) fn unsure(self) -> Self {
        Self { win_chance: unsure_chance(self.win_chance), ..self }
    }

    /// The log-odds of a win, which are finite even for a sure result.
    pub(crate) fn log_odds(self) -> f32 {
        let chance = unsure_chance(self.win_chance);
        libm::logf(chance / (1.0 - chance))
    }

    /// The standard deviation of one game's result, counting a win as 1 and a loss as 0.
    pub(crate) fn result_deviation(self) -> f32 {
        libm::sqrtf(self.win_chance * (1.0 - self.win_chance))
    }

    /// The mean of equally likely `values`. It is a sure win or loss only if all of them are.
    #[inline]
    pub(super) fn mean(values: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = values.len() as f32;
        let mut sum = Self { win_chance: 0.0, margin: 0.0 };
        let mut are_all_won = true;
        let mut are_all_lost = true;
        for value in values {
            sum.win_chance += value.win_chance;
            sum.margin += value.margin;
            are_all_won &= value.is_won();
            are_all_lost &= value.is_lost();
        }
        // Rounding must not hide a small risk, or a small hope.
        let least = if are_all_lost { 0.0 } else { f32::MIN_POSITIVE };
        let most = if are_all_won { 1.0 } else { 1.0_f32.next_down() };
        Self { win_chance: (sum.win_chance / count).clamp(least, most), margin: sum.margin / count }
    }

    /// This forecast, plus a `share` of the change from `before` to `after`.
    #[inline]
    pub(super) fn plus_change(self, before: Self, after: Self, share: f32) -> Self {
        Self {
            win_chance: self.win_chance + share * (after.win_chance - before.win_chance),
            margin: self.margin + share * (after.margin - before.margin),
        }
    }

    /// This forecast, changed as another was from `before` to `after`. The chance changes in
    /// log-odds, so it stays between 0 and 1.
    pub(super) fn shifted_like(self, before: Self, after: Self) -> Self {
        let log_odds = self.log_odds() + after.log_odds() - before.log_odds();
        Self { margin: self.margin + after.margin - before.margin, ..self.with_log_odds(log_odds) }
    }

    /// This forecast, with the chance that has these `log_odds`.
    pub(super) fn with_log_odds(self, log_odds: f32) -> Self {
        Self { win_chance: chance_of_log_odds(log_odds), ..self }
    }

    /// Interpolates from this forecast, at a `share` of 0, to `other`, at a `share` of 1.
    #[inline]
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self.plus_change(self, other, share)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

    fn mean_chance(chances: &[f32]) -> f32 {
        let forecasts = chances.iter().map(|&win_chance| Forecast { win_chance, margin: 0.0 });
        Forecast::mean(forecasts).win_chance
    }

    #[test]
    fn a_small_risk_among_many_wins_does_not_round_to_a_sure_win() {
        let mut chances = vec![1.0; 5000];
        assert_eq!(mean_chance(&chances), 1.0);
        chances.push(0.9999);
        assert_eq!(mean_chance(&chances), 0.999_999_94);
    }

    #[test]
    fn a_shift_multiplies_the_odds_and_adds_to_the_margin() {
        let even = Forecast { win_chance: 0.5, margin: 1.0 };
        let three_to_one = Forecast { win_chance: 0.75, margin: 3.0 };
        let shifted = three_to_one.shifted_like(even, three_to_one);
        assert!((shifted.win_chance - 0.9).abs() < 1e-6, "{shifted:?}");
        assert_eq!(shifted.margin, 5.0);
    }

    #[test]
    fn a_small_hope_among_many_losses_does_not_round_to_a_sure_loss() {
        let mut chances = vec![0.0; 5000];
        assert_eq!(mean_chance(&chances), 0.0);
        chances.push(1e-44);
        assert_eq!(mean_chance(&chances), f32::MIN_POSITIVE);
    }
}
