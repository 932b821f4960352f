//! The player's cards.

use cards_core::{Card, CardSet};

use crate::card::value;

/// The cards in the hand. Their count and worth are kept beside them, since most moves need both.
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

    /// Adds `card`, which must not be in the hand already.
    #[inline]
    pub(crate) fn add(&mut self, card: Card) {
        self.cards |= card.into();
        self.len += 1;
        self.worth += value(card);
    }

    /// Takes out `cards`, which must be in the hand. The caller passes their `count` and `worth`,
    /// because it has already worked them out.
    #[inline]
    pub(crate) fn remove(&mut self, cards: CardSet, count: u8, worth: u8) {
        self.cards -= cards;
        self.len -= count;
        self.worth -= worth;
    }
}
