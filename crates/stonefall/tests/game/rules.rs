//! One test for each rule, ruling and option.

use serde_json::{Value, json};
use stonefall::*;

use cards_testkit::{json, legal, list, merged, play, refusal};

/// A position on the last floor, without Jesters. `-` is an empty slot.
pub(crate) fn document(hand: &str, floor: &str, more: Value) -> Value {
    let monster = |card| {
        if card == "-" { json!(null) } else { json!({"card": card, "damage": 0, "shield": 0}) }
    };
    let floor: Value = floor.split_whitespace().chain(["-"; 3]).take(3).map(monster).collect();
    merged(
        merged(
            json(&Setup::default()),
            json!({"hand": list(hand), "floor": floor, "stone": true, "jesters": 0}),
        ),
        more,
    )
}

pub(crate) fn position(hand: &str, floor: &str, more: Value) -> Stonefall {
    serde_json::from_value(document(hand, floor, more)).unwrap()
}

fn monster(game: &Stonefall, slot: usize) -> String {
    game.floor().get(Slot::ALL[slot]).unwrap().to_string()
}

fn outcome(game: &Stonefall) -> String {
    game.outcome().unwrap().to_string()
}

#[test]
fn a_game_starts_with_eight_cards_two_jesters_and_the_first_of_nine_floors() {
    let game = Stonefall::new(Rules::default(), 1);
    assert_eq!(
        (game.hand().len(), game.tavern().len(), game.jesters(), game.monsters().len()),
        (8, 32, 2, 24)
    );
    let monsters = game
        .floor()
        .iter()
        .map(|(_, monster)| monster.card())
        .chain(game.monsters().iter().copied());
    assert_eq!(monsters.collect::<CardSet>() - STONE.into(), MONSTERS);
    assert_eq!((TAVERN.len(), MONSTERS.len()), (40, 26));
}

#[test]
fn a_floors_attack_and_health_are_sums() {
    let game = position("2C", "10C JS AS", json!({}));
    assert_eq!((game.floor().attack(), game.floor().health()), (35, 35));
}

