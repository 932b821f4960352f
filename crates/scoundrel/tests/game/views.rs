//! What the player knows.

use std::collections::HashMap;

use cards_testkit::{assert_even, play, rng};
use scoundrel::{Game, Player, View};
use serde_json::json;

use crate::positions::position;

#[test]
fn fled_rooms_stay_at_the_bottom_in_groups() {
    let mut game = position("5C 4C 3C 2C", "2H 3H 4H 5H 6H 7H 8H 10H 9H 2D 3D 4D", json!({}));
    play(&mut game, "flee, drink 2H, drink 3H, drink 4H, flee");
    let view = game.view(Player::FIRST);
    assert_eq!(view.dungeon().to_string(), "(4D) (2C 3C 4C 5C) (5H 6H 7H 8H)");

    let mut rng = rng(0);
    let mut counts = HashMap::new();
    for _ in 0..20_000 {
        let order = view.sample(&mut rng).dungeon().to_vec();
        *counts.entry(order).or_insert(0) += 1;
    }
    let orders_of_four_cards = 4 * 3 * 2;
    assert_even(&counts, orders_of_four_cards * orders_of_four_cards);
}

#[test]
fn a_kept_order_is_known() {
    let mut game =
        position("5C 4C 3C 2C", "2H 3H 4H 5H 7H 6H", json!({"rules": {"flee_order": "kept"}}));
    play(&mut game, "flee");
    assert_eq!(game.view(Player::FIRST).dungeon().to_string(), "(6H 7H) (5C) (4C) (3C) (2C)");
}

#[test]
fn a_game_and_its_view_print_the_table() {
    let fields =
        json!({"health": 17, "weapon": "5D", "last_kill": "8S", "potion_used": true, "fled": true});
    let game = position("8C 3H", "9S 2C", fields);
    let table = "Health:  17 of 20\n\
                 Weapon:  5D (last kill 8S)\n\
                 Room:    8C 3H (reached by fleeing) (potion used)";
    assert_eq!(game.to_string(), format!("{table}\nDungeon: 9S 2C"));
    assert_eq!(game.view(Player::FIRST).to_string(), format!("{table}\nDungeon: (2C 9S)"));
}

#[test]
fn a_missing_weapon_and_an_empty_dungeon_print_as_dashes() {
    let game = position("2H", "", json!({}));
    assert_eq!(game.to_string(), "Health:  20 of 20\nWeapon:  -\nRoom:    2H\nDungeon: -");
}

#[test]
fn a_room_and_an_action_list_debug_as_lists() {
    assert_eq!(format!("{:?}", position("8C 3H", "", json!({})).room()), "[8C, 3H]");
    assert_eq!(format!("{:?}", position("2H", "", json!({})).legal_actions()), "[Drink(2H)]");
}
