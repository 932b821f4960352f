//! What a player knows.

use std::collections::{HashMap, HashSet};

use cards_testkit::round_trip;
use cards_testkit::{Subject, assert_even, assert_refused, json, play, playout, rng};
use scout::{ActionList, Card, Game, Phase, Player, Rules, Scout, ScoutView, View};
use serde_json::json;

use crate::positions::{position, position_with, with_chips};

const ME: Player = Player::new(0);
const YOU: Player = Player::new(1);

#[test]
fn a_scouted_card_stays_in_its_hand_but_not_in_its_place_or_way_up() {
    let mut game = position("1/2 1/3 | 4/5 | 6/7", "8/1 9/1");
    play(&mut game, "scout left at 0");
    let view = round_trip(&game).view(YOU);
    let scouted: Card = "8/1".parse().unwrap();

    let mut rng = rng(0);
    let mut counts = HashMap::new();
    for _ in 0..3000 {
        let hand = view.sample(&mut rng).hand(ME).unwrap();
        let place_and_way_up =
            hand.iter().enumerate().find(|(_, card)| card.index() == scouted.index()).unwrap();
        *counts.entry(place_and_way_up).or_insert(0) += 1;
    }
    let ways_up = 2;
    assert_even(&counts, game.hand_size(ME) * ways_up);
}

/// Asserts that nobody but the mover can tell `action` from `other`.
#[track_caller]
fn assert_look_alike(game: &Scout, action: &str, other: &str) {
    let mut after_action = game.clone();
    let mut after_other = game.clone();
    assert_eq!(play(&mut after_action, action), play(&mut after_other, other));
    for viewer in [YOU, Player::SPECTATOR] {
        assert_eq!(after_action.view(viewer), after_other.view(viewer));
    }
}

#[test]
fn opponents_see_a_moves_effect_and_not_the_action() {
    let hands = "1/2 1/3 | 4/5 | 6/7";
    assert_look_alike(&position(hands, "8/1"), "scout left at 0", "scout left flipped at 2");
    assert_look_alike(&position_with(hands, "", json!({"phase": "orient"})), "keep", "flip");
}

#[test]
fn the_reserve_is_hidden_and_round_twos_cards_are_known() {
    let mut game = Scout::new(Rules::new(2).unwrap().with_turn_limit(1).unwrap(), 3);
    assert_eq!(game.view(ME).unseen().len(), 33);
    play(&mut game, "keep, keep, show 0");
    let view = round_trip(&game.view(ME));
    assert_eq!(view.unseen(), game.hand(YOU).unwrap().cards());
    assert!(view.last_round().unwrap().hands().map(|hand| hand.len()).eq([10, 11]));
}

#[test]
fn hands_are_turned_up_when_the_match_is_over() {
    let no_such_seat = Player::new(3);
    let mut game = position("1/2 | 4/5 | 6/7", "");
    assert_eq!(game.view(Player::SPECTATOR).hand(ME), None);
    assert_eq!(game.view(ME).hand_size(no_such_seat), 0);
    play(&mut game, "show 0");
    assert_eq!(game.view(Player::SPECTATOR).hand(YOU), game.hand(YOU));
    assert_eq!(game.view(ME).hand(no_such_seat), None);
}

#[test]
fn an_opponent_who_must_show_gets_a_show_however_unlikely() {
    // Only a run of ten will do, and one card of it is known.
    let hands = "1/2 2/3 3/4 4/5 5/6 6/7 7/8 8/9 9/1 | 1/3 | 1/4 1/5 | 1/6";
    let mut must_show = position(hands, "1/7 2/4 3/5 4/6 5/7 6/8 7/9 8/2 9/2 10/1");
    play(&mut must_show, "scout-and-show right at 9");
    let two_players = position("1/2 2/3 3/4 4/5 5/6 6/7 9/1 | 1/3", "8/1 8/2 8/3 8/4 8/5");
    let out_of_chips = with_chips(&two_players, 0, 0);

    for game in [must_show, out_of_chips] {
        let view = round_trip(&game.view(YOU));
        let mut rng = rng(0);
        let mut sampled_hands = HashSet::new();
        for _ in 0..50 {
            let sample = view.sample(&mut rng);
            assert!(!sample.legal_actions().is_empty());
            assert_eq!(round_trip(&sample).view(YOU), view);
            sampled_hands.insert(sample.hand(ME));
        }
        assert!(sampled_hands.len() > 2);
    }
}

