//! A sequential test of two win rates, which says when enough seeds have been played.

use core::fmt;

use cards_core::Game;

use super::sample::Sample;
use super::tally::Tally;

const DEFAULT_ERROR: f64 = 0.05;

/// A wider margin is treated as this one. At 1, a bet's worst loss would be 0, and stakes are
/// divided by it.
const MAX_MARGIN: f64 = 0.99;

/// The test mixes several bettors, each of which stakes one of these shares of its wealth on every
/// seed. Large stakes find large differences quickly, and small stakes find small ones.
const STAKES: [f64; 8] = [0.8, 0.5, 0.25, 0.12, 0.06, 0.03, 0.012, 0.004];

/// How an entrant's win rate compares with a baseline's, according to a [`SequentialTest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Decision {
    /// The entrant's win rate is higher.
    Better,
    /// The entrant's win rate is lower.
    Worse,
    /// The two win rates are less than the margin apart.
    Level,
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Better => "better",
            Self::Worse => "worse",
            Self::Level => "level",
        })
    }
}

/// Compares two entrants' win rates, and stays valid however often it is asked.
///
/// It tests by betting: it bets against a hypothesis on each seed's paired difference. If the
/// hypothesis is true, the chance that the bettor's wealth ever grows by a factor of `1 / p` is at most
/// `p` (Ville's inequality), so that much growth rejects it. The order in which you add seeds must not
/// depend on their results.
///
/// ```
/// use cards_bots::arena::{Arena, Decision, SequentialTest};
/// use cards_bots::{Random, scoundrel::Heuristic};
///
/// let arena = Arena::<scoundrel::Scoundrel>::new(Default::default())
///     .with_entrant("heuristic", |_| Heuristic::default())
///     .with_entrant("random", Random::new);
/// let test = SequentialTest::new(0.02);
/// let mut tally = arena.play(0..0)?;
/// for seed in 0.. {
///     tally.merge(&arena.play(seed..seed + 1)?)?;
///     if let Some(decision) = test.decide(&tally, 0, 1) {
///         assert_eq!(decision, Decision::Better);
///         assert!(seed < 200);
///         break;
///     }
/// }
/// # Ok::<(), cards_bots::arena::ArenaError>(())
/// ```
///
/// # Settings out of range
/// The margin and the error must both be from 0 to 1: 5% is 0.05, and not 5.0. If either is anything
/// else, NaN included, the test decides nothing, and [`decide`](Self::decide) always returns `None`. An
/// error of 0 can never be met either. So give a loop that waits for a decision a limit of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SequentialTest {
    margin: f64,
    error: f64,
}

impl SequentialTest {
    /// Creates a test that decides wrongly at most one time in twenty.
    ///
    /// It calls two win rates level once they are shown to be less than `margin` apart, such as 0.02
    /// for two percentage points. With a margin of 0 it never calls them level. With a margin that is
    /// [not from 0 to 1](Self#settings-out-of-range) it decides nothing.
    ///
    /// A margin above 0.99 counts as 0.99.
    pub const fn new(margin: f64) -> Self {
        Self { margin, error: DEFAULT_ERROR }
    }

    /// Sets the highest chance of a wrong decision; the default is 0.05. To compare several pairs,
    /// divide the chance among them. With an error that is
    /// [not from 0 to 1](Self#settings-out-of-range) the test decides nothing.
    #[must_use]
    pub const fn with_error(self, error: f64) -> Self {
        Self { error, ..self }
    }

    /// How `entrant` compares with `baseline`, both counted from 0.
    ///
    /// It is `None` while the seeds so far don't settle that, if the tally has no such entrants, or if
    /// a setting is [out of range](Self#settings-out-of-range).
    pub fn decide<G: Game>(
        &self,
        tally: &Tally<G>,
        entrant: usize,
        baseline: usize,
    ) -> Option<Decision> {
        let entrants = tally.lineup.names.len();
        if entrant >= entrants || baseline >= entrants {
            return None;
        }
        self.decide_on(tally.win_rates(entrant, Some(baseline)))
    }

    /// The decision on `gains`: each seed's difference in win rate, from -1 to 1.
    pub(super) fn decide_on(&self, gains: Sample) -> Option<Decision> {
        if !is_probability(self.margin) || !is_probability(self.error) {
            return None;
        }
        let losses = gains.negated();
        if self.mean_exceeds(gains, 0.0) {
            return Some(Decision::Better);
        }
        if self.mean_exceeds(losses, 0.0) {
            return Some(Decision::Worse);
        }
        let margin = self.margin.min(MAX_MARGIN);
        let is_level =
            margin > 0.0 && self.mean_exceeds(gains, -margin) && self.mean_exceeds(losses, -margin);
        is_level.then_some(Decision::Level)
    }

    /// Whether `sample` shows that the true mean is above `bound`.
    fn mean_exceeds(&self, sample: Sample, bound: f64) -> bool {
        /// A decision can be wrong on either side, so each side gets half of the error.
        const SIDES: f64 = 2.0;
        wealth(sample, bound) * self.error >= SIDES
    }
}

/// Whether `number` is from 0 to 1. NaN is not.
fn is_probability(number: f64) -> bool {
    (0.0..=1.0).contains(&number)
}

/// A lower bound on the wealth of a bettor who starts with 1, and bets that each result of `sample`
/// exceeds `bound`. The results are from -1 to 1.
///
/// A stake `λ` on a return `x ≥ -1` multiplies the wealth by `1 + λx`, and
/// `ln(1 + λx) ≥ λx + (λ + ln(1 - λ))x²`. So the sums that a tally keeps are enough.
fn wealth(sample: Sample, bound: f64) -> f64 {
    let Sample { count, sum, sum_of_squares } = sample;
    // A return is a result less the bound, scaled so that the worst is -1.
    let worst_loss = 1.0 + bound;
    let returns = (sum - count * bound) / worst_loss;
    let squared_returns =
        (sum_of_squares - 2.0 * bound * sum + count * bound * bound) / (worst_loss * worst_loss);

    let mut total = 0.0;
    for stake in STAKES {
        let log_wealth = stake * returns + (stake + libm::log1p(-stake)) * squared_returns;
        total += libm::exp(log_wealth);
    }
    total / STAKES.len() as f64
}
