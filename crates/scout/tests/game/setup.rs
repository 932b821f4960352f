//! What a position may and may not be.

use scout::*;
use serde_json::{Value, json};

use crate::rules::{document, position};
use cards_testkit::laws::round_trip;
use cards_testkit::{assert_refused, json, play};

const THREE: &str = "2/3 | 3/5 | 1/4";
const TWO: &str = "2/3 | 3/5";

#[test]
fn inconsistent_positions_are_refused_with_the_cause() {
    let over =
        |round| json!({"phase": "over", "to_move": null, "round": round, "rules": {"players": 3}});
    for (hands, active, more, cause) in [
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
        (THREE, "", json!({"phase": "must_show"}), "token"),
        (TWO, "", json!({"phase": "must_show"}), "two players have no Scout & Show"),
    ] {
        assert_refused::<Scout>(document(hands, active, more), cause);
    }
}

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
    let mut game = position(THREE, "", json!({}));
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
    let mut setup = Setup::from(&position(THREE, "9/1", json!({"rules": rules, "turns": 9_999})));
    setup.round = 1;
    setup.seats.iter_mut().for_each(|seat| (seat.chips, seat.scores) = (19_999, vec![25_000]));
    let mut game = Scout::try_from(setup).unwrap();
    for action in ["scout-and-show left at 0", "show 0"] {
        play(&mut game, action);
        round_trip(&game);
    }
    assert_eq!(game.outcome().unwrap().scores(), [44_998, 44_998, 44_999]);
}
