//! A row of small numbers, compared at all positions at once.

use crate::bits::places::Places;

/// A number below 16 at each position, as four masks: mask `k` has bit `k` of every number.
#[derive(Clone, Copy)]
pub(crate) struct Numbers(pub(crate) [u64; 4]);

/// Each number alone at position 0.
static ALONE: [Numbers; 16] = {
    let (mut rows, mut number) = ([Numbers([0; 4]); 16], 0);
    while number < 16 {
        rows[number as usize] =
            Numbers([number & 1, number >> 1 & 1, number >> 2 & 1, number >> 3]);
        number += 1;
    }
    rows
};

impl Numbers {
    /// `number` at position 0, and zeros after it.
    #[inline]
    pub(crate) fn alone(number: u8) -> Self {
        ALONE[usize::from(number) % ALONE.len()]
    }

    /// `number` at every position.
    #[inline]
    pub(crate) fn everywhere(number: u8) -> Self {
        Self(Self::alone(number).0.map(u64::wrapping_neg))
    }

    /// At each position, its right neighbour's number.
    #[inline]
    pub(crate) fn neighbours(self) -> Self {
        Self(self.0.map(|mask| mask >> 1))
    }

    #[inline]
    pub(crate) fn plus_one(self) -> Self {
        let mut carry = u64::MAX;
        Self(self.0.map(|bit| {
            let sum = bit ^ carry;
            carry &= bit;
            sum
        }))
    }

    /// Where the two rows have the same number.
    #[inline]
    pub(crate) fn same_as(self, other: Self) -> Places {
        let differ = |bit: usize| self.0[bit] ^ other.0[bit];
        !Places(differ(0) | differ(1) | differ(2) | differ(3))
    }

    /// Where the number is higher than `number`.
    #[inline]
    pub(crate) fn above(self, number: u8) -> Places {
        // From the lowest bit up, so that the highest bit that differs has the last word.
        let bits = self.0.into_iter().zip(Self::everywhere(number).0);
        Places(bits.fold(0, |higher, (ours, theirs)| ours & !theirs | higher & !(ours ^ theirs)))
    }
}

#[test]
fn numbers_compare_as_a_vec_does() {
    let mut rng = cards_core::generator(0);
    for number in (0..=11).cycle().take(100) {
        let plain: alloc::vec::Vec<u8> =
            (0..46).map(|_| cards_core::chance::below(&mut rng, 11) as u8).collect();
        let mask =
            |bit: usize| plain.iter().rfold(0, |mask, each| mask << 1 | u64::from(each >> bit & 1));
        let row = Numbers(core::array::from_fn(mask));
        for (place, pair) in (0..).zip(plain.windows(2)) {
            assert_eq!(row.above(number).contains(place), pair[0] > number);
            assert_eq!(row.same_as(Numbers::everywhere(number)).contains(place), pair[0] == number);
            assert_eq!(
                row.plus_one().same_as(row.neighbours()).contains(place),
                pair[0] + 1 == pair[1]
            );
        }
    }
}
