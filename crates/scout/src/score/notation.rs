//! A round's score as text.

use core::convert::Infallible;
use core::fmt;
use core::str::FromStr;

use cards_core::ParseError;
use cards_core::notation::Scanner;

use crate::RoundScore;

const CAPTURED: &str = "the number of captured cards";
const CHIPS: &str = "the number of chips";
const IN_HAND: &str = "the number of cards left";

/// The score with its breakdown, such as `6 captured + 1 in chips - 4 in hand = 3`.
impl fmt::Display for RoundScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} captured + {} in chips ", self.captured(), self.chips())?;
        if self.is_exempt() {
            write!(f, "(exempt for {} in hand)", self.in_hand())?;
        } else {
            write!(f, "- {} in hand", self.in_hand())?;
        }
        write!(f, " = {}", self.total())
    }
}

/// Reads the short form that people type, or the breakdown that a score prints.
///
/// The short form is the captured cards, the chips and the cards left, followed by `unbeaten` or
/// just `u` for the owner of an unbeaten set. A breakdown's total has to be right.
///
/// ```
/// use scout::RoundScore;
///
/// let score: RoundScore = "6 3 3 unbeaten".parse()?;
/// assert_eq!(score.to_string(), "6 captured + 3 in chips (exempt for 3 in hand) = 9");
/// assert_eq!(score.to_string().parse(), Ok(score));
/// # Ok::<(), scout::ParseError>(())
/// ```
impl FromStr for RoundScore {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut text = Reader { rest: text.trim() };
        let captured = text.number(CAPTURED)?;
        if text.accept("captured") {
            read_breakdown(captured, text)
        } else {
            read_short_form(captured, text)
        }
    }
}

/// Reads what follows the first number of `6 3 3 unbeaten`. A comma may follow each number.
fn read_short_form(captured: u8, mut text: Reader<'_>) -> Result<RoundScore, ParseError> {
    text.accept(",");
    let chips = text.number(CHIPS)?;
    text.accept(",");
    let in_hand = text.number(IN_HAND)?;
    text.accept(",");
    let score = RoundScore::new(captured, chips, in_hand);

    Scanner::read_all(text.rest, |text| {
        if text.is_at_end() {
            Ok(score)
        } else if text.accept("unbeaten") || text.accept("u") {
            Ok(score.exempted())
        } else {
            Err(text.error("`unbeaten`, or nothing more"))
        }
    })
}

/// Reads what follows `6 captured` in `6 captured + 1 in chips - 4 in hand = 3`.
fn read_breakdown(captured: u8, mut text: Reader<'_>) -> Result<RoundScore, ParseError> {
    text.expect("+")?;
    let chips = text.number(CHIPS)?;
    text.expect("in chips")?;
    let is_exempt = text.accept("(exempt for");
    if !is_exempt {
        text.expect("-")?;
    }
    let in_hand = text.number(IN_HAND)?;
    text.expect(if is_exempt { "in hand)" } else { "in hand" })?;
    text.expect("=")?;

    let score = RoundScore::new(captured, chips, in_hand);
    let score = if is_exempt { score.exempted() } else { score };
    if text.rest.parse() == Ok(score.total()) {
        Ok(score)
    } else {
        Err(text.error("the total of those numbers"))
    }
}

/// Reads text from left to right, like a [`Scanner`], but takes numbers above 255 too.
struct Reader<'a> {
    /// What is still to be read. It never starts with a space.
    rest: &'a str,
}

impl Reader<'_> {
    /// Consumes a decimal number that fits a `T`.
    fn number<T: FromStr>(&mut self, expected: &'static str) -> Result<T, ParseError> {
        let digit_count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(digit_count);
        let number = digits.parse().map_err(|_| self.error(expected))?;
        self.rest = rest.trim_start();
        Ok(number)
    }

    /// Consumes `phrase` if it comes next, in any letter case and with any spaces between its words.
    fn accept(&mut self, phrase: &str) -> bool {
        let mut rest = self.rest;
        for word in phrase.split(' ') {
            match rest.split_at_checked(word.len()) {
                Some((head, tail)) if head.eq_ignore_ascii_case(word) => rest = tail.trim_start(),
                _ => return false,
            }
        }
        self.rest = rest;
        true
    }

    /// Consumes `phrase`, which must come next.
    fn expect(&mut self, phrase: &'static str) -> Result<(), ParseError> {
        if self.accept(phrase) { Ok(()) } else { Err(self.error(phrase)) }
    }

    /// The error for a text that doesn't go on with what was `expected`.
    fn error(&self, expected: &'static str) -> ParseError {
        // Only a scanner can word the error, and only `read_all` makes one.
        let Err(error) =
            Scanner::read_all::<Infallible>(self.rest, |text| Err(text.error(expected)));
        error
    }
}
