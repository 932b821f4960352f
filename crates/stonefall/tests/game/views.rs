//! What the player knows.

use std::collections::HashMap;

use serde_json::json;
use stonefall::*;

use crate::rules::position;
use cards_testkit::{assert_even, list, play, rng};

#[test]
fn healed_cards_stay_under_the_tavern_as_a_group() {
    let mut game =
        position("3H", "KC", json!({"tavern": list("9C 8C"), "discard": list("2C 3C 4C")}));
    play(&mut game, "play 3H at 0");
    let view = game.view(Player::FIRST);
    assert_eq!(view.tavern().to_string(), "(8C 9C) (2C 3C 4C)");
    let (mut rng, mut orders) = (rng(0), HashMap::new());
    (0..2000)
        .for_each(|_| *orders.entry(view.sample(&mut rng).tavern().to_vec()).or_insert(0) += 1);
    assert_even(&orders, 2 * 6);
}

#[test]
fn a_game_and_its_view_print_the_table() {
    let more = json!({"tavern": list("9C 8C"), "absorbed": 1, "floor_shield": 2, "rules": {"shield": "floor"}});
    let game = position("3H", "- 5C", more);
    let table = "Floor:    health 5, attack 3 after a shield of 2\n  slot 0: -\n  slot 1: 5C (health 5, attack 5)\n  slot 2: -\n\
                 Hand:     3H (must absorb 2)\nJesters:  0\nStone:    held\nDiscard:  -";
    assert_eq!(game.to_string(), format!("{table}\nTavern:   9C 8C\nMonsters: -"));
    assert_eq!(
        game.view(Player::FIRST).to_string(),
        format!("{table}\nTavern:   (8C 9C)\nMonsters: -")
    );
    assert_eq!(format!("{:?}", game.legal_actions()), "[Discard(3H)]");
}