#[test]
fn hard_mode_adds_five_to_jack_queen_king_and_ace() {
    let strengths = ["10C", "JC", "QS", "KC", "AS"]
        .map(|card| Difficulty::Hard.strength(card.parse().unwrap()));
    assert_eq!(strengths, [10, 16, 17, 18, 19]);
    assert_eq!(
        position("2C", "10C JS AS", json!({"rules": {"difficulty": "hard"}})).floor().attack(),
        45
    );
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
    assert_eq!(attack_value("JC".parse().unwrap()), Err(Error::NotInHand("JC".parse().unwrap())));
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
    let more =
        |seed| json!({"tavern": ["9C"], "discard": list("3C 4C 5C"), "chance": {"seed": seed}});
    let taverns: std::collections::HashSet<_> = (0..60)
        .map(|seed| {
            let mut game = position("2H", "KC", more(seed));
            play(&mut game, "play 2H at 0");
            assert_eq!(
                (
                    game.tavern().len(),
                    game.tavern()[0].to_string().as_str(),
                    game.chance().events()
                ),
                (3, "9C", 1)
            );
            game.tavern().to_vec()
        })
        .collect();
    assert_eq!(taverns.len(), 6);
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
fn a_shield_stays_on_its_monster_adds_up_and_stops_at_zero() {
    let mut game = position("AC 3S 9C 9H 10S", "AC 2C", json!({}));
    assert_eq!(
        play(&mut game, "play 3S at 0").to_string(),
        "Plays 3S and hits AC with 3 damage. Shields 3. Must absorb 13."
    );
    play(&mut game, "discard 9C, discard 9H, play 10S at 0");
    assert_eq!((monster(&game, 0).as_str(), game.owed()), ("AC (health 1, attack 1)", 3));
    let floor = json!([{"card": "KC", "damage": 0, "shield": 12}, null, null]);
    let mut game = position("5S", "", json!({"floor": floor}));
    play(&mut game, "play 5S at 0");
    assert_eq!(json(&game)["floor"][0]["shield"], 13);
}

#[test]
fn a_floor_shield_outlives_its_target_but_not_the_floor() {
    let mut game = position("9S 9H", "2C 5C", json!({"rules": {"shield": "floor"}}));
    assert_eq!((play(&mut game, "play 9S at 0").owed, game.floor().shield()), (0, 9));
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
    assert_eq!(
        (monster(&game, 1).as_str(), game.discard().to_string().as_str()),
        ("5S (health 5, attack 5)", "10H")
    );
}

#[test]
fn an_exact_kill_captures_nothing() {
    let mut game = position("5H 9C", "5C 2S", json!({}));
    play(&mut game, "play 5H at 0");
    assert_eq!((game.tavern().len(), game.hand().len()), (0, 1));
}

#[test]
fn a_new_floor_does_not_attack_and_the_stone_is_picked_up_at_once() {
    let mut game = position("9H 2C", "2C", json!({"monsters": list("KS AD 3C"), "stone": false}));
    let effect = play(&mut game, "play 9H at 0");
    assert_eq!(
        effect.to_string(),
        "Plays 9H and defeats 2C with 9 damage. New floor: KS AD 3C, with the Stone."
    );
    assert_eq!((game.stone(), legal(&game).as_str()), (true, "play 2C at 0, play 2C at 2"));
}

#[test]
fn an_attack_of_zero_skips_step_four() {
    let mut game = position(
        "2S 2C",
        "",
        json!({"floor": [{"card": "KC", "damage": 0, "shield": 11}, null, null]}),
    );
    play(&mut game, "play 2S at 0");
    assert_eq!((game.absorbed(), legal(&game).as_str()), (None, "play 2C at 0"));
}

#[test]
fn discards_go_one_at_a_time_until_the_attack_is_covered() {
    let mut game = position("3S 4D 9H", "7C", json!({"absorbed": 0}));
    assert_eq!(play(&mut game, "discard 3S").to_string(), "Discards 3S. Must absorb 4.");
    assert!(refusal(&game, "play 9H at 0").contains("discard 4 more"));
    play(&mut game, "discard 4D");
    assert_eq!((game.absorbed(), game.discard().to_string().as_str()), (None, "3S 4D"));
}

#[test]
fn a_hand_that_cannot_cover_the_attack_loses() {
    assert_eq!(legal(&position("3S 4D", "7C", json!({"absorbed": 0}))), "discard 3S, discard 4D");
    let game = position(
        "3S 4D",
        "8C",
        json!({"absorbed": 0, "monsters": list("KS AD 3C"), "stone": false}),
    );
    assert_eq!(
        (outcome(&game).as_str(), refusal(&game, "discard 3S").as_str()),
        ("lost with a score of 23", "the game is over")
    );
}

#[test]
fn an_empty_hand_at_step_one_loses() {
    assert_eq!(outcome(&position("", "2C", json!({"tavern": ["9C"]}))), "lost with a score of 25");
}

#[test]
fn an_unused_jester_keeps_the_game_alive() {
    let mut game =
        position("2C", "10S", json!({"absorbed": 0, "jesters": 1, "tavern": list("9H 8H")}));
    assert_eq!((legal(&game).as_str(), game.outcome()), ("jester", None));
    assert!(refusal(&game, "discard 2C").contains("can't cover"));
    assert_eq!(
        play(&mut game, "jester").to_string(),
        "Uses a Jester. Draws 8H 9H. Must absorb 10."
    );
    assert_eq!(
        (game.discard().to_string().as_str(), refusal(&game, "jester").as_str()),
        ("2C", "no Jester is left")
    );
}

#[test]
fn a_jester_works_even_with_an_empty_tavern() {
    let mut game = position("2C", "10S", json!({"jesters": 2}));
    play(&mut game, "jester");
    assert_eq!((game.hand().len(), legal(&game).as_str()), (0, "jester"));
}

#[test]
fn a_jester_cannot_follow_a_discard() {
    let mut game = position("AC 9C", "10S", json!({"absorbed": 0, "jesters": 1}));
    play(&mut game, "discard AC");
    assert!(refusal(&game, "jester").contains("before the first discard"));
}

#[test]
fn the_jesters_option_is_0_to_2() {
    assert_eq!(Stonefall::new(Rules::default().with_jesters(1).unwrap(), 0).jesters(), 1);
    assert_eq!(Rules::default().with_jesters(3), Err(RulesError::Jesters(3)));
}

#[test]
fn clearing_the_last_floor_wins_even_with_an_empty_hand() {
    let mut game = position("9S", "- - 4C", json!({"jesters": 1}));
    play(&mut game, "play 9S at 2");
    assert_eq!(
        (outcome(&game).as_str(), refusal(&game, "jester").as_str()),
        ("won with a score of 26", "the game is over")
    );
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
        cards_testkit::laws::round_trip(&Action::Play { cards, at: Slot::ALL[2] });
    }
    assert!(refusal(&Stonefall::new(Rules::default(), 1), "play - at 0").contains("no passing"));
}
