//! Reading and writing notation, for those who implement a game.
//!
//! Reading ignores letter case and stray spaces. A ten may be `10` or `T`, and a suit may be its
//! letter or its symbol: filled, hollow, or followed by a variation selector.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::{Card, CardSet, Indexed, Rank, Suit};

/// An error repeats at most this many characters of a text.
const EXCERPT: usize = 24;

/// Why a text is not a card or an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text stops too early.
    #[error("expected {expected}, but the text ends")]
    Missing {
        /// What should have come next.
        expected: &'static str,
    },
    /// A word doesn't belong where it stands.
    #[error("expected {expected}, but found {found:?}")]
    Unexpected {
        /// What should have come next.
        expected: &'static str,
        /// The word, cut to 24 characters.
        found: String,
    },
    /// A set of cards names one of them twice.
    #[error("{0} appears twice")]
    Repeated(Card),
    /// The same for a game's own kind of card, which is given in its notation.
    #[error("{0} appears twice")]
    RepeatedName(String),
}

/// A kind of card that a [`Scanner`] can read. A [`CardSet`] of such cards parses.
pub trait Scan: Indexed + fmt::Display {
    /// Consumes one card.
    ///
    /// # Errors
    /// If no card comes next.
    fn scan(text: &mut Scanner<'_>) -> Result<Self, ParseError>;

    /// The error for a text that names this card twice.
    fn repeated(self) -> ParseError {
        ParseError::RepeatedName(self.to_string())
    }
}

impl Scan for Card {
    fn scan(text: &mut Scanner<'_>) -> Result<Self, ParseError> {
        text.card()
    }

    fn repeated(self) -> ParseError {
        ParseError::Repeated(self)
    }
}

/// Reads notation from left to right. A step that fails consumes nothing.
///
/// ```
/// use cards_core::notation::Scanner;
///
/// let card = Scanner::read_all("Lead  q♠", |text| {
///     text.expect("lead")?;
///     text.card()
/// })?;
/// assert_eq!(card.to_string(), "QS");
/// # Ok::<(), cards_core::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scanner<'a>(&'a str);

impl<'a> Scanner<'a> {
    /// Reads `text` with `read`, and refuses whatever that leaves over.
    pub fn read_all<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let mut scanner = Self(text.trim());
        let value = read(&mut scanner)?;
        if scanner.0.is_empty() { Ok(value) } else { Err(scanner.error("nothing more")) }
    }

    /// Consumes `word`, an ASCII word or sign, if it comes next.
    ///
    /// ```
    /// use cards_core::notation::Scanner;
    /// assert_eq!(Scanner::read_all("PASS", |text| Ok(text.accept("bid") || text.accept("pass"))), Ok(true));
    /// ```
    pub fn accept(&mut self, word: &str) -> bool {
        let letter = |c: char| c.is_ascii_alphabetic();
        let runs_on = |rest: &str| word.ends_with(letter) && rest.starts_with(letter);
        match self.after(word) {
            Some(rest) if !runs_on(rest) => self.0 = rest.trim_start(),
            _ => return false,
        }
        true
    }

    /// Consumes `word`, which must come next.
    pub fn expect(&mut self, word: &'static str) -> Result<(), ParseError> {
        if self.accept(word) { Ok(()) } else { Err(self.error(word)) }
    }

    /// Consumes a decimal number that `convert` takes.
    ///
    /// ```
    /// use cards_core::notation::Scanner;
    /// let read = |text: &mut Scanner| text.number("a bid up to 7", |bid| (bid <= 7).then_some(bid));
    /// assert_eq!(Scanner::read_all("3", read), Ok(3));
    /// let refusal = Scanner::read_all("9", read).unwrap_err();
    /// assert_eq!(refusal.to_string(), r#"expected a bid up to 7, but found "9""#);
    /// ```
    pub fn number<T>(
        &mut self,
        expected: &'static str,
        convert: impl FnOnce(u8) -> Option<T>,
    ) -> Result<T, ParseError> {
        let (digits, rest) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        let value = digits.parse().ok().and_then(convert).ok_or_else(|| self.error(expected))?;
        self.0 = rest.trim_start();
        Ok(value)
    }

