//! Stopping as soon as the answer is in.

use core::fmt;

use cards_core::Game;

use super::Tally;
use super::moments::Sample;

/// The stakes of the bets, as shares of what each has. Small ones find small differences.
const STAKES: [f64; 8] = [0.8, 0.5, 0.25, 0.12, 0.06, 0.03, 0.012, 0.004];

/// What a [`SequentialTest`] found of an entrant's win rate against a baseline's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Decision {
    /// It is higher.
    Better,
    /// It is lower.
    Worse,
    /// The two are less than the margin apart.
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
/// It bets on each seed's paired difference. While a claim is true, betting against it multiplies a
/// stake by `1 / p` with a chance of at most `p`, however long one goes on (Ville's inequality), so
/// such a gain refutes the claim. Add seeds in an order that doesn't depend on how they turn out.
///
/// ```
/// use cards_bots::arena::{Arena, Decision, SequentialTest};
/// use cards_bots::{Random, scoundrel::Heuristic};
///
/// let arena = Arena::<scoundrel::Scoundrel>::new(Default::default())
///     .with_entrant("heuristic", |_| Heuristic::default())
///     .with_entrant("random", Random::new);
/// let (test, mut tally) = (SequentialTest::new(0.02), arena.play(0..0)?);
/// for seed in 0.. {
///     tally.merge(&arena.play(seed..seed + 1)?)?;
///     if let Some(decision) = test.decide(&tally, 0, 1) {
///         assert!(decision == Decision::Better && seed < 200);
///         break;
///     }
/// }
/// # Ok::<(), cards_bots::arena::ArenaError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SequentialTest {
    margin: f64,
    error: f64,
}

impl SequentialTest {
    /// A test that calls win rates level once they are shown to be less than `margin` apart, such as
    /// 0.02. With a margin of 0 it never does. It decides wrongly at most one time in twenty.
    pub const fn new(margin: f64) -> Self {
        Self { margin, error: 0.05 }
    }

    /// This test with another bound on the chance of a wrong decision. To compare several pairs,
    /// divide the chance among them.
    #[must_use]
    pub const fn with_error(self, error: f64) -> Self {
        Self { error, ..self }
    }

    /// How `entrant` compares with `baseline`, both counted from 0. It is `None` while that is open,
    /// or if the tally has no such entrants.
    pub fn decide<G: Game>(
        &self,
        tally: &Tally<G>,
        entrant: usize,
        baseline: usize,
    ) -> Option<Decision> {
        let exist = entrant.max(baseline) < tally.lineup.names.len();
        self.judge(exist.then(|| tally.win_rates(entrant, Some(baseline)))?)
    }

    pub(super) fn judge(&self, gains: Sample) -> Option<Decision> {
        let losses = Sample { sum: -gains.sum, ..gains };
        // A wrong decision is a wrong bound on one side or the other, so each side gets half.
        let exceeds = |sample: Sample, bound: f64| wealth(sample, bound) * self.error >= 2.0;
        let margin = self.margin.min(0.99);
        if exceeds(gains, 0.0) {
            Some(Decision::Better)
        } else if exceeds(losses, 0.0) {
            Some(Decision::Worse)
        } else {
            (margin > 0.0 && exceeds(gains, -margin) && exceeds(losses, -margin))
                .then_some(Decision::Level)
        }
    }
}

/// At least what 1 has become, bet on results from -1 to 1 to exceed `bound`.
///
/// For `x ≥ -1`, `ln(1 + λx) ≥ λx + (λ + ln(1 - λ))x²`, so the sums that a tally keeps are enough.
fn wealth(Sample { count, sum, squares }: Sample, bound: f64) -> f64 {
    let most_lost = 1.0 + bound;
    let gained = (sum - count * bound) / most_lost;
    let risked = (squares - 2.0 * bound * sum + count * bound * bound) / (most_lost * most_lost);
    let each = STAKES
        .iter()
        .map(|&stake| libm::exp(stake * gained + (stake + libm::log1p(-stake)) * risked));
    each.sum::<f64>() / STAKES.len() as f64
}
