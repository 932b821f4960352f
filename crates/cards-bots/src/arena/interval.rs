//! 95% confidence intervals that stay accurate on few seeds, and at win rates near 0 and 1.

use super::sample::Sample;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

/// A mean with its 95% confidence interval. With too little data, the interval is not
/// [bounded](Self::is_bounded).
///
/// JSON has no infinity. There, an unbounded interval has the lowest and highest finite numbers as its
/// bounds, and a further field, `"bounded":false`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The mean that was measured.
    pub mean: f64,
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

impl Interval {
    /// Whether there was enough data to give finite bounds. A win rate's interval is always bounded.
    pub const fn is_bounded(&self) -> bool {
        self.low.is_finite() && self.high.is_finite()
    }

    pub(super) fn unbounded(sample: Sample) -> Self {
        Self { mean: sample.mean(), low: f64::NEG_INFINITY, high: f64::INFINITY }
    }

    /// Student's t interval for a mean score.
    pub(super) fn of_score(sample: Sample) -> Self {
        // Results that are all equal say nothing about how far the next one may differ.
        if sample.squared_deviations() == 0.0 {
            return Self::unbounded(sample);
        }
        let mean = sample.mean();
        let degrees_of_freedom = sample.count - 1.0;
        let variance = sample.squared_deviations() / degrees_of_freedom;
        let half_width = student_t(degrees_of_freedom) * libm::sqrt(variance / sample.count);
        Self { mean, low: mean - half_width, high: mean + half_width }
    }

    /// Wilson's interval for a win rate, with a Poisson bound where there are few wins or few losses
    /// (the modification of Brown, Cai and DasGupta).
    pub(super) fn of_rate(sample: Sample) -> Self {
        let mean = sample.mean();
        if sample.count == 0.0 {
            return Self { mean, low: 0.0, high: 1.0 };
        }
        let wilson = Wilson::new(sample);
        let low = wilson.lower_bound(mean);
        // The upper bound on the wins follows from the lower bound on the losses.
        let high = 1.0 - wilson.lower_bound(1.0 - mean);
        Self { mean, low, high: high.max(mean) }
    }

    /// Bonett and Price's interval for the difference of paired proportions. It is the normal
    /// interval, after adding one seed that is wholly won by each side.
    pub(super) fn of_rate_difference(sample: Sample) -> Self {
        let mean = sample.mean();
        let padded = sample.with(1.0).with(-1.0);
        let half_width = Z * libm::sqrt(padded.squared_deviations()) / padded.count;
        Self {
            mean,
            low: (padded.mean() - half_width).max(-1.0).min(mean),
            high: (padded.mean() + half_width).min(1.0).max(mean),
        }
    }
}

/// The 97.5th percentile of Student's t distribution.
fn student_t(degrees_of_freedom: f64) -> f64 {
    /// The percentiles for one to five degrees of freedom.
    const TABLE: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];
    /// Beyond the table, a series in `1 / degrees_of_freedom` with these terms is within 0.1%.
    const FIRST_ORDER: f64 = 2.372;
    const SECOND_ORDER: f64 = 3.2;

    match degrees_of_freedom as usize {
        few @ 1..=5 => TABLE[few - 1],
        _ => {
            Z + FIRST_ORDER / degrees_of_freedom
                + SECOND_ORDER / (degrees_of_freedom * degrees_of_freedom)
        }
    }
}

/// What both bounds of a win rate's interval are made from.
struct Wilson {
    /// The variance of one game that is won at the measured rate.
    game_variance: f64,
    /// The effective sample size: the number of independent games whose mean would vary as much as the
    /// sample's does. A seed of several games counts as at least one.
    trials: f64,
    /// The critical value.
    z: f64,
}

impl Wilson {
    fn new(sample: Sample) -> Self {
        /// The variance of a seed is shrunk towards that of one game, with the weight of this many
        /// seeds.
        const PRIOR_SEEDS: f64 = 2.0;
        /// On a dozen seeds, Wilson's interval can cover as little as 92%. To widen it, this is divided
        /// by the number of seeds and added to the critical value.
        const SMALL_SAMPLE_CORRECTION: f64 = 1.5;

        let seeds = sample.count;
        let game_variance = sample.mean() * (1.0 - sample.mean());
        let seed_variance =
            (sample.squared_deviations() + PRIOR_SEEDS * game_variance) / (seeds + PRIOR_SEEDS);
        let trials_per_seed =
            if game_variance > 0.0 { (game_variance / seed_variance).max(1.0) } else { 1.0 };
        Self {
            game_variance,
            trials: seeds * trials_per_seed,
            z: Z + SMALL_SAMPLE_CORRECTION / seeds,
        }
    }

    /// The lower bound for the measured `rate` of wins, or of losses.
    fn lower_bound(&self, rate: f64) -> f64 {
        /// For 0 to 3 events, the Poisson mean that gives at least that number one time in twenty.
        const POISSON_LOWER_BOUNDS: [f64; 4] = [0.0, 0.0513, 0.355, 0.818];

        let shrinkage = self.z * self.z / self.trials;
        let half_width = libm::sqrt(shrinkage * (self.game_variance + shrinkage / 4.0));
        let wilson = (rate + shrinkage / 2.0 - half_width) / (1.0 + shrinkage);

        let events = libm::round(rate * self.trials) as usize;
        let bound = match POISSON_LOWER_BOUNDS.get(events) {
            Some(poisson_mean) => wilson.min(poisson_mean / self.trials),
            None => wilson,
        };
        bound.clamp(0.0, rate)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Interval {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        #[serde(rename = "Interval")]
        struct Fields {
            mean: f64,
            low: f64,
            high: f64,
            #[serde(skip_serializing_if = "Option::is_none")]
            bounded: Option<bool>,
        }

        let mut fields = Fields { mean: self.mean, low: self.low, high: self.high, bounded: None };
        if serializer.is_human_readable() && !self.is_bounded() {
            fields.low = self.low.max(f64::MIN);
            fields.high = self.high.min(f64::MAX);
            fields.bounded = Some(false);
        }
        fields.serialize(serializer)
    }
}
