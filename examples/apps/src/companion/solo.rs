//! What the two solo games' reports have in common.

use cards_core::follow::Sighting;
use cards_core::{Card, CardSet};

/// The player's move, if `report` is one.
pub(super) fn own_action<A: Copy>(report: &Sighting<A>) -> Option<A> {
    match report {
        Sighting::Move(action) => Some(*action),
        _ => None,
    }
}

/// Whether `report` turns up any of the `cards`.
pub(super) fn turns_up<A>(report: &Sighting<A>, cards: impl Into<CardSet>) -> bool {
    let wanted = cards.into();
    matches!(report, Sighting::Cards(seen) if seen.iter().any(|&card| wanted.contains(card)))
}

/// Those of the cards `in_sight` that were most likely typed for one that is `missing` from them:
/// the ones of its rank, or else of its suit, or else all.
pub(super) fn mistyped_for(missing: Card, in_sight: CardSet) -> CardSet {
    let alike = [missing.rank().cards(), missing.suit().cards()].map(|cards| cards & in_sight);
    alike.into_iter().find(|cards| !cards.is_empty()).unwrap_or(in_sight)
}

/// Each way to put the `right` card in place of a `wrong` one in `report`. `in_move` does that for a
/// move, if it has the wrong card.
pub(super) fn corrections<A: Copy>(
    report: &Sighting<A>,
    wrong: Card,
    right: Card,
    in_move: impl FnOnce(A) -> Option<A>,
) -> Vec<Sighting<A>> {
    let in_list = |cards: &[Card]| -> Vec<Vec<Card>> {
        let places = (0..cards.len()).filter(|&place| cards[place] == wrong);
        places.map(|place| [&cards[..place], &[right], &cards[place + 1..]].concat()).collect()
    };
    match report {
        Sighting::Move(action) => in_move(*action).into_iter().map(Sighting::Move).collect(),
        Sighting::Cards(cards) => in_list(cards).into_iter().map(Sighting::Cards).collect(),
        Sighting::Order(cards) => in_list(cards).into_iter().map(Sighting::Order).collect(),
        _ => Vec::new(),
    }
}
