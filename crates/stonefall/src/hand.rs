//! The player's cards, with their count and worth kept up to date.

use cards_core::{Card, CardSet};

use crate::{HAND_LIMIT, value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand {
    cards: CardSet,
    len: u8,
    worth: u8,
}

impl Hand {
    #[inline]
    pub(crate) const fn cards(self) -> CardSet {
        self.cards
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        self.len
    }

    /// The sum of the cards' values.
    #[inline]
    pub(crate) const fn worth(self) -> u8 {
        self.worth
    }

    #[inline]
    pub(crate) fn add(&mut self, card: Card) {
        self.cards |= card.into();
        self.len += 1;
        self.worth += value(card);
    }

    /// Takes out `cards`, of which the caller knows the `count` and the `worth`.
    #[inline]
    pub(crate) fn remove(&mut self, cards: CardSet, count: u8, worth: u8) {
        self.cards -= cards;
        self.len -= count;
        self.worth -= worth;
    }
}

/// A hand as a list in sorted order, one card's index a byte from the low end.
#[derive(Clone, Copy)]
pub(crate) struct SortedHand(u64);

impl SortedHand {
    /// A fixed eight steps cost less than a mispredicted search for the card that is asked for.
    #[inline]
    pub(crate) const fn new(mut cards: CardSet) -> Self {
        let (mut bytes, mut place) = (0, 0);
        while place < HAND_LIMIT {
            bytes |= (cards.bits().trailing_zeros() as u64) << (8 * place);
            (cards, place) = (cards.rest(), place + 1);
        }
        Self(bytes)
    }

    /// The card at `place`, which is below the hand limit.
    #[inline]
    pub(crate) const fn get(self, place: u8) -> Option<Card> {
        Card::from_index((self.0 >> (8 * place)) as u8 as usize)
    }
}

#[test]
fn a_sorted_hand_is_a_sorted_vec() {
    for seed in 0..200 {
        let mut plain = crate::card::SORTED_TAVERN.to_vec();
        cards_core::chance::shuffle(&mut cards_core::generator(seed), &mut plain);
        plain.truncate(seed as usize % (HAND_LIMIT + 1));
        let hand = SortedHand::new(plain.iter().copied().collect());
        plain.sort();
        assert!((0..HAND_LIMIT).all(|place| hand.get(place as u8) == plain.get(place).copied()));
    }
}
