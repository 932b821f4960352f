//! Records. Each game's own tests hold them to random games.

use cards_core::{ActionList, Game, Record};
use scout::{Rules, Scout};

/// A record of 100 moves, which is past three checkpoints, and every position in it.
fn long_record() -> (Record<Scout>, Vec<Scout>) {
    let mut record = Record::<Scout>::new(Rules::new(5).unwrap(), 42);
    let mut game = record.game().clone();
    let mut positions = vec![game.clone()];
    for _ in 0..100 {
        let action = game.legal_actions().get(0).unwrap();
        assert_eq!(
            record.apply_as(game.current_player().unwrap(), action).ok(),
            game.apply(action).ok()
        );
        positions.push(game.clone());
    }
    (record, positions)
}

#[test]
fn a_record_has_the_game_after_any_number_of_moves() {
    let (record, positions) = long_record();
    assert_eq!(record.seed(), Some(42));
    assert_eq!(record.actions().len(), 100);
    for moves in 0..=101 {
        assert_eq!(record.game_at(moves).as_ref(), positions.get(moves));
    }
    assert!(record.steps().map(|step| step.game).eq(positions[1..].iter().cloned()));
}

#[test]
fn a_record_that_steps_back_and_replays_is_what_it_was() {
    let (whole, positions) = long_record();
    for moves in [0, 31, 32, 33, 64, 99, 100] {
        let mut record = whole.clone();
        record.truncate(moves);
        assert_eq!(record.game(), &positions[moves]);
        record.replay(whole.actions()[moves..].iter().copied()).unwrap();
        assert_eq!(record, whole);
    }

    let mut record = whole.clone();
    assert_eq!(record.undo().as_ref(), whole.actions().last());
    assert_eq!(record.game(), &positions[99]);
}

#[test]
fn a_failed_replay_keeps_the_earlier_moves_and_counts_them() {
    let (whole, _) = long_record();
    let mut record = whole.clone();
    let legal = record.game().legal_actions().get(0).unwrap();
    let error = record.replay([legal, "show 44".parse().unwrap()]).unwrap_err();
    assert_eq!(error.index, 101);
    assert_eq!(record, whole);
}

#[test]
#[cfg(feature = "serde")]
fn a_record_is_stored_with_its_seed_or_with_its_start() {
    let dealt = Record::<Scout>::new(Rules::default(), 42);
    let from_position = Record::from_position(dealt.start().clone());
    for (record, fields) in [
        (dealt, &["actions", "format", "game", "rules", "seed"][..]),
        (from_position, &["actions", "format", "game", "start"]),
    ] {
        let stored = serde_json::to_value(&record).unwrap();
        assert!(stored.as_object().unwrap().keys().eq(fields));
        assert_eq!(serde_json::from_value::<Record<Scout>>(stored).unwrap(), record);
    }
}

#[test]
fn a_record_that_is_cloned_into_keeps_nothing_of_its_own() {
    let (source, _) = long_record();
    let mut copy = Record::from_position(Scout::new(Rules::default(), 1));
    copy.clone_from(&source);
    assert_eq!(copy, source);
}
