//! The sets that are shown. `end` names their two ends, and `strength` says which beats which.

mod end;
mod strength;

use core::fmt;
use core::iter::FusedIterator;
use core::str::FromStr;

use cards_core::ParseError;
use cards_core::notation::{Scanner, Spaced};

pub use end::End;
pub use strength::Strength;

use crate::bits::{Links, Places, Planes};
use crate::card::{Card, CardSet};

/// The size of the longest set, which is a run from 1 to 10.
pub(crate) const LONGEST_SET: u8 = 10;

/// One card, cards of one number, or a run up or down.
///
/// ```
/// use scout::Set;
///
/// let pair: Set = "2/5 2/9".parse()?;
/// let run: Set = "9/1 8/3".parse()?;
/// assert!(pair.beats(run));
/// assert!("2/5 4/9".parse::<Set>().is_err());
/// # Ok::<(), scout::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set {
    /// The cards' bytes from left to right, and then zeros. They are shifted as one `u128`.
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
        let different: CardSet = cards.iter().copied().collect();
        if cards.is_empty() || different.len() != cards.len() {
            return None;
        }
        Self::in_row(&Planes::new(cards, Card::byte), 0, cards.len() as u8)
    }

    /// The `size` cards of `row` from position `first` on, if they are a set. They must exist.
    #[inline]
    pub(crate) fn in_row(row: &Planes, first: u8, size: u8) -> Option<Self> {
        if size == 1 {
            return Some(Self::from_bytes(row.get(first).into(), 1));
        }
        if size > LONGEST_SET {
            return None;
        }
        let links = Links::new(row.tops(), Places::ALL);
        if links.starts(size).contains(first) { Some(Self::cut(row, first, size)) } else { None }
    }

    /// The `size` cards of `row` from position `first` on, which are known to be a set.
    #[inline]
    pub(crate) fn cut(row: &Planes, first: u8, size: u8) -> Self {
        let later_cards = if size > 8 { row.eight_from(first + 8) } else { 0 };
        let first_eight = row.eight_from(first);
        Self::from_bytes(u128::from(first_eight) | (u128::from(later_cards) << 64), size)
    }

    /// The set of the `size` cards in the lowest of `bytes`.
    #[inline]
    const fn from_bytes(bytes: u128, size: u8) -> Self {
        // The higher bytes may be other cards of the hand, which an effect or a view must not hold.
        let bytes = bytes & ((1 << (8 * size)) - 1);
        let left = Card::from_byte(bytes as u8);
        let right = Card::from_byte((bytes >> (8 * size.saturating_sub(1))) as u8);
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

    /// The cards, without their order or their way up.
    #[inline]
    pub fn cards(&self) -> CardSet {
        self.cards.iter().take(self.size().into()).map(|&byte| Card::from_byte(byte)).collect()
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
        self.non_empty()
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
    /// assert!(set.beats("9/1 9/2".parse()?));
    /// assert!(!set.beats("1/2 1/3 1/4".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn beats(&self, other: Self) -> bool {
        self.strength() > other.strength()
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

    /// This set, unless it is [`NONE`](Self::NONE).
    #[inline]
    pub(crate) const fn non_empty(self) -> Option<Self> {
        if self.size() > 0 { Some(self) } else { None }
    }

    /// Takes away the card at one end. Without its last card a set is [`NONE`](Self::NONE).
    #[inline]
    pub(crate) const fn remove(&mut self, end: End) {
        let bits_dropped = 8 * matches!(end, End::Left) as u32;
        *self = Self::from_bytes(u128::from_le_bytes(self.cards) >> bits_dropped, self.size() - 1);
    }

    /// The strength that the set would have without the card at one end. For a lone card, only the
    /// result's size of 0 means anything.
    #[inline]
    pub(crate) fn strength_without(&self, end: End) -> Strength {
        let size = self.size() - 1;
        let first = u8::from(end == End::Left);
        let last = (first + size).wrapping_sub(1);
        Strength::new(size, self.card(first).top(), self.card(last).top())
    }

    /// The card at `place`, which is taken modulo the array's length to spare a bounds check.
    #[inline]
    const fn card(&self, place: u8) -> Card {
        Card::from_byte(self.cards[place as usize % self.cards.len()])
    }
}

/// The cards of a [`Set`], from left to right.
#[derive(Clone, Debug)]
pub struct SetIter(Set);

impl SetIter {
    #[inline]
    fn pop(&mut self, end: End) -> Option<Card> {
        let card = self.0.non_empty()?.end(end);
        self.0.remove(end);
        Some(card)
    }
}

impl Iterator for SetIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        self.pop(End::Left)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0..self.0.size()).size_hint()
    }
}

impl DoubleEndedIterator for SetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Card> {
        self.pop(End::Right)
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
            let cards = text.row()?;
            Self::new(&cards)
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
