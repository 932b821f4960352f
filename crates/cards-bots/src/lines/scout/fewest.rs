//! The fewest Shows that empty a hand, by dynamic programming over intervals.
//!
//! Take the interval of cards `start..end`. Its first card either leaves alone, or is in one set with
//! a later card, its *partner*, once all the cards between the two have left. The *step* of a set is
//! whether its numbers fall by one, match, or rise by one. So with `sets` for the answer, and
//! `by_step` for the answer given the step of the first card's set:
//!
//! ```text
//! by_step[start..end][step] = the least of
//!     1 + sets[start + 1..end]
//!     sets[start + 1..partner] + by_step[partner..end][step], for each partner that fits the step
//! sets[start..end] = the least by_step[start..end][step]
//! ```

use core::array;

use scout::Hand;

use super::numbers::{CAPACITY, LANES, Numbers};

/// The count for what can't be done. Saturating addition keeps it.
pub(super) const IMPOSSIBLE: u8 = u8::MAX;

/// A step is the partner's number, less the first card's, plus 1: 0 falls, 1 matches and 2 rises.
pub(super) const STEPS: usize = 3;

/// The fewest sets that empty `hand`, counting those that form when the cards between them leave.
///
/// ```
/// use cards_bots::scout::fewest_sets;
///
/// // Once the 9 has been shown, the rest is a run.
/// assert_eq!(fewest_sets(&"4/1 9/2 5/3 6/1".parse()?), 2);
/// # Ok::<(), scout::ParseError>(())
/// ```
pub fn fewest_sets(hand: &Hand) -> usize {
    count_sets(&Numbers::new(hand)).into()
}

/// [`fewest_sets`] of a hand's top numbers.
pub(super) fn count_sets(hand: &Numbers) -> u8 {
    // In a hand of the usual size, a row of the tables fits one vector register.
    if hand.len() < LANES {
        count_with_rows::<LANES>(hand.as_slice())
    } else {
        count_with_rows::<CAPACITY>(hand.as_slice())
    }
}

/// Fills the tables a row at a time. A row holds the intervals with one `start`, indexed by `end`.
/// `WIDTH` must be more than the number of cards.
fn count_with_rows<const WIDTH: usize>(numbers: &[u8]) -> u8 {
    /// More than the highest number plus 1. Indices are taken modulo this, to spare bounds checks.
    const NUMBERS: usize = 16;

    let mut sets = [[IMPOSSIBLE; WIDTH]; WIDTH];
    let mut by_step = [[[IMPOSSIBLE; WIDTH]; STEPS]; WIDTH];
    // For each number, a bit for each index after `start` that holds it.
    let mut indices_of = [0_u64; NUMBERS];

    sets[numbers.len()] = empty_interval_row(numbers.len());
    for (start, &number) in numbers.iter().enumerate().rev() {
        let number = usize::from(number);
        let rest = sets[start + 1];
        let alone = rest.map(|count| count.saturating_add(1));
        by_step[start] = [alone; STEPS];

        let mut best = alone;
        let mut partners = indices_of[(number - 1) % NUMBERS]
            | indices_of[number % NUMBERS]
            | indices_of[(number + 1) % NUMBERS];
        while partners != 0 {
            let partner = partners.trailing_zeros() as usize;
            let step = usize::from(numbers[partner]) + 1 - number;
            let between = rest[partner];
            let from_partner = by_step[partner][step];
            by_step[start][step] = min_plus(by_step[start][step], from_partner, between);
            best = min_plus(best, from_partner, between);
            // Clears the lowest bit.
            partners &= partners - 1;
        }
        sets[start] = min_plus(best, empty_interval_row(start), 0);
        indices_of[number % NUMBERS] |= 1 << start;
    }
    sets[0][numbers.len()]
}

/// A row with nothing but the empty interval `start..start`, which needs no sets.
#[inline]
fn empty_interval_row<const WIDTH: usize>(start: usize) -> [u8; WIDTH] {
    // Comparing bytes lets the whole row be made at once.
    array::from_fn(|end| if end as u8 == start as u8 { 0 } else { IMPOSSIBLE })
}

/// For each end, the lesser of `known` and `other + extra`.
#[inline]
fn min_plus<const WIDTH: usize>(known: [u8; WIDTH], other: [u8; WIDTH], extra: u8) -> [u8; WIDTH] {
    array::from_fn(|end| known[end].min(other[end].saturating_add(extra)))
}
