//! One player's cards. `sets` finds the sets among them, and `hands` packs all the players' hands
//! into one row.

pub(crate) mod hands;
pub(crate) mod sets;

use core::fmt;
use core::iter::{FusedIterator, successors};
use core::str::FromStr;

use cards_core::ParseError;
use cards_core::notation::{Scanner, Spaced};

use crate::bits::{Places, Planes};
use crate::card::{Card, CardSet};
use crate::error::Error;
use crate::position::Position;
use crate::set::{Set, Strength};
use sets::Sets;

/// A row of different cards. It is a plain value, so a bot can try changes on it.
///
/// ```
/// use scout::{Hand, Position};
///
/// let hand: Hand = "4/1 9/2 5/3".parse()?;
/// let (rest, _) = hand.show(Position::new(1), Position::new(1))?;
/// let (rest, run) = rest.show(Position::new(0), Position::new(1))?;
/// assert_eq!(run.to_string(), "4/1 5/3");
/// assert!(rest.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    planes: Planes,
    len: u8,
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
        let different: CardSet = cards.iter().copied().collect();
        if different.len() == cards.len() { Some(Self::of_different_cards(cards)) } else { None }
    }

    /// The hand of `cards`, which are known to be different.
    fn of_different_cards(cards: &[Card]) -> Self {
        Self { planes: Planes::new(cards, Card::byte), len: cards.len() as u8 }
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
        if position.0 < self.len {
            Some(Card::from_byte(self.planes.get(position.0)))
        } else {
            None
        }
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

    /// The cards, without their order or their way up.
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
        if self.planes.contains(card.byte()) || self.planes.contains(card.flipped().byte()) {
            return Err(Error::AlreadyInHand(card));
        }
        Ok(self.with_unchecked(card, at))
    }

    /// [`with`](Self::with), for a card that is known to be new and a gap that is known to exist.
    #[inline]
    pub(crate) fn with_unchecked(mut self, card: Card, at: Position) -> Self {
        self.planes.insert(at.0, card.byte());
        self.len += 1;
        self
    }

    /// What is left without the cards from `first` to `last`, and the set that they make.
    ///
    /// ```
    /// # use scout::{Hand, Position};
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// let (rest, pair) = hand.show(Position::new(1), Position::new(2))?;
    /// assert_eq!(rest, "4/1 9/2".parse()?);
    /// assert_eq!(pair, "5/2 5/3".parse()?);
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
    /// assert_eq!(best, "5/2 5/3".parse()?);
    /// assert_eq!(first.index()..=last.index(), 1..=2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn sets(&self) -> impl Iterator<Item = (Position, Position, Set)> + Clone + use<> {
        let row = self.planes;
        let every_size = successors(Some(self.singles()), |sets| Some(sets.longer()));
        every_size.take_while(|sets| !sets.starts().is_empty()).flat_map(move |sets| {
            let size = sets.size();
            sets.starts().iter().map(move |first| {
                let last = first + size - 1;
                (Position(first), Position(last), Set::cut(&row, first, size))
            })
        })
    }

    /// Whether some set in the hand beats `set`.
    ///
    /// ```
    /// # use scout::Hand;
    /// let hand: Hand = "4/1 5/2 5/3 9/2".parse()?;
    /// assert!(hand.can_beat("9/1 8/1".parse()?));
    /// assert!(!hand.can_beat("6/1 6/2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn can_beat(&self, set: Set) -> bool {
        self.has_set_above(set.strength())
    }

    /// Whether some set in the hand is stronger than `strength`.
    #[inline]
    pub(crate) fn has_set_above(&self, strength: Strength) -> bool {
        self.singles().has_any_above(strength)
    }

    /// The hand's sets of one card, from which the longer ones are found.
    #[inline]
    pub(crate) fn singles(&self) -> Sets {
        Sets::singles(self.planes.tops(), self.len)
    }

    /// The cards in their packed form.
    #[inline]
    pub(crate) const fn planes(&self) -> Planes {
        self.planes
    }

    /// The set of the cards from `first` to `last`, or the reason why there is none.
    #[inline]
    pub(crate) fn set(&self, first: Position, last: Position) -> Result<Set, Error> {
        if last.0 >= self.len || first > last {
            return Err(Error::NotInHand { first, last, hand_size: self.len });
        }
        let size = last.0 - first.0 + 1;
        match Set::in_row(&self.planes, first.0, size) {
            Some(set) => Ok(set),
            None => Err(Error::NotASet { first, last }),
        }
    }
}

/// The cards of a [`Hand`], from left to right.
#[derive(Clone, Debug)]
pub struct HandIter {
    hand: Hand,
    next: u8,
    /// Cards are unpacked eight at a time. The lowest byte is the card that was returned last.
    bytes: u64,
}

impl Iterator for HandIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let at = self.next;
        if at >= self.hand.len {
            return None;
        }
        self.bytes =
            if at.is_multiple_of(8) { self.hand.planes.eight_from(at) } else { self.bytes >> 8 };
        self.next += 1;
        Some(Card::from_byte(self.bytes as u8))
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
        Ok(Self::of_different_cards(&cards))
    }
}

/// Checks that a card can be put `at` that position of a hand of `hand_size` cards.
#[inline]
pub(crate) const fn check_gap(hand_size: u8, at: Position) -> Result<(), Error> {
    if at.0 <= hand_size { Ok(()) } else { Err(Error::NoSuchGap { at, hand_size }) }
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
