//! What one iteration of a search is worth to a seat.

use cards_core::{Outcome, Player};

/// What an outcome is worth to a player.
pub(super) type Objective = fn(&Outcome, Player) -> f64;

/// The largest size of a number that the search takes from a user's code. The squares of 2^32 such
/// numbers still add up to a finite `f32`.
const MAX_MAGNITUDE: f64 = 1e12;

/// What one standard deviation of the lead in score is worth, in wins.
const LEAD_WEIGHT: f64 = 0.5;

/// Makes a user's number safe to add, square and sort: NaN becomes 0, and the rest are clamped.
pub(super) fn sanitise(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE) }
}

/// One seat's result in one iteration, or the sum of several results. Both parts are finite.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Payoff {
    pub(super) reward: f64,
    /// The seat's score less the mean of the other seats' scores.
    pub(super) lead: f64,
}

impl Payoff {
    /// The payoff of a game that was played out.
    pub(super) fn of_outcome(outcome: &Outcome, seat: Player, objective: Objective) -> Self {
        Self { reward: sanitise(objective(outcome, seat)), lead: lead(outcome, seat) }
    }

    /// The payoff of an evaluator's reward, which comes with no scores.
    pub(super) fn of_reward(reward: f64) -> Self {
        Self { reward: sanitise(reward), lead: 0.0 }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.reward += other.reward;
        self.lead += other.lead;
    }
}

/// `seat`'s score less the mean of the other seats' scores. In a solo game it is the score.
fn lead(outcome: &Outcome, seat: Player) -> f64 {
    let scores = outcome.scores();
    let own = scores.get(seat.index()).copied().map_or(0.0, f64::from);
    let total: f64 = scores.iter().copied().map(f64::from).sum();
    let rivals = (scores.len() - 1).max(1);
    own - (total - own) / rivals as f64
}

/// The running sums that give the standard deviations of some payoffs.
#[derive(Default)]
pub(super) struct Spread {
    count: f64,
    sum: Payoff,
    sum_of_squares: Payoff,
}

impl Spread {
    pub(super) fn add(&mut self, payoff: Payoff) {
        let squares =
            Payoff { reward: payoff.reward * payoff.reward, lead: payoff.lead * payoff.lead };
        self.count += 1.0;
        self.sum.add(payoff);
        self.sum_of_squares.add(squares);
    }

    /// The standard deviation of the reward, and that of the lead.
    pub(super) fn deviations(&self) -> Payoff {
        Payoff {
            reward: self.deviation(self.sum.reward, self.sum_of_squares.reward),
            lead: self.deviation(self.sum.lead, self.sum_of_squares.lead),
        }
    }

    fn deviation(&self, sum: f64, sum_of_squares: f64) -> f64 {
        if self.count == 0.0 {
            return 0.0;
        }
        let mean = sum / self.count;
        let variance = sum_of_squares / self.count - mean * mean;
        // Rounding can leave a variance just below 0.
        libm::sqrt(variance.max(0.0))
    }
}

/// The one number that the search maximises: the reward plus a multiple of the lead.
#[derive(Clone, Copy)]
pub(super) struct Utility {
    lead_weight: f64,
}

impl Utility {
    pub(super) const REWARD_ONLY: Self = Self { lead_weight: 0.0 };

    /// Counts the lead in standard deviations, so that a game's scale of scores doesn't matter.
    pub(super) fn with_lead(spread: &Spread) -> Self {
        let deviation = spread.deviations().lead;
        if deviation > 0.0 {
            Self { lead_weight: LEAD_WEIGHT / deviation }
        } else {
            Self::REWARD_ONLY
        }
    }

    pub(super) fn of(self, payoff: Payoff) -> f64 {
        payoff.reward + self.lead_weight * payoff.lead
    }
}
