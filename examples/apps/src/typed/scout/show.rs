//! The player's own Show, by its positions or by its cards.

use cards_core::notation::Spaced;
use scout::{Action, Card, Hand, Position};

use super::cards::first_card;
use crate::Result;
use crate::typed::words::{Words, misfit};

const FORM: &str =
    "a Show is its positions or its cards, as in `show 4`, `show 2-4` or `show 3/7 4/2`";
const THROUGH: &[&str] = &["-", ":", "to", "through"];
const FILLERS: &[&str] = &["and", "&", "+", "at", "the", "my"];

/// A card was named that the hand doesn't hold, or holds the other way up.
#[derive(Debug, thiserror::Error)]
pub(crate) enum HandMismatch {
    #[error("{0} is not in your hand")]
    Missing(Card),
    #[error("that card is {0} in your hand, so it counts as {top}", top = .0.top())]
    UpsideDown(Card),
}

/// Where `card` is in `hand`.
pub(super) fn position_of(card: Card, hand: Hand) -> Result<usize, HandMismatch> {
    match hand.iter().position(|held| held == card) {
        Some(position) => Ok(position),
        None if hand.cards().contains(card) => Err(HandMismatch::UpsideDown(card.flipped())),
        None => Err(HandMismatch::Missing(card)),
    }
}

/// What a line may mean by its numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbers {
    /// `12` is position 12.
    Positions,
    /// `12` is the card 1/2.
    Cards,
}

/// The Show from `hand` that `words` name. If they give both positions and cards, those must agree.
pub(super) fn read_show(mut words: Words, hand: Hand, numbers: Numbers) -> Result<Action> {
    words.take(FILLERS);
    let mut of_cards = Vec::new();
    let mut positions = Vec::new();
    while let Some(word) = words.first() {
        let card = first_card(&words).filter(|next| next.has_slash() || numbers == Numbers::Cards);
        if let Some(next) = card {
            of_cards.push(position_of(next.card, hand)?);
            words.skip(next.length);
        } else if numbers == Numbers::Positions && is_position(word) {
            positions.extend(take_positions(&mut words, hand)?);
        } else {
            return Err(misfit(word, FORM));
        }
    }

    let by_cards = stretch(of_cards)?;
    let by_positions = stretch(positions)?;
    if by_cards.is_some() && by_positions.is_some() && by_cards != by_positions {
        return Err("those cards are not at those positions".into());
    }
    Ok(by_cards.or(by_positions).ok_or(FORM)?)
}

/// Whether `word` is a number. With a 0 in front it is a card, such as `02` for 10/2.
fn is_position(word: &str) -> bool {
    word.parse::<usize>().is_ok_and(|number| number.to_string() == word)
}

/// Takes out one position, or a range of them such as `2-4`.
fn take_positions(words: &mut Words, hand: Hand) -> Result<Vec<usize>> {
    let first = words.take_number().ok_or(FORM)?;
    let last = if words.take_first(THROUGH) { words.take_number().ok_or(FORM)? } else { first };
    let highest = first.max(last);
    if highest >= hand.len() {
        let error = format!("your hand has positions 0 to {}, and no {highest}", hand.len() - 1);
        return Err(error.into());
    }
    Ok((first.min(last)..=highest).collect())
}

/// The Show of the cards at `positions`, or `None` if there are none.
fn stretch(mut positions: Vec<usize>) -> Result<Option<Action>> {
    positions.sort_unstable();
    if let Some(pair) = positions.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(format!("that names position {} twice: {FORM}", pair[0]).into());
    }
    let (Some(&first), Some(&last)) = (positions.first(), positions.last()) else {
        return Ok(None);
    };
    if last - first + 1 != positions.len() {
        let named = Spaced(positions.iter());
        return Err(
            format!("a set's cards are neighbours, but those are at {named}: {FORM}").into()
        );
    }
    Ok(Some(Action::Show { first: Position::new(first as u8), last: Position::new(last as u8) }))
}
