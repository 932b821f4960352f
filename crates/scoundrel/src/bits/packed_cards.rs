//! Up to four cards in one integer.

use cards_core::{Card, CardSet};

/// A list of up to four cards. Its operations work on all four places at once, without a loop.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PackedCards(
    /// One byte for each place, from the low end: a card's index, or `EMPTY_PLACE`. The empty
    /// places come after all the cards.
    u32,
);

const PLACE_BITS: usize = 8;
/// The byte of a place without a card.
const EMPTY_PLACE: u32 = 0xFF;
/// The bit that tells an empty place from a card, whose index is never this high.
const EMPTY_FLAG: u32 = 0x80;
/// A 1 in each byte. Multiplying a byte by this copies it to all four places.
const EACH_PLACE: u32 = 0x0101_0101;
/// The `EMPTY_FLAG` of all four places.
const EMPTY_FLAGS: u32 = EMPTY_FLAG * EACH_PLACE;
/// Where the last place's byte begins.
const TOP_BYTE_SHIFT: usize = PLACE_BITS * (PackedCards::CAPACITY - 1);

impl PackedCards {
    pub(crate) const CAPACITY: usize = 4;
    pub(crate) const EMPTY: Self = Self(EMPTY_PLACE * EACH_PLACE);

    #[inline]
    pub(crate) const fn len(self) -> usize {
        // The multiplication adds up the four bytes in the top one.
        (self.one_for_each_card().wrapping_mul(EACH_PLACE) >> TOP_BYTE_SHIFT) as usize
    }

    /// Whether there are more than `count` cards. `count` must be below the capacity.
    #[inline]
    pub(crate) const fn holds_more_than(self, count: usize) -> bool {
        let flag = EMPTY_FLAG << (PLACE_BITS * count);
        self.0 & flag == 0
    }

    #[inline]
    pub(crate) const fn get(self, place: usize) -> Option<Card> {
        if place >= Self::CAPACITY {
            return None;
        }
        let byte = (self.0 >> (PLACE_BITS * place)) as u8;
        Card::from_index(byte as usize)
    }

    /// A mask with a bit for each place that has a card.
    #[inline]
    pub(crate) const fn places(self) -> u8 {
        // Multiplying by this moves the low bit of byte `n` to bit `n` of the top byte.
        const GATHER: u32 = u32::from_be_bytes([1, 2, 4, 8]);
        (self.one_for_each_card().wrapping_mul(GATHER) >> TOP_BYTE_SHIFT) as u8
    }

    /// A mask with a bit for each place whose card is in `set`.
    #[inline]
    pub(crate) fn places_in(self, set: CardSet) -> u8 {
        let bit_of = |place: usize| {
            // `wrapping_shr` reads only the low six bits of its argument. They are a card's index,
            // or 63 for an empty place, and no set has bit 63.
            let index = self.0 >> (PLACE_BITS * place);
            let is_in_set = (set.bits().wrapping_shr(index) & 1) as u8;
            is_in_set << place
        };
        bit_of(0) | bit_of(1) | bit_of(2) | bit_of(3)
    }

    /// The list without its first card.
    #[inline]
    pub(crate) const fn rest(self) -> Self {
        Self(self.0 >> PLACE_BITS | EMPTY_PLACE << TOP_BYTE_SHIFT)
    }

    /// The list with `card` taken out and the gap closed, or `None` if `card` isn't in it.
    #[inline]
    pub(crate) const fn without(self, card: Card) -> Option<Self> {
        // The byte at the card's place becomes zero.
        let differences = self.0 ^ (card.index() as u32 * EACH_PLACE);
        // The usual test for a zero byte. Its lowest set bit is the top bit of the first such byte.
        let found = differences.wrapping_sub(EACH_PLACE) & !differences & EMPTY_FLAGS;
        if found == 0 {
            return None;
        }
        let up_to_the_card = found ^ (found - 1);
        let before_the_card = up_to_the_card >> PLACE_BITS;
        let earlier_cards = self.0 & before_the_card;
        let later_cards = self.rest().0 & !before_the_card;
        Some(Self(earlier_cards | later_cards))
    }

    /// The list with cards from `draw` in its empty places, until it is full or `draw` has no more.
    #[inline]
    pub(crate) fn filled(mut self, mut draw: impl FnMut() -> Option<Card>) -> Self {
        for place in 0..Self::CAPACITY {
            if !self.holds_more_than(place) {
                let Some(card) = draw() else { break };
                // One exclusive or both clears `EMPTY_PLACE` and writes the index.
                self.0 ^= (EMPTY_PLACE ^ card.index() as u32) << (PLACE_BITS * place);
            }
        }
        self
    }

    /// Four bytes: 1 for a place with a card, and 0 for an empty one.
    #[inline]
    const fn one_for_each_card(self) -> u32 {
        (!self.0 & EMPTY_FLAGS) >> EMPTY_FLAG.trailing_zeros()
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use cards_core::chance::shuffle;
    use cards_core::generator;

    use super::*;

    fn packed(cards: &[Card]) -> PackedCards {
        let mut cards = cards.iter().copied();
        PackedCards::EMPTY.filled(|| cards.next())
    }

    /// Calls `test` with many shuffled packs, and a length from 0 to 4 for the list on top of each.
    fn for_all_lists(test: impl Fn(&[Card], usize)) {
        for seed in 0..500 {
            let mut pack: Vec<Card> = CardSet::ALL.into_iter().collect();
            shuffle(&mut generator(seed), &mut pack);
            test(&pack, seed as usize % (PackedCards::CAPACITY + 1));
        }
    }

    #[test]
    fn packed_cards_read_like_a_slice() {
        for_all_lists(|pack, len| {
            let cards = &pack[..len];
            let list = packed(cards);
            assert_eq!(list.len(), len);
            for place in 0..=PackedCards::CAPACITY {
                assert_eq!(list.get(place), cards.get(place).copied());
            }
        });
    }

    #[test]
    fn masks_have_a_bit_for_each_place() {
        for_all_lists(|pack, len| {
            let list = packed(&pack[..len]);
            let every_other_card: CardSet = pack.iter().copied().step_by(2).collect();
            assert_eq!(list.places(), (1 << len) - 1);
            assert_eq!(list.places_in(every_other_card), list.places() & 0b0101);
        });
    }

    #[test]
    fn taking_a_card_out_closes_the_gap() {
        for_all_lists(|pack, len| {
            let cards = &pack[..len];
            for (place, &card) in cards.iter().enumerate() {
                let mut rest = cards.to_vec();
                rest.remove(place);
                assert!(packed(cards).without(card) == Some(packed(&rest)));
            }
            for &absent in &pack[len..] {
                assert!(packed(cards).without(absent).is_none());
            }
        });
    }
}
