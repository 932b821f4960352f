//! A statistical sample, reduced to the sums that give its mean and variance.

/// The sums of a sample that has one result for each seed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub(super) count: f64,
    pub(super) sum: f64,
    pub(super) sum_of_squares: f64,
}

impl Sample {
    /// This sample with one more `result`.
    pub(super) fn with(self, result: f64) -> Self {
        Self {
            count: self.count + 1.0,
            sum: self.sum + result,
            sum_of_squares: self.sum_of_squares + result * result,
        }
    }

    /// This sample with the sign of every result changed.
    pub(super) fn negated(self) -> Self {
        Self { sum: -self.sum, ..self }
    }

    /// The mean, which is 0 for an empty sample.
    pub(super) fn mean(self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    /// The sum of the squared deviations from the mean. It is exactly 0 if the results are all equal.
    pub(super) fn squared_deviations(self) -> f64 {
        /// The relative error that rounding can leave in the subtraction below.
        const ROUNDING: f64 = 16.0 * f64::EPSILON;
        let deviations = self.sum_of_squares - self.sum * self.mean();
        if deviations > ROUNDING * self.sum_of_squares { deviations } else { 0.0 }
    }
}
