//! A hand reduced to its top numbers, in a form that is quick to copy and to change.

use scout::Hand;

/// The bytes in one vector register.
pub(super) const LANES: usize = 16;
/// Room for the longest hand, of 45 cards, rounded up to whole registers.
pub(super) const CAPACITY: usize = 48;
/// The spare register lets [`Numbers::without`] read `CAPACITY` bytes from past the start.
const PADDED: usize = CAPACITY + LANES;

/// A hand's top numbers. Every operation has a fixed length, so it compiles to vector instructions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbers {
    /// The numbers, and then zeros.
    padded: [u8; PADDED],
    len: u8,
}

impl Numbers {
    pub(super) const EMPTY: Self = Self { padded: [0; PADDED], len: 0 };

    pub(super) fn new(hand: &Hand) -> Self {
        let mut padded = [0; PADDED];
        for (number, card) in padded.iter_mut().zip(hand) {
            *number = card.top();
        }
        Self { padded, len: hand.len() as u8 }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.padded[..self.len.into()]
    }

    /// The numbers, and then zeros.
    #[inline]
    pub(super) const fn padded(&self) -> &[u8; PADDED] {
        &self.padded
    }

    /// The sum of the numbers.
    #[inline]
    pub(crate) fn pips(&self) -> u16 {
        self.padded[..CAPACITY].iter().map(|&number| u32::from(number)).sum::<u32>() as u16
    }

    /// These numbers with `number` inserted at the index `at`.
    #[inline]
    pub(super) fn with(&self, number: u8, at: usize) -> Self {
        let mut shifted_right = [0; CAPACITY];
        shifted_right[1..].copy_from_slice(&self.padded[..CAPACITY - 1]);
        let mut longer = self.spliced(at, &shifted_right, self.len + 1);
        longer.padded[at] = number;
        longer
    }

    /// These numbers without the `count` that start at the index `first`.
    #[inline]
    pub(super) fn without(&self, first: usize, count: u8) -> Self {
        let shifted_left = &self.padded[count.into()..][..CAPACITY];
        self.spliced(first, shifted_left, self.len - count)
    }

    /// These numbers before the index `at`, and those of `tail` from there on.
    ///
    /// Each byte is selected with a mask, which is faster than a `memmove` of varying length.
    #[inline]
    fn spliced(&self, at: usize, tail: &[u8], len: u8) -> Self {
        let mut padded = [0; PADDED];
        for index in 0..CAPACITY {
            // All ones before `at`, and all zeros from there on.
            let head_mask = u8::from((index as u8) < at as u8).wrapping_neg();
            padded[index] = (self.padded[index] & head_mask) | (tail[index] & !head_mask);
        }
        Self { padded, len }
    }
}
