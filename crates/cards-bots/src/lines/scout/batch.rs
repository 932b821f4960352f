//! The fewest Shows of up to sixteen hands at once.
//!
//! The recurrence is that of [`fewest`](super::fewest). Here each vector lane holds another hand, and
//! every later card is tried as a partner, so no branch depends on the cards.

use core::array;

use super::fewest::{IMPOSSIBLE, STEPS, count_sets};
use super::numbers::{LANES, Numbers};

/// The longest hand that a batch takes. Longer ones are counted one by one.
const MAX_CARDS: usize = 16;
/// Up to this many hands are quicker to count one by one.
const MAX_UNBATCHED: usize = 2;

/// One byte for each hand of a batch.
type Lanes = [u8; LANES];

/// The working memory for counting batches. It is cleared once, and used for many.
pub(super) struct BatchCounter {
    /// Indexed by `start`, `end` and `step`.
    by_step: [[[Lanes; STEPS]; MAX_CARDS + 1]; MAX_CARDS],
}

impl BatchCounter {
    pub(super) const fn new() -> Self {
        Self { by_step: [[[[0; LANES]; STEPS]; MAX_CARDS + 1]; MAX_CARDS] }
    }

    /// The fewest sets of each of `hands`, of which there are at most [`LANES`].
    #[inline]
    pub(super) fn count<'a>(
        &mut self,
        hands: impl ExactSizeIterator<Item = &'a Numbers> + Clone,
    ) -> Lanes {
        let mut counts = [0; LANES];
        let longest = hands.clone().map(Numbers::len).max().unwrap_or(0);
        if longest > MAX_CARDS || hands.len() <= MAX_UNBATCHED {
            for (count, hand) in counts.iter_mut().zip(hands) {
                *count = count_sets(hand);
            }
            return counts;
        }

        // Transpose, so that `cards[index]` holds every hand's number at that index.
        let mut cards = [[0; LANES]; MAX_CARDS];
        for (lane, hand) in (0..LANES).zip(hands.clone()) {
            for (card, &number) in cards.iter_mut().zip(hand.padded()) {
                card[lane] = number;
            }
        }
        let by_length = self.count_prefixes(&cards[..longest]);
        for (lane, hand) in (0..LANES).zip(hands) {
            counts[lane] = by_length[hand.len()][lane];
        }
        counts
    }

    /// The fewest sets of every prefix of each hand, indexed by the prefix's length.
    fn count_prefixes(&mut self, cards: &[Lanes]) -> [Lanes; MAX_CARDS + 1] {
        // The bound is already met. Stating it spares the bounds checks below.
        let len = cards.len().min(MAX_CARDS);
        // One row of the table, indexed by `end`. The row of `start` overwrites that of `start + 1`.
        let mut sets = [[0; LANES]; MAX_CARDS + 1];
        // For each partner and step, the sets that lie between the first card and that partner. It is
        // `IMPOSSIBLE` where the partner doesn't fit the step.
        let mut between = [[[0; LANES]; STEPS]; MAX_CARDS];

        for start in (0..len).rev() {
            for partner in start + 1..len {
                for (step, count) in (0..).zip(&mut between[partner]) {
                    *count = where_step_fits(sets[partner], cards[start], cards[partner], step);
                }
            }
            #[expect(
                clippy::needless_range_loop,
                reason = "the indices are places in the hand, and index several tables"
            )]
            for end in start + 1..=len {
                let alone = add(sets[end], [1; LANES]);
                let mut best = [alone; STEPS];
                for partner in start + 1..end {
                    for step in 0..STEPS {
                        let joined = add(between[partner][step], self.by_step[partner][end][step]);
                        best[step] = min(best[step], joined);
                    }
                }
                self.by_step[start][end] = best;
                let [falling, matching, rising] = best;
                sets[end] = min(min(falling, matching), rising);
            }
        }
        sets
    }
}

/// `counts` in the lanes where `partner` follows `first` by `step`, and [`IMPOSSIBLE`] in the others.
#[inline]
fn where_step_fits(counts: Lanes, first: Lanes, partner: Lanes, step: u8) -> Lanes {
    array::from_fn(|lane| {
        let fits = partner[lane].wrapping_add(1) == first[lane].wrapping_add(step);
        // `IMPOSSIBLE` is all ones, so this selects without a branch.
        counts[lane] | (IMPOSSIBLE * u8::from(!fits))
    })
}

#[inline]
fn min(a: Lanes, b: Lanes) -> Lanes {
    array::from_fn(|lane| a[lane].min(b[lane]))
}

#[inline]
fn add(a: Lanes, b: Lanes) -> Lanes {
    array::from_fn(|lane| a[lane].saturating_add(b[lane]))
}
