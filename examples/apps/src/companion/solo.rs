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

/// Whether `report` turns up `card`.
pub(super) fn turns_up<A>(report: &Sighting<A>, card: Card) -> bool {
    matches!(report, Sighting::Cards(cards) if cards.contains(&card))
}

/// Which of the cards `in_sight` was most likely typed for one that is `missing` from them: one of
/// its rank, or else of its suit.
pub(super) fn mistyped_for(missing: Card, in_sight: CardSet) -> Option<Card> {
    let of_its_rank = in_sight & missing.rank().cards();
    let of_its_suit = in_sight & missing.suit().cards();
    of_its_rank.first().or(of_its_suit.first()).or(in_sight.first())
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
