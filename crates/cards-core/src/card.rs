//! The 52 playing cards.

use core::fmt;
use core::str::FromStr;

use crate::notation::Scanner;
use crate::{CardSet, Indexed, ParseError};

/// A card's index is four times its rank, counted from 0, plus its suit.
const SUITS: u8 = 4;

/// A playing card's suit. Suits sort as clubs, diamonds, hearts, spades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// `C`, ♣
    Clubs,
    /// `D`, ♦
    Diamonds,
    /// `H`, ♥
    Hearts,
    /// `S`, ♠
    Spades,
}

impl Suit {
    /// The four suits, in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit's filled symbol.
    ///
    /// ```
    /// # use cards_core::Suit;
    /// assert_eq!(Suit::Hearts.symbol(), '♥');
    /// ```
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    /// The suit's thirteen cards.
    ///
    /// ```
    /// # use cards_core::{CardSet, Suit};
    /// let hand: CardSet = "AC 3D 8D".parse()?;
    /// assert_eq!(hand & Suit::Diamonds.cards(), "3D 8D".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn cards(self) -> CardSet {
        /// Each rank has four bits, of which the club's is the lowest.
        const CLUBS: u64 = 0x1_1111_1111_1111;
        CardSet::from_bits(CLUBS << self as u8)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["C", "D", "H", "S"][*self as usize])
    }
}

/// A playing card's rank. The Ace sorts first; each game says what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// `A`
    Ace = 1,
    /// `2`
    Two,
    /// `3`
    Three,
    /// `4`
    Four,
    /// `5`
    Five,
    /// `6`
    Six,
    /// `7`
    Seven,
    /// `8`
    Eight,
    /// `9`
    Nine,
    /// `10`
    Ten,
    /// `J`
    Jack,
    /// `Q`
    Queen,
    /// `K`
    King,
}

impl Rank {
    /// The thirteen ranks, from the Ace to the King.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// The rank's four cards.
    ///
    /// ```
    /// # use cards_core::Rank;
    /// assert_eq!(Rank::Queen.cards().to_string(), "QC QD QH QS");
    /// ```
    #[inline]
    pub const fn cards(self) -> CardSet {
        let club = Card::new(self, Suit::Clubs);
        CardSet::from_bits(0b1111 << club.index())
    }

    /// The rank as it is written on a card.
    pub(crate) const fn name(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self as usize - 1]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A playing card, in one byte. Cards sort by rank and then by suit.
///
/// ```
/// use cards_core::{Card, Rank, Suit};
///
/// let ten = Card::new(Rank::Ten, Suit::Hearts);
/// assert_eq!(ten.to_string(), "10H");
/// assert_eq!(" t ♡".parse(), Ok(ten));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    ///
    /// ```
    /// # use cards_core::{Card, Rank, Suit};
    /// assert_eq!(Card::new(Rank::Queen, Suit::Spades), "QS".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(SUITS * (rank as u8 - 1) + suit as u8)
    }

    /// The card with this [`index`](Self::index), if it is below 52.
    ///
    /// ```
    /// # use cards_core::Card;
    /// assert_eq!(Card::from_index(51), Some("KS".parse()?));
    /// assert_eq!(Card::from_index(52), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// The card's place in sorted order: `AC` is 0, `AD` 1 and `KS` 51.
    ///
    /// ```
    /// # use cards_core::Card;
    /// assert_eq!("2C".parse::<Card>()?.index(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card's rank.
    ///
    /// ```
    /// # use cards_core::{Card, Rank};
    /// assert_eq!("10H".parse::<Card>()?.rank(), Rank::Ten);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[(self.0 / SUITS) as usize]
    }

    /// The card's suit.
    ///
    /// ```
    /// # use cards_core::{Card, Suit};
    /// assert_eq!("10H".parse::<Card>()?.suit(), Suit::Hearts);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn suit(self) -> Suit {
        match self.0 % SUITS {
            0 => Suit::Clubs,
            1 => Suit::Diamonds,
            2 => Suit::Hearts,
            _ => Suit::Spades,
        }
    }

    /// The rank as a number from 1 to 13, the Ace being 1.
    ///
    /// ```
    /// # use cards_core::Card;
    /// assert_eq!("AS".parse::<Card>()?.ace_low(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn ace_low(self) -> u8 {
        self.0 / SUITS + 1
    }

    /// The rank as a number from 2 to 14, the Ace being 14.
    ///
    /// ```
    /// # use cards_core::Card;
    /// assert_eq!("AS".parse::<Card>()?.ace_high(), 14);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn ace_high(self) -> u8 {
        let is_ace = self.0 < SUITS;
        if is_ace { 14 } else { self.ace_low() }
    }
}

impl Indexed for Card {
    const COUNT: usize = 52;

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
        crate::notation::pad(f, format_args!("{}{}", self.rank(), self.suit()))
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
        Scanner::read_all(text, Scanner::card)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Card {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        crate::stored::write_byte_or_text(self, self.0, serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Card {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::stored::read_byte_or_text(deserializer, |byte| Self::from_index(byte.into()))
    }
}
