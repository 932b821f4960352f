//! The player's cards, with their count and worth kept up to date.

use cards_core::{Card, CardSet};

use crate::value;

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
