//! What the player knows.

use std::collections::HashMap;

use cards_testkit::{assert_even, list, play, rng};
use serde_json::json;
use stonefall::{Game, Player, Rules, Slot, Stonefall, View};

use crate::positions::position;

#[test]
fn healed_cards_stay_under_the_tavern_as_a_group() {
    let mut game =
        position("3H", "KC", json!({"tavern": list("9C 8C"), "discard": list("2C 3C 4C")}));
    play(&mut game, "play 3H at 0");
    let view = game.view(Player::FIRST);
    assert_eq!(view.tavern().to_string(), "(8C 9C) (2C 3C 4C)");

    let mut rng = rng(0);
    let mut counts = HashMap::new();
    for _ in 0..2000 {
        let order = view.sample(&mut rng).tavern().to_vec();
        *counts.entry(order).or_insert(0) += 1;
    }
    let orders_of_two_cards = 2;
    let orders_of_three_cards = 3 * 2;
    assert_even(&counts, orders_of_two_cards * orders_of_three_cards);
}

#[test]
fn a_game_and_its_view_print_the_table() {
    let fields = json!({
        "rules": {"shield": "floor"},
        "tavern": list("9C 8C"),
        "absorbed": 1,
        "floor_shield": 2,
    });
    let game = position("3H", "- 5C", fields);
    let lines = [
        "Floor:    health 5, attack 3 after a shield of 2",
        "  slot 0: -",
        "  slot 1: 5C (health 5, attack 5)",
        "  slot 2: -",
        "Hand:     3H (must absorb 2)",
        "Jesters:  0",
        "Stone:    held",
        "Discard:  -",
    ];
    let table = lines.join("\n");
    assert_eq!(game.to_string(), format!("{table}\nTavern:   9C 8C\nMonsters: -"));
    let view = game.view(Player::FIRST);
    assert_eq!(view.to_string(), format!("{table}\nTavern:   (8C 9C)\nMonsters: -"));
}

#[test]
fn a_new_table_prints_no_shield_and_no_attack_to_absorb() {
    let text = Stonefall::new(Rules::default(), 42).to_string();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[0], "Floor:    health 18, attack 18");
    assert_eq!(lines[4], "Hand:     2C 4C 4H 5S 7S 8C 10C 10D");
    assert_eq!(lines[6], "Stone:    not found yet");
}

#[test]
fn an_action_list_debugs_as_a_list() {
    let game = position("3H", "2C", json!({"absorbed": 0}));
    assert_eq!(format!("{:?}", game.legal_actions()), "[Discard(3H)]");
}

#[test]
fn a_floor_debugs_as_its_monsters() {
    let game = position("3H", "2C", json!({}));
    let floor = game.floor();
    let text = format!("{floor:?}");
    for slot in Slot::ALL {
        assert!(text.contains(&format!("{:?}", floor.get(slot))), "{text}");
    }
}
