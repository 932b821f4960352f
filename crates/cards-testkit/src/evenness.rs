//! Whether counts fit a uniform distribution.

use std::collections::HashMap;

/// Asserts, by a χ² test, that `counts` could well come from `outcomes` equally likely outcomes.
///
/// Work `outcomes` out from the position, and never from `counts`: an outcome that doesn't come up
/// has no entry there.
#[track_caller]
pub fn assert_even<K>(counts: &HashMap<K, u32>, outcomes: usize) {
    /// How far χ² may lie above its mean.
    const STANDARD_DEVIATIONS: f64 = 5.0;

    assert_eq!(counts.len(), outcomes, "not every outcome came up, or one too many did");
    let expected = f64::from(counts.values().sum::<u32>()) / outcomes as f64;
    let term = |&count: &u32| (f64::from(count) - expected).powi(2) / expected;
    let chi_squared: f64 = counts.values().map(term).sum();
    let freedom = (outcomes - 1) as f64;
    let limit = freedom + STANDARD_DEVIATIONS * (2.0 * freedom).sqrt();
    assert!(chi_squared <= limit, "χ² is {chi_squared} with {freedom} degrees of freedom");
}
