//! The cards with two numbers.

use core::fmt;
use core::str::FromStr;

use cards_core::notation::{Scan, Scanner, pad};
use cards_core::{Indexed, ParseError};

pub(crate) const DECK_SIZE: usize = 45;
pub(crate) const HIGHEST: u8 = 10;

/// Every card with its low number on top, in the order of the indices.
pub(crate) const SORTED_DECK: [Card; DECK_SIZE] = {
    let mut deck = [Card(0); DECK_SIZE];
    let (mut index, mut low, mut high) = (0, 1, 2);
    while index < DECK_SIZE {
        deck[index] = Card::new(low, high).unwrap();
        (low, high) = if low + 1 == high { (1, high + 1) } else { (low + 1, high) };
        index += 1;
    }
    deck
};

/// Each card's index, by its byte.
const INDICES: [u8; 256] = {
    let (mut indices, mut index) = ([0; 256], 0);
    while index < DECK_SIZE {
        indices[SORTED_DECK[index].0 as usize] = index as u8;
        indices[SORTED_DECK[index].flipped().0 as usize] = index as u8;
        index += 1;
    }
    indices
};

/// A set of SCOUT cards. It ignores which way up they are, and gives them back low number first.
pub type CardSet = cards_core::CardSet<Card>;

/// A card, one way up: `3/7` has 3 on top, and is worth 3.
///
/// ```
/// use scout::Card;
///
/// let card: Card = "3/7".parse()?;
/// assert_eq!((card.top(), card.flipped().top()), (3, 7));
/// assert_eq!(card.index(), card.flipped().index());
/// # Ok::<(), cards_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(
    /// The top number in the high four bits, and the bottom one in the low four.
    pub(crate) u8,
);

impl Card {
    /// The card with these numbers, if they are different and from 1 to 10.
    ///
    /// ```
    /// # use scout::Card;
    /// assert_eq!((Card::new(3, 7), Card::new(3, 3)), (Some("3/7".parse()?), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn new(top: u8, bottom: u8) -> Option<Self> {
        let exists = matches!((top, bottom), (1..=HIGHEST, 1..=HIGHEST)) && top != bottom;
        if exists { Some(Self(top << 4 | bottom)) } else { None }
    }

    /// The card with this [`index`](Self::index), low number on top, if it is below 45.
    ///
    /// ```
    /// # use scout::Card;
    /// assert_eq!(Card::from_index(44), Some("9/10".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < DECK_SIZE { Some(SORTED_DECK[index]) } else { None }
    }

    /// The card's number whichever way up it is: 0 for `1/2`, then `1/3`, `2/3`, `1/4`, and so on
    /// to 44 for `9/10`.
    #[inline]
    pub const fn index(self) -> usize {
        INDICES[self.0 as usize] as usize
    }

    /// The number that counts.
    ///
    /// ```
    /// # use scout::Card;
    /// assert_eq!("3/7".parse::<Card>()?.top(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn top(self) -> u8 {
        self.0 >> 4
    }

    /// The number that would count if the card were flipped.
    ///
    /// ```
    /// # use scout::Card;
    /// assert_eq!("3/7".parse::<Card>()?.bottom(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn bottom(self) -> u8 {
        self.0 & 0b1111
    }

    /// The same card the other way up.
    ///
    /// ```
    /// # use scout::Card;
    /// assert_eq!("3/7".parse::<Card>()?.flipped(), "7/3".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self(self.0.rotate_left(4))
    }
}

impl Indexed for Card {
    const COUNT: usize = DECK_SIZE;

    #[inline]
    fn index(self) -> usize {
        self.index()
    }

    #[inline]
    fn from_index(index: usize) -> Option<Self> {
        Self::from_index(index)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}/{}", self.top(), self.bottom()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::read_all(text, Self::scan)
    }
}

impl Scan for Card {
    fn scan(text: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut ahead = text.clone();
        let top = ahead.number("a card such as 3/7, with numbers from 1 to 10", |top| {
            (1..=HIGHEST).contains(&top).then_some(top)
        })?;
        ahead.expect("/")?;
        let card =
            ahead.number("a different number from 1 to 10", |bottom| Self::new(top, bottom))?;
        *text = ahead;
        Ok(card)
    }
}
