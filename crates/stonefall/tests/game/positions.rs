//! Cards and positions from notation, for the other files.

use cards_testkit::{json, list, merged};
use serde_json::{Value, json};
use stonefall::{Card, STONE, Setup, Slot, Stonefall};

pub(crate) fn card(name: &str) -> Card {
    name.parse().unwrap()
}

/// The cards of a list such as `2C 3H`, in its order.
pub(crate) fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

/// A stored position on the last floor and without Jesters, except for any `other_fields`.
/// `floor` names its monsters from slot 0, with `-` for an empty slot.
pub(crate) fn document(hand: &str, floor: &str, other_fields: Value) -> Value {
    let mut slots = json!([null, null, null]);
    for (slot, name) in floor.split_whitespace().enumerate() {
        if name != "-" {
            slots[slot] = json!({"card": name, "damage": 0, "shield": 0});
        }
    }
    let fields = json!({"hand": list(hand), "floor": slots, "stone": true, "jesters": 0});
    let base = merged(json(&Setup::default()), fields);
    merged(base, other_fields)
}

/// The game that [`document`] describes.
pub(crate) fn position(hand: &str, floor: &str, other_fields: Value) -> Stonefall {
    serde_json::from_value(document(hand, floor, other_fields)).unwrap()
}

/// The cards of a new game's floor as they were dealt. An empty slot is where the Stone was.
pub(crate) fn first_floor(game: &Stonefall) -> Vec<Card> {
    let card_in = |slot| game.floor().get(slot).map_or(STONE, |monster| monster.card());
    Slot::ALL.into_iter().map(card_in).collect()
}
