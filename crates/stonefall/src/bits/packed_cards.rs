//! Up to eight cards in one integer.

use cards_core::{Card, CardSet};

/// A list of up to eight cards in sorted order. Finding a card by its place takes one shift.
#[derive(Clone, Copy)]
pub(crate) struct PackedCards(
    /// One byte for each place, from the low end: a card's index, or 64 for an empty place.
    u64,
);

const PLACE_BITS: usize = 8;

impl PackedCards {
    pub(crate) const CAPACITY: usize = 8;

    /// The list of `cards`, or of the lowest eight if there are more.
    #[inline]
    pub(crate) const fn sorted(mut cards: CardSet) -> Self {
        let mut bytes = 0;
        let mut place = 0;
        // Always taking eight steps is quicker than stopping at a point that can't be predicted.
        while place < Self::CAPACITY {
            let lowest_index = cards.bits().trailing_zeros() as u64;
            bytes |= lowest_index << (PLACE_BITS * place);
            cards = cards.rest();
            place += 1;
        }
        Self(bytes)
    }

    /// The card at `place`, which must be below the capacity.
    #[inline]
    pub(crate) const fn get(self, place: u8) -> Option<Card> {
        let byte = (self.0 >> (PLACE_BITS as u8 * place)) as u8;
        Card::from_index(byte as usize)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use cards_core::chance::shuffle;
    use cards_core::generator;

    use super::*;

    #[test]
    fn packed_cards_read_like_a_sorted_vec() {
        for seed in 0..200 {
            let mut cards: Vec<Card> = CardSet::ALL.into_iter().collect();
            shuffle(&mut generator(seed), &mut cards);
            cards.truncate(seed as usize % (PackedCards::CAPACITY + 1));
            cards.sort();
            let list = PackedCards::sorted(cards.iter().copied().collect());
            for place in 0..PackedCards::CAPACITY {
                assert_eq!(list.get(place as u8), cards.get(place).copied());
            }
        }
    }
}
