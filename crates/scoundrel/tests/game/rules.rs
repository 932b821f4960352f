//! One test for each rule, ruling and option.

use std::collections::HashSet;

use cards_testkit::{json, legal, list, play, refusal};
use scoundrel::{
    Action, CardSet, DECK, FleeOrder, FourthCard, Game, Rules, Scoundrel, WeaponLimit, value,
};
use serde_json::json;

use crate::positions::{card, position};

fn outcome(game: &Scoundrel) -> String {
    game.outcome().unwrap().to_string()
}

#[test]
fn a_game_has_44_cards_and_starts_at_20_health() {
    let game = Scoundrel::new(Rules::default(), 1);
    assert_eq!(game.health(), 20);
    assert_eq!(game.room().len(), 4);
    assert_eq!(game.dungeon().len(), 40);
    assert_eq!(game.weapon(), None);

    let dungeon: CardSet = game.dungeon().iter().copied().collect();
    assert_eq!(game.room().cards() | dungeon, DECK);
    assert_eq!((CardSet::ALL - DECK).to_string(), "AD AH JD JH QD QH KD KH");
}

#[test]
fn jack_to_ace_are_worth_11_to_14() {
    assert_eq!(value(card("10C")), 10);
    assert_eq!(value(card("JC")), 11);
    assert_eq!(value(card("QS")), 12);
    assert_eq!(value(card("KC")), 13);
    assert_eq!(value(card("AS")), 14);
}

#[test]
fn the_fourth_card_stays_and_three_are_dealt_behind_it() {
    let mut game = position("2C 3C 4C 5C", "6C 7C 8C 9C", json!({}));
    assert_eq!(play(&mut game, "fight 2C bare, fight 5C bare").new_room, None);
    let effect = play(&mut game, "fight 3C bare");
    assert_eq!(
        effect.to_string(),
        "Fights 3C bare-handed and takes 3: health 10. New room: 4C 6C 7C 8C."
    );
    assert!(refusal(&game, "next").contains("carries over"));
}

#[test]
fn only_cards_in_the_room_can_be_taken_and_only_as_what_they_are() {
    let game = position("2C 3H 4D", "", json!({"weapon": "9D"}));
    assert_eq!(refusal(&game, "drink 4H"), "4H is not in the room");
    assert_eq!(refusal(&game, "equip 3H"), "3H is a potion, not a weapon");
    assert_eq!(refusal(&game, "drink 2C"), "2C is a monster, not a potion");
    assert_eq!(refusal(&game, "fight 4D armed"), "4D is a weapon, not a monster");
}

#[test]
fn a_weapon_replaces_the_old_one_and_has_no_last_kill() {
    let mut game = position("2D AS", "", json!({"weapon": "9D", "last_kill": "3C"}));
    assert_eq!(play(&mut game, "equip 2D").to_string(), "Equips 2D.");
    assert_eq!(game.weapon(), Some(card("2D")));
    assert_eq!(game.last_kill(), None);
    assert_eq!(game.reach(), 14);
    assert_eq!(legal(&game), "fight AS bare, fight AS armed");
}

#[test]
fn a_potion_heals_up_to_20() {
    let mut game = position("9H 2C", "", json!({"health": 15}));
    assert_eq!(play(&mut game, "drink 9H").to_string(), "Drinks 9H and heals 5: health 20.");
}

#[test]
fn only_a_rooms_first_potion_heals() {
    let mut game = position("2H 3H 4H 5H", "2C 3C 4C", json!({"health": 5}));
    assert_eq!(play(&mut game, "drink 2H, drink 3H").health, 5 + 2);
    assert!(game.potion_used());
    // The 4H is wasted too, and the 5H is carried over to a new room.
    assert_eq!(play(&mut game, "drink 4H, drink 5H").health, 5 + 2 + 5);
}

#[test]
fn damage_uses_the_weapon_and_not_its_last_kill() {
    let mut game = position("QS 10C 4S 2H", "", json!({"weapon": "5D"}));
    assert_eq!(
        play(&mut game, "fight QS armed").to_string(),
        "Fights QS with 5D and takes 7: health 13."
    );
    assert_eq!(play(&mut game, "fight 10C armed").health, 8);
    assert_eq!(play(&mut game, "fight 4S armed").health, 8);
}

