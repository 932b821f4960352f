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

    /// The mean and the variance over `seeds` of `entrant`'s result, less `baseline`'s if given.
    pub(super) fn mean_and_variance(
        &self,
        entrant: usize,
        baseline: Option<usize>,
        seeds: f64,
    ) -> (f64, f64) {
        let product = |a: usize, b: usize| self.products[a * self.sums.len() + b] as f64;
        let (mut sum, mut squares) = (self.sums[entrant] as f64, product(entrant, entrant));
        if let Some(baseline) = baseline {
            sum -= self.sums[baseline] as f64;
            squares += product(baseline, baseline) - 2.0 * product(entrant, baseline);
        }
        let mean = sum / seeds.max(1.0);
        (mean, (squares - sum * mean).max(0.0) / (seeds - 1.0).max(1.0))
    }
}
