//! The frozen shuffle. The parent module specifies it.

use rand::Rng;

/// How many picks one random word serves, while at most `MAX_ITEMS_BATCHED` items are left.
const PICKS_PER_WORD: usize = 10;
const MAX_ITEMS_BATCHED: usize = 64;
/// After this many rejected words in a row the next is taken, so that a stuck generator can't hang us.
const MAX_REJECTIONS: usize = 32;

/// `WAYS[left]` is the number of ways in which one word's picks can fall among `left` items:
/// `left × (left - 1) × …`, with at most `PICKS_PER_WORD` factors.
const WAYS: [u64; MAX_ITEMS_BATCHED + 1] = {
    let mut ways = [1; MAX_ITEMS_BATCHED + 1];
    let mut left = 2;
    while left < ways.len() {
        // Each product is the last one with a new largest factor, and without its smallest.
        let smallest = if left > PICKS_PER_WORD { left - PICKS_PER_WORD } else { 1 };
        ways[left] = ways[left - 1] / smallest as u64 * left as u64;
        left += 1;
    }
    ways
};

/// Puts `items` in a uniformly random order, by the [frozen algorithm](super#the-shuffle).
///
/// ```
/// # use cards_core::Chance;
/// let mut cards = [1, 2, 3, 4, 5];
/// cards_core::chance::shuffle(&mut Chance::new(42).deal(0), &mut cards);
/// assert_eq!(cards, [2, 4, 5, 3, 1]);
/// ```
#[inline(always)]
pub fn shuffle<T, R: Rng + ?Sized>(rng: &mut R, items: &mut [T]) {
    shuffle_first(rng, items, items.len());
}

/// Fills the first `count` places of `items` as [`shuffle`] would, and stops there.
///
/// ```
/// # use cards_core::Chance;
/// let mut cards = [1, 2, 3, 4, 5];
/// cards_core::chance::shuffle_first(&mut Chance::new(42).deal(0), &mut cards, 2);
/// assert_eq!(cards[..2], [2, 4]);
/// ```
#[inline(always)]
pub fn shuffle_first<T, R: Rng + ?Sized>(rng: &mut R, items: &mut [T], count: usize) {
    let len = items.len();
    let picks = count.min(len.saturating_sub(1));
    let mut done = 0;
    while done < picks {
        let left = len - done;
        let is_batched = left <= MAX_ITEMS_BATCHED;
        let batch = if is_batched { PICKS_PER_WORD } else { 1 };
        let ways = if is_batched { WAYS[left] } else { left as u64 };
        let mut word = unbiased_word(rng, ways);
        for place in done..picks.min(done + batch) {
            items.swap(place, place + pick(&mut word, len - place));
        }
        done += batch;
    }
}

/// A uniformly random number below `bound`, or 0 if `bound` is 0. Like [`shuffle`], it gives the
/// same result in every release.
///
/// ```
/// # use cards_core::generator;
/// let die = 1 + cards_core::chance::below(&mut generator(7), 6);
/// assert!((1..=6).contains(&die));
/// ```
#[inline]
pub fn below<R: Rng + ?Sized>(rng: &mut R, bound: usize) -> usize {
    let mut word = unbiased_word(rng, bound as u64);
    pick(&mut word, bound)
}

/// Takes a number below `bound` out of `word`, and leaves the unused randomness in it.
#[inline]
fn pick(word: &mut u64, bound: usize) -> usize {
    let product = u128::from(*word) * bound as u128;
    *word = product as u64;
    (product >> 64) as usize
}

/// A random word that gives each of `ways` results with the same chance: Lemire's rejection method.
#[inline]
fn unbiased_word<R: Rng + ?Sized>(rng: &mut R, ways: u64) -> u64 {
    let mut rejections = 0;
    loop {
        let word = rng.next_u64();
        let leftover = word.wrapping_mul(ways);
        // The threshold is 2^64 mod `ways`, and so below `ways`. That makes the first comparison
        // enough nearly always, which spares us the division.
        let is_unbiased = leftover >= ways || leftover >= ways.wrapping_neg() % ways;
        if is_unbiased || rejections == MAX_REJECTIONS {
            return word;
        }
        rejections += 1;
    }
}