#[test]
fn an_armed_fight_needs_a_weapon() {
    let game = position("2C", "", json!({}));
    assert!(refusal(&game, "fight 2C armed").contains("no weapon"));
}

#[test]
fn a_used_weapon_only_fights_strictly_weaker_monsters() {
    let game = position("8C 7C", "", json!({"weapon": "5D", "last_kill": "8S"}));
    assert_eq!(legal(&game), "fight 8C bare, fight 7C bare, fight 7C armed");
    assert!(
        refusal(&game, "fight 8C armed")
            .starts_with("5D last killed 8S, so it can only fight a monster weaker than 8")
    );
}

#[test]
fn weaker_or_equal_allows_an_equal_monster() {
    let rules = json!({"weapon_limit": "weaker_or_equal"});
    let game = position("8C 9C", "", json!({"weapon": "5D", "last_kill": "8S", "rules": rules}));
    assert_eq!(legal(&game), "fight 8C bare, fight 9C bare, fight 8C armed");
}

#[test]
fn bare_hands_are_allowed_with_a_weapon_and_leave_its_last_kill() {
    let mut game = position("3C 2H", "", json!({"weapon": "5D", "last_kill": "8S"}));
    assert_eq!(play(&mut game, "fight 3C bare").health, 17);
    assert_eq!(game.last_kill(), Some(card("8S")));
}

#[test]
fn a_fled_room_is_shuffled_under_the_dungeon() {
    let mut orders = HashSet::new();
    for seed in 0..200 {
        let mut game =
            position("2C 3C 4C 5C", "6C 7C 8C 9C 10C", json!({"chance": {"seed": seed}}));
        assert_eq!(play(&mut game, "flee").to_string(), "Flees. New room: 6C 7C 8C 9C.");
        assert_eq!(game.dungeon()[0], card("10C"));
        assert_eq!(game.chance().events(), 1);
        orders.insert(game.dungeon()[1..].to_vec());
    }
    assert_eq!(orders.len(), 4 * 3 * 2);
}

#[test]
fn kept_order_puts_the_rooms_first_card_on_top() {
    let mut game = position("5C 3C 4C 2C", "6C 7C 8C 9C", json!({"rules": {"flee_order": "kept"}}));
    play(&mut game, "flee");
    assert_eq!(json(&game)["dungeon"], list("5C 3C 4C 2C"));
}

#[test]
fn fleeing_a_short_dungeon_brings_cards_back() {
    let mut game = position("2C 3C 4C 5C", "9H", json!({"rules": Rules::ORIGINAL}));
    play(&mut game, "flee");
    assert_eq!(game.room().to_string(), "9H 2C 3C 4C");
}

#[test]
fn two_rooms_in_a_row_cannot_be_fled() {
    let mut game = position("2C 3C 4C 5C", "2H 3H 4H 5H 6H", json!({}));
    play(&mut game, "flee");
    assert!(game.fled());
    assert!(refusal(&game, "flee").contains("in a row"));

    play(&mut game, "drink 2H, drink 3H, drink 4H");
    assert!(game.apply(Action::Flee).is_ok());
}

#[test]
fn a_touched_room_cannot_be_fled() {
    let mut game = position("2D KS QS JS", "2C 3C", json!({}));
    play(&mut game, "equip 2D");
    assert!(refusal(&game, "flee").contains("untouched"));
}

#[test]
fn there_is_no_fleeing_into_an_empty_dungeon() {
    let game = position("2D KS QS JS", "", json!({}));
    assert!(refusal(&game, "flee").contains("dungeon is empty"));
}

