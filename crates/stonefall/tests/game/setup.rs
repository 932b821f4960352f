//! What a position may and may not be.

use cards_testkit::{assert_refused, json, list, merged, play};
use serde_json::{Value, json};
use stonefall::{Game, Player, Setup, SetupError, Stonefall, StonefallView};

use crate::positions::{card, cards, document, position};

/// Asserts that the position doesn't load, and that the error contains `cause`.
#[track_caller]
fn refused(hand: &str, floor: &str, other_fields: Value, cause: &str) {
    assert_refused::<Stonefall>(document(hand, floor, other_fields), cause);
}

/// A stored floor whose one monster is the 7 of clubs.
fn wounded_seven(damage: u8, shield: u8) -> Value {
    json!([{"card": "7C", "damage": damage, "shield": shield}, null, null])
}

#[test]
fn no_card_of_a_pack_is_in_two_places() {
    refused("2C 2C", "7C", json!({}), "2C appears twice");
    refused("2C", "7C", json!({"tavern": ["2C"]}), "2C appears twice");
    refused("2C", "7C", json!({"discard": ["2C"]}), "2C appears twice");
    refused("2C", "7C", json!({"monsters": list("7C 8C 9C")}), "7C appears twice");
    refused("2C", "7C", json!({"monsters": list("8C 8C 9C")}), "8C appears twice");
}

#[test]
fn a_setup_and_a_stored_view_are_refused_a_card_twice_too() {
    let game = position("2C", "7C", json!({}));
    let mut setup = Setup::from(&game);
    setup.tavern = cards("4C 4C");
    assert_eq!(Stonefall::try_from(setup), Err(SetupError::CardTwice(card("4C"))));

    let view = json(&game.view(Player::FIRST));
    let with_tavern = |tavern: Value| merged(view.clone(), json!({"tavern": tavern}));
    assert_refused::<StonefallView>(with_tavern(json!([["4C"], ["4C"]])), "4C appears twice");
    assert_refused::<StonefallView>(with_tavern(json!([["2C"]])), "2C appears twice");
}

#[test]
fn each_card_is_in_its_own_pack() {
    refused("JC", "7C", json!({}), "JC is not a Tavern card");
    refused("2C", "7H", json!({}), "7H is not a monster");
    refused("2C", "AD", json!({"stone": false}), "AD is not a monster");
}

#[test]
fn a_hand_has_at_most_eight_cards() {
    refused("2C 3C 4C 5C 6C 7C 8C 9C 10C", "7C", json!({}), "9 cards");
}

#[test]
fn there_are_no_more_jesters_than_the_rules_give() {
    refused("2C", "7C", json!({"jesters": 2, "rules": {"jesters": 1}}), "2 jesters");
    refused("2C", "7C", json!({"rules": {"jesters": 3}}), "0 to 2 jesters");
}

#[test]
fn a_monster_is_alive_and_its_shield_stops_at_its_strength() {
    refused("2C", "", json!({"floor": wounded_seven(7, 0)}), "7C must have less damage");
    refused("2C", "", json!({"floor": wounded_seven(0, 8)}), "no more shield");

    let at_both_limits = position("2C", "", json!({"floor": wounded_seven(6, 7)}));
    assert_eq!(at_both_limits.floor().health(), 1);
    assert_eq!(at_both_limits.floor().attack(), 0);
}

#[test]
fn a_shield_is_of_the_kind_that_the_rules_have() {
    let on_a_monster = json!({"floor": wounded_seven(0, 1), "rules": {"shield": "floor"}});
    refused("2C", "", on_a_monster, "`shield` option");
    refused("2C", "7C", json!({"floor_shield": 1}), "`shield` option");
}

#[test]
fn a_floor_has_three_slots() {
    refused("2C", "", json!({"floor": [null]}), "three slots");
}

#[test]
fn there_is_exactly_one_stone() {
    refused("2C", "7C", json!({"stone": false}), "Stone");
    refused("2C", "7C", json!({"monsters": list("AD 8C 9C")}), "Stone");
    refused("2C", "7C", json!({"monsters": list("AD AD 9C"), "stone": false}), "Stone");
}

#[test]
fn the_monsters_deck_holds_whole_floors() {
    refused("2C", "7C", json!({"monsters": ["8C"]}), "whole floors");
}

#[test]
fn a_cleared_floor_would_have_been_replaced() {
    refused("2C", "", json!({"monsters": list("7C 8C 9C")}), "next floor");
    refused("2C", "", json!({"floor_shield": 1, "rules": {"shield": "floor"}}), "floor is cleared");
}

#[test]
fn step_four_ends_once_the_attack_is_covered() {
    refused("2C", "7C", json!({"absorbed": 7}), "already covers");
    refused("2C", "", json!({"absorbed": 0}), "already covers");
    assert_eq!(position("2C", "7C", json!({"absorbed": 6})).owed(), 1);
}

#[test]
fn the_known_groups_fit_the_tavern() {
    refused("2C", "7C", json!({"tavern": ["3C"], "tavern_groups": [2]}), "groups");
}

#[test]
fn counters_at_their_limits_do_not_overflow() {
    let fields = json!({
        "rules": {"shield": "floor"},
        "floor_shield": 255,
        "discard": ["9C"],
        "chance": {"events": u32::MAX},
    });
    let mut game = position("2S 2H", "KC", fields);
    play(&mut game, "play 2S 2H at 0");
    assert_eq!(game.floor().shield(), 255);
    assert_eq!(game.chance().events(), 0);
}

#[test]
fn a_stored_slot_is_one_of_three() {
    cards_testkit::assert_refused::<stonefall::Slot>(3.into(), "a slot is 0, 1 or 2");
}
