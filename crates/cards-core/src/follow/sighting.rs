//! The reports of a solo game.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::notation::{Scanner, Spaced, pad};
use crate::{Card, ParseError};

/// More than two packs.
const MOST_CARDS: usize = 104;

/// What the player of a solo game reports to a [`Follower`](super::Follower).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sighting<A> {
    /// The player's move, in its usual notation.
    Move(A),
    /// The cards that were asked for, in the order in which they came: `KS 9C 2D 4H`.
    Cards(Vec<Card>),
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
        }
    }
}

impl<A: FromStr<Err = ParseError>> FromStr for Sighting<A> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_move =
            text.trim_start().chars().take(3).filter(char::is_ascii_alphabetic).count() == 3;
        let cards = Scanner::read_all(text, |text| {
            let mut cards = Vec::new();
            // A name may come twice, since a game may have two packs.
            while !text.accept("-") && !text.is_at_end() && cards.len() < MOST_CARDS {
                cards.push(text.card()?);
                text.accept(",");
            }
            Ok(cards)
        });
        cards
            .map(Self::Cards)
            .or_else(|error| if is_move { text.parse().map(Self::Move) } else { Err(error) })
    }
}
