//! A row of cards, stored sideways.

use core::array;
use core::ops::BitOr;

use crate::Card;

use crate::bits::numbers::Numbers;
use crate::bits::places::Places;

/// Cards in a row, as eight masks: plane `k` has bit `k` of each card's byte, one bit a position.
///
/// Stored like this, a question about every card or every pair of neighbours takes a few
/// instructions, however long the row. Positions without a card are zero in all planes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Planes([u64; 8]);

impl Planes {
    /// The row of at most 64 `cards`.
    #[inline]
    pub(crate) fn new(cards: &[Card]) -> Self {
        let mut planes = [0; 8];
        for (chunk, cards) in cards.chunks(8).enumerate() {
            let bytes = cards.iter().rfold(0, |bytes, card| bytes << 8 | u64::from(card.0));
            for (plane, bits) in planes.iter_mut().zip(transpose(bytes).to_le_bytes()) {
                *plane |= u64::from(bits) << (8 * chunk);
            }
        }
        Self(planes)
    }

    /// The card at position `at`.
    #[inline]
    pub(crate) fn get(&self, at: u8) -> Card {
        let bits = (0..8).map(|bit| (self.0[bit] >> at & 1) << bit);
        Card(bits.sum::<u64>() as u8)
    }

    /// The bytes of the eight cards from position `at` on, from the low end.
    #[inline]
    pub(crate) fn eight_from(&self, at: u8) -> u64 {
        transpose(u64::from_le_bytes(self.0.map(|plane| (plane >> at) as u8)))
    }

    /// The top numbers.
    #[inline]
    pub(crate) const fn tops(&self) -> Numbers {
        Numbers([self.0[4], self.0[5], self.0[6], self.0[7]])
    }

    /// Whether `card` is in the row, either way up.
    #[inline]
    pub(crate) fn holds(&self, card: Card) -> bool {
        let bottoms = Numbers([self.0[0], self.0[1], self.0[2], self.0[3]]);
        [card, card.flipped()].into_iter().any(|card| {
            let tops = self.tops().same_as(Numbers::everywhere(card.top()));
            !(tops & bottoms.same_as(Numbers::everywhere(card.bottom()))).is_empty()
        })
    }

    /// The `len` cards from position `at` on.
    #[inline]
    pub(crate) fn slice(&self, at: u8, len: u8) -> Self {
        Self(self.0.map(|plane| plane >> at & Places::before(len).0))
    }

    /// The cards at these positions, where they are.
    #[inline]
    pub(crate) fn only(&self, Places(mask): Places) -> Self {
        Self(self.0.map(|plane| plane & mask))
    }

    /// Flips the cards at these positions.
    #[inline]
    pub(crate) fn flip(&mut self, Places(mask): Places) {
        for bit in 0..4 {
            let differ = (self.0[bit] ^ self.0[bit + 4]) & mask;
            self.0[bit] ^= differ;
            self.0[bit + 4] ^= differ;
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, at: u8, card: Card) {
        let later = !Places::before(at).0;
        let new = [Numbers::alone(card.bottom()).0, Numbers::alone(card.top()).0];
        for (plane, bit) in self.0.iter_mut().zip(new.as_flattened()) {
            // Adding the later bits to themselves moves them up by one.
            *plane += (*plane & later) + (bit << at);
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, at: u8, count: u8) {
        let earlier = Places::before(at).0;
        for plane in &mut self.0 {
            *plane = *plane & earlier | *plane >> count & !earlier;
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

/// Mirrors an 8 × 8 matrix of bits in its diagonal, by swapping ever larger blocks.
#[inline]
fn transpose(mut bits: u64) -> u64 {
    for (distance, blocks) in
        [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)]
    {
        let differ = (bits ^ bits >> distance) & blocks;
        bits ^= differ | differ << distance;
    }
    bits
}
