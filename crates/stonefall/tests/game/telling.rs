//! What a player is told: the floor's number, each suit's power, why a game is over, and the rules
//! in short.

use cards_testkit::presenting::short_rules_text;
use cards_testkit::{for_all_positions, json, list, play};
use serde_json::json;
use stonefall::{Difficulty, Ending, FLOORS, Game, Player, Power, Rules, Shield, Stonefall};

use crate::positions::position;

fn ending_after(hand: &str, floor: &str, action: &str) -> Ending {
    let mut game = position(hand, floor, json!({}));
    play(&mut game, action);
    game.view(Player::SPECTATOR).ending().unwrap()
}

#[test]
fn clearing_the_last_floor_is_an_escape_even_with_no_cards() {
    let ending = ending_after("5H", "5S", "play 5H at 0");
    assert_eq!(ending, Ending::Escaped);
    assert_eq!(ending.to_string(), "You cleared the last floor, and escape with the Stone.");
}

#[test]
fn an_empty_hand_with_nothing_owed_is_out_of_cards() {
    let mut game = position("2H 9H", "5S", json!({}));
    play(&mut game, "play 2H at 0");
    play(&mut game, "discard 9H");
    let ending = game.view(Player::FIRST).ending().unwrap();
    assert_eq!(ending, Ending::OutOfCards);
    assert_eq!(json(&ending), "out_of_cards");
    assert_eq!(ending.to_string(), "You have no card to play, and no Jester.");
}

#[test]
fn an_attack_that_cannot_be_covered_overwhelms() {
    let ending = ending_after("2H 4H", "9S", "play 2H at 0");
    assert_eq!(json(&ending), json!({"overwhelmed": {"owed": 9, "worth": 4}}));
    assert!(
        ending.to_string().starts_with("Your hand is worth 4, which can't cover an attack of 9")
    );
}

#[test]
fn a_game_has_an_ending_exactly_when_it_is_over() {
    for_all_positions::<Stonefall>(30, |game| {
        assert_eq!(game.view(Player::FIRST).ending().is_some(), game.is_over());
    });
}

#[test]
fn the_floors_are_numbered_up_to_nine() {
    let mut game = position("5H 6H", "5S", json!({"monsters": list("2C 3C 4C")}));
    assert_eq!(game.view(Player::FIRST).floor_number(), 8);
    play(&mut game, "play 5H at 0");
    assert_eq!(game.view(Player::FIRST).floor_number(), 9);
    assert_eq!(FLOORS, 9);
}

#[test]
fn each_suit_has_its_power() {
    let legend = Power::ALL.map(|power| format!("{} {power}", power.suit()));
    assert_eq!(legend, ["C doubles", "D draws", "H heals", "S shields"]);
}

#[test]
fn the_short_rules_follow_each_option() {
    let usual = short_rules_text::<Stonefall>(Rules::default());
    let rules = Rules::default().with_difficulty(Difficulty::Hard).with_shield(Shield::Floor);
    let other = short_rules_text::<Stonefall>(rules.with_jesters(0).unwrap());
    for phrase in ["J 11", "that monster's attack", "start with 2"] {
        assert!(usual.contains(phrase) && !other.contains(phrase), "{phrase}");
    }
    for phrase in ["J 16", "the whole floor's attack", "start with 0"] {
        assert!(other.contains(phrase) && !usual.contains(phrase), "{phrase}");
    }
}
