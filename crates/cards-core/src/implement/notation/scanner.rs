//! Reading notation.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::parse_error::excerpt;
use crate::{Card, CardSet, Indexed, ParseError, Rank, Suit};

/// The marks that may follow a suit's symbol, to ask for it as text or as an emoji.
const VARIATION_SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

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
pub struct Scanner<'a> {
    /// What is still to be read. It never starts or ends with a space.
    unread: &'a str,
}

impl<'a> Scanner<'a> {
    /// Reads `text` with `read`, and refuses whatever that leaves over.
    pub fn read_all<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let mut scanner = Self { unread: text.trim() };
        let value = read(&mut scanner)?;
        if scanner.is_at_end() { Ok(value) } else { Err(scanner.error("nothing more")) }
    }

    /// Consumes `word`, an ASCII word or sign, if it comes next.
    ///
    /// ```
    /// use cards_core::notation::Scanner;
    /// assert_eq!(Scanner::read_all("PASS", |text| Ok(text.accept("pass"))), Ok(true));
    /// ```
    pub fn accept(&mut self, word: &str) -> bool {
        let Some(rest) = self.after(word) else { return false };
        // `scout` must not match the start of `scouting`.
        let is_letter = |c: char| c.is_ascii_alphabetic();
        if word.ends_with(is_letter) && rest.starts_with(is_letter) {
            return false;
        }
        self.unread = rest.trim_start();
        true
    }

    /// Consumes `word`, which must come next.
    pub fn expect(&mut self, word: &'static str) -> Result<(), ParseError> {
        if self.accept(word) { Ok(()) } else { Err(self.error(word)) }
    }

    /// Consumes a decimal number up to 255, and returns what `convert` makes of it. If that is
    /// `None`, the error says what was `expected`.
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
        let mut ahead = self.clone();
        let value = convert(ahead.unsigned(expected)?).ok_or_else(|| self.error(expected))?;
        *self = ahead;
        Ok(value)
    }

    /// Consumes a decimal number without a sign. If there is none, or it doesn't fit a `T`, the error
    /// says what was `expected`.
    ///
    /// ```
    /// use cards_core::notation::Scanner;
    /// assert_eq!(Scanner::read_all("300", |text| text.unsigned::<u16>("a stake")), Ok(300));
    /// ```
    pub fn unsigned<T: FromStr>(&mut self, expected: &'static str) -> Result<T, ParseError> {
        let digit_count = self.unread.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.unread.split_at(digit_count);
        let value = digits.parse().map_err(|_| self.error(expected))?;
        self.unread = rest.trim_start();
        Ok(value)
    }

    /// Consumes a playing card.
    pub fn card(&mut self) -> Result<Card, ParseError> {
        let (card, rest) = self.next_card().ok_or_else(|| self.error("a card such as 10H"))?;
        self.unread = rest.trim_start();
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
    /// them. A lone `-` is no cards, as [`Spaced`](super::Spaced) writes it.
    ///
    /// ```
    /// # use cards_core::Card;
    /// use cards_core::notation::Scanner;
    /// let row: Vec<Card> = Scanner::read_all("8♦, ac", Scanner::row)?;
    /// assert_eq!(row, ["8D".parse()?, "AC".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn row<C: Scan>(&mut self) -> Result<Vec<C>, ParseError> {
        if self.unread == "-" {
            self.unread = "";
            return Ok(Vec::new());
        }
        let mut ahead = self.clone();
        let mut row = Vec::new();
        let mut seen = CardSet::EMPTY;
        while !ahead.is_at_end() {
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
        match self.unread.split_whitespace().next() {
            Some(word) => ParseError::Unexpected { expected, found: excerpt(word) },
            None => ParseError::Missing { expected },
        }
    }

    /// Whether all of the text has been read.
    pub const fn is_at_end(&self) -> bool {
        self.unread.is_empty()
    }

    /// The text after `prefix`, if that comes next in any letter case.
    fn after(&self, prefix: &str) -> Option<&'a str> {
        let (head, rest) = self.unread.split_at_checked(prefix.len())?;
        head.eq_ignore_ascii_case(prefix).then_some(rest)
    }

    /// The rank that comes next, and the text after it.
    fn next_rank(&self) -> Option<(Rank, &'a str)> {
        for rank in Rank::ALL {
            if let Some(rest) = self.after(rank.name()) {
                return Some((rank, rest));
            }
        }
        self.after("T").map(|rest| (Rank::Ten, rest))
    }

    /// The card that comes next, and the text after it.
    fn next_card(&self) -> Option<(Card, &'a str)> {
        let (rank, rest) = self.next_rank()?;
        let mut chars = rest.trim_start().chars();
        let suit = match chars.next()?.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Suit::Clubs,
            'D' | '♦' | '♢' => Suit::Diamonds,
            'H' | '♥' | '♡' => Suit::Hearts,
            'S' | '♠' | '♤' => Suit::Spades,
            _ => return None,
        };
        let rest = chars.as_str();
        let rest = rest.strip_prefix(VARIATION_SELECTORS).unwrap_or(rest);
        Some((Card::new(rank, suit), rest))
    }
}
