//! What a position may and may not be.

use scoundrel::*;
use serde_json::json;

use crate::rules::{document, position};
use cards_testkit::{assert_refused, play};

#[test]
fn inconsistent_positions_are_refused_with_the_cause() {
    for (room, dungeon, more, cause) in [
        ("2C 3C", "2C", json!({}), "2C appears twice"),
        ("2D", "", json!({"weapon": "2D"}), "2D appears twice"),
        ("2C", "", json!({"weapon": "2D", "last_kill": "2C"}), "2C appears twice"),
        ("AH", "", json!({}), "AH is not in the game"),
        ("2C", "", json!({"weapon": "2H"}), "2H is not a weapon"),
        ("2C", "", json!({"weapon": "2D", "last_kill": "3D"}), "3D is not a monster"),
        ("2C", "", json!({"last_kill": "3C"}), "no weapon"),
        ("2C", "", json!({"health": 21}), "health is 21"),
        ("2C", "", json!({"health": -14}), "health is -14"),
        ("2C 3C 4C 5C 6C", "", json!({}), "at most 4"),
        ("", "2C", json!({}), "next room"),
        ("", "2C", json!({"health": 0}), "next room"),
        ("3C", "2C", json!({}), "next room"),
        ("", "2C", json!({"rules": {"fourth_card": "optional"}}), "next room"),
        ("2C", "", json!({"bonus": 5}), "bonus is 5"),
        ("", "", json!({"bonus": 5, "health": 19}), "bonus is 5"),
        ("", "", json!({"bonus": 1}), "bonus is 1"),
        ("", "", json!({"bonus": 11}), "bonus is 11"),
        ("2C 3C", "4C 5C", json!({"dungeon_groups": [1]}), "groups"),
        ("2C 3C", "4C 5C", json!({"dungeon_groups": [2, 0]}), "groups"),
        ("2C 3C", "4C 5C", json!({"dungeon_groups": [1, 255]}), "groups"),
    ] {
        assert_refused::<Scoundrel>(document(room, dungeon, more), cause);
    }
    let mut setup = Setup::default();
    setup.room = DECK.iter().take(5).collect();
    assert_eq!(Scoundrel::try_from(setup), Err(SetupError::RoomTooLarge));
}

#[test]
fn a_player_may_die_on_an_optional_fourth_card() {
    let game = position("", "2C", json!({"health": -13, "rules": {"fourth_card": "optional"}}));
    assert_eq!(game.outcome().unwrap().scores(), [-15]);
}

#[test]
fn the_chance_counter_wraps() {
    let mut game = position("2C 3C 4C 5C", "6C", json!({"chance": {"events": u32::MAX}}));
    play(&mut game, "flee");
    assert_eq!(game.chance().events(), 0);
}
