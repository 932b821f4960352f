//! Sums that give means, variances and covariances, and that add up exactly.

use alloc::vec;
use alloc::vec::Vec;

/// Over all seeds: each entrant's result, and the product of each two entrants' results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Moments {
    pub(super) sums: Vec<i128>,
    /// A square matrix, by rows.
    pub(super) products: Vec<i128>,
}

impl Moments {
    pub(super) fn new(entrants: usize) -> Self {
        Self { sums: vec![0; entrants], products: vec![0; entrants * entrants] }
    }

    /// Counts one seed. A result has at most 35 bits, so no run is long enough to overflow.
    pub(super) fn add(&mut self, results: &[i64]) {
        for ((sum, row), &ours) in
            self.sums.iter_mut().zip(self.products.chunks_mut(results.len())).zip(results)
        {
            *sum += i128::from(ours);
            row.iter_mut()
                .zip(results)
                .for_each(|(product, &theirs)| *product += i128::from(ours) * i128::from(theirs));
        }
    }

    pub(super) fn plus(&self, other: &Self) -> Option<Self> {
        let add = |ours: &[i128], theirs: &[i128]| {
            ours.iter().zip(theirs).map(|(a, &b)| a.checked_add(b)).collect::<Option<_>>()
        };
        Some(Self {
            sums: add(&self.sums, &other.sums)?,
            products: add(&self.products, &other.products)?,
        })
    }

    pub(super) fn product(&self, ours: usize, theirs: usize) -> i128 {
        self.products[ours * self.sums.len() + theirs]
    }

    /// `entrant`'s results over `seeds`, less `baseline`'s if given, in `unit`s.
    pub(super) fn sample(
        &self,
        entrant: usize,
        baseline: Option<usize>,
        seeds: u64,
        unit: f64,
    ) -> Sample {
        let product = |ours: usize, theirs: usize| self.product(ours, theirs) as f64;
        let (mut sum, mut squares) = (self.sums[entrant] as f64, product(entrant, entrant));
        if let Some(baseline) = baseline {
            sum -= self.sums[baseline] as f64;
            squares += product(baseline, baseline) - 2.0 * product(entrant, baseline);
        }
        Sample { count: seeds as f64, sum: sum / unit, squares: squares / (unit * unit) }
    }
}

/// One result a seed, summed up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub(super) count: f64,
    pub(super) sum: f64,
    pub(super) squares: f64,
}

impl Sample {
    pub(super) fn with(self, result: f64) -> Self {
        Self {
            count: self.count + 1.0,
            sum: self.sum + result,
            squares: self.squares + result * result,
        }
    }

    pub(super) fn mean(self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    /// The sum of the squared distances from the mean, without what is only rounding.
    pub(super) fn scatter(self) -> f64 {
        let scatter = self.squares - self.sum * self.mean();
        if scatter > 16.0 * f64::EPSILON * self.squares { scatter } else { 0.0 }
    }
}
