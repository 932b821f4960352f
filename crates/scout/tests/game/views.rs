//! What a player knows.

use std::collections::{HashMap, HashSet};

use scout::*;
use serde_json::json;

use crate::rules::{position, with_chips};
use cards_testkit::laws::round_trip;
use cards_testkit::{Subject, assert_even, assert_refused, json, play, playout, rng};

const ME: Player = Player::FIRST;
const YOU: Player = Player::new(1);

#[test]
fn a_scouted_card_stays_in_its_hand_but_not_in_its_place_or_way_up() {
    let mut game = position("1/2 1/3 | 4/5 | 6/7", "8/1 9/1", json!({}));
    play(&mut game, "scout left at 0");
    let (view, mut rng, mut places) = (round_trip(&game).view(YOU), rng(0), HashMap::new());
    for _ in 0..3000 {
        let hand = view.sample(&mut rng).hand(ME).unwrap();
        *places
            .entry(
                hand.iter().enumerate().find(|(_, card)| card.top() + card.bottom() == 9).unwrap(),
            )
            .or_insert(0) += 1;
    }
    assert_even(&places, 3 * 2);
}

#[test]
fn opponents_see_a_moves_effect_and_not_the_action() {
    let seen = |phase, active, action| {
        let mut game = position("1/2 1/3 | 4/5 | 6/7", active, json!({"phase": phase}));
        (play(&mut game, action), game.view(YOU), game.view(Player::SPECTATOR))
    };
    assert_eq!(
        seen("turn", "8/1", "scout left at 0"),
        seen("turn", "8/1", "scout left flipped at 2")
    );
    assert_eq!(seen("orient", "", "keep"), seen("orient", "", "flip"));
}

#[test]
fn the_reserve_is_hidden_and_round_twos_cards_are_known() {
    let mut game = Scout::new(Rules::new(2).unwrap().with_turn_limit(1).unwrap(), 3);
    assert_eq!(game.view(ME).unseen().len(), 33);
    play(&mut game, "keep, keep, show 0");
    assert_eq!(round_trip(&game.view(ME)).unseen(), game.hand(YOU).unwrap().cards());
    assert_eq!(
        game.view(ME).last_round().unwrap().hands().map(|hand| hand.len()).sum::<usize>(),
        21
    );
}

#[test]
fn hands_are_turned_up_when_the_match_is_over() {
    let mut game = position("1/2 | 4/5 | 6/7", "", json!({}));
    assert_eq!(
        (game.view(Player::SPECTATOR).hand(ME), game.view(ME).hand_size(Player::new(3))),
        (None, 0)
    );
    play(&mut game, "show 0");
    assert_eq!(
        (game.view(Player::SPECTATOR).hand(YOU), game.view(ME).hand(Player::new(3))),
        (game.hand(YOU), None)
    );
}

#[test]
fn an_opponent_who_must_show_gets_a_show_however_unlikely() {
    // Only a run of ten will do, and one card of it is known.
    let hands = "1/2 2/3 3/4 4/5 5/6 6/7 7/8 8/9 9/1 | 1/3 | 1/4 1/5 | 1/6";
    let mut game = position(hands, "1/7 2/4 3/5 4/6 5/7 6/8 7/9 8/2 9/2 10/1", json!({}));
    play(&mut game, "scout-and-show right at 9");
    let mut two = position("1/2 2/3 3/4 4/5 5/6 6/7 9/1 | 1/3", "8/1 8/2 8/3 8/4 8/5", json!({}));
    two = with_chips(&two, 0, 0);
    for game in [game, two] {
        let (view, mut rng) = (round_trip(&game.view(YOU)), rng(0));
        let samples: Vec<Scout> = (0..50).map(|_| view.sample(&mut rng)).collect();
        assert!(samples.iter().all(
            |sample| !sample.legal_actions().is_empty() && round_trip(sample).view(YOU) == view
        ));
        assert!(samples.iter().map(|sample| sample.hand(ME)).collect::<HashSet<_>>().len() > 2);
    }
}

#[test]
fn samples_of_long_must_shows_can_be_played_on() {
    let starts = (0..400)
        .map(|seed| (Scout::rare(Rules::new(4).unwrap().with_rounds(1).unwrap(), seed), seed));
    let games: Vec<_> = starts
        .flat_map(|(start, seed)| playout(start, seed))
        .filter(|game| game.phase() == Phase::MustShow)
        .collect();
    assert!(games.iter().any(|game| game.active().is_some_and(|set| set.size() > 5)));
    for game in games {
        let view = game.view(Player::SPECTATOR);
        let sample = view.sample(&mut rng(0));
        assert!(!sample.legal_actions().is_empty() && sample.view(Player::SPECTATOR) == view);
    }
}

#[test]
fn a_view_that_no_game_has_is_refused() {
    let view = json(&with_chips(&position("9/1 1/2 | 1/3", "8/1", json!({})), 0, 0).view(YOU));
    for (pointer, value, cause) in [
        ("/unseen", json!(["1/2", "4/7"]), "no set that beats"),
        ("/unseen", json!(["1/9"]), "sizes must fit"),
        ("/seats/1/hand_size", json!(2), "sizes must fit"),
        ("/player", json!(null), "just the hands"),
        ("/unseen", json!(["1/9", "1/3"]), "appears twice"),
    ] {
        let mut view = view.clone();
        *view.pointer_mut(pointer).unwrap() = value;
        assert_refused::<ScoutView>(view, cause);
    }
}

#[test]
fn a_game_and_its_view_print_the_table() {
    let mut game = position("1/2 | 4/5", "8/1 9/1", json!({}));
    play(&mut game, "scout left at 0");
    let table = "Round 2 of 2: seat 0 to move\nActive Set: 9/1 (seat 1's)\n\
                 Seat 0: total 0, captured 0, chips 2\nSeat 1: total 0, captured 0, chips 3";
    assert_eq!(game.to_string(), format!("{table}\nHand 0: 8/1 1/2\nHand 1: 4/5"));
    assert_eq!(
        game.view(YOU).to_string(),
        format!("{table}\nHand 0: 2 hidden, among them 1/8\nHand 1: 4/5")
    );
}
