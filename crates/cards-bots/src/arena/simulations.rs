//! Tests of the intervals and the sequential test, on simulated results whose true rates are known.
//! `--nocapture` prints the rates that they measure.

extern crate std;

use alloc::vec::Vec;
use std::println;

use cards_core::chance::Stream;
use cards_core::generator;
use cards_core::rand::Rng;

use super::interval::Interval;
use super::sample::Sample;
use super::sequential::{Decision, SequentialTest};

/// Two simulated entrants.
#[derive(Clone, Copy, Debug)]
struct Matchup {
    entrant_rate: f64,
    baseline_rate: f64,
    games_per_seed: usize,
    /// The chance that a seed's deal decides all its games, for both entrants alike.
    decisive_deals: f64,
}

/// Each entrant's win rate in the games of one seed.
struct SeedResult {
    entrant: f64,
    baseline: f64,
}

impl Matchup {
    fn play_seed(&self, rng: &mut Stream) -> SeedResult {
        let is_decisive = uniform(rng) < self.decisive_deals;
        let shared_draw = is_decisive.then(|| uniform(rng));
        let mut wins = |rate: f64| f64::from(shared_draw.unwrap_or_else(|| uniform(rng)) < rate);
        let mut entrant_wins = 0.0;
        let mut baseline_wins = 0.0;
        for _ in 0..self.games_per_seed {
            entrant_wins += wins(self.entrant_rate);
            baseline_wins += wins(self.baseline_rate);
        }
        let games = self.games_per_seed as f64;
        SeedResult { entrant: entrant_wins / games, baseline: baseline_wins / games }
    }
}

/// A uniform draw from 0 up to 1.
fn uniform(rng: &mut Stream) -> f64 {
    const BITS: u32 = f64::MANTISSA_DIGITS;
    (rng.next_u64() >> (u64::BITS - BITS)) as f64 / (1_u64 << BITS) as f64
}

/// How often each kind of interval held the true value.
struct Coverage {
    rate: f64,
    difference: f64,
}

fn coverage(matchup: Matchup, seeds: usize) -> Coverage {
    const RUNS: u32 = 2000;
    let true_difference = matchup.entrant_rate - matchup.baseline_rate;
    let mut rng = generator(seeds as u64);
    let mut rates_covered = 0;
    let mut differences_covered = 0;
    for _ in 0..RUNS {
        let mut rates = Sample::default();
        let mut gains = Sample::default();
        for _ in 0..seeds {
            let result = matchup.play_seed(&mut rng);
            rates = rates.with(result.entrant);
            gains = gains.with(result.entrant - result.baseline);
        }
        rates_covered += u32::from(covers(Interval::of_rate(rates), matchup.entrant_rate));
        differences_covered +=
            u32::from(covers(Interval::of_rate_difference(gains), true_difference));
    }
    Coverage {
        rate: f64::from(rates_covered) / f64::from(RUNS),
        difference: f64::from(differences_covered) / f64::from(RUNS),
    }
}

/// Whether `interval` holds `truth`. It also asserts that the interval is well formed.
fn covers(interval: Interval, truth: f64) -> bool {
    assert!(interval.low >= -1.0, "{interval:?}");
    assert!(interval.low < interval.high, "{interval:?}");
    assert!(interval.high <= 1.0, "{interval:?}");
    (interval.low..=interval.high).contains(&truth)
}

#[test]
fn win_rate_intervals_cover_92_percent_from_ten_seeds_up() {
    const SEEDS: [usize; 8] = [10, 13, 20, 30, 50, 80, 200, 500];
    const RATES: [f64; 13] =
        [0.0, 0.002, 0.01, 0.018, 0.05, 0.15, 0.3, 0.5, 0.74, 0.89, 0.977, 0.998, 1.0];

    let mut lowest = Coverage { rate: 1.0, difference: 1.0 };
    for (row, &seeds) in SEEDS.iter().enumerate() {
        for (column, &entrant_rate) in RATES.iter().enumerate() {
            // Each rate meets a near one and a far one in a solo game, and either at a table of four.
            let near = RATES[column.saturating_sub(1)];
            let far = RATES[(column + 3 + row) % RATES.len()];
            let either = if row % 2 == 0 { near } else { far };
            let matchups = [
                Matchup {
                    entrant_rate,
                    baseline_rate: near,
                    games_per_seed: 1,
                    decisive_deals: 0.0,
                },
                Matchup {
                    entrant_rate,
                    baseline_rate: far,
                    games_per_seed: 1,
                    decisive_deals: 0.7,
                },
                Matchup {
                    entrant_rate,
                    baseline_rate: either,
                    games_per_seed: 4,
                    decisive_deals: 0.2,
                },
            ];
            for matchup in matchups {
                let Coverage { rate, difference } = coverage(matchup, seeds);
                assert!(rate >= 0.92, "{rate} on {seeds} seeds of {matchup:?}");
                assert!(difference >= 0.92, "{difference} on {seeds} seeds of {matchup:?}");
                lowest.rate = lowest.rate.min(rate);
                lowest.difference = lowest.difference.min(difference);
            }
        }
    }
    println!(
        "lowest coverage: {:.3} of a rate, {:.3} of a difference",
        lowest.rate, lowest.difference
    );
}