#[test]
fn an_unlikely_show_is_sampled_at_either_end_of_its_hand() {
    // The Show needs nine or ten of the eleven cards.
    let hands = "2/5 1/2 2/3 3/4 4/5 5/6 6/7 7/8 8/9 9/1 | 1/3 | 1/4 1/5 | 1/6";
    let mut game = position(hands, "1/7 2/4 3/5 4/6 5/7 6/8 7/9 8/2 9/2 10/1");
    play(&mut game, "scout-and-show right at 10");
    let view = game.view(YOU);

    let mut rng = rng(0);
    let mut at_the_left = 0;
    let mut at_the_right = 0;
    for _ in 0..300 {
        let show = view.sample(&mut rng).legal_actions().get(0).unwrap().to_string();
        at_the_left += usize::from(show.starts_with("show 0-"));
        at_the_right += usize::from(show.ends_with("-10"));
    }
    assert!(at_the_left > 60, "{at_the_left}");
    assert!(at_the_right > 60, "{at_the_right}");
}

#[test]
fn samples_of_long_must_shows_can_be_played_on() {
    let rules = Rules::new(4).unwrap().with_rounds(1).unwrap();
    let games: Vec<Scout> = (0..400)
        .flat_map(|seed| playout(Scout::rare(rules, seed), seed))
        .filter(|game| game.phase() == Phase::MustShow)
        .collect();
    assert!(games.iter().any(|game| game.active().is_some_and(|set| set.size() > 5)));
    for game in games {
        let view = game.view(Player::SPECTATOR);
        let sample = view.sample(&mut rng(0));
        assert!(!sample.legal_actions().is_empty());
        assert_eq!(sample.view(Player::SPECTATOR), view);
    }
}

#[test]
fn a_view_that_no_game_has_is_refused() {
    let game = with_chips(&position("9/1 1/2 | 1/3", "8/1"), 0, 0);
    for (pointer, value, cause) in [
        ("/unseen", json!(["1/2", "4/7"]), "no set that beats"),
        ("/unseen", json!(["1/9"]), "sizes must fit"),
        ("/seats/1/hand_size", json!(2), "sizes must fit"),
        ("/player", json!(null), "just the hands"),
        ("/unseen", json!(["1/9", "1/3"]), "appears twice"),
    ] {
        let mut view = json(&game.view(YOU));
        *view.pointer_mut(pointer).unwrap() = value;
        assert_refused::<ScoutView>(view, cause);
    }

    let mut own_view = json(&game.view(ME));
    own_view["seats"][0]["hand"] = json!(["1/9", "4/2"]);
    assert_refused::<ScoutView>(own_view, "no set that beats");
}

#[test]
fn a_game_and_its_view_print_the_table() {
    let mut game = position("1/2 | 4/5", "8/1 9/1");
    play(&mut game, "scout left at 0");
    let table = "Round 2 of 2: seat 0 to move\n\
                 Active Set: 9/1 (seat 1's)\n\
                 Seat 0: total 0, captured 0, chips 2\n\
                 Seat 1: total 0, captured 0, chips 3";
    assert_eq!(game.to_string(), format!("{table}\nHand 0: 8/1 1/2\nHand 1: 4/5"));
    assert_eq!(game.view(ME).to_string(), format!("{table}\nHand 0: 8/1 1/2\nHand 1: 1 hidden"));
    assert_eq!(
        game.view(YOU).to_string(),
        format!("{table}\nHand 0: 2 hidden, among them 1/8\nHand 1: 4/5")
    );
}

#[test]
fn the_printed_table_names_the_phase_the_tokens_and_the_reserve() {
    let dealt = Scout::new(Rules::new(2).unwrap(), 0);
    assert!(dealt.to_string().starts_with("Round 1 of 2: seat 0 to keep or flip\nActive Set: -\n"));
    assert!(dealt.to_string().ends_with(&format!("\nReserve: {}", dealt.reserve())));

    let mut game = position("9/1 | 4/5 | 6/7", "9/2");
    play(&mut game, "scout-and-show left at 0");
    assert!(game.to_string().starts_with(
        "Round 1 of 1: seat 0 must Show\n\
         Active Set: -\n\
         Seat 0: total 0, captured 0, chips 0\n\
         Seat 1: total 0, captured 0, chips 0, Scout & Show unspent\n"
    ));
    play(&mut game, "show 0-1");
    assert!(game.to_string().starts_with("Round 1 of 1: the match is over\n"));
}

#[test]
fn a_game_debugs_with_every_hand_and_a_view_with_its_own() {
    let game = Scout::new(Rules::new(5).unwrap(), 1);
    let hand_text = |seat| format!("{:?}", game.hand(seat).unwrap());
    for seat in Player::all(5) {
        assert!(format!("{game:?}").contains(&hand_text(seat)));
        assert_eq!(format!("{:?}", game.view(ME)).contains(&hand_text(seat)), seat == ME);
    }

    let game = Scout::new(Rules::new(2).unwrap(), 1);
    assert!(format!("{game:?}").contains(&format!("{:?}", game.reserve())));
}
