//! The codes of this crate's errors. Clients match on them, so they never change.

use cards_core::batch::{Batch, BatchError};
use cards_core::follow::{Absence, ReportError};
use cards_core::{Card, CardSet, ErrorCode, Game, Player, Record};
use scoundrel::{Action, Error, Rules, Scoundrel};

use crate::cards;

/// Asserts that `error` has this `code`, and that a client is sent the code and the message.
#[track_caller]
fn assert_code(error: impl ErrorCode + serde::Serialize, code: &str) {
    assert_eq!(error.code(), code);
    let expected = serde_json::json!({"code": code, "message": error.to_string()});
    assert_eq!(serde_json::to_value(&error).unwrap(), expected);
}

#[test]
fn a_refused_move_has_the_code_of_its_rule_however_it_was_made() {
    let mut game = Scoundrel::new(Rules::default(), 42);
    let absent = "drink 6H".parse().unwrap();
    assert_code(game.apply_as(Player::FIRST, absent).unwrap_err(), "not_in_room");
    assert_code(game.apply_as(Player::new(1), absent).unwrap_err(), "not_your_move");
    assert_code(Record::from_position(game).replay([absent]).unwrap_err(), "not_in_room");
}

#[test]
fn equal_replays_fail_with_equal_errors() {
    let replay = |actions: &[Action]| {
        Record::<Scoundrel>::new(Rules::default(), 42).replay(actions.to_vec())
    };
    assert_eq!(replay(&[Action::Next]), replay(&[Action::Next, Action::Flee]));
    assert_ne!(replay(&[Action::Next]), replay(&[Action::Flee, Action::Next]));
}

#[test]
fn a_text_that_is_refused_has_a_code() {
    assert_code("".parse::<Card>().unwrap_err(), "not_notation");
    assert_code("1X".parse::<Card>().unwrap_err(), "not_notation");
    assert_code("AS AS".parse::<CardSet>().unwrap_err(), "card_twice");
    assert_code("1/2 1/2".parse::<scout::CardSet>().unwrap_err(), "card_twice");
}

#[test]
fn a_refused_report_has_a_code() {
    let card = cards("AS")[0];
    let question =
        cards_core::Follower::<Scoundrel>::new(Rules::default(), Player::FIRST).question();
    let cases: [(ReportError<Scoundrel>, &str); 12] = [
        (ReportError::unasked(None), "game_over"),
        (ReportError::unasked(question), "unasked"),
        (ReportError::Illegal(Error::FleeTwice), "flee_twice"),
        (ReportError::Count { expected: 4, found: 3 }, "wrong_card_count"),
        (ReportError::Card(card, Absence::NotInGame), "card_not_in_game"),
        (ReportError::Card(card, Absence::Twice), "card_twice"),
        (ReportError::Card(card, Absence::Gone), "card_gone"),
        (ReportError::Card(card, Absence::Buried), "card_buried"),
        (ReportError::Card(card, Absence::HeldBy(Player::FIRST)), "card_held"),
        (ReportError::Card(card, Absence::NotDiscarded), "card_not_discarded"),
        (ReportError::TooManyUnseen(Player::FIRST), "too_many_unseen"),
        (ReportError::NotStuck(Player::FIRST), "not_stuck"),
    ];
    for (error, code) in cases {
        assert_code(error, code);
    }
}

#[test]
fn a_refused_step_has_a_code() {
    const NEXT: usize = 71;
    let mut batch = Batch::<Scoundrel>::new(Rules::default(), 1, 1).unwrap();
    let mut out = batch.buffers();
    assert_code(BatchError::<Scoundrel>::TooLarge, "too_many_games");
    assert_code(BatchError::<Scoundrel>::NoSuchSeat(Player::new(1)), "no_such_seat");
    assert_code(batch.step(&[], &mut out).unwrap_err(), "wrong_action_count");
    assert_code(batch.step(&[99], &mut out).unwrap_err(), "no_such_index");
    assert_code(batch.step(&[NEXT], &mut out).unwrap_err(), "fourth_card_carries_over");

    let mut batch = batch.with_forfeits();
    batch.step(&[99], &mut out).unwrap();
    let (_, refusal) = batch.refusals().next().unwrap();
    assert_code(refusal.clone(), "no_such_index");
    out.ended.clear();
    assert_code(batch.observe(&mut out).unwrap_err(), "wrong_buffer_length");
}
