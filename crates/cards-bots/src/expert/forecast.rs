//! What an Expert expects of a position.

use super::model::Judged;
use crate::lines::Finish;

/// Nothing that is only estimated comes nearer than this to a sure win or a sure loss.
pub(crate) const DOUBT: f32 = 1e-6;

/// What an [`Expert`](crate::Expert) expects for one seat.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The chance to win the whole game or match, with a shared win as its share.
    pub win_chance: f32,
    /// By how much, which tells a safe win from a narrow one:
    /// - In Scoundrel, the final score.
    /// - In Stonefall, the cards to spare at a win, with eight for each Jester. A loss counts as
    ///   minus the monsters left.
    /// - In SCOUT, the round's score less the mean of the others'.
    pub margin: f32,
}

impl Forecast {
    pub(crate) const LOST: Self = Self { win_chance: 0.0, margin: 0.0 };

    pub(crate) fn merit<G: Judged>(self) -> f32 {
        self.win_chance + G::MARGIN * self.margin
    }

    /// The merit, with every sure win first and every sure loss last.
    pub(crate) fn rank<G: Judged>(self) -> f32 {
        self.merit::<G>() + f32::from(self.is_won()) - f32::from(self.win_chance == 0.0)
    }

    pub(crate) fn is_won(self) -> bool {
        self.win_chance == 1.0
    }

    pub(crate) fn doubted(self) -> Self {
        Self { win_chance: self.win_chance.clamp(DOUBT, 1.0 - DOUBT), ..self }
    }

    pub(crate) fn log_odds(self) -> f32 {
        let Self { win_chance, .. } = self.doubted();
        libm::logf(win_chance / (1.0 - win_chance))
    }
    pub(crate) fn of_finish(finish: Finish) -> Self {
        Self { win_chance: finish.won.into(), margin: finish.margin.into() }
    }
}
