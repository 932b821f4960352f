//! What the player knows.

use std::collections::HashMap;

use scoundrel::*;
use serde_json::json;

use crate::rules::position;
use cards_testkit::{assert_even, play, rng};

#[test]
fn fled_rooms_stay_at_the_bottom_in_groups() {
    let mut game = position("5C 4C 3C 2C", "2H 3H 4H 5H 6H 7H 8H 10H 9H 2D 3D 4D", json!({}));
    play(&mut game, "flee, drink 2H, drink 3H, drink 4H, flee");
    let view = game.view(Player::FIRST);
    assert_eq!(view.dungeon().to_string(), "(4D) (2C 3C 4C 5C) (5H 6H 7H 8H)");
    let (mut rng, mut orders) = (rng(0), HashMap::new());
    (0..20_000)
        .for_each(|_| *orders.entry(view.sample(&mut rng).dungeon().to_vec()).or_insert(0) += 1);
    assert_even(&orders, 24 * 24);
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
    let more =
        json!({"health": 17, "weapon": "5D", "last_kill": "8S", "potion_used": true, "fled": true});
    let game = position("8C 3H", "9S 2C", more);
    let table = "Health:  17 of 20\nWeapon:  5D (last kill 8S)\nRoom:    8C 3H (reached by fleeing) (potion used)";
    assert_eq!(game.to_string(), format!("{table}\nDungeon: 9S 2C"));
    assert_eq!(game.view(Player::FIRST).to_string(), format!("{table}\nDungeon: (2C 9S)"));
    assert_eq!(
        format!("{:?} {:?}", game.room(), position("2H", "", json!({})).legal_actions()),
        "[8C, 3H] [Drink(2H)]"
    );
}
