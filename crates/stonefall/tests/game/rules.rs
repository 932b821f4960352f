//! One test for each rule, ruling and option.

use std::collections::HashSet;

use cards_testkit::round_trip;
use cards_testkit::{json, legal, list, play, refusal};
use serde_json::json;
use stonefall::{
    Action, CardSet, Difficulty, Error, Game, MONSTERS, Player, Rules, RulesError, STONE, Slot,
    Stonefall, TAVERN, attack_value,
};

use crate::positions::{card, first_floor, position};

/// The monster in `slot`, as it prints.
fn monster(game: &Stonefall, slot: usize) -> String {
    game.floor().get(Slot::ALL[slot]).unwrap().to_string()
}

fn outcome(game: &Stonefall) -> String {
    game.outcome().unwrap().to_string()
}

#[test]
fn a_game_starts_with_eight_cards_two_jesters_and_the_first_of_nine_floors() {
    let game = Stonefall::new(Rules::default(), 1);
    assert_eq!(game.hand().len(), 8);
    assert_eq!(game.tavern().len(), 32);
    assert_eq!(game.jesters(), 2);
    assert_eq!(game.monsters().len(), 24);

    let mut monsters: CardSet = game.monsters().iter().copied().collect();
    monsters.extend(first_floor(&game));
    assert_eq!(monsters, MONSTERS | CardSet::from(STONE));
    assert_eq!(TAVERN.len(), 40);
    assert_eq!(MONSTERS.len(), 26);
}

#[test]
fn a_floors_attack_and_health_are_sums() {
    let game = position("2C", "10C JS AS", json!({}));
    assert_eq!(game.floor().attack(), 35);
    assert_eq!(game.floor().health(), 35);
}

#[test]
fn hard_mode_adds_five_to_jack_queen_king_and_ace() {
    assert_eq!(Difficulty::Hard.strength(card("10C")), 10);
    assert_eq!(Difficulty::Hard.strength(card("JC")), 16);
    assert_eq!(Difficulty::Hard.strength(card("QS")), 17);
    assert_eq!(Difficulty::Hard.strength(card("KC")), 18);
    assert_eq!(Difficulty::Hard.strength(card("AS")), 19);

    let game = position("2C", "10C JS AS", json!({"rules": {"difficulty": "hard"}}));
    assert_eq!(game.floor().attack(), 10 + 16 + 19);
}

#[test]
fn a_play_is_of_held_cards_at_a_monster_and_there_is_no_passing() {
    let mut game = position("2C 9H", "- 2C", json!({}));
    assert_eq!(legal(&game), "play 2C at 1, play 9H at 1");
    assert_eq!(refusal(&game, "play 3C at 1"), "3C is not in the hand");
    assert_eq!(refusal(&game, "play 2C at 0"), "there is no monster in slot 0");
    assert!(refusal(&game, "discard 2C").contains("no monster is attacking"));
    assert_eq!(
        game.apply(Action::Play { cards: CardSet::EMPTY, at: Slot::ALL[1] }),
        Err(Error::NothingPlayed)
    );
}

#[test]
fn a_combo_is_of_one_rank_and_may_total_exactly_ten() {
    let game = position("3C 3D 3H 3S 5H 5S 6C 6D", "KC", json!({}));
    assert!(play(&mut game.clone(), "play 5S 5H at 0").to_string().contains("10 damage"));
    assert!(refusal(&game, "play 6C 6D at 0").contains("10 or less"));
    assert!(refusal(&game, "play 3C 3D 3H 3S at 0").contains("10 or less"));
    assert!(refusal(&game, "play 3S 5H at 0").contains("one rank"));
    assert_eq!(attack_value("JC".parse().unwrap()), Err(Error::NotInHand(card("JC"))));
}

