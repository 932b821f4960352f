//! Sets of places in a row.

use core::ops::{BitAnd, BitOr, Not};

/// Some positions of a row, or some of its gaps, with one bit for each. Position 0 is the leftmost
/// and the lowest bit. An item that is put into gap `g` ends up at position `g`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Places(pub(crate) u64);

/// For each byte, its eight bits as flags, lowest first.
static FLAGS_OF_BYTE: [[bool; 8]; 256] = {
    let mut flags = [[false; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut bit = 0;
        while bit < 8 {
            flags[byte][bit] = (byte >> bit) & 1 == 1;
            bit += 1;
        }
        byte += 1;
    }
    flags
};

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
        (self.0 >> place) & 1 == 1
    }

    #[inline]
    pub(crate) const fn insert(&mut self, place: u8) {
        self.0 |= 1 << place;
    }

    /// Each place moved `steps` towards position 0. Those that pass it are lost.
    #[inline]
    pub(crate) const fn towards_start(self, steps: u8) -> Self {
        Self(self.0 >> steps)
    }

    /// Each place moved `steps` away from position 0.
    #[inline]
    pub(crate) const fn towards_end(self, steps: u8) -> Self {
        Self(self.0 << steps)
    }

    /// The leftmost place. There must be one.
    #[inline]
    pub(crate) const fn first(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// The rightmost place, if there is any.
    #[inline]
    pub(crate) fn last(self) -> Option<u8> {
        self.0.checked_ilog2().map(|place| place as u8)
    }

    /// All but the leftmost place. There must be one.
    #[inline]
    const fn without_first(self) -> Self {
        Self(self.0 & (self.0 - 1))
    }

    /// The place that has `index` others before it. There must be one.
    #[inline]
    pub(crate) fn nth(self, index: usize) -> u8 {
        let is_unbroken_from_zero = self.0 & self.0.wrapping_add(1) == 0;
        if is_unbroken_from_zero {
            return index as u8;
        }
        let mut rest = self;
        for _ in 0..index {
            rest = rest.without_first();
        }
        rest.first()
    }

    /// The places from left to right.
    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        core::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let first = self.first();
            self = self.without_first();
            Some(first)
        })
    }

    /// Sets the flags of these places in a `row` that has none set, eight places at a time.
    #[inline]
    pub(crate) fn write_flags(self, row: &mut [bool]) {
        let (chunks, remainder) = row.as_chunks_mut::<8>();
        let mut bits = self.0;
        for chunk in chunks {
            if bits == 0 {
                return;
            }
            *chunk = FLAGS_OF_BYTE[usize::from(bits as u8)];
            bits >>= 8;
        }
        remainder.copy_from_slice(&FLAGS_OF_BYTE[usize::from(bits as u8)][..remainder.len()]);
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

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::Places;

    #[test]
    fn places_are_a_sorted_vec() {
        for bits in (0..300).chain([0x1234_5678_9ABC, (1 << 46) - 1]) {
            let places = Places(bits);
            let plain: Vec<u8> = (0..64).filter(|&place| places.contains(place)).collect();
            assert!(places.iter().eq(plain.iter().copied()));
            assert_eq!(usize::from(places.len()), plain.len());
            for (index, &place) in plain.iter().enumerate() {
                assert_eq!(places.nth(index), place);
            }
            if let Some(&first) = plain.first() {
                assert_eq!(places.first(), first);
            }
            assert_eq!(places.last(), plain.last().copied());

            let two_to_the_left = plain.iter().filter_map(|place| place.checked_sub(2));
            assert!(places.towards_start(2).iter().eq(two_to_the_left));
            let three_to_the_right = plain.iter().map(|place| place + 3);
            assert!(places.towards_end(3).iter().eq(three_to_the_right));
        }
    }
}
