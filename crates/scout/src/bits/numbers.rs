//! A row of small numbers, compared at all positions at once.

use super::places::Places;

/// A number below 16 at each position, bit-sliced into four masks: mask `k` has bit `k` of every
/// number.
#[derive(Clone, Copy)]
pub(crate) struct Numbers(pub(super) [u64; 4]);

/// For each number, the row that has it at position 0 and zeros elsewhere.
static AT_FIRST_POSITION: [Numbers; 16] = {
    let mut rows = [Numbers([0; 4]); 16];
    let mut number = 0;
    while number < 16 {
        rows[number as usize] =
            Numbers([number & 1, (number >> 1) & 1, (number >> 2) & 1, number >> 3]);
        number += 1;
    }
    rows
};

impl Numbers {
    /// The low four bits of `number` at position 0, and zeros after it.
    #[inline]
    pub(super) fn at_first_position(number: u8) -> Self {
        AT_FIRST_POSITION[usize::from(number) % AT_FIRST_POSITION.len()]
    }

    /// The low four bits of `number` at every position.
    #[inline]
    fn everywhere(number: u8) -> Self {
        // Negation turns a mask of 1 into all ones, and leaves 0 alone.
        Self(Self::at_first_position(number).0.map(u64::wrapping_neg))
    }

    /// At each position, its right neighbour's number.
    #[inline]
    pub(super) fn right_neighbours(self) -> Self {
        Self(self.0.map(|mask| mask >> 1))
    }

    /// Each number plus one, by a ripple-carry addition at all positions.
    #[inline]
    pub(super) fn plus_one(self) -> Self {
        let mut sum = self;
        let mut carry = u64::MAX;
        for mask in &mut sum.0 {
            let bit = *mask;
            *mask = bit ^ carry;
            carry &= bit;
        }
        sum
    }

    /// Where the two rows have the same number.
    #[inline]
    pub(super) fn same_as(self, other: Self) -> Places {
        let differ = |bit: usize| self.0[bit] ^ other.0[bit];
        !Places(differ(0) | differ(1) | differ(2) | differ(3))
    }

    /// Where the row has `number`.
    #[inline]
    pub(crate) fn equal_to(self, number: u8) -> Places {
        self.same_as(Self::everywhere(number))
    }

    /// Where the row's number is higher than `number`.
    #[inline]
    pub(crate) fn above(self, number: u8) -> Places {
        let threshold = Self::everywhere(number);
        let mut higher = 0;
        // The bits go from lowest to highest, so the highest bit that differs decides.
        for bit in 0..4 {
            let higher_in_this_bit = self.0[bit] & !threshold.0[bit];
            let equal_in_this_bit = !(self.0[bit] ^ threshold.0[bit]);
            higher = higher_in_this_bit | (higher & equal_in_this_bit);
        }
        Places(higher)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use cards_core::chance::below;

    use super::Numbers;

    fn bit_sliced(numbers: &[u8]) -> Numbers {
        let mut masks = [0; 4];
        for (place, number) in numbers.iter().enumerate() {
            for (bit, mask) in masks.iter_mut().enumerate() {
                *mask |= u64::from((number >> bit) & 1) << place;
            }
        }
        Numbers(masks)
    }

    #[test]
    fn numbers_compare_as_a_vec_does() {
        let mut rng = cards_core::generator(0);
        for number in (0..=11).cycle().take(100) {
            let plain: Vec<u8> = (0..46).map(|_| below(&mut rng, 11) as u8).collect();
            let row = bit_sliced(&plain);
            let rising = row.plus_one().same_as(row.right_neighbours());
            for (place, pair) in (0..).zip(plain.windows(2)) {
                assert_eq!(row.above(number).contains(place), pair[0] > number);
                assert_eq!(row.equal_to(number).contains(place), pair[0] == number);
                assert_eq!(rising.contains(place), pair[0] + 1 == pair[1]);
            }
        }
    }
}
