//! Small positions, built from notation.

use cards_testkit::{list, merged};
use scout::{Scout, Setup};
use serde_json::{Value, json};

/// The stored form of a match's last round, with seat 0 to move.
///
/// `hands` are separated by `|`, and the `active` set is the last seat's. The fields of `changes`
/// replace the document's own.
pub(crate) fn document(hands: &str, active: &str, changes: Value) -> Value {
    let players = hands.split('|').count();
    // Two players have a reserve in their first round, so they are put in their second.
    let round = if players == 2 { 1 } else { 0 };
    let seat = |hand: &str| {
        json!({
            "hand": list(hand),
            "captured": [],
            "chips": if players == 2 { 3 } else { 0 },
            "token": players > 2,
            "scores": vec![0; round],
        })
    };
    let document = json!({
        "game": "scout",
        "format": 1,
        "rules": {"players": players, "rounds": round + 1},
        "round": round,
        "phase": "turn",
        "to_move": 0,
        "seats": hands.split('|').map(seat).collect::<Value>(),
        "active": list(active),
        "owner": if active.is_empty() { None } else { Some(players - 1) },
        "scouts": 0,
        "turns": 0,
        "reserve": [],
    });
    merged(document, changes)
}

/// The game that [`document`] describes, with no changes.
pub(crate) fn position(hands: &str, active: &str) -> Scout {
    position_with(hands, active, json!({}))
}

/// The game that [`document`] describes.
pub(crate) fn position_with(hands: &str, active: &str, changes: Value) -> Scout {
    serde_json::from_value(document(hands, active, changes)).unwrap()
}

/// `game` after `change` has been made to its setup.
pub(crate) fn changed(game: &Scout, change: impl FnOnce(&mut Setup)) -> Scout {
    let mut setup = Setup::from(game);
    change(&mut setup);
    setup.try_into().unwrap()
}

/// `game` with another number of chips for one seat.
pub(crate) fn with_chips(game: &Scout, seat: usize, chips: u16) -> Scout {
    changed(game, |setup| setup.seats[seat].chips = chips)
}
