//! What a position may and may not be.

use cards_testkit::{assert_refused, json, merged, play};
use scoundrel::{DECK, Game, Player, Scoundrel, ScoundrelView, Setup, SetupError};
use serde_json::{Value, json};

use crate::positions::{card, cards, document, position};

/// Asserts that the position doesn't load, and that the error contains `cause`.
#[track_caller]
fn refused(room: &str, dungeon: &str, other_fields: Value, cause: &str) {
    assert_refused::<Scoundrel>(document(room, dungeon, other_fields), cause);
}

#[test]
fn no_card_is_in_two_places() {
    refused("2C 3C", "2C", json!({}), "2C appears twice");
    refused("2C 3C", "4C 4C", json!({}), "4C appears twice");
    refused("2D", "", json!({"weapon": "2D"}), "2D appears twice");
    refused("2C", "", json!({"weapon": "2D", "last_kill": "2C"}), "2C appears twice");
}

#[test]
fn a_setup_and_a_stored_view_are_refused_a_card_twice_too() {
    let mut setup = Setup::default();
    setup.room = cards("2C 3C");
    setup.dungeon = cards("4C 4C");
    assert_eq!(Scoundrel::try_from(setup), Err(SetupError::CardTwice(card("4C"))));

    let view = json(&position("2C 3C", "4C", json!({})).view(Player::FIRST));
    let with_dungeon = |dungeon: Value| merged(view.clone(), json!({"dungeon": dungeon}));
    assert_refused::<ScoundrelView>(with_dungeon(json!([["4C"], ["4C"]])), "4C appears twice");
    assert_refused::<ScoundrelView>(with_dungeon(json!([["2C"]])), "2C appears twice");
}

#[test]
fn each_card_is_in_the_game_and_has_the_role_of_its_place() {
    refused("AH", "", json!({}), "AH is not in the game");
    refused("2C", "", json!({"weapon": "2H"}), "2H is not a weapon");
    refused("2C", "", json!({"weapon": "2D", "last_kill": "3D"}), "3D is not a monster");
}

#[test]
fn a_last_kill_needs_a_weapon() {
    refused("2C", "", json!({"last_kill": "3C"}), "no weapon");
}

#[test]
fn health_is_from_minus_13_to_20() {
    refused("2C", "", json!({"health": 21}), "health is 21, but must be from -13 to 20");
    refused("2C", "", json!({"health": -14}), "health is -14");
}

#[test]
fn a_room_has_at_most_four_cards() {
    refused("2C 3C 4C 5C 6C", "", json!({}), "at most 4");

    let mut setup = Setup::default();
    setup.room = DECK.iter().take(5).collect();
    assert_eq!(Scoundrel::try_from(setup), Err(SetupError::RoomTooLarge));
}

#[test]
fn a_finished_room_would_have_been_replaced() {
    refused("", "2C", json!({}), "next room");
    refused("", "2C", json!({"health": 0}), "next room");
    refused("3C", "2C", json!({}), "next room");
    refused("", "2C", json!({"rules": {"fourth_card": "optional"}}), "next room");
}

#[test]
fn a_bonus_is_a_potions_value_in_a_game_won_at_full_health() {
    refused("2C", "", json!({"bonus": 5}), "bonus is 5");
    refused("", "", json!({"bonus": 5, "health": 19}), "bonus is 5");
    refused("", "", json!({"bonus": 1}), "bonus is 1");
    refused("", "", json!({"bonus": 11}), "bonus is 11");
    assert_eq!(position("", "", json!({"bonus": 2})).bonus(), 2);
    assert_eq!(position("", "", json!({"bonus": 10})).bonus(), 10);
}

#[test]
fn the_known_groups_fit_the_dungeon() {
    refused("2C 3C", "4C 5C", json!({"dungeon_groups": [1]}), "groups");
    refused("2C 3C", "4C 5C", json!({"dungeon_groups": [2, 0]}), "groups");
    refused("2C 3C", "4C 5C", json!({"dungeon_groups": [1, 255]}), "groups");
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
