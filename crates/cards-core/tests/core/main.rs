//! The crate's tests, in one program so that they link once.

mod batch;
mod cards;
mod chance;
#[cfg(feature = "serde")]
mod codes;
mod conformance;
mod deck;
mod follow;
mod game;
mod notation;
mod outcome;
mod record;
mod secrecy;
#[cfg(feature = "serde")]
mod stored;

use cards_core::Card;

/// Cards in order, from their notation.
fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}
