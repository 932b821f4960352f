//! One player's cards.

use core::fmt;

use cards_core::notation::Spaced;

use crate::card::DECK_SIZE;
use crate::planes::{Planes, first};
use crate::set::{LONGEST_SET, Strength};
use crate::shows::Sets;
use crate::{Card, CardSet, Error, Set};

/// A place in a hand, counted from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(crate) u8);

impl Position {
    /// The position with this number.
    #[inline]
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The position's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A row of up to 45 cards. It is a plain value, so a bot can try changes on it.
///
/// ```
/// use scout::{Card, Hand, Position};
///
/// let cards: [Card; 3] = ["4/1", "9/2", "5/3"].map(|name| name.parse().unwrap());
/// let (rest, _) = Hand::new(&cards).unwrap().show(Position::new(1), Position::new(1))?;
/// let (rest, run) = rest.show(Position::new(0), Position::new(1))?;
/// assert_eq!((run.to_string().as_str(), rest.len()), ("4/1 5/3", 0));
/// # Ok::<(), scout::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    pub(crate) planes: Planes,
    pub(crate) len: u8,
}

impl Hand {
    /// The hand of `cards`, unless there are more than 45.
    pub fn new(cards: &[Card]) -> Option<Self> {
        (cards.len() <= DECK_SIZE)
            .then(|| Self { planes: Planes::new(cards), len: cards.len() as u8 })
    }

    /// How many cards there are.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there is no card.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The card at `position`.
    #[inline]
    pub fn get(&self, position: Position) -> Option<Card> {
        (position.0 < self.len).then(|| Card(self.planes.eight_from(position.0) as u8))
    }

    /// The cards from left to right.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        let (planes, mut bytes) = (self.planes, 0);
        (0..self.len).map(move |at| {
            bytes = if at % 8 == 0 { planes.eight_from(at) } else { bytes >> 8 };
            Card(bytes as u8)
        })
    }

    /// The cards as a set.
    #[inline]
    pub fn cards(&self) -> CardSet {
        self.iter().collect()
    }

    /// The hand with every card the other way up, in the same positions.
    #[inline]
    #[must_use]
    pub fn flipped(mut self) -> Self {
        self.planes.flip(u64::MAX);
        self
    }

    /// The hand with `card` put in so that it ends up `at` that position.
    ///
    /// # Errors
    /// If the hand has no such gap. A hand of 45 has none.
    #[inline]
    pub fn with(mut self, card: Card, at: Position) -> Result<Self, Error> {
        check_gap(self.len, at)?;
        self.planes.insert(at.0, card);
        self.len += 1;
        Ok(self)
    }

    /// What is left without the cards from `first` to `last`, and the set that they make.
    ///
    /// # Errors
    /// If the hand has no such cards, or they are not a set.
    #[inline]
    pub fn show(mut self, first: Position, last: Position) -> Result<(Self, Set), Error> {
        let set = self.set(first, last)?;
        self.planes.remove(first.0, set.size());
        self.len -= set.size();
        Ok((self, set))
    }

    /// Whether some set in the hand beats `set`.
    #[inline]
    pub fn can_beat(&self, set: Set) -> bool {
        self.has_set_above(set.strength())
    }

    #[inline]
    pub(crate) fn has_set_above(&self, strength: Strength) -> bool {
        let sets = Sets::new(self);
        // Against one card a higher one usually settles it, before any neighbours are compared.
        strength.size() == 1 && sets.above(strength) != 0 || sets.shortest_above(strength) != [0, 0]
    }

    #[inline]
    pub(crate) fn set(&self, first: Position, last: Position) -> Result<Set, Error> {
        if last.0 >= self.len || first > last {
            return Err(Error::NotInHand { first, last, hand_size: self.len });
        }
        let size = last.0 - first.0 + 1;
        if size > 1
            && (size > LONGEST_SET || Sets::new(self).of_size(size).starts() >> first.0 & 1 == 0)
        {
            return Err(Error::NotASet { first, last });
        }
        let ninth_on = if size > 8 { self.planes.eight_from(first.0 + 8) } else { 0 };
        Ok(Set::from_bytes(
            u128::from(self.planes.eight_from(first.0)) | u128::from(ninth_on) << 64,
            size,
        ))
    }

    /// A mask of the positions.
    #[inline]
    pub(crate) const fn positions(&self) -> u64 {
        first(self.len)
    }
}

/// Checks that a card can be put `at` that position of a hand of `hand_size`.
#[inline]
pub(crate) const fn check_gap(hand_size: u8, at: Position) -> Result<(), Error> {
    if at.0 <= hand_size && hand_size < DECK_SIZE as u8 {
        Ok(())
    } else {
        Err(Error::NoSuchGap { at, hand_size })
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Spaced(self.iter()).fmt(f)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
