//! What a seed means.

use std::collections::HashMap;
use std::convert::Infallible;

use cards_core::Chance;
use cards_core::chance::{Stream, below, shuffle, shuffle_first};
use cards_core::rand::{Rng, SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;

fn chacha(seed: u64, number: u32, kind: u32) -> ChaCha8Rng {
    let key =
        [&seed.to_le_bytes()[..], &number.to_le_bytes(), &kind.to_le_bytes(), &[0; 16]].concat();
    ChaCha8Rng::from_seed(key.try_into().unwrap())
}

/// Gives these words, and then the last of them for ever.
struct Script(Vec<u64>);

impl TryRng for Script {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(if self.0.len() > 1 { self.0.remove(0) } else { self.0[0] })
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        unreachable!("the shuffle takes whole words")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("the shuffle takes whole words")
    }
}

fn assert_same_stream(mut ours: Stream, mut theirs: ChaCha8Rng) {
    for _ in 0..40 {
        assert_eq!(ours.next_u64(), theirs.next_u64());
    }
    // Half a word uses up a whole one.
    assert_eq!(ours.next_u32(), theirs.next_u64() as u32);
    let mut our_bytes = [0; 11];
    let mut their_bytes = [0; 11];
    ours.fill_bytes(&mut our_bytes);
    theirs.fill_bytes(&mut their_bytes);
    assert_eq!(our_bytes, their_bytes);
}

#[test]
fn streams_are_chacha8_under_the_documented_key() {
    for seed in [0, 42, u64::MAX - 1] {
        let mut chance = Chance::new(seed);
        assert_same_stream(chance.next_event(), chacha(seed, 0, 1));
        assert_same_stream(chance.next_event(), chacha(seed, 1, 1));
        assert_same_stream(chance.deal(0), chacha(seed, 0, 0));
        assert_same_stream(chance.deal(3), chacha(seed, 3, 0));
        assert_same_stream(cards_core::generator(seed), chacha(seed, u32::MAX, 0));
        assert_eq!(chance.seed(), seed);
        assert_eq!(chance.events(), 2);
    }
}

/// The algorithm as the documentation gives it.
fn documented_shuffle(rng: &mut impl Rng, items: &mut [usize], count: usize) {
    let n = items.len();
    let mut i = 0;
    let picks = count.min(n.saturating_sub(1));
    while i < picks {
        let left = n - i;
        let batch = if left <= 64 { left.min(10) } else { 1 };
        let ways: u128 = (0..batch).map(|k| (left - k) as u128).product();
        let mut words = std::iter::repeat_with(|| u128::from(rng.next_u64()));
        let mut word = words.find(|word| word * ways % (1 << 64) >= (1 << 64) % ways).unwrap();
        for _ in 0..batch.min(picks - i) {
            let product = word * (n - i) as u128;
            items.swap(i, i + (product >> 64) as usize);
            word = product % (1 << 64);
            i += 1;
        }
    }
}

#[test]
fn the_shuffle_is_the_documented_one() {
    // Near 64 items a word in fifty is rejected, so this meets that case too.
    for seed in 0..4000 {
        let len = seed as usize % 80;
        let count = seed as usize % 97;

        let mut ours: Vec<usize> = (0..len).collect();
        let mut stream = Chance::new(seed).deal(0);
        shuffle_first(&mut stream, &mut ours, count);

        let mut documented: Vec<usize> = (0..len).collect();
        let mut reference = chacha(seed, 0, 0);
        documented_shuffle(&mut reference, &mut documented, count);

        assert_eq!(ours, documented);
        assert_eq!(stream.next_u64(), reference.next_u64(), "they used different numbers of words");
    }
}

#[test]
fn golden_shuffles_never_change() {
    let shuffled = |mut stream| {
        let mut items: [u8; 16] = std::array::from_fn(|i| i as u8);
        shuffle(&mut stream, &mut items);
        items
    };
    assert_eq!(
        shuffled(Chance::new(0).deal(0)),
        [13, 6, 14, 3, 11, 2, 10, 12, 9, 4, 0, 5, 15, 7, 8, 1]
    );
    assert_eq!(
        shuffled(Chance::new(42).deal(1)),
        [8, 6, 13, 2, 14, 4, 7, 10, 9, 5, 1, 15, 0, 3, 12, 11]
    );
    assert_eq!(
        shuffled(Chance::new(u64::MAX).next_event()),
        [1, 2, 9, 5, 7, 13, 10, 4, 12, 6, 0, 8, 11, 3, 15, 14]
    );
}

#[test]
fn the_word_that_would_bias_a_pick_is_rejected() {
    assert_eq!(below(&mut Script(vec![0, u64::MAX]), 3), 2);
    assert_eq!(below(&mut Script(vec![1, u64::MAX]), 3), 0);
}

#[test]
fn a_stuck_generator_does_not_hang() {
    let zeros_then_ones = |zeros: usize| Script([vec![0; zeros], vec![u64::MAX]].concat());
    assert_eq!(below(&mut zeros_then_ones(32), 3), 2);
    assert_eq!(below(&mut zeros_then_ones(33), 3), 0, "the 33rd word is taken as it is");
    assert_eq!(below(&mut Script(vec![0]), 0), 0);
}

fn chi_squared(counts: impl Iterator<Item = u32>, expected: f64) -> f64 {
    counts.map(|count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn every_order_of_six_is_equally_likely() {
    let mut counts = HashMap::new();
    for seed in 0..72_000 {
        let mut items = [0, 1, 2, 3, 4, 5];
        shuffle(&mut Chance::new(seed).deal(0), &mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    // 719 degrees of freedom, and four standard deviations either way.
    assert_eq!(counts.len(), 720);
    assert!((567.0..871.0).contains(&chi_squared(counts.into_values(), 100.0)));
}

#[test]
fn every_card_of_45_is_equally_likely_in_every_place() {
    let mut counts = [[0; 45]; 45];
    for seed in 0..90_000 {
        let mut items: [usize; 45] = std::array::from_fn(|i| i);
        shuffle(&mut Chance::new(seed).deal(0), &mut items);
        for (place, item) in items.into_iter().enumerate() {
            counts[place][item] += 1;
        }
    }
    // The mean is 45 × 44, and these are four standard deviations either way.
    assert!((1725.0..2235.0).contains(&chi_squared(counts.into_iter().flatten(), 2000.0)));
}