#[test]
fn an_optional_fourth_card_is_taken_or_left() {
    let mut game = position("2H 3H", "2C 3C 4C 5C", json!({"rules": {"fourth_card": "optional"}}));
    assert!(refusal(&game, "next").contains("one card remains"));
    play(&mut game, "drink 2H");
    assert_eq!(legal(&game), "drink 3H, next");
    assert_eq!(play(&mut game.clone(), "next").to_string(), "Moves on. New room: 3H 2C 3C 4C.");
    assert_eq!(play(&mut game, "drink 3H").new_room.unwrap().to_string(), "2C 3C 4C 5C");
    play(&mut game, "fight 2C bare, fight 3C bare, fight 4C bare");
    assert!(refusal(&game, "next").contains("dungeon is empty"));
}

#[test]
fn the_last_room_is_a_new_room_and_all_its_cards_are_taken() {
    let mut game = position("2H 3H", "4H", json!({"health": 5}));
    assert_eq!(play(&mut game, "drink 2H").new_room.unwrap().len(), 2);
    assert_eq!(play(&mut game, "drink 3H").health, 10);
    assert_eq!(play(&mut game, "drink 4H").health, 10);
    assert_eq!(outcome(&game), "won with a score of 10");
}

#[test]
fn death_is_final_even_with_a_potion_in_the_room() {
    let mut game = position("9S 8H", "4S 2H", json!({"health": 9}));
    assert_eq!(play(&mut game, "fight 9S bare").new_room, None);
    assert_eq!(legal(&game), "");
    assert_eq!(refusal(&game, "drink 8H"), "the game is over");
}

#[test]
fn dying_on_the_last_card_loses() {
    let mut game = position("9S", "", json!({"health": 9}));
    play(&mut game, "fight 9S bare");
    assert_eq!(outcome(&game), "lost with a score of 0");
}

#[test]
fn a_loss_scores_health_less_the_monsters_left_without_the_killer() {
    let mut game = position("9S 8H 2D AC", "4S 7D", json!({"health": 5}));
    play(&mut game, "fight 9S bare");
    assert_eq!(outcome(&game), "lost with a score of -22");
}

#[test]
fn a_last_potion_at_full_health_adds_its_value_even_if_wasted() {
    let mut game = position("5H 7H", "", json!({"health": 16}));
    play(&mut game, "drink 5H, drink 7H");
    assert_eq!(game.bonus(), 7);
    assert_eq!(outcome(&game), "won with a score of 27");
}

#[test]
fn there_is_no_bonus_unless_the_potion_is_the_very_last_card() {
    let mut game = position("5H", "7D", json!({"rules": {"fourth_card": "optional"}}));
    play(&mut game, "drink 5H, equip 7D");
    assert_eq!(outcome(&game), "won with a score of 20");
}

#[test]
fn the_original_rules_are_the_2011_sheets() {
    let expected = json!({
        "weapon_limit": "weaker_or_equal",
        "flee_order": "kept",
        "fourth_card": "carries_over",
    });
    assert_eq!(json(&Rules::ORIGINAL), expected);
}

#[test]
fn each_option_is_set_on_its_own() {
    let rules = Rules::default()
        .with_weapon_limit(WeaponLimit::WeakerOrEqual)
        .with_flee_order(FleeOrder::Kept);
    assert_eq!(rules, Rules::ORIGINAL);
    assert_eq!(rules.with_fourth_card(FourthCard::Optional).fourth_card(), FourthCard::Optional);
}

#[test]
fn a_room_has_no_fifth_place() {
    let room = position("2C 3C 4C 5C", "", json!({})).room();
    assert_eq!(room.get(3), Some(card("5C")));
    assert_eq!(room.get(4), None);
}

#[test]
fn a_rooms_iterator_knows_how_many_cards_are_to_come() {
    let mut cards = position("2C 3C 4C", "", json!({})).room().iter();
    assert_eq!(cards.len(), 3);
    assert_eq!(cards.next(), Some(card("2C")));
    assert_eq!(cards.len(), 2);
}

#[test]
fn scores_run_from_every_monster_unfought_to_a_last_potion_of_ten() {
    assert_eq!(Scoundrel::score_bounds(&Rules::default()), -208..=30);
}

#[test]
fn notation_names_what_is_wrong() {
    let error = |text: &str| text.parse::<Action>().unwrap_err().to_string();
    assert!(error("run").contains("equip, drink, fight, flee or next"));
    assert!(error("fight 8S").contains("bare or armed"));
}
