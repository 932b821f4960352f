//! What a position may and may not be.

use serde_json::json;
use stonefall::*;

use crate::rules::{document, position};
use cards_testkit::{assert_refused, list, play};

#[test]
fn inconsistent_positions_are_refused_with_the_cause() {
    let wounded =
        |damage, shield| json!([{"card": "7C", "damage": damage, "shield": shield}, null, null]);
    for (hand, floor, more, cause) in [
        ("2C 2C", "7C", json!({}), "2C appears twice"),
        ("2C", "7C", json!({"tavern": ["2C"]}), "2C appears twice"),
        ("2C", "7C", json!({"discard": ["2C"]}), "2C appears twice"),
        ("2C", "7C", json!({"monsters": list("7C 8C 9C")}), "7C appears twice"),
        ("JC", "7C", json!({}), "JC is not a Tavern card"),
        ("2C", "7H", json!({}), "7H is not a monster"),
        ("2C", "AD", json!({"stone": false}), "AD is not a monster"),
        ("2C 3C 4C 5C 6C 7C 8C 9C 10C", "7C", json!({}), "9 cards"),
        ("2C", "7C", json!({"jesters": 2, "rules": {"jesters": 1}}), "2 jesters"),
        ("2C", "7C", json!({"rules": {"jesters": 3}}), "0 to 2 jesters"),
        ("2C", "", json!({"floor": wounded(7, 0)}), "7C must have less damage"),
        ("2C", "", json!({"floor": wounded(0, 8)}), "no more shield"),
        (
            "2C",
            "",
            json!({"floor": wounded(0, 1), "rules": {"shield": "floor"}}),
            "`shield` option",
        ),
        ("2C", "7C", json!({"floor_shield": 1}), "`shield` option"),
        ("2C", "", json!({"floor": [null]}), "three slots"),
        ("2C", "7C", json!({"stone": false}), "Stone"),
        ("2C", "7C", json!({"monsters": list("AD 8C 9C")}), "Stone"),
        ("2C", "7C", json!({"monsters": list("AD AD 9C"), "stone": false}), "Stone"),
        ("2C", "7C", json!({"monsters": ["8C"]}), "whole floors"),
        ("2C", "", json!({"monsters": list("7C 8C 9C")}), "next floor"),
        ("2C", "", json!({"floor_shield": 1, "rules": {"shield": "floor"}}), "floor is cleared"),
        ("2C", "7C", json!({"absorbed": 7}), "already covers"),
        ("2C", "", json!({"absorbed": 0}), "already covers"),
        ("2C", "7C", json!({"tavern": ["3C"], "tavern_groups": [2]}), "groups"),
    ] {
        assert_refused::<Stonefall>(document(hand, floor, more), cause);
    }
}

#[test]
fn counters_at_their_limits_do_not_overflow() {
    let more = json!({"floor_shield": 255, "rules": {"shield": "floor"}, "discard": ["9C"], "chance": {"events": u32::MAX}});
    let mut game = position("2S 2H", "KC", more);
    play(&mut game, "play 2S 2H at 0");
    assert_eq!((game.floor().shield(), game.chance().events()), (255, 0));
}
