//! A round's score as text.

use core::fmt;
use core::str::FromStr;

use cards_core::ParseError;
use cards_core::notation::Scanner;

use crate::score::RoundScore;

const CAPTURED: &str = "the number of captured cards";
const CHIPS: &str = "the number of chips";
const IN_HAND: &str = "the number of cards left";
const TOTAL: &str = "the total of those numbers";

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
        Scanner::read_all(text, |scanner| {
            let captured = scanner.unsigned(CAPTURED)?;
            if scanner.accept("captured") {
                read_breakdown(captured, scanner)
            } else {
                read_short_form(captured, scanner)
            }
        })
    }
}

/// Reads what follows the first number of `6 3 3 unbeaten`. A comma may follow each number.
fn read_short_form(captured: u8, scanner: &mut Scanner<'_>) -> Result<RoundScore, ParseError> {
    scanner.accept(",");
    let chips = scanner.unsigned(CHIPS)?;
    scanner.accept(",");
    let in_hand = scanner.unsigned(IN_HAND)?;
    scanner.accept(",");

    let score = RoundScore::new(captured, chips, in_hand);
    if scanner.is_at_end() {
        Ok(score)
    } else if scanner.accept("unbeaten") || scanner.accept("u") {
        Ok(score.exempted())
    } else {
        Err(scanner.error("`unbeaten`, or nothing more"))
    }
}

/// Reads what follows `6 captured` in `6 captured + 1 in chips - 4 in hand = 3`.
fn read_breakdown(captured: u8, scanner: &mut Scanner<'_>) -> Result<RoundScore, ParseError> {
    scanner.expect("+")?;
    let chips = scanner.unsigned(CHIPS)?;
    expect_phrase(scanner, "in chips")?;
    let is_exempt = scanner.accept("(");
    expect_phrase(scanner, if is_exempt { "exempt for" } else { "-" })?;
    let in_hand = scanner.unsigned(IN_HAND)?;
    expect_phrase(scanner, if is_exempt { "in hand)" } else { "in hand" })?;
    scanner.expect("=")?;

    let score = RoundScore::new(captured, chips, in_hand);
    let score = if is_exempt { score.exempted() } else { score };
    let wrong_total = scanner.error(TOTAL);
    let sign = if scanner.accept("-") { -1 } else { 1 };
    let total = sign * scanner.unsigned::<i32>(TOTAL)?;
    if total == score.total() { Ok(score) } else { Err(wrong_total) }
}

/// Consumes `phrase`, with any spaces between its words.
fn expect_phrase(scanner: &mut Scanner<'_>, phrase: &'static str) -> Result<(), ParseError> {
    let error = scanner.error(phrase);
    if phrase.split(' ').all(|word| scanner.accept(word)) { Ok(()) } else { Err(error) }
}
