//! One player's cards.

pub(crate) mod hands;
pub(crate) mod sets;

use core::fmt;
use core::iter::{FusedIterator, successors};
use core::str::FromStr;

use cards_core::ParseError;
use cards_core::notation::{Scanner, Spaced};

use crate::bits::places::Places;
use crate::bits::planes::Planes;
use crate::card::DECK_SIZE;
use crate::hand::sets::Sets;
use crate::set::{LONGEST_SET, Strength};
use crate::{Card, CardSet, Error, Set};

/// A place in a hand, counted from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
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

/// A row of different cards. It is a plain value, so a bot can try changes on it.
///
/// ```
/// use scout::{Hand, Position};
///
/// let hand: Hand = "4/1 9/2 5/3".parse()?;
/// let (rest, _) = hand.show(Position::new(1), Position::new(1))?;
/// let (rest, run) = rest.show(Position::new(0), Position::new(1))?;
/// assert_eq!((run.to_string().as_str(), rest.len()), ("4/1 5/3", 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    pub(crate) planes: Planes,
    pub(crate) len: u8,
}

impl Hand {
    /// The hand of `cards`, unless one of them comes twice, either way up.
    ///
    /// ```
    /// # use scout::{Card, Hand};
    /// let card: Card = "4/1".parse()?;
    /// assert_eq!(Hand::new(&[card]), Some("4/1".parse()?));
    /// assert_eq!(Hand::new(&[card, card.flipped()]), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(cards: &[Card]) -> Option<Self> {
        let differ = cards.iter().copied().collect::<CardSet>().len() == cards.len();
        differ.then(|| Self { planes: Planes::new(cards), len: cards.len() as u8 })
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
    ///
    /// ```
    /// # use scout::{Hand, Position};
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// assert_eq!(hand.get(Position::new(3)), Some("9/2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn get(&self, position: Position) -> Option<Card> {
        (position.0 < self.len).then(|| self.planes.get(position.0))
    }

    /// The cards from left to right.
    ///
    /// ```
    /// # use scout::{Card, Hand};
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// assert!(hand.iter().map(Card::top).eq([4, 5, 5, 9]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn iter(&self) -> HandIter {
        HandIter { hand: *self, next: 0, bytes: 0 }
    }

    /// The cards as a set.
    ///
    /// ```
    /// # use scout::{CardSet, Hand};
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// assert_eq!(hand.cards(), "1/4 2/5 3/5 2/9".parse::<CardSet>()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn cards(&self) -> CardSet {
        self.iter().collect()
    }

    /// The hand with every card the other way up, in the same positions.
    ///
    /// ```
    /// # use scout::Hand;
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// assert_eq!(hand.flipped().to_string(), "1/4 2/5 3/5 2/9");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn flipped(mut self) -> Self {
        self.planes.flip(Places::ALL);
        self
    }

    /// The hand with `card` put in so that it ends up `at` that position.
    ///
    /// ```
    /// # use scout::{Hand, Position};
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// assert_eq!(hand.with("3/8".parse()?, Position::new(0))?.to_string(), "3/8 4/1 5/2 5/3 9/2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the hand has no such gap, or holds the card already.
    #[inline]
    pub fn with(self, card: Card, at: Position) -> Result<Self, Error> {
        check_gap(self.len, at)?;
        if self.planes.holds(card) {
            return Err(Error::AlreadyInHand(card));
        }
        Ok(self.with_scouted(card, at))
    }

    /// The same for a card and a gap that are known to fit.
    #[inline]
    pub(crate) fn with_scouted(mut self, card: Card, at: Position) -> Self {
        self.planes.insert(at.0, card);
        self.len += 1;
        self
    }

    /// What is left without the cards from `first` to `last`, and the set that they make.
    ///
    /// ```
    /// # use scout::{Hand, Position};
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// let (rest, pair) = hand.show(Position::new(1), Position::new(2))?;
    /// assert_eq!((rest, pair), ("4/1 9/2".parse()?, "5/2 5/3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Every set in the hand with its first and last position, by size and then from the left.
    ///
    /// ```
    /// # use scout::Hand;
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// let (first, last, best) = hand.sets().max_by_key(|(_, _, set)| set.strength()).unwrap();
    /// assert_eq!((first.index(), last.index(), best), (1, 2, "5/2 5/3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn sets(&self) -> impl Iterator<Item = (Position, Position, Set)> + Clone + use<> {
        let hand = *self;
        let sizes = successors(Some(Sets::new(self)), |sets| Some(sets.longer()));
        sizes.take_while(|sets| !sets.starts().is_empty()).flat_map(move |sets| {
            let size = sets.size();
            let set = move |first: u8| {
                (Position(first), Position(first + size - 1), hand.cut(first, size))
            };
            sets.starts().iter().map(set)
        })
    }

    /// Whether some set in the hand beats `set`.
    ///
    /// ```
    /// # use scout::Hand;
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// assert!(hand.can_beat("9/1 8/1".parse()?) && !hand.can_beat("6/1 6/2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn can_beat(&self, set: Set) -> bool {
        self.has_set_above(set.strength())
    }

    #[inline]
    pub(crate) fn has_set_above(&self, strength: Strength) -> bool {
        let sets = Sets::new(self);
        // Against one card a higher one usually settles it, before any neighbours are compared.
        strength.size() == 1 && !sets.above(strength).is_empty()
            || sets.shortest_above(strength) != [Places::NONE; 2]
    }

    #[inline]
    pub(crate) fn set(&self, first: Position, last: Position) -> Result<Set, Error> {
        if last.0 >= self.len || first > last {
            return Err(Error::NotInHand { first, last, hand_size: self.len });
        }
        let size = last.0 - first.0 + 1;
        if size == 1 {
            return Ok(Set::from_bytes(self.planes.get(first.0).0.into(), 1));
        }
        if size > LONGEST_SET || !Sets::new(self).links.starts(size).contains(first.0) {
            return Err(Error::NotASet { first, last });
        }
        Ok(self.cut(first.0, size))
    }

    /// The `size` cards from `first` on, which are a set.
    #[inline]
    fn cut(&self, first: u8, size: u8) -> Set {
        let ninth_on = if size > 8 { self.planes.eight_from(first + 8) } else { 0 };
        Set::from_bytes(
            u128::from(self.planes.eight_from(first)) | u128::from(ninth_on) << 64,
            size,
        )
    }
}

/// The cards of a [`Hand`], from left to right.
#[derive(Clone, Debug)]
pub struct HandIter {
    hand: Hand,
    next: u8,
    /// Cards are read eight at a time.
    bytes: u64,
}

impl Iterator for HandIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let at = Some(self.next).filter(|&at| at < self.hand.len)?;
        self.bytes = if at % 8 == 0 { self.hand.planes.eight_from(at) } else { self.bytes >> 8 };
        self.next += 1;
        Some(Card(self.bytes as u8))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.next..self.hand.len).size_hint()
    }
}

impl ExactSizeIterator for HandIter {}

impl FusedIterator for HandIter {}

impl IntoIterator for Hand {
    type Item = Card;
    type IntoIter = HandIter;

    #[inline]
    fn into_iter(self) -> HandIter {
        self.iter()
    }
}

impl IntoIterator for &Hand {
    type Item = Card;
    type IntoIter = HandIter;

    #[inline]
    fn into_iter(self) -> HandIter {
        self.iter()
    }
}

impl FromStr for Hand {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cards = Scanner::read_all(text, Scanner::row)?;
        Ok(Self { planes: Planes::new(&cards), len: cards.len() as u8 })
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
