//! A row of bytes, stored as bit planes.

use core::array;
use core::ops::BitOr;

use super::numbers::Numbers;
use super::places::Places;

/// The bits in each of a byte's two numbers. The top number is in the high bits.
const NUMBER_BITS: usize = 4;

/// Up to 64 bytes in a row, as eight masks: plane `k` has bit `k` of each byte, one bit a position.
///
/// Stored like this, a question about every byte or every pair of neighbours takes a few
/// instructions, however long the row. Positions past the end are zero in all planes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Planes([u64; 8]);

impl Planes {
    /// The row that has a byte for each of `items`, of which there are at most 64.
    #[inline]
    pub(crate) fn new<T: Copy>(items: &[T], byte_of: impl Fn(T) -> u8) -> Self {
        let mut planes = [0; 8];
        for (chunk_index, chunk) in items.chunks(8).enumerate() {
            let mut bytes = 0;
            for &item in chunk.iter().rev() {
                bytes = (bytes << 8) | u64::from(byte_of(item));
            }
            for (plane, bits) in planes.iter_mut().zip(transpose(bytes).to_le_bytes()) {
                *plane |= u64::from(bits) << (8 * chunk_index);
            }
        }
        Self(planes)
    }

    /// The byte at position `at`.
    #[inline]
    pub(crate) fn get(&self, at: u8) -> u8 {
        let bits = (0..8).map(|bit| ((self.0[bit] >> at) & 1) << bit);
        bits.sum::<u64>() as u8
    }

    /// The eight bytes from position `at` on, with the first as the lowest.
    #[inline]
    pub(crate) fn eight_from(&self, at: u8) -> u64 {
        transpose(u64::from_le_bytes(self.0.map(|plane| (plane >> at) as u8)))
    }

    /// Each byte's top number.
    #[inline]
    pub(crate) const fn tops(&self) -> Numbers {
        Numbers([self.0[4], self.0[5], self.0[6], self.0[7]])
    }

    /// Each byte's bottom number.
    #[inline]
    const fn bottoms(&self) -> Numbers {
        Numbers([self.0[0], self.0[1], self.0[2], self.0[3]])
    }

    /// Whether the row has `byte`, which must not be zero.
    #[inline]
    pub(crate) fn contains(&self, byte: u8) -> bool {
        let same_top = self.tops().equal_to(byte >> NUMBER_BITS);
        let same_bottom = self.bottoms().equal_to(byte);
        !(same_top & same_bottom).is_empty()
    }

    /// The `len` bytes from position `at` on, as a row of their own.
    #[inline]
    pub(crate) fn slice(&self, at: u8, len: u8) -> Self {
        Self(self.0.map(|plane| (plane >> at) & Places::before(len).0))
    }

    /// This row with zeros everywhere but at the `kept` positions.
    #[inline]
    pub(crate) fn only(&self, kept: Places) -> Self {
        Self(self.0.map(|plane| plane & kept.0))
    }

    /// Swaps the top and bottom numbers at these `positions`.
    #[inline]
    pub(crate) fn flip(&mut self, positions: Places) {
        for bit in 0..NUMBER_BITS {
            let differ = (self.0[bit] ^ self.0[bit + NUMBER_BITS]) & positions.0;
            self.0[bit] ^= differ;
            self.0[bit + NUMBER_BITS] ^= differ;
        }
    }

    /// Puts `byte` in at position `at`, and moves the later bytes to the right.
    #[inline]
    pub(crate) fn insert(&mut self, at: u8, byte: u8) {
        let later = !Places::before(at).0;
        let bottom = Numbers::at_first_position(byte);
        let top = Numbers::at_first_position(byte >> NUMBER_BITS);
        let new_bits = [bottom.0, top.0];
        for (plane, new_bit) in self.0.iter_mut().zip(new_bits.as_flattened()) {
            // Adding the later bits to themselves moves them up by one.
            *plane += (*plane & later) + (new_bit << at);
        }
    }

    /// Takes out `count` bytes from position `at` on, and closes the gap.
    #[inline]
    pub(crate) fn remove(&mut self, at: u8, count: u8) {
        let earlier = Places::before(at).0;
        for plane in &mut self.0 {
            *plane = (*plane & earlier) | ((*plane >> count) & !earlier);
        }
    }
}

impl BitOr for Planes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|plane| self.0[plane] | other.0[plane]))
    }
}

/// Transposes an 8 × 8 matrix of bits. It swaps single bits across the diagonal, then blocks of
/// 2 × 2, and then blocks of 4 × 4.
#[inline]
fn transpose(bits: u64) -> u64 {
    let bits = delta_swap(bits, 0x00AA_00AA_00AA_00AA, 7);
    let bits = delta_swap(bits, 0x0000_CCCC_0000_CCCC, 14);
    delta_swap(bits, 0x0000_0000_F0F0_F0F0, 28)
}

/// Swaps each bit in `mask` with the bit that is `distance` higher.
#[inline]
fn delta_swap(bits: u64, mask: u64, distance: u32) -> u64 {
    let differ = (bits ^ (bits >> distance)) & mask;
    bits ^ (differ | (differ << distance))
}
