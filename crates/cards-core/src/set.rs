//! Sets of cards, one bit a card.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};
use core::str::FromStr;

use crate::notation::{Scan, Scanner, Spaced};
use crate::{Card, ParseError, Rank, Suit};

/// A kind of card that a [`CardSet`] can hold: there are at most 64, numbered from 0.
pub trait Indexed: Copy {
    /// How many different cards there are, from 1 to 64.
    const COUNT: usize;

    /// The card's number, below [`COUNT`](Self::COUNT).
    fn index(self) -> usize;

    /// The card with this number, if there is one.
    fn from_index(index: usize) -> Option<Self>;
}

/// A set of cards in a `u64`. It iterates in the order of the cards' indices.
///
/// ```
/// use cards_core::{CardSet, Suit};
///
/// let hand: CardSet = "8D AC 3D".parse()?;
/// assert_eq!((hand & Suit::Diamonds.cards()).to_string(), "3D 8D");
/// assert!(hand.contains("AC".parse()?));
/// # Ok::<(), cards_core::ParseError>(())
/// ```
///
/// `|`, `&`, `-`, `^` and `!` are union, intersection, difference, symmetric difference and
/// complement. `<` only sorts sets, by their [`bits`](Self::bits); for containment there is
/// [`is_subset`](Self::is_subset).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardSet<C = Card>(u64, PhantomData<C>);

impl<C: Indexed> CardSet<C> {
    /// No cards.
    pub const EMPTY: Self = Self(0, PhantomData);

    /// Every card.
    pub const ALL: Self = Self(u64::MAX >> (64 - C::COUNT), PhantomData);

    /// The cards whose indices are the set bits. Bits that stand for no card are dropped.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// assert_eq!(<CardSet>::from_bits(0b1_0001).to_string(), "AC 2C");
    /// ```
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::ALL.0, PhantomData)
    }

    /// The set as a mask: bit `i` is the card of index `i`.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// assert_eq!("AC 2C".parse::<CardSet>()?.bits(), 0b1_0001);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many cards the set holds.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert_eq!(hand.len(), 3);
    /// assert_eq!((!hand).len(), 49);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no card.
    ///
    /// ```
    /// # use cards_core::{CardSet, Suit};
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert!((hand & Suit::Hearts.cards()).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `card`.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert!(hand.contains("3D".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn contains(self, card: C) -> bool {
        (self.0 >> card.index()) & 1 == 1
    }

    /// Adds `card`, and says whether it was new.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// let mut hand: CardSet = "AC 3D 8D".parse()?;
    /// assert!(hand.insert("KS".parse()?));
    /// assert!(!hand.insert("AC".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn insert(&mut self, card: C) -> bool {
        let is_new = !self.contains(card);
        *self |= card.into();
        is_new
    }

    /// Takes out `card`, and says whether it was there.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// let mut hand: CardSet = "AC 3D 8D".parse()?;
    /// assert!(hand.remove("3D".parse()?));
    /// assert_eq!(hand.to_string(), "AC 8D");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn remove(&mut self, card: C) -> bool {
        let was_held = self.contains(card);
        *self -= card.into();
        was_held
    }

    /// Whether `other` holds all of these cards.
    ///
    /// ```
    /// # use cards_core::{CardSet, Suit};
    /// assert!("3D 8D".parse::<CardSet>()?.is_subset(Suit::Diamonds.cards()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether this set holds all of `other`'s cards.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert!(hand.is_superset("AC 8D".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn is_superset(self, other: Self) -> bool {
        other.is_subset(self)
    }

    /// Whether the two sets share no card.
    ///
    /// ```
    /// # use cards_core::{CardSet, Suit};
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert!(hand.is_disjoint(Suit::Spades.cards()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// The card with the highest index.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert_eq!(hand.last(), Some("8D".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn last(self) -> Option<C> {
        C::from_index(self.0.checked_ilog2()? as usize)
    }

    /// The card with the lowest index.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert_eq!(hand.first(), Some("AC".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn first(self) -> Option<C> {
        C::from_index(self.0.trailing_zeros() as usize)
    }

    /// The set without its [`first`](Self::first) card.
    ///
    /// ```
    /// # use cards_core::CardSet;
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert_eq!(hand.rest().to_string(), "3D 8D");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn rest(self) -> Self {
        // Subtracting 1 clears the lowest set bit, and sets only bits below it.
        Self(self.0 & self.0.wrapping_sub(1), PhantomData)
    }

    /// The cards, lowest index first.
    ///
    /// ```
    /// # use cards_core::{Card, CardSet};
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert_eq!(hand.iter().map(Card::ace_low).sum::<u8>(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn iter(self) -> CardSetIter<C> {
        CardSetIter(self)
    }

    /// Writes the cards in order to the front of `buffer`, as many as fit, and returns that part.
    #[inline]
    pub fn write_to(self, buffer: &mut [C]) -> &mut [C] {
        let mut written = 0;
        for (place, card) in buffer.iter_mut().zip(self) {
            *place = card;
            written += 1;
        }
        &mut buffer[..written]
    }
}

impl CardSet {
    // `FromStr` is implemented for sets of any kind of card, so without this method a call to
    // `CardSet::from_str` would need a type annotation.
    #[doc(hidden)]
    #[expect(clippy::should_implement_trait, reason = "`FromStr` is implemented too")]
    pub fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse()
    }

    /// The cards in order, if there are exactly `N`. It works in constants, to lay out a deck.
    ///
    /// ```
    /// # use cards_core::{Card, Rank};
    /// const ACES: [Card; 4] = Rank::Ace.cards().to_array().unwrap();
    /// assert_eq!(ACES[3].to_string(), "AS");
    /// ```
    pub const fn to_array<const N: usize>(mut self) -> Option<[Card; N]> {
        if self.len() != N {
            return None;
        }
        let mut cards = [Card::new(Rank::Ace, Suit::Clubs); N];
        let mut place = 0;
        // This is `first`, which can't be called in a constant.
        while let Some(card) = Card::from_index(self.0.trailing_zeros() as usize) {
            cards[place] = card;
            place += 1;
            self = self.rest();
        }
        Some(cards)
    }
}

