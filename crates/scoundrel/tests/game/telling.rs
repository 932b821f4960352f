//! What a player is told: why a game is over, and the rules in short.

use cards_testkit::presenting::short_rules_text;
use cards_testkit::{for_all_positions, json, play};
use scoundrel::{Ending, FourthCard, Game, Player, Rules, Scoundrel};
use serde_json::json;

use crate::positions::position;

fn ending_after(room: &str, dungeon: &str, health: i8, action: &str) -> Ending {
    let mut game = position(room, dungeon, json!({"health": health}));
    play(&mut game, action);
    game.view(Player::SPECTATOR).ending().unwrap()
}

#[test]
fn an_escape_tells_the_health_and_any_bonus() {
    let hurt = ending_after("5S", "", 12, "fight 5S bare");
    assert_eq!(hurt.to_string(), "You got through the dungeon with 7 health.");
    let healed = ending_after("4H", "", 18, "drink 4H");
    assert_eq!(json(&healed), json!({"escaped": {"health": 20, "bonus": 4}}));
    assert!(healed.to_string().ends_with("20 health. Your last potion adds 4 points."));
}

#[test]
fn a_death_tells_the_health_and_any_unfought_monsters() {
    let early = ending_after("9S 3C 2H 2D", "KS 7D", 5, "fight 9S bare");
    assert_eq!(json(&early), json!({"died": {"health": -4, "unfought": 16}}));
    let on_the_last_card = ending_after("5S", "", 5, "fight 5S bare");
    assert_eq!(on_the_last_card.to_string(), "That fight took your health to 0.");
}

#[test]
fn a_game_has_an_ending_exactly_when_it_is_over() {
    for_all_positions::<Scoundrel>(30, |game| {
        assert_eq!(game.view(Player::FIRST).ending().is_some(), game.is_over());
    });
}

#[test]
fn the_short_rules_follow_each_option() {
    let usual = short_rules_text::<Scoundrel>(Rules::default());
    let other =
        short_rules_text::<Scoundrel>(Rules::ORIGINAL.with_fourth_card(FourthCard::Optional));
    for phrase in ["The fourth stays", "weaker than", "shuffled"] {
        assert!(usual.contains(phrase) && !other.contains(phrase), "{phrase}");
    }
    for phrase in ["take the fourth too", "no stronger than", "in their order"] {
        assert!(other.contains(phrase) && !usual.contains(phrase), "{phrase}");
    }
}
