//! The frozen shuffle. The parent module specifies it.

use rand::Rng;

const PICKS_PER_WORD: usize = 10;
const MOST_REJECTIONS: usize = 32;

/// In how many ways a word's picks can fall, by the number of items left.
const WAYS: [u64; 65] = {
    let mut ways = [1; 65];
    let mut left = 2;
    while left < ways.len() {
        let dropped = if left > PICKS_PER_WORD { left - PICKS_PER_WORD } else { 1 };
        ways[left] = ways[left - 1] / dropped as u64 * left as u64;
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
        let (batch, ways) = WAYS.get(left).map_or((1, left as u64), |&ways| (PICKS_PER_WORD, ways));
        let mut word = fair_word(rng, ways);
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
    pick(&mut fair_word(rng, bound as u64), bound)
}

#[inline]
fn pick(word: &mut u64, bound: usize) -> usize {
    let product = u128::from(*word) * bound as u128;
    *word = product as u64;
    (product >> 64) as usize
}

#[inline]
fn fair_word<R: Rng + ?Sized>(rng: &mut R, ways: u64) -> u64 {
    let mut rejected = 0;
    loop {
        let word = rng.next_u64();
        let leftover = word.wrapping_mul(ways);
        // The first test nearly always spares us the division.
        if leftover >= ways || leftover >= ways.wrapping_neg() % ways || rejected == MOST_REJECTIONS
        {
            return word;
        }
        rejected += 1;
    }
}