#[test]
fn an_ace_is_worth_one_and_pairs_with_any_one_card() {
    let game = position("AD AH AS 2C 2D 10H", "KC", json!({}));
    assert!(play(&mut game.clone(), "play AD 10H at 0").to_string().contains("11 damage"));
    assert!(play(&mut game.clone(), "play AD AH at 0").to_string().contains(" 2 damage"));
    assert!(refusal(&game, "play AD AH AS at 0").contains("never joins a combo"));
    assert!(refusal(&game, "play AD 2C 2D at 0").contains("never joins a combo"));
}

#[test]
fn hearts_send_that_many_random_discards_under_the_tavern() {
    let mut taverns = HashSet::new();
    for seed in 0..60 {
        let fields =
            json!({"tavern": ["9C"], "discard": list("3C 4C 5C"), "chance": {"seed": seed}});
        let mut game = position("2H", "KC", fields);
        play(&mut game, "play 2H at 0");
        assert_eq!(game.tavern().len(), 3);
        assert_eq!(game.tavern()[0], card("9C"));
        assert_eq!(game.chance().events(), 1);
        taverns.insert(game.tavern().to_vec());
    }
    // Any of the three cards may be uppermost, with either of the other two under it.
    assert_eq!(taverns.len(), 3 * 2);
}

#[test]
fn a_heart_never_heals_itself_and_a_short_pile_heals_what_it_has() {
    let mut game = position("9H", "KC", json!({"discard": ["3C"]}));
    assert_eq!(
        play(&mut game, "play 9H at 0").to_string(),
        "Plays 9H and hits KC with 9 damage. Heals 3C. Must absorb 13."
    );
    assert_eq!(game.discard().to_string(), "9H");
}

#[test]
fn diamonds_draw_that_many() {
    let mut game = position("2D", "KC", json!({"tavern": list("9C 3C 4C")}));
    assert_eq!(play(&mut game, "play 2D at 0").drawn.to_string(), "3C 9C");
}

#[test]
fn played_cards_leave_before_the_draw_which_stops_at_eight() {
    let mut game = position("5C 5D 6C 6D 7C 7D 8C 8D", "KC", json!({"tavern": list("2C 3C 4C")}));
    assert_eq!(play(&mut game, "play 5C 5D at 0").drawn.to_string(), "2C 3C");
}

#[test]
fn the_tavern_is_never_reshuffled() {
    let mut game = position("9D", "KC", json!({"tavern": ["2C"], "discard": list("3C 4C")}));
    assert_eq!(play(&mut game, "play 9D at 0").drawn.to_string(), "2C");
}

#[test]
fn hearts_act_before_diamonds() {
    let mut game = position("2D 2H", "KC", json!({"discard": list("9C 9S")}));
    assert_eq!(play(&mut game, "play 2D 2H at 0").drawn.to_string(), "9C 9S");
}

#[test]
fn a_shield_stays_on_its_monster_and_adds_up() {
    let mut game = position("AC 3S 9C 9H 10S", "AC 2C", json!({}));
    assert_eq!(
        play(&mut game, "play 3S at 0").to_string(),
        "Plays 3S and hits AC with 3 damage. Shields 3. Must absorb 13."
    );
    play(&mut game, "discard 9C, discard 9H, play 10S at 0");
    assert_eq!(monster(&game, 0), "AC (health 1, attack 1)");
    assert_eq!(game.owed(), 3);
}

#[test]
fn a_shield_on_a_defeated_monster_is_not_narrated() {
    let mut game = position("9S 10C 10D 10H 10S", "KS KC QS", json!({}));
    assert!(play(&mut game, "play 9S at 0").to_string().contains("Shields 9"));
    let kill = play(&mut game, "discard 10C, discard 10D, discard 10H, play 10S at 0");
    assert_eq!(kill.to_string(), "Plays 10S and defeats KS with 10 damage. Must absorb 25.");
}

