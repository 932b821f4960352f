//! Cards and positions from notation, for the other files.

use cards_testkit::{json, list, merged};
use scoundrel::{Card, Scoundrel, Setup};
use serde_json::{Value, json};

pub(crate) fn card(name: &str) -> Card {
    name.parse().unwrap()
}

/// The cards of a list such as `2C 3H`, in its order.
pub(crate) fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

/// A stored position at full health and without a weapon, except for any `other_fields`.
pub(crate) fn document(room: &str, dungeon: &str, other_fields: Value) -> Value {
    let card_fields = json!({"room": list(room), "dungeon": list(dungeon)});
    let base = merged(json(&Setup::default()), card_fields);
    merged(base, other_fields)
}

/// The game that [`document`] describes.
pub(crate) fn position(room: &str, dungeon: &str, other_fields: Value) -> Scoundrel {
    serde_json::from_value(document(room, dungeon, other_fields)).unwrap()
}
