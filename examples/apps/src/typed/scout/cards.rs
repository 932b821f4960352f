//! SCOUT's cards, as `3/7` or with fewer keys as `37`.

use scout::Card;

use crate::Result;
use crate::typed::words::{Words, misfit};

const FORM: &str =
    "write cards with the upper number first, like `3/7 10/2`, or just `37 02` with 0 for 10";
/// What may stand between a card's two numbers. In a row of nothing but cards, so may a dash.
const SLASHES: [&str; 3] = ["/", "|", "\\"];

/// A row of cards.
pub(crate) fn read_scout_cards(line: &str) -> Result<Vec<Card>> {
    scout_cards(Words::new(line))
}

/// The same for words.
pub(crate) fn scout_cards(mut words: Words) -> Result<Vec<Card>> {
    let mut cards = Vec::new();
    while let Some(word) = words.first() {
        let (card, length) = match words.as_slice() {
            [top, dash, bottom, ..] if dash == "-" && number(top).is_some() => {
                (card_of(top, bottom), 3)
            }
            _ => (first_card(&words).map(|found| found.card), first_length(&words)),
        };
        cards.push(card.ok_or_else(|| no_card(&words.as_slice()[..length].concat(), word))?);
        words.skip(length);
    }
    Ok(cards)
}

fn no_card(spelling: &str, first_word: &str) -> Box<dyn std::error::Error> {
    if first_word.starts_with(|character: char| character.is_ascii_digit()) {
        format!("there is no card `{spelling:.24}`: {FORM}").into()
    } else {
        misfit(first_word, FORM)
    }
}

/// A card with which some words begin.
pub(super) struct FirstCard {
    pub(super) card: Card,
    /// How many words it takes.
    pub(super) length: usize,
}

impl FirstCard {
    /// Whether it is written like `3/7`. If not, it may be meant as a plain number.
    pub(super) fn has_slash(&self) -> bool {
        self.length > 1
    }
}

/// The card with which `words` begin, if they do.
pub(super) fn first_card(words: &Words) -> Option<FirstCard> {
    let length = first_length(words);
    let card = match &words.as_slice()[..length] {
        [top, _, bottom] => card_of(top, bottom)?,
        [both] => {
            // `102` is 10/2, but `10` is 1/10.
            let top_length = if both.len() > 2 && both.starts_with("10") { 2 } else { 1 };
            let (top, bottom) = both.split_at_checked(top_length)?;
            card_of(top, bottom)?
        }
        _ => return None,
    };
    Some(FirstCard { card, length })
}

/// How many words a card at the start of `words` would take.
fn first_length(words: &Words) -> usize {
    match words.as_slice() {
        [_, slash, _, ..] if SLASHES.contains(&slash.as_str()) => 3,
        [] => 0,
        _ => 1,
    }
}

fn card_of(top: &str, bottom: &str) -> Option<Card> {
    Card::new(number(top)?, number(bottom)?)
}

fn number(text: &str) -> Option<u8> {
    match text {
        "0" | "t" => Some(10),
        _ => text.parse().ok().filter(|number| (1..=10).contains(number)),
    }
}
