//! Sets, and which beats which.

use core::fmt;

use core::iter::FusedIterator;
use core::str::FromStr;

use cards_core::ParseError;
use cards_core::notation::{Scanner, Spaced};

use crate::{Card, CardSet, End, Hand, Position};

/// A run from 1 to 10.
pub(crate) const LONGEST_SET: u8 = 10;

/// How strong a [`Set`] is, whichever cards make it: the greater beats the lesser. Size counts
/// first, then matching over running, then the lowest number.
///
/// ```
/// use scout::Set;
///
/// let (up, down): (Set, Set) = ("4/1 5/2".parse()?, "5/3 4/9".parse()?);
/// assert_eq!(up.strength(), down.strength());
/// assert!(up.strength() < "1/2 1/3".parse::<Set>()?.strength());
/// # Ok::<(), scout::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(
    /// The size in the high byte, then whether it is matching, then the lowest number.
    u16,
);

const MATCHING: u16 = 1 << 4;

impl Strength {
    /// The strength of a set of `size` with these numbers at its ends.
    #[inline]
    pub(crate) const fn new(size: u8, left: u8, right: u8) -> Self {
        let lowest = if left < right { left } else { right };
        Self((size as u16) << 8 | (MATCHING * (left == right) as u16) | lowest as u16)
    }

    /// How many cards the set has.
    #[inline]
    pub const fn size(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// Whether they have one number.
    #[inline]
    pub const fn is_matching(self) -> bool {
        self.0 & MATCHING != 0
    }

    /// Their lowest number.
    #[inline]
    pub const fn lowest(self) -> u8 {
        (self.0 % MATCHING) as u8
    }
}

impl fmt::Debug for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_matching() { "matching" } else { "running" };
        write!(f, "Strength({} {kind} from {})", self.size(), self.lowest())
    }
}

/// One card, cards of one number, or a run up or down.
///
/// ```
/// use scout::Set;
///
/// let (pair, run): (Set, Set) = ("2/5 2/9".parse()?, "9/1 8/3".parse()?);
/// assert!(pair.beats(run));
/// assert!("2/5 4/9".parse::<Set>().is_err());
/// # Ok::<(), scout::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set {
    /// The cards from left to right, and then zeros. They are handled as one number.
    cards: [u8; size_of::<u128>()],
    strength: Strength,
}

impl Set {
    /// Stands for the lack of an Active Set: every set beats it. Users never see it.
    pub(crate) const NONE: Self = Self::from_bytes(0, 0);