    /// Consumes a playing card.
    pub fn card(&mut self) -> Result<Card, ParseError> {
        let (card, rest) = self.next_card().ok_or_else(|| self.error("a card such as 10H"))?;
        self.0 = rest.trim_start();
        Ok(card)
    }

    /// Consumes one or more different playing cards.
    ///
    /// ```
    /// use cards_core::notation::Scanner;
    /// assert_eq!(Scanner::read_all("8♦ ac", Scanner::cards)?.to_string(), "AC 8D");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cards(&mut self) -> Result<CardSet, ParseError> {
        let mut ahead = self.clone();
        let mut cards = CardSet::from(ahead.card()?);
        while let Ok(card) = ahead.card() {
            if !cards.insert(card) {
                return Err(ParseError::Repeated(card));
            }
        }
        *self = ahead;
        Ok(cards)
    }

    /// Consumes the rest of the text as different cards in order, with spaces or commas between
    /// them. A lone `-` is no cards, as [`Spaced`] writes it.
    ///
    /// ```
    /// # use cards_core::Card;
    /// use cards_core::notation::Scanner;
    /// let row: Vec<Card> = Scanner::read_all("8♦, ac", Scanner::row)?;
    /// assert_eq!(row, ["8D".parse()?, "AC".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn row<C: Scan>(&mut self) -> Result<Vec<C>, ParseError> {
        let mut ahead = Self(if self.0 == "-" { "" } else { self.0 });
        let (mut row, mut seen) = (Vec::new(), CardSet::EMPTY);
        while !ahead.0.is_empty() {
            let card = C::scan(&mut ahead)?;
            if !seen.insert(card) {
                return Err(card.repeated());
            }
            row.push(card);
            ahead.accept(",");
        }
        *self = ahead;
        Ok(row)
    }

    /// The error for a text that doesn't go on with what was `expected`.
    pub fn error(&self, expected: &'static str) -> ParseError {
        match self.0.split_whitespace().next() {
            Some(word) => ParseError::Unexpected { expected, found: excerpt(word) },
            None => ParseError::Missing { expected },
        }
    }

    /// Whether all of the text has been read.
    pub const fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }

    fn after(&self, prefix: &str) -> Option<&'a str> {
        let (head, rest) = self.0.split_at_checked(prefix.len())?;
        head.eq_ignore_ascii_case(prefix).then_some(rest)
    }

    fn next_card(&self) -> Option<(Card, &'a str)> {
        let names = Rank::ALL.into_iter().map(|rank| (rank, rank.name()));
        let (rank, rest) = names
            .chain([(Rank::Ten, "T")])
            .find_map(|(rank, name)| Some((rank, self.after(name)?)))?;
        let mut chars = rest.trim_start().chars();
        let suit = match chars.next()?.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Suit::Clubs,
            'D' | '♦' | '♢' => Suit::Diamonds,
            'H' | '♥' | '♡' => Suit::Hearts,
            'S' | '♠' | '♤' => Suit::Spades,
            _ => return None,
        };
        let rest = chars.as_str();
        Some((Card::new(rank, suit), rest.strip_prefix(['\u{FE0E}', '\u{FE0F}']).unwrap_or(rest)))
    }
}

/// As much of an untrusted text as an error should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(EXCERPT).collect()
}

/// Displays the items of an iterator with spaces between them, or `-` if there are none.
#[derive(Clone, Debug)]
pub struct Spaced<I>(pub I);

impl<I: Iterator<Item: fmt::Display> + Clone> fmt::Display for Spaced<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = self.0.clone();
        let Some(first) = items.next() else { return f.write_str("-") };
        write!(f, "{first}")?;
        items.try_for_each(|item| write!(f, " {item}"))
    }
}

/// Writes `text` as one piece, so that a width as in `{:>4}` applies to the whole of it.
pub fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_some() { f.pad(&text.to_string()) } else { f.write_fmt(text) }
}