#[test]
fn a_shield_stops_at_its_monsters_full_attack() {
    let floor = json!([{"card": "KC", "damage": 0, "shield": 12}, null, null]);
    let mut game = position("5S", "", json!({"floor": floor}));
    play(&mut game, "play 5S at 0");
    assert_eq!(json(&game)["floor"][0]["shield"], 13);
}

#[test]
fn a_floor_shield_outlives_its_target_but_not_the_floor() {
    let mut game = position("9S 9H", "2C 5C", json!({"rules": {"shield": "floor"}}));
    assert_eq!(play(&mut game, "play 9S at 0").owed, 0);
    assert_eq!(game.floor().shield(), 9);
    play(&mut game, "play 9H at 1");
    assert_eq!(game.floor().shield(), 0);
}

#[test]
fn clubs_double_the_damage_but_no_other_power_and_nothing_is_immune() {
    let mut game = position("AC 3S", "KC", json!({}));
    play(&mut game, "play AC 3S at 0");
    assert_eq!(monster(&game, 0), "KC (health 5, attack 9)");
}

#[test]
fn two_cards_of_one_suit_act_once() {
    let mut game = position("AC 2C", "KS", json!({}));
    play(&mut game, "play AC 2C at 0");
    assert_eq!(game.floor().health(), 7);
}

#[test]
fn damage_stays_and_does_not_lower_the_attack() {
    let mut game =
        position("3H 4H 7C", "7S 2S", json!({"rules": {"shield": "floor"}, "floor_shield": 2}));
    play(&mut game, "play 3H at 0");
    assert_eq!(monster(&game, 0), "7S (health 4, attack 7)");
    assert!(play(&mut game, "discard 7C, play 4H at 0").to_string().contains("defeats 7S"));
}

#[test]
fn excess_is_lost_survivors_attack_and_the_defeated_leave_the_game() {
    let mut game = position("10H 9C", "2C 5S", json!({}));
    assert_eq!(play(&mut game, "play 10H at 0").owed, 5);
    assert_eq!(monster(&game, 1), "5S (health 5, attack 5)");
    assert_eq!(game.discard().to_string(), "10H");
}

#[test]
fn an_exact_kill_captures_nothing() {
    let mut game = position("5H 9C", "5C 2S", json!({}));
    play(&mut game, "play 5H at 0");
    assert_eq!(game.tavern().len(), 0);
    assert_eq!(game.hand().len(), 1);
}

#[test]
fn a_new_floor_does_not_attack_and_the_stone_is_picked_up_at_once() {
    let mut game = position("9H 2C", "2C", json!({"monsters": list("KS AD 3C"), "stone": false}));
    let effect = play(&mut game, "play 9H at 0");
    assert_eq!(
        effect.to_string(),
        "Plays 9H and defeats 2C with 9 damage. New floor: KS AD 3C, with the Stone."
    );
    assert!(game.stone());
    assert_eq!(legal(&game), "play 2C at 0, play 2C at 2");
}

#[test]
fn an_attack_of_zero_skips_step_four() {
    let floor = json!([{"card": "KC", "damage": 0, "shield": 11}, null, null]);
    let mut game = position("2S 2C", "", json!({"floor": floor}));
    play(&mut game, "play 2S at 0");
    assert_eq!(game.absorbed(), None);
    assert_eq!(legal(&game), "play 2C at 0");
}

#[test]
fn discards_go_one_at_a_time_until_the_attack_is_covered() {
    let mut game = position("3S 4D 9H", "7C", json!({"absorbed": 0}));
    assert_eq!(play(&mut game, "discard 3S").to_string(), "Discards 3S. Must absorb 4.");
    assert!(refusal(&game, "play 9H at 0").contains("discard 4 more"));
    play(&mut game, "discard 4D");
    assert_eq!(game.absorbed(), None);
    assert_eq!(game.discard().to_string(), "3S 4D");
}