#[test]
fn the_intervals_are_no_wider_than_the_textbooks() {
    let half_won = Sample { count: 1000.0, sum: 500.0, sum_of_squares: 500.0 };
    let rate = Interval::of_rate(half_won);
    assert!((rate.high - 0.5309).abs() < 2e-4, "{rate:?}");

    // Of 1000 seeds, the entrant alone won 150 and the baseline alone won 50.
    let gains = Sample { count: 1000.0, sum: 150.0 - 50.0, sum_of_squares: 150.0 + 50.0 };
    let difference = Interval::of_rate_difference(gains);
    assert!((difference.high - 0.1269).abs() < 2e-4, "{difference:?}");
}

/// The share of runs that ended in each decision, and the median number of seeds in a run.
#[derive(Debug)]
struct Decisions {
    better: f64,
    worse: f64,
    level: f64,
    median_seeds: usize,
}

/// Runs a sequential test many times, and asks it after every seed.
fn decisions(
    entrant_rate: f64,
    baseline_rate: f64,
    games_per_seed: usize,
    margin: f64,
) -> Decisions {
    const RUNS: usize = 200;
    const MAX_SEEDS: usize = 3000;

    let matchup = Matchup { entrant_rate, baseline_rate, games_per_seed, decisive_deals: 0.3 };
    let test = SequentialTest::new(margin);
    let mut rng = generator(1);
    let mut decided = Vec::new();
    let mut lengths = Vec::new();
    for _ in 0..RUNS {
        let mut gains = Sample::default();
        for _ in 0..MAX_SEEDS {
            let result = matchup.play_seed(&mut rng);
            gains = gains.with(result.entrant - result.baseline);
            if let Some(decision) = test.decide_on(gains) {
                decided.push(decision);
                break;
            }
        }
        lengths.push(gains.count as usize);
    }
    lengths.sort();

    let share = |wanted: Decision| {
        decided.iter().filter(|&&decision| decision == wanted).count() as f64 / RUNS as f64
    };
    let decisions = Decisions {
        better: share(Decision::Better),
        worse: share(Decision::Worse),
        level: share(Decision::Level),
        median_seeds: lengths[RUNS / 2],
    };
    println!("{matchup:?}, margin {margin}: {decisions:.3?}");
    decisions
}

#[test]
fn the_sequential_test_seldom_tells_equals_apart_however_often_it_looks() {
    for (rate, games_per_seed) in [(0.5, 1), (0.977, 1), (0.25, 4)] {
        let equals = decisions(rate, rate, games_per_seed, 0.0);
        assert!(equals.better + equals.worse <= 0.05, "{equals:?}");
        assert_eq!(equals.level, 0.0);
    }
}

#[test]
fn the_sequential_test_seldom_errs_on_a_difference_of_exactly_the_margin() {
    let at_the_margin = decisions(0.55, 0.5, 1, 0.05);
    assert!(at_the_margin.worse + at_the_margin.level <= 0.05, "{at_the_margin:?}");
}

#[test]
fn the_sequential_test_calls_equals_level_and_finds_a_wide_gap_quickly() {
    let equals = decisions(0.25, 0.25, 4, 0.05);
    assert!(equals.level > 0.9, "{equals:?}");
    let apart = decisions(0.25, 0.35, 4, 0.02);
    assert!(apart.worse > 0.99, "{apart:?}");
    assert!(apart.median_seeds < 200, "{apart:?}");
}
