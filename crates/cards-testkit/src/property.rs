//! Running property tests from a fixed seed.

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// A failure is shrunk by at most this many tries.
const MAX_SHRINKS: u32 = 20_000;

/// Runs `test` on `cases` values from a fixed seed, unless the environment asks for another number
/// or seed. It returns the number of cases that were run.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) -> u32 {
    // The default is what the environment asks for.
    let mut config =
        Config { failure_persistence: None, max_shrink_iters: MAX_SHRINKS, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if std::env::var_os("PROPTEST_RNG_SEED").is_none() {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let cases = config.cases;
    let result = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
    cases
}
