//! The cards with two numbers.

use core::fmt;
use core::str::FromStr;

use cards_core::notation::{Scan, Scanner, pad};
use cards_core::{Indexed, ParseError};

pub(crate) const DECK_SIZE: usize = 45;
pub(crate) const HIGHEST_NUMBER: u8 = 10;

/// Every card with its low number on top, in the order of [`Card::index`].
pub(crate) const SORTED_DECK: [Card; DECK_SIZE] = {
    let mut deck = [Card::BLANK; DECK_SIZE];
    let mut index = 0;
    let mut high = 2;
    while high <= HIGHEST_NUMBER {
        let mut low = 1;
        while low < high {
            deck[index] = Card::new(low, high).unwrap();
            index += 1;
            low += 1;
        }
        high += 1;
    }
    deck
};

/// Each card's index, looked up by its byte either way up.
const INDEX_BY_BYTE: [u8; 256] = {
    let mut indices = [0; 256];
    let mut index = 0;
    while index < DECK_SIZE {
        let card = SORTED_DECK[index];
        indices[card.byte() as usize] = index as u8;
        indices[card.flipped().byte() as usize] = index as u8;
        index += 1;
    }
    indices
};

/// Whether `number` is on any card.
#[inline]
const fn is_card_number(number: u8) -> bool {
    matches!(number, 1..=HIGHEST_NUMBER)
}

/// A set of SCOUT cards. It ignores which way up they are, and gives them back low number first.
pub type CardSet = cards_core::CardSet<Card>;

/// A card, one way up: `3/7` has 3 on top, and is worth 3.
///
/// ```
/// use scout::Card;
///
/// let card: Card = "3/7".parse()?;
/// assert_eq!(card.top(), 3);
/// assert_eq!(card.flipped().top(), 7);
/// assert_eq!(card.index(), card.flipped().index());
/// # Ok::<(), cards_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(
    /// The top number in the high four bits, and the bottom one in the low four.
    u8,
);

impl Card {
    /// Fills a place that holds no card, or a hidden one. Users never see it.
    pub(crate) const BLANK: Self = Self(0);

    /// The card with these numbers, if they are different and from 1 to 10.
    ///
    /// ```
    /// # use scout::Card;
    /// assert_eq!(Card::new(3, 7), Some("3/7".parse()?));
    /// assert_eq!(Card::new(3, 3), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn new(top: u8, bottom: u8) -> Option<Self> {
        let exists = is_card_number(top) && is_card_number(bottom) && top != bottom;
        if exists { Some(Self((top << 4) | bottom)) } else { None }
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

    /// The card's index, which is the same either way up: 0 for `1/2`, then `1/3`, `2/3`, `1/4`, and so on
    /// to 44 for `9/10`.
    #[inline]
    pub const fn index(self) -> usize {
        INDEX_BY_BYTE[self.0 as usize] as usize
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

    /// The card that has this [`byte`](Self::byte). It is not checked.
    #[inline]
    pub(crate) const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    /// The card's packed form, which is also how binary formats store it.
    #[inline]
    pub(crate) const fn byte(self) -> u8 {
        self.0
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
        // Read from a copy, so that a failure consumes nothing.
        let mut ahead = text.clone();
        let top = ahead.number("a card such as 3/7, with numbers from 1 to 10", |top| {
            is_card_number(top).then_some(top)
        })?;
        ahead.expect("/")?;
        let card =
            ahead.number("a different number from 1 to 10", |bottom| Self::new(top, bottom))?;
        *text = ahead;
        Ok(card)
    }
}
