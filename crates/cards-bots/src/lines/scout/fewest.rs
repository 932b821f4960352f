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
//!
//! With other [`Costs`] than 1 for each set, the same tables choose among ways that are equally short.

use core::{array, iter};

use scout::Hand;

use super::numbers::{CAPACITY, LANES, Numbers};

/// The count for what can't be done. Saturating addition keeps it.
pub(super) const IMPOSSIBLE: u8 = u8::MAX;

/// A step is the partner's number, less the first card's, plus 1: 0 falls, 1 matches and 2 rises.
pub(super) const STEPS: usize = 3;
pub(super) const FALLING: usize = 0;
pub(super) const MATCHING: usize = 1;
pub(super) const RISING: usize = 2;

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
    let numbers = hand.as_slice();
    // In a hand of the usual size, a row of the tables fits one vector register.
    if numbers.len() < LANES {
        Intervals::<LANES>::new(numbers, Costs::SETS).cost(0, numbers.len())
    } else {
        Intervals::<CAPACITY>::new(numbers, Costs::SETS).cost(0, numbers.len())
    }
}

/// What a way of emptying a hand is charged for.
#[derive(Clone, Copy)]
pub(super) struct Costs {
    pub(super) set: u8,
    /// Each card of a run after the first.
    pub(super) run_link: u8,
    /// Each gap in a set that other cards have to leave.
    pub(super) gap: u8,
}

impl Costs {
    /// The costs that count the sets.
    pub(super) const SETS: Self = Self { set: 1, run_link: 0, gap: 0 };

    /// The cost of putting the card at `partner` next in a set after the one at `start`.
    #[inline(always)]
    pub(super) fn link(self, start: usize, partner: usize, step: usize) -> u8 {
        self.run_link * u8::from(step != MATCHING) + self.gap * u8::from(partner > start + 1)
    }
}

/// The least cost of emptying each interval of a hand. A row holds the intervals with one `start`,
/// indexed by `end`, so `WIDTH` must be more than the number of cards.
pub(super) struct Intervals<const WIDTH: usize> {
    sets: [[u8; WIDTH]; WIDTH],
    by_step: [[[u8; WIDTH]; STEPS]; WIDTH],
    /// For each card, a bit for each later one whose number differs by at most 1.
    partners: [u64; WIDTH],
}

impl<const WIDTH: usize> Intervals<WIDTH> {
    #[inline(always)]
    pub(super) fn new(numbers: &[u8], costs: Costs) -> Self {
        /// More than the highest number plus 1. Indices are taken modulo this, to spare bounds checks.
        const NUMBERS: usize = 16;

        let mut sets = [[IMPOSSIBLE; WIDTH]; WIDTH];
        let mut by_step = [[[IMPOSSIBLE; WIDTH]; STEPS]; WIDTH];
        let mut partners = [0; WIDTH];
        // For each number, a bit for each index after `start` that holds it.
        let mut indices_of = [0_u64; NUMBERS];

        sets[numbers.len()] = empty_interval_row(numbers.len());
        for (start, &number) in numbers.iter().enumerate().rev() {
            let rest = sets[start + 1];
            let alone = rest.map(|cost| cost.saturating_add(costs.set));
            by_step[start] = [alone; STEPS];

            let slot = usize::from(number);
            partners[start] = indices_of[(slot - 1) % NUMBERS]
                | indices_of[slot % NUMBERS]
                | indices_of[(slot + 1) % NUMBERS];
            let mut best = alone;
            for partner in set_bits(partners[start]) {
                let step = step(number, numbers[partner]);
                let joining = rest[partner] + costs.link(start, partner, step);
                let from_partner = by_step[partner][step];
                by_step[start][step] = min_plus(by_step[start][step], from_partner, joining);
                best = min_plus(best, from_partner, joining);
            }
            sets[start] = min_plus(best, empty_interval_row(start), 0);
            indices_of[slot % NUMBERS] |= 1 << start;
        }
        Self { sets, by_step, partners }
    }

    /// The least cost of emptying the cards `start..end`.
    #[inline(always)]
    pub(super) const fn cost(&self, start: usize, end: usize) -> u8 {
        self.sets[start][end]
    }

    /// The same, if the set of the card at `start` has this `step`.
    #[inline(always)]
    pub(super) const fn cost_by_step(&self, start: usize, end: usize, step: usize) -> u8 {
        self.by_step[start][step][end]
    }

    /// The places before `end` of the later cards that could follow the one at `start` in a set.
    #[inline(always)]
    pub(super) fn partners(&self, start: usize, end: usize) -> impl Iterator<Item = usize> {
        let before_end = (1 << end) - 1;
        set_bits(self.partners[start] & before_end)
    }
}

/// The step from a card with the number `first` to its `partner`. It is at least [`STEPS`] if they
/// can't be neighbours in a set.
#[inline(always)]
pub(super) fn step(first: u8, partner: u8) -> usize {
    (partner + 1).wrapping_sub(first).into()
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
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