    /// The set of `cards` in this order, if they are different cards that make one.
    ///
    /// ```
    /// # use scout::Set;
    /// assert_eq!(Set::new(&["2/5".parse()?, "3/9".parse()?]), Some("2/5 3/9".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(cards: &[Card]) -> Option<Self> {
        let hand = Hand::new(cards)?;
        hand.set(Position(0), Position(hand.len.checked_sub(1)?)).ok()
    }

    /// The first `size` cards of `bytes`.
    #[inline]
    pub(crate) const fn from_bytes(bytes: u128, size: u8) -> Self {
        // The rest are from the hand, and have no place in an effect or a view.
        let bytes = bytes & ((1 << (8 * size)) - 1);
        let (left, right) =
            (Card(bytes as u8), Card((bytes >> (8 * size.saturating_sub(1))) as u8));
        Self { cards: bytes.to_le_bytes(), strength: Strength::new(size, left.top(), right.top()) }
    }

    /// How many cards there are, from 1 to 10.
    ///
    /// ```
    /// # use scout::Set;
    /// let set: Set = "6/1 5/2 4/3".parse()?;
    /// assert_eq!(set.size(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn size(&self) -> u8 {
        self.strength.size()
    }

    /// The cards from left to right.
    ///
    /// ```
    /// # use scout::{Card, Set};
    /// let set: Set = "6/1 5/2 4/3".parse()?;
    /// assert!(set.iter().map(Card::top).eq([6, 5, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn iter(&self) -> SetIter {
        SetIter(*self)
    }

    /// The cards as a set.
    #[inline]
    pub fn cards(&self) -> CardSet {
        self.cards.iter().take(self.size().into()).map(|&byte| Card(byte)).collect()
    }

    /// The card at one end.
    ///
    /// ```
    /// # use scout::{End, Set};
    /// let set: Set = "6/1 5/2 4/3".parse()?;
    /// assert_eq!(set.end(End::Right), "4/3".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn end(&self, end: End) -> Card {
        self.card(match end {
            End::Left => 0,
            End::Right => self.size().saturating_sub(1),
        })
    }

    /// What is left when the card at one end is scouted.
    ///
    /// ```
    /// # use scout::{End, Set};
    /// let set: Set = "6/1 5/2 4/3".parse()?;
    /// assert_eq!(set.without(End::Left), Some("5/2 4/3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn without(mut self, end: End) -> Option<Self> {
        self.remove(end);
        self.shown()
    }

    /// Whether all the cards have one number, as a single card does. If not, the set is a run.
    ///
    /// ```
    /// # use scout::Set;
    /// assert!("7/1 7/2".parse::<Set>()?.is_matching());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_matching(&self) -> bool {
        self.strength().is_matching()
    }

    /// The lowest number.
    ///
    /// ```
    /// # use scout::Set;
    /// let set: Set = "6/1 5/2 4/3".parse()?;
    /// assert_eq!(set.lowest(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn lowest(&self) -> u8 {
        self.strength().lowest()
    }

    /// Whether this set may be shown against `other`.
    ///
    /// ```
    /// # use scout::Set;
    /// let set: Set = "6/1 5/2 4/3".parse()?;
    /// assert!(set.beats("9/1 9/2".parse()?) && !set.beats("1/2 1/3 1/4".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        let skipped = 8 * matches!(end, End::Left) as u32;
        *self = Self::from_bytes(u128::from_le_bytes(self.cards) >> skipped, self.size() - 1);
    }

    /// How strong the set is, to sort or compare sets by.
    ///
    /// ```
    /// # use scout::Set;
    /// let set: Set = "6/1 5/2 4/3".parse()?;
    /// assert!(set.strength() > "3/1 4/2 5/3".parse::<Set>()?.strength());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn strength(&self) -> Strength {
        self.strength
    }

    #[inline]
    pub(crate) fn strength_without(&self, end: End) -> Strength {
        let (size, first) = (self.size() - 1, u8::from(end == End::Left));
        Strength::new(size, self.card(first).top(), self.card((first + size).wrapping_sub(1)).top())
    }

    #[inline]
    const fn card(&self, place: u8) -> Card {
        Card(self.cards[place as usize % self.cards.len()])
    }
}

/// The cards of a [`Set`], from left to right.
#[derive(Clone, Debug)]
pub struct SetIter(Set);

impl SetIter {
    #[inline]
    fn scout(&mut self, end: End) -> Option<Card> {
        let card = self.0.shown()?.end(end);
        self.0.remove(end);
        Some(card)
    }
}

impl Iterator for SetIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        self.scout(End::Left)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0..self.0.size()).size_hint()
    }
}

impl DoubleEndedIterator for SetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Card> {
        self.scout(End::Right)
    }
}

impl ExactSizeIterator for SetIter {}

impl FusedIterator for SetIter {}

impl IntoIterator for Set {
    type Item = Card;
    type IntoIter = SetIter;

    #[inline]
    fn into_iter(self) -> SetIter {
        self.iter()
    }
}

impl IntoIterator for &Set {
    type Item = Card;
    type IntoIter = SetIter;

    #[inline]
    fn into_iter(self) -> SetIter {
        self.iter()
    }
}

impl FromStr for Set {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::read_all(text, |text| {
            let start = text.clone();
            Self::new(&text.row()?)
                .ok_or_else(|| start.error("a set: cards that match, or go up or down by one"))
        })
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
