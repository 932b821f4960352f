//! The settings of a sequential test.

use cards_bots::Random;
use cards_bots::arena::{Arena, Decision, SequentialTest, Tally};
use cards_bots::scoundrel::Heuristic;
use scoundrel::Scoundrel;

const NO_PROBABILITIES: [f64; 8] =
    [5.0, 1.001, -0.05, f64::NAN, -f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX];

const HEURISTIC: usize = 0;
const TWIN: usize = 1;
const RANDOM: usize = 2;

fn tally(seeds: u64) -> Tally<Scoundrel> {
    let arena = Arena::new(Default::default())
        .with_entrant("heuristic", |_| Heuristic::default())
        .with_entrant("twin", |_| Heuristic::default())
        .with_entrant("random", Random::new);
    arena.play(0..seeds).unwrap()
}

/// Asserts that `test` decides nothing, on no games or on enough to settle every pair.
#[track_caller]
fn assert_undecided(test: SequentialTest) {
    for tally in [tally(0), tally(200)] {
        assert_eq!(test.decide(&tally, HEURISTIC, RANDOM), None, "{test:?}");
        assert_eq!(test.decide(&tally, RANDOM, HEURISTIC), None, "{test:?}");
        assert_eq!(test.decide(&tally, HEURISTIC, TWIN), None, "{test:?}");
    }
}

#[test]
fn sound_settings_reach_each_decision() {
    let tally = tally(200);
    let usual = SequentialTest::new(0.1);
    let loosest = SequentialTest::new(1.0).with_error(1.0);
    for test in [usual, loosest] {
        assert_eq!(test.decide(&tally, HEURISTIC, RANDOM), Some(Decision::Better));
        assert_eq!(test.decide(&tally, RANDOM, HEURISTIC), Some(Decision::Worse));
        assert_eq!(test.decide(&tally, HEURISTIC, TWIN), Some(Decision::Level));
    }
}

#[test]
fn nothing_is_decided_on_no_games_or_of_an_entrant_that_is_not_there() {
    let loosest = SequentialTest::new(1.0).with_error(1.0);
    assert_eq!(loosest.decide(&tally(0), HEURISTIC, RANDOM), None);
    assert_eq!(loosest.decide(&tally(20), HEURISTIC, 3), None);
    assert_eq!(loosest.decide(&tally(20), 3, HEURISTIC), None);
}

#[test]
fn an_error_that_is_no_probability_decides_nothing() {
    for error in NO_PROBABILITIES {
        assert_undecided(SequentialTest::new(0.1).with_error(error));
    }
}

#[test]
fn a_margin_that_is_no_probability_decides_nothing() {
    for margin in NO_PROBABILITIES {
        assert_undecided(SequentialTest::new(margin));
    }
}

#[test]
fn an_error_of_0_is_never_met() {
    assert_undecided(SequentialTest::new(0.1).with_error(0.0));
}
