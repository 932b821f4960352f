//! Sets of places in a row of cards.

use core::ops::{BitAnd, BitOr, Not};

/// Some positions of a row, or some of its gaps. Gap `g` is where a card would end up at position
/// `g`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Places(pub(crate) u64);

impl Places {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u64::MAX);

    /// The first `count` places, for a `count` below 64.
    #[inline]
    pub(crate) const fn before(count: u8) -> Self {
        Self((1 << count) - 1)
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub(crate) const fn contains(self, place: u8) -> bool {
        self.0 >> place & 1 == 1
    }

    /// Each place moved `steps` to the left. Those that fall off are lost.
    #[inline]
    pub(crate) const fn left(self, steps: u8) -> Self {
        Self(self.0 >> steps)
    }

    /// Each place moved `steps` to the right.
    #[inline]
    pub(crate) const fn right(self, steps: u8) -> Self {
        Self(self.0 << steps)
    }

    /// The first place and the last.
    #[inline]
    pub(crate) fn ends(self) -> Option<(u8, u8)> {
        self.0.checked_ilog2().map(|last| (self.0.trailing_zeros() as u8, last as u8))
    }

    /// The place that has `index` others before it. There must be one.
    #[inline]
    pub(crate) fn nth(self, index: usize) -> u8 {
        let has_no_holes = self.0 & self.0.wrapping_add(1) == 0;
        if has_no_holes {
            index as u8
        } else {
            (0..index).fold(self.0, |rest, _| rest & (rest - 1)).trailing_zeros() as u8
        }
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        core::iter::from_fn(move || {
            let first = (!self.is_empty()).then_some(self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// Sets the flags of these places in a `row` that has none set.
    #[inline]
    pub(crate) fn write_flags(self, row: &mut [bool]) {
        /// Each eight bits as flags, so that eight places are written at once.
        static SPREAD: [[bool; 8]; 256] = {
            let (mut spread, mut place) = ([[false; 8]; 256], 0);
            while place < 8 * 256 {
                spread[place / 8][place % 8] = place >> 3 >> (place % 8) & 1 == 1;
                place += 1;
            }
            spread
        };
        let ((eights, rest), mut bits) = (row.as_chunks_mut::<8>(), self.0);
        for eight in eights {
            if bits == 0 {
                return;
            }
            (*eight, bits) = (SPREAD[usize::from(bits as u8)], bits >> 8);
        }
        rest.copy_from_slice(&SPREAD[usize::from(bits as u8)][..rest.len()]);
    }
}

impl BitAnd for Places {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Places {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Places {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

#[test]
fn places_are_a_sorted_vec() {
    for bits in (0..300).chain([0x1234_5678_9ABC, (1 << 46) - 1]) {
        let places = Places(bits);
        let plain: alloc::vec::Vec<u8> = (0..64).filter(|&place| places.contains(place)).collect();
        assert!(places.iter().eq(plain.iter().copied()) && plain.len() == places.len().into());
        assert!((0..plain.len()).all(|index| places.nth(index) == plain[index]));
        assert_eq!(places.ends(), plain.first().copied().zip(plain.last().copied()));
        assert!(places.left(2).iter().eq(plain.iter().filter_map(|place| place.checked_sub(2))));
        assert!(places.right(3).iter().eq(plain.iter().map(|place| place + 3)));
    }
}
