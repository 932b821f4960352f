//! One player's score for a round, as it is typed.

use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use scout::RoundScore;

use crate::Result;
use crate::typed::Words;

const FORM: &str = "type the score, like `-3`, or the captured cards, the chips and the cards left, \
                    like `4 2 6` or `6 3 3 unbeaten`";
const UNBEATEN: &[&str] = &["unbeaten", "u", "exempt"];
/// What may stand between a breakdown's numbers, besides all that separates words.
const SEPARATORS: &[&str] = &["+", "-", "/", ":", "|", "\\", "_"];

/// A round's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// The score alone, as the players have added it up.
    Net(i32),
    Breakdown(RoundScore),
}

impl Entry {
    pub(super) const fn total(self) -> i32 {
        match self {
            Self::Net(total) => total,
            Self::Breakdown(score) => score.total(),
        }
    }
}

impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Net(total) => total.fmt(f),
            Self::Breakdown(score) => score.fmt(f),
        }
    }
}

impl FromStr for Entry {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<Self> {
        if let Ok(score) = line.parse() {
            return Ok(Self::Breakdown(score));
        }
        let mut words = Words::new(line);
        if let Some(total) = signed_number(&words) {
            return Ok(Self::Net(total));
        }
        let stated_total = words.split_after(&["="]);
        check_signs(&words, line)?;
        let score = read_breakdown(words)?;
        if stated_total.is_some_and(|stated| signed_number(&stated) != Some(score.total())) {
            return Err(format!("that adds up differently: {score}").into());
        }
        Ok(Self::Breakdown(score))
    }
}

/// The number that `words` are, with or without a sign.
fn signed_number(words: &Words) -> Option<i32> {
    match words.as_slice() {
        [digits] => digits.parse().ok(),
        [sign, digits] if sign == "-" || sign == "+" => format!("{sign}{digits}").parse().ok(),
        _ => None,
    }
}

/// Refuses signs that make another sum than the breakdown's, as in `4-6+2` or `5,-3,-7`. In
/// `4-2-6` the dashes only part the numbers.
fn check_signs(words: &Words, line: &str) -> Result {
    if words.first() == Some("-") {
        return Err(format!("no count is below 0: {FORM}").into());
    }
    let has_only_dashes = line.split([' ', ',', ';']).any(|part| part.matches('-').count() == 2);
    let numbers_and_signs = words.as_slice().iter().map(|word| match word.as_str() {
        sign @ ("+" | "-") => sign,
        number if number.parse::<usize>().is_ok() => "n",
        _ => "",
    });
    match numbers_and_signs.collect::<String>().as_str() {
        "nnn" | "n+nn" | "nn-n" | "n+n-n" => Ok(()),
        "n-n-n" if has_only_dashes => Ok(()),
        // Too few numbers or too many are the graver slip, and are refused as such.
        shape if shape.matches('n').count() != 3 => Ok(()),
        _ => Err("the sum is the captured cards + the chips - the cards left, like `4+2-6`".into()),
    }
}

fn read_breakdown(mut words: Words) -> Result<RoundScore> {
    let is_exempt = words.take(UNBEATEN);
    words.take(SEPARATORS);
    let mut counts = Vec::new();
    while let Some(count) = words.take_number() {
        counts.push(count);
    }
    words.finish(FORM)?;
    let [captured, chips, in_hand] = counts[..] else { return Err(FORM.into()) };

    let too_many = |_| "no round has that many cards or chips";
    let score = RoundScore::new(
        captured.try_into().map_err(too_many)?,
        chips.try_into().map_err(too_many)?,
        in_hand.try_into().map_err(too_many)?,
    );
    Ok(if is_exempt { score.exempted() } else { score })
}