impl<C: Indexed> Default for CardSet<C> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<C: Indexed> From<C> for CardSet<C> {
    #[inline]
    fn from(card: C) -> Self {
        Self(1 << card.index(), PhantomData)
    }
}

impl<C: Indexed> FromIterator<C> for CardSet<C> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = C>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | card.into())
    }
}

impl<C: Indexed> Extend<C> for CardSet<C> {
    #[inline]
    fn extend<I: IntoIterator<Item = C>>(&mut self, cards: I) {
        *self |= cards.into_iter().collect();
    }
}

impl<C: Indexed> Not for CardSet<C> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

/// Implements a set operator and its assigning form, from a function on the two masks.
macro_rules! operator {
    ($plain:ident::$method:ident, $assigning:ident::$assign:ident, $on_bits:expr) => {
        impl<C: Indexed> $plain for CardSet<C> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($on_bits(self.0, other.0), PhantomData)
            }
        }

        impl<C: Indexed> $assigning for CardSet<C> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, u64::bitxor);
operator!(Sub::sub, SubAssign::sub_assign, |ours: u64, theirs: u64| ours & !theirs);

/// The cards of a [`CardSet`], lowest index first.
#[derive(Clone)]
pub struct CardSetIter<C = Card>(CardSet<C>);

impl<C: Indexed> Iterator for CardSetIter<C> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        let card = self.0.first();
        self.0 = self.0.rest();
        card
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<C: Indexed> DoubleEndedIterator for CardSetIter<C> {
    #[inline]
    fn next_back(&mut self) -> Option<C> {
        let card = self.0.last()?;
        self.0.remove(card);
        Some(card)
    }
}

impl<C: Indexed> ExactSizeIterator for CardSetIter<C> {}

impl<C: Indexed> FusedIterator for CardSetIter<C> {}

impl<C: Indexed + fmt::Debug> fmt::Debug for CardSetIter<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CardSetIter").field(&self.0).finish()
    }
}

impl<C: Indexed> IntoIterator for CardSet<C> {
    type Item = C;
    type IntoIter = CardSetIter<C>;

    #[inline]
    fn into_iter(self) -> CardSetIter<C> {
        self.iter()
    }
}

impl<C: Indexed> IntoIterator for &CardSet<C> {
    type Item = C;
    type IntoIter = CardSetIter<C>;

    #[inline]
    fn into_iter(self) -> CardSetIter<C> {
        self.iter()
    }
}

impl<C: Indexed + fmt::Display> fmt::Display for CardSet<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Spaced(self.iter()).fmt(f)
    }
}

impl<C: Indexed + fmt::Debug> fmt::Debug for CardSet<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<C: Scan> FromStr for CardSet<C> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::read_all(text, |text| Ok(text.row::<C>()?.into_iter().collect()))
    }
}

#[cfg(feature = "serde")]
impl<C: Indexed + serde::Serialize> serde::Serialize for CardSet<C> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

#[cfg(feature = "serde")]
impl<'de, C> serde::Deserialize<'de> for CardSet<C>
where
    C: Indexed + fmt::Display + serde::Deserialize<'de>,
{
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut set = Self::EMPTY;
        crate::stored::read_each(deserializer, C::COUNT, |card: C| {
            if set.insert(card) { Ok(()) } else { Err(alloc::format!("{card} appears twice")) }
        })?;
        Ok(set)
    }
}
