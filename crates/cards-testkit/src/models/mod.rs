//! A plain reference model of each game, written from its rules page.

mod scoundrel;
mod scout;
mod stonefall;

use std::collections::BTreeSet;

use cards_core::{Card, CardSet};

/// The cards of `deck`, except for those that are a group of their own, whose place is known.
fn cards_of_unknown_place(deck: &[Card], groups: impl Iterator<Item = CardSet>) -> Vec<String> {
    let known: Vec<Card> = groups.filter(|group| group.len() == 1).flatten().collect();
    deck.iter().filter(|card| !known.contains(card)).map(Card::to_string).collect()
}

fn names<C: ToString>(cards: impl IntoIterator<Item = C>) -> BTreeSet<String> {
    cards.into_iter().map(|card| card.to_string()).collect()
}
