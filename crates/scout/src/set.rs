//! Sets, and which beats which.

use core::fmt;
use core::hash::{Hash, Hasher};

use cards_core::notation::Spaced;

use crate::{Card, CardSet, End, Hand, Position};

/// A run from 1 to 10.
pub(crate) const LONGEST_SET: u8 = 10;

/// A set's rank. Size counts first, then matching over running, then the lowest number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strength(u16);

impl Strength {
    /// The strength of a set of `size` with these numbers at its ends.
    #[inline]
    pub(crate) fn new(size: u8, left: u8, right: u8) -> Self {
        Self(u16::from(size) << 8 | u16::from(left == right) << 4 | u16::from(left.min(right)))
    }

    #[inline]
    pub(crate) const fn size(self) -> u8 {
        (self.0 >> 8) as u8
    }

    #[inline]
    pub(crate) const fn is_matching(self) -> bool {
        self.0 & 1 << 4 != 0
    }

    #[inline]
    pub(crate) const fn lowest(self) -> u8 {
        self.0 as u8 & 0b1111
    }
}

/// One card, cards of one number, or a run up or down.
///
/// ```
/// use scout::Set;
///
/// let set = |names: [&str; 2]| Set::new(&names.map(|name| name.parse().unwrap()));
/// let (pair, run) = (set(["2/5", "2/9"]).unwrap(), set(["9/1", "8/3"]).unwrap());
/// assert!(pair.beats(run));
/// assert_eq!(set(["2/5", "4/9"]), None);
/// ```
#[derive(Clone, Copy)]
pub struct Set {
    /// The set is `cards[start..end]`, so a Scout only moves a bound.
    cards: [Card; ROOM],
    start: u8,
    end: u8,
}

/// A power of two, so that indexing needs no bounds check.
const ROOM: usize = 16;

impl Set {
    /// Stands for the lack of an Active Set: every set beats it. Users never see it.
    pub(crate) const NONE: Self = Self { cards: [Card(0); ROOM], start: 0, end: 0 };

    /// The set of `cards` in this order, if they are different cards that make one.
    pub fn new(cards: &[Card]) -> Option<Self> {
        let hand = Hand::new(cards).filter(|hand| hand.cards().len() == cards.len())?;
        hand.set(Position(0), Position(hand.len.checked_sub(1)?)).ok()
    }

    /// The first `size` cards of `bytes`.
    #[inline]
    pub(crate) fn from_bytes(bytes: u128, size: u8) -> Self {
        // The rest are from the hand, and have no place in an effect or a view.
        let bytes = bytes & ((1 << (8 * size)) - 1);
        Self { cards: bytes.to_le_bytes().map(Card), start: 0, end: size }
    }

    /// How many cards there are, from 1 to 10.
    #[inline]
    pub const fn size(&self) -> u8 {
        self.end - self.start
    }

    /// The cards from left to right.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone {
        (self.start..self.end).map(|place| self.card(place))
    }

    /// The cards as a set.
    #[inline]
    pub fn cards(&self) -> CardSet {
        self.iter().collect()
    }

    /// The card at one end.
    #[inline]
    pub const fn end(&self, end: End) -> Card {
        self.card(match end {
            End::Left => self.start,
            End::Right => self.end.wrapping_sub(1),
        })
    }

    /// What is left when the card at one end is scouted.
    #[inline]
    pub const fn without(mut self, end: End) -> Option<Self> {
        self.remove(end);
        self.shown()
    }

    /// Whether all the cards have one number, as a single card does. If not, the set is a run.
    #[inline]
    pub fn is_matching(&self) -> bool {
        self.strength().is_matching()
    }

    /// The lowest number.
    #[inline]
    pub fn lowest(&self) -> u8 {
        self.strength().lowest()
    }

    /// Whether this set may be shown against `other`.
    #[inline]
    pub fn beats(&self, other: Self) -> bool {
        self.strength() > other.strength()
    }

    #[inline]
    pub(crate) const fn shown(self) -> Option<Self> {
        if self.size() > 0 { Some(self) } else { None }
    }

    #[inline]
    pub(crate) const fn remove(&mut self, end: End) {
        (self.start, self.end) = self.bounds_without(end);
    }

    #[inline]
    pub(crate) fn strength(&self) -> Strength {
        self.strength_of((self.start, self.end))
    }

    #[inline]
    pub(crate) fn strength_without(&self, end: End) -> Strength {
        self.strength_of(self.bounds_without(end))
    }

    #[inline]
    const fn bounds_without(&self, end: End) -> (u8, u8) {
        let right = matches!(end, End::Right) as u8;
        (self.start + 1 - right, self.end - right)
    }

    #[inline]
    fn strength_of(&self, (start, end): (u8, u8)) -> Strength {
        Strength::new(end - start, self.card(start).top(), self.card(end.wrapping_sub(1)).top())
    }

    #[inline]
    const fn card(&self, place: u8) -> Card {
        self.cards[place as usize % ROOM]
    }
}

// Scouted cards linger in the array, so these can't be derived.
impl PartialEq for Set {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Set {}

impl Hash for Set {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cards[self.start.into()..self.end.into()].hash(state);
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Spaced(self.iter()).fmt(f)
    }
}

impl fmt::Debug for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
