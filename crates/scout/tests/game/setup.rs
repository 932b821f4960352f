//! What a position may and may not be.

use cards_testkit::round_trip;
use cards_testkit::{assert_refused, json, play};
use scout::{Card, Game, Player, Rules, Scout, Setup, SetupError};
use serde_json::{Value, json};

use crate::positions::{document, position, position_with};

/// Hands for three players.
const THREE: &str = "2/3 | 3/5 | 1/4";
/// Hands for two players.
const TWO: &str = "2/3 | 3/5";

#[test]
fn inconsistent_positions_are_refused_with_the_cause() {
    let over =
        |round| json!({"phase": "over", "to_move": null, "round": round, "rules": {"players": 3}});
    for (hands, active, changes, cause) in [
        (THREE, "3/2", json!({}), "3/2 appears twice"),
        (THREE, "10/1", json!({}), "10/1 is not in the game"),
        (TWO, "9/10", json!({}), "9/10 is not in the game"),
        (THREE, "", json!({"rules": {}}), "3 seats"),
        (THREE, "", json!({"rules": {"players": 6}}), "2 to 5 players"),
        (THREE, "", json!({"to_move": 3}), "seat 3 doesn't exist"),
        (THREE, "9/1", json!({"owner": 3}), "seat 3 doesn't exist"),
        (THREE, "", json!({"round": 1}), "round 1"),
        (THREE, "", over(1), "round 1"),
        (THREE, "", over(2), "one score for each"),
        (THREE, "", json!({"to_move": null}), "player to move"),
        (THREE, "9/1 7/1", json!({}), "not a set"),
        (THREE, "9/1", json!({"owner": null}), "must be an owner"),
        (THREE, "", json!({"owner": 2}), "must be an owner"),
        (THREE, "9/1", json!({"owner": 0}), "next after"),
        (THREE, "", json!({"scouts": 2}), "2 scouts"),
        (TWO, "", json!({"scouts": 1}), "1 scouts"),
        (THREE, "", json!({"turns": 1000}), "1000 turns"),
        (THREE, "", json!({"reserve": ["8/9"]}), "reserve"),
        (TWO, "", json!({"round": 0}), "reserve"),
        ("2/3 | | 1/4", "", json!({}), "seat 1's hand is empty"),
        (THREE, "9/1", json!({"phase": "orient"}), "play has begun"),
        (THREE, "", json!({"phase": "orient", "turns": 1}), "play has begun"),
        (THREE, "", json!({"phase": "orient", "scouts": 1}), "play has begun"),
        (THREE, "", json!({"phase": "must_show"}), "token"),
        (TWO, "", json!({"phase": "must_show"}), "two players have no Scout & Show"),
    ] {
        assert_refused::<Scout>(document(hands, active, changes), cause);
    }
}

/// `document` with another `value` for one of seat 0's fields.
fn with_seat(mut document: Value, field: &str, value: Value) -> Value {
    document["seats"][0][field] = value;
    document
}

#[test]
fn inconsistent_seats_are_refused_with_the_cause() {
    for (hands, active, phase, field, value, cause) in [
        (THREE, "", "turn", "captured", json!(["3/5"]), "3/5 appears twice"),
        (THREE, "", "turn", "scouted", json!(["3/5"]), "not in that seat's hand"),
        (THREE, "", "turn", "chips", json!(10_001), "too many chips"),
        (TWO, "", "turn", "chips", json!(4), "too many chips"),
        (TWO, "", "turn", "token", json!(true), "token"),
        (THREE, "", "turn", "scores", json!([1]), "one score for each"),
        (TWO, "", "turn", "scores", json!([25_001]), "one score for each"),
        (TWO, "", "turn", "scores", json!([-25_001]), "one score for each"),
        (THREE, "", "orient", "captured", json!(["8/9"]), "play has begun"),
        (THREE, "", "orient", "scouted", json!(["2/3"]), "play has begun"),
        (THREE, "9/1", "must_show", "token", json!(false), "no set that beats"),
        (TWO, "9/1", "turn", "chips", json!(0), "no set that beats"),
    ] {
        assert_refused::<Scout>(
            with_seat(document(hands, active, json!({"phase": phase})), field, value),
            cause,
        );
    }
}

#[test]
fn the_last_round_has_to_fit() {
    let mut game = position(THREE, "");
    play(&mut game, "show 0");
    for (pointer, value, cause) in [
        ("/seats/1/chips", json!(1), "doesn't match"),
        ("/seats/1/hand", json!(["8/9"]), "doesn't match"),
        ("/seats/1/hand", json!(["1/4"]), "appears twice"),
        ("/seats/1/captured", json!(44), "don't fit"),
        ("/ending", json!({"emptied_hand": 1}), "don't fit"),
        ("/ending", json!({"unbeaten": 3}), "don't fit"),
    ] {
        let mut document = json(&game);
        *document["last_round"].pointer_mut(pointer).unwrap() = value;
        assert_refused::<Scout>(document, cause);
    }
}

#[test]
fn counters_at_their_limits_can_be_played_on_and_saved() {
    let rules = json!({"players": 3, "rounds": 2, "turn_limit": 10_000});
    let mut setup =
        Setup::from(&position_with(THREE, "9/1", json!({"rules": rules, "turns": 9_999})));
    setup.round = 1;
    for seat in &mut setup.seats {
        seat.chips = 19_999;
        seat.scores = vec![25_000];
    }
    let mut game = Scout::try_from(setup).unwrap();
    for action in ["scout-and-show left at 0", "show 0"] {
        play(&mut game, action);
        round_trip(&game);
    }
    assert_eq!(game.outcome().unwrap().scores(), [44_998, 44_998, 44_999]);
}

/// The cards of `game`'s hands in seat order, and then of its reserve.
fn dealt_cards(game: &Scout) -> Vec<Card> {
    let mut cards = Vec::new();
    for seat in Player::all(game.player_count()) {
        cards.extend(game.hand(seat).unwrap());
    }
    cards.extend(game.reserve());
    cards
}

#[test]
fn a_list_of_cards_starts_the_match_that_dealt_them() {
    for players in 2..=5 {
        let rules = Rules::new(players).unwrap();
        let game = Scout::new(rules, 7);
        let cards = dealt_cards(&game);
        assert_eq!(Scout::from_deal(rules, &cards, 7), Ok(game));
        let error = Scout::from_deal(rules, &cards[1..], 7).unwrap_err();
        assert!(error.to_string().contains("is missing"));
    }
}

#[test]
fn a_deal_has_no_card_twice_and_none_that_is_left_out() {
    let deal_with = |extra: Card| {
        let mut cards: Vec<Card> = Rules::default().deck().iter().collect();
        cards.push(extra);
        Scout::from_deal(Rules::default(), &cards, 0)
    };
    let repeated = "2/1".parse().unwrap();
    assert_eq!(deal_with(repeated), Err(SetupError::CardTwice(repeated)));
    let left_out = "9/10".parse().unwrap();
    assert_eq!(deal_with(left_out), Err(SetupError::NotInGame(left_out)));
}

#[test]
fn a_given_deal_replaces_the_seeds() {
    let cards: Vec<Card> = Rules::default().deck().iter().collect();
    let game = Scout::from_deal(Rules::default(), &cards, 0).unwrap();
    assert_eq!(dealt_cards(&game), cards);
}
