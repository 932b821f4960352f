//! The cards that lie face up.

use core::fmt;
use core::iter::FusedIterator;

use cards_core::notation::Spaced;
use cards_core::{Card, CardSet};

use crate::bits::PackedCards;

/// Up to four cards, in the order in which they were dealt.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Room(PackedCards);

impl Room {
    /// How many cards a full room has.
    pub(crate) const SIZE: usize = PackedCards::CAPACITY;
    pub(crate) const EMPTY: Self = Self(PackedCards::EMPTY);

    /// The room of `cards`, or `None` if there are more than four.
    pub(crate) fn new(cards: &[Card]) -> Option<Self> {
        if cards.len() > Self::SIZE {
            return None;
        }
        let mut cards = cards.iter().copied();
        Some(Self::EMPTY.filled(|| cards.next()))
    }

    /// How many cards the room has.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply("equip 5D".parse()?)?;
    /// assert_eq!(game.room().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn len(self) -> usize {
        self.0.len()
    }

    /// Whether the room has no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        !self.holds_more_than(0)
    }

    /// The card at `place`, counted from 0.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.room().get(2), Some("JS".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn get(self, place: usize) -> Option<Card> {
        self.0.get(place)
    }

    /// The cards in order.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel, value};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let values: Vec<u8> = game.room().iter().map(value).collect();
    /// assert_eq!(values, [5, 5, 11, 9]);
    /// ```
    #[inline]
    pub const fn iter(self) -> RoomIter {
        RoomIter(self)
    }

    /// The cards as a set.
    ///
    /// ```
    /// # use scoundrel::{Game, Role, Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.room().cards() & Role::Monster.cards(), "5C JS".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn cards(self) -> CardSet {
        self.iter().collect()
    }

    /// Whether the room has all four cards.
    #[inline]
    pub(crate) const fn is_full(self) -> bool {
        self.holds_more_than(Self::SIZE - 1)
    }

    /// Whether the room has more than `count` cards, which is quicker to tell than its length.
    /// `count` must be below four.
    #[inline]
    pub(crate) const fn holds_more_than(self, count: usize) -> bool {
        self.0.holds_more_than(count)
    }

    /// A mask with a bit for each place that has a card.
    #[inline]
    pub(crate) const fn places(self) -> u8 {
        self.0.places()
    }

    /// A mask with a bit for each place whose card is in `set`.
    #[inline]
    pub(crate) fn places_in(self, set: CardSet) -> u8 {
        self.0.places_in(set)
    }

    /// The room with `card` taken out and the gap closed, or `None` if `card` isn't in it.
    #[inline]
    pub(crate) fn without(self, card: Card) -> Option<Self> {
        self.0.without(card).map(Self)
    }

    /// The room topped up with cards from `draw`, until it is full or `draw` has no more.
    #[inline]
    pub(crate) fn filled(self, draw: impl FnMut() -> Option<Card>) -> Self {
        Self(self.0.filled(draw))
    }

    /// The four cards of a full room, or `None` if it has fewer.
    #[inline]
    pub(crate) fn all_four(self) -> Option<[Card; Self::SIZE]> {
        Some([self.get(0)?, self.get(1)?, self.get(2)?, self.get(3)?])
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Spaced(self.iter()).fmt(f)
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl IntoIterator for Room {
    type Item = Card;
    type IntoIter = RoomIter;

    #[inline]
    fn into_iter(self) -> RoomIter {
        self.iter()
    }
}

impl IntoIterator for &Room {
    type Item = Card;
    type IntoIter = RoomIter;

    #[inline]
    fn into_iter(self) -> RoomIter {
        self.iter()
    }
}

/// The cards of a [`Room`], in order.
#[derive(Clone, Debug)]
pub struct RoomIter(
    /// The cards that are still to come.
    Room,
);

impl Iterator for RoomIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let Room(cards) = self.0;
        self.0 = Room(cards.rest());
        cards.get(0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for RoomIter {}

impl FusedIterator for RoomIter {}