#[test]
fn a_hand_that_cannot_cover_the_attack_loses() {
    let just_enough = position("3S 4D", "7C", json!({"absorbed": 0}));
    assert_eq!(legal(&just_enough), "discard 3S, discard 4D");

    let fields = json!({"absorbed": 0, "monsters": list("KS AD 3C"), "stone": false});
    let one_short = position("3S 4D", "8C", fields);
    assert_eq!(outcome(&one_short), "lost with a score of 23");
    assert_eq!(refusal(&one_short, "discard 3S"), "the game is over");
}

#[test]
fn an_empty_hand_at_step_one_loses() {
    let game = position("", "2C", json!({"tavern": ["9C"]}));
    assert_eq!(outcome(&game), "lost with a score of 25");
}

#[test]
fn an_unused_jester_keeps_the_game_alive() {
    let mut game =
        position("2C", "10S", json!({"absorbed": 0, "jesters": 1, "tavern": list("9H 8H")}));
    assert_eq!(legal(&game), "jester");
    assert_eq!(game.outcome(), None);
    assert!(refusal(&game, "discard 2C").contains("can't cover"));
    assert_eq!(
        play(&mut game, "jester").to_string(),
        "Uses a Jester. Draws 8H 9H. Must absorb 10."
    );
    assert_eq!(game.discard().to_string(), "2C");
    assert_eq!(refusal(&game, "jester"), "no Jester is left");
}

#[test]
fn a_jester_works_even_with_an_empty_tavern() {
    let mut game = position("2C", "10S", json!({"jesters": 2}));
    play(&mut game, "jester");
    assert_eq!(game.hand().len(), 0);
    assert_eq!(legal(&game), "jester");
}

#[test]
fn a_jester_cannot_follow_a_discard() {
    let mut game = position("AC 9C", "10S", json!({"absorbed": 0, "jesters": 1}));
    play(&mut game, "discard AC");
    assert!(refusal(&game, "jester").contains("before the first discard"));
}

#[test]
fn the_jesters_option_is_0_to_2() {
    for jesters in 0..=2 {
        let rules = Rules::default().with_jesters(jesters).unwrap();
        assert_eq!(Stonefall::new(rules, 0).jesters(), jesters);
    }
    assert_eq!(Rules::default().with_jesters(3), Err(RulesError::Jesters(3)));
}

#[test]
fn clearing_the_last_floor_wins_even_with_an_empty_hand() {
    let mut game = position("9S", "- - 4C", json!({"jesters": 1}));
    play(&mut game, "play 9S at 2");
    assert_eq!(outcome(&game), "won with a score of 26");
    assert_eq!(refusal(&game, "jester"), "the game is over");
}

#[test]
fn the_score_counts_the_defeated_monsters_and_not_the_stone() {
    let mut game = Stonefall::new(Rules::default(), 42);
    assert_eq!(game.score_so_far(Player::FIRST), 0);
    play(&mut game, "play 4C at 2");
    assert_eq!(game.score_so_far(Player::FIRST), 1);
    assert_eq!(game.score_so_far(Player::SPECTATOR), 0);
    assert_eq!(Stonefall::score_bounds(&Rules::default()), 0..=26);
}

#[test]
fn notation_names_what_is_wrong() {
    let error = |text: &str| text.parse::<Action>().unwrap_err().to_string();
    assert_eq!(error("play 2C 2c at 0"), "2C appears twice");
    assert_eq!(error("play 2C at 3"), "expected a slot: 0, 1 or 2, but found \"3\"");
    assert_eq!(error("play 2C 11D at 0"), "expected a card or `at`, but found \"11D\"");
}

#[test]
fn every_play_that_can_be_built_reads_back_and_an_empty_one_is_still_refused() {
    for cards in [CardSet::EMPTY, CardSet::ALL] {
        round_trip(&Action::Play { cards, at: Slot::ALL[2] });
    }
    let game = Stonefall::new(Rules::default(), 1);
    assert!(refusal(&game, "play - at 0").contains("no passing"));
}
