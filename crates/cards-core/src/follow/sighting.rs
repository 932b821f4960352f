//! The reports of a solo game.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::notation::{Scanner, Spaced, pad};
use crate::{Card, ParseError};

/// A report names at most two whole packs.
const MAX_CARDS: usize = 104;

/// What the player of a solo game reports to a [`Follower`](super::Follower).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sighting<A> {
    /// The player's move, in its usual notation.
    Move(A),
    /// The cards that were asked for, in the order in which they came: `KS 9C 2D 4H`.
    Cards(Vec<Card>),
    /// The cards on the table now lie in this order: `order 4H 2D 9C KS`. Only Scoundrel takes it,
    /// once before a move, and only for a room that could be fled in a kept order.
    Order(Vec<Card>),
}

impl<A> From<A> for Sighting<A> {
    fn from(action: A) -> Self {
        Self::Move(action)
    }
}

impl<A: fmt::Display> fmt::Display for Sighting<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(action) => action.fmt(f),
            Self::Cards(cards) => pad(f, format_args!("{}", Spaced(cards.iter()))),
            Self::Order(cards) => pad(f, format_args!("order {}", Spaced(cards.iter()))),
        }
    }
}

impl<A: FromStr<Err = ParseError>> FromStr for Sighting<A> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut is_order = false;
        let cards = Scanner::read_all(text, |text| {
            is_order = text.accept("order");
            scan_cards(text)
        });
        match cards {
            // A game of the user's own may have a move that starts with the same word.
            cards if is_order => text.parse().map(Self::Move).or(cards.map(Self::Order)),
            Err(_) if starts_with_word(text) => text.parse().map(Self::Move),
            cards => cards.map(Self::Cards),
        }
    }
}

/// Reads cards in order, or `-` for none. A card may come twice, since a game may have two packs.
fn scan_cards(text: &mut Scanner<'_>) -> Result<Vec<Card>, ParseError> {
    let mut cards = Vec::new();
    if text.accept("-") {
        return Ok(cards);
    }
    while !text.is_at_end() {
        if cards.len() == MAX_CARDS {
            return Err(text.error("at most 104 cards"));
        }
        cards.push(text.card()?);
        text.accept(",");
    }
    Ok(cards)
}

/// Whether `text` starts with three letters, as every move does and no card does. This decides
/// whether a slip is explained as a mistyped move or as a mistyped card.
fn starts_with_word(text: &str) -> bool {
    let start = text.trim_start().as_bytes().first_chunk::<3>();
    start.is_some_and(|start| start.iter().all(u8::is_ascii_alphabetic))
}
