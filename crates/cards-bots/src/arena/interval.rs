//! 95% intervals that keep their word on few seeds, and at rates near 0 and 1.

use super::moments::Sample;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

/// The lowest Poisson mean that gives 0, 1, 2 or 3 events or more one time in twenty.
const FEW_EVENTS: [f64; 4] = [0.0, 0.0513, 0.355, 0.818];

/// A seed of several games is taken to vary like a single game for this many seeds more.
const DOUBT: f64 = 2.0;

/// On a dozen seeds Wilson's interval can cover as little as 92%. This over the seeds widens it.
const FEW_SEEDS: f64 = 1.5;

/// A mean with its 95% confidence interval. Where there is too little to go on, it is not
/// [bounded](Self::is_bounded).
///
/// JSON has no infinity, so there such an interval has the largest numbers, and `"bounded":false`.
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
    /// Whether there was enough to go on. A win rate's interval always is bounded.
    pub const fn is_bounded(&self) -> bool {
        self.low.is_finite() && self.high.is_finite()
    }

    pub(super) fn unbounded(sample: Sample) -> Self {
        Self { mean: sample.mean(), low: f64::NEG_INFINITY, high: f64::INFINITY }
    }

    /// Student's interval. Results that are all alike say nothing of how the next may differ.
    pub(super) fn of_score(sample: Sample) -> Self {
        let (mean, freedom) = (sample.mean(), sample.count - 1.0);
        let t = match freedom as u64 {
            _ if sample.scatter() == 0.0 => return Self::unbounded(sample),
            few @ 1..=5 => [12.706, 4.303, 3.182, 2.776, 2.571][few as usize - 1],
            // Within 0.1% of the true percentile.
            _ => Z + 2.372 / freedom + 3.2 / (freedom * freedom),
        };
        let half = t * libm::sqrt(sample.scatter() / freedom / sample.count);
        Self { mean, low: mean - half, high: mean + half }
    }

    /// Wilson's interval, with a Poisson bound where there are few wins or losses (Brown, Cai and
    /// DasGupta's modification).
    pub(super) fn of_rate(sample: Sample) -> Self {
        let (mean, seeds) = (sample.mean(), sample.count);
        if seeds == 0.0 {
            return Self { mean, low: 0.0, high: 1.0 };
        }
        // A seed of several games counts as the number of coin tosses that would vary as much.
        let spread = mean * (1.0 - mean);
        let variance = (sample.scatter() + DOUBT * spread) / (seeds + DOUBT);
        let tosses = if spread > 0.0 { seeds * (spread / variance).max(1.0) } else { seeds };
        let z = Z + FEW_SEEDS / seeds;
        let lower_bound = |rate: f64| {
            let (pull, events) = (z * z / tosses, rate * tosses);
            let wilson =
                (rate + pull / 2.0 - libm::sqrt(pull * (spread + pull / 4.0))) / (1.0 + pull);
            let poisson =
                FEW_EVENTS.get(libm::round(events) as usize).map_or(rate, |least| least / tosses);
            wilson.min(poisson).clamp(0.0, rate)
        };
        Self { mean, low: lower_bound(mean), high: (1.0 - lower_bound(1.0 - mean)).max(mean) }
    }

    /// Bonett and Price's interval for paired proportions: the normal one, after one more seed that
    /// goes wholly each way.
    pub(super) fn of_rate_difference(sample: Sample) -> Self {
        let (mean, padded) = (sample.mean(), sample.with(1.0).with(-1.0));
        let half = Z * libm::sqrt(padded.scatter()) / padded.count;
        Self {
            mean,
            low: (padded.mean() - half).max(-1.0).min(mean),
            high: (padded.mean() + half).min(1.0).max(mean),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Interval {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Interval {
            mean: f64,
            low: f64,
            high: f64,
            #[serde(skip_serializing_if = "Option::is_none")]
            bounded: Option<bool>,
        }
        let readable = serializer.is_human_readable();
        let most = if readable { f64::MAX } else { f64::INFINITY };
        let bounded = (readable && !self.is_bounded()).then_some(false);
        Interval { mean: self.mean, low: self.low.max(-most), high: self.high.min(most), bounded }
            .serialize(serializer)
    }
}
