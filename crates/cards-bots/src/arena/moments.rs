//! Integer sums that give means, variances and covariances, and that merge exactly.

use alloc::vec;
use alloc::vec::Vec;

use super::sample::Sample;

/// The first and second moments of the entrants' results, summed over all seeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Moments {
    /// For each entrant, the sum of its results.
    pub(super) sums: Vec<i128>,
    /// For each two entrants, the sum of the products of their results: a square matrix, by rows.
    pub(super) products: Vec<i128>,
}

impl Moments {
    pub(super) fn new(entrants: usize) -> Self {
        Self { sums: vec![0; entrants], products: vec![0; entrants * entrants] }
    }

    pub(super) fn entrants(&self) -> usize {
        self.sums.len()
    }

    /// Adds one seed, with a result for each entrant. A result has at most 35 bits, so no run is long
    /// enough to overflow the sums.
    pub(super) fn add(&mut self, results: &[i64]) {
        let entrants = self.entrants();
        for (row, &ours) in results.iter().enumerate() {
            self.sums[row] += i128::from(ours);
            for (column, &theirs) in results.iter().enumerate() {
                self.products[row * entrants + column] += i128::from(ours) * i128::from(theirs);
            }
        }
    }

    /// The moments of both sets of seeds, or `None` if a sum overflows.
    pub(super) fn checked_add(&self, other: &Self) -> Option<Self> {
        let add = |ours: &[i128], theirs: &[i128]| -> Option<Vec<i128>> {
            ours.iter().zip(theirs).map(|(a, &b)| a.checked_add(b)).collect()
        };
        Some(Self {
            sums: add(&self.sums, &other.sums)?,
            products: add(&self.products, &other.products)?,
        })
    }

    /// The sum of the products of two entrants' results.
    pub(super) fn product(&self, first: usize, second: usize) -> i128 {
        self.products[first * self.entrants() + second]
    }

    /// The sample of `entrant`'s results, less `baseline`'s if given, each divided by `unit`. `seeds`
    /// is the number of seeds that were added.
    pub(super) fn sample(
        &self,
        entrant: usize,
        baseline: Option<usize>,
        seeds: u64,
        unit: f64,
    ) -> Sample {
        let product = |first: usize, second: usize| self.product(first, second) as f64;
        let mut sum = self.sums[entrant] as f64;
        let mut sum_of_squares = product(entrant, entrant);
        if let Some(baseline) = baseline {
            sum -= self.sums[baseline] as f64;
            // (a - b)² = a² + b² - 2ab
            sum_of_squares += product(baseline, baseline) - 2.0 * product(entrant, baseline);
        }
        Sample {
            count: seeds as f64,
            sum: sum / unit,
            sum_of_squares: sum_of_squares / (unit * unit),
        }
    }
}
