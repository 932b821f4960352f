//! The statistics, on results whose truth is known. `--nocapture` prints the rates.

extern crate std;

use alloc::vec::Vec;
use std::println;

use cards_core::chance::Stream;
use cards_core::generator;
use cards_core::rand::Rng;

use super::moments::Sample;
use super::{Decision, Interval, SequentialTest};

const SEEDS: [usize; 8] = [10, 13, 20, 30, 50, 80, 200, 500];
const RATES: [f64; 13] =
    [0.0, 0.002, 0.01, 0.018, 0.05, 0.15, 0.3, 0.5, 0.74, 0.89, 0.977, 0.998, 1.0];
const RUNS: usize = 2000;

fn uniform(rng: &mut Stream) -> f64 {
    (rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
}

/// Two entrants' shares of a seed's `games`. With the chance `alike`, the cards decide for both.
fn seed(rng: &mut Stream, rates: [f64; 2], games: usize, alike: f64) -> [f64; 2] {
    let mut wins = [0.0; 2];
    let cards = (uniform(rng) < alike).then(|| uniform(rng));
    for entrant in (0..2).cycle().take(2 * games) {
        wins[entrant] += f64::from(cards.unwrap_or_else(|| uniform(rng)) < rates[entrant]);
    }
    wins.map(|wins| wins / games as f64)
}

/// How often the intervals of the first rate, and of the difference, hold the truth.
fn coverage(rates: [f64; 2], seeds: usize, games: usize, alike: f64) -> [f64; 2] {
    let (mut rng, mut covered) = (generator(seeds as u64), [0.0; 2]);
    for _ in 0..RUNS {
        let (mut first, mut gains) = (Sample::default(), Sample::default());
        for _ in 0..seeds {
            let [ours, theirs] = seed(&mut rng, rates, games, alike);
            (first, gains) = (first.with(ours), gains.with(ours - theirs));
        }
        let intervals = [
            (Interval::of_rate(first), rates[0]),
            (Interval::of_rate_difference(gains), rates[0] - rates[1]),
        ];
        for (covered, (interval, truth)) in covered.iter_mut().zip(intervals) {
            assert!(-1.0 <= interval.low && interval.low < interval.high && interval.high <= 1.0);
            *covered += f64::from((interval.low..=interval.high).contains(&truth)) / RUNS as f64;
        }
    }
    covered
}

#[test]
fn win_rate_intervals_cover_92_percent_from_ten_seeds_up() {
    let mut lowest = [1.0_f64; 2];
    for (row, &seeds) in SEEDS.iter().enumerate() {
        for (column, &rate) in RATES.iter().enumerate() {
            // Each rate meets its neighbour and one far off, alone and at a table of four.
            let others = [RATES[column.saturating_sub(1)], RATES[(column + 3 + row) % RATES.len()]];
            for (other, games, alike) in
                [(others[0], 1, 0.0), (others[1], 1, 0.7), (others[row % 2], 4, 0.2)]
            {
                let covered = coverage([rate, other], seeds, games, alike);
                assert!(
                    covered.iter().all(|&share| share >= 0.92),
                    "{covered:?} of {rate} and {other}, {seeds} × {games}"
                );
                lowest = [0, 1].map(|kind| lowest[kind].min(covered[kind]));
            }
        }
    }
    println!("lowest coverage of a rate and of a difference: {lowest:.3?}");
}

#[test]
fn the_intervals_are_no_wider_than_the_textbooks() {
    let sample = |ups: usize, downs: usize, count: usize| {
        (0..count).fold(Sample::default(), |sample, seed| {
            sample.with(f64::from(seed < ups) - f64::from(seed >= count - downs))
        })
    };
    let (rate, difference) = (
        Interval::of_rate(sample(500, 0, 1000)),
        Interval::of_rate_difference(sample(150, 50, 1000)),
    );
    assert!(
        (rate.high - 0.5309).abs() < 2e-4 && (difference.high - 0.1269).abs() < 2e-4,
        "{rate:?} {difference:?}"
    );
}

/// The share of runs that end in each decision, looking after every seed, and their median length.
fn decisions(rates: [f64; 2], games: usize, margin: f64) -> ([f64; 3], usize) {
    const RUNS: usize = 200;
    let (mut rng, mut shares, mut lengths) = (generator(1), [0.0; 3], Vec::new());
    for _ in 0..RUNS {
        let mut gains = Sample::default();
        let decision = (0..3000).find_map(|_| {
            let [ours, theirs] = seed(&mut rng, rates, games, 0.3);
            gains = gains.with(ours - theirs);
            SequentialTest::new(margin).judge(gains)
        });
        decision.inspect(|&decision| shares[decision as usize] += 1.0 / RUNS as f64);
        lengths.push(gains.count as usize);
    }
    lengths.sort();
    println!(
        "{rates:?} × {games}, margin {margin}: better, worse, level {shares:.3?}; median {}",
        lengths[RUNS / 2]
    );
    (shares, lengths[RUNS / 2])
}

#[test]
fn the_sequential_test_keeps_its_error_rates_however_often_it_looks() {
    let [better, worse, level] =
        [Decision::Better, Decision::Worse, Decision::Level].map(|decision| decision as usize);
    for (rate, games) in [(0.5, 1), (0.977, 1), (0.25, 4)] {
        let (twins, _) = decisions([rate; 2], games, 0.0);
        assert!(twins[better] + twins[worse] <= 0.05 && twins[level] == 0.0);
    }
    let (at_the_margin, _) = decisions([0.55, 0.5], 1, 0.05);
    assert!(at_the_margin[worse] + at_the_margin[level] <= 0.05);
    assert!(decisions([0.25; 2], 4, 0.05).0[level] > 0.9);
    let (apart, length) = decisions([0.25, 0.35], 4, 0.02);
    assert!(apart[worse] > 0.99 && length < 200);
}
