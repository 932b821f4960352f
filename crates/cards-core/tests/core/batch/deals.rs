//! Rows that wait, and games that the user chooses.

use cards_core::batch::{Batch, BatchError, Deal, Reward, seed_of};
use cards_core::{ActionList, Encode, ErrorCode, Game, Player, Record};
use scoundrel::{Rules, Scoundrel};
use scout::Scout;

use super::{dungeons, finish_game, first_indices, first_legal, short_match};

#[test]
fn without_autoreset_an_ended_game_waits_and_is_paid_once() {
    for reward in [Reward::Win, Reward::Score] {
        let new = || Batch::<Scout>::new(short_match(), 1, 1).unwrap().with_reward(reward);
        let mut batch = new().without_autoreset();
        let mut out = finish_game(&mut batch);
        assert_eq!(out.rewards, finish_game(&mut new()).rewards);
        assert!(batch.waiting().eq([true]) && batch.game(0).unwrap().is_over());
        assert_eq!(out.observations, out.last_observations);
        assert!(!out.masks.contains(&true));

        batch.step(&[usize::MAX], &mut out).unwrap();
        assert_eq!(out.rewards, [0.0; 3]);
        assert_eq!(out.ended, [false]);
        assert_eq!(batch.endings(), []);
        assert_eq!(out.observations, out.last_observations);
    }
}

#[test]
fn a_forfeited_game_waits_with_no_legal_action() {
    let mut batch = dungeons(1).without_autoreset().with_forfeits().with_reward(Reward::Score);
    let mut out = batch.buffers();
    batch.step(&[99], &mut out).unwrap();
    assert_eq!(out.rewards, [-208.0]);
    assert!(!out.masks.contains(&true));

    let before = batch.snapshot();
    batch.step(&first_indices(&batch), &mut out).unwrap();
    assert_eq!(out.rewards, [0.0]);
    assert_eq!(batch.snapshot(), before);
}

#[test]
fn a_deal_replaces_only_its_rows_and_keeps_their_series() {
    let mut batch = dungeons(3);
    let mut out = batch.buffers();
    let mut deals = [Some(Deal::Seed(42)), None, Some(Deal::Next)];
    batch.deal(|row| deals[row].take(), &mut out).unwrap();
    let seeds = [42, seed_of(1, 1, 0), seed_of(1, 2, 1)];
    assert!(batch.seeds().eq(seeds));
    assert!(batch.games().cloned().eq(seeds.map(|seed| Scoundrel::new(Rules::default(), seed))));
    assert_eq!(out, batch.buffers());

    batch.deal(|_| Some(Deal::Next), &mut out).unwrap();
    assert!(batch.seeds().eq([seed_of(1, 0, 1), seed_of(1, 1, 1), seed_of(1, 2, 2)]));
}

#[test]
fn a_dealt_record_goes_on_from_where_it_stands() {
    let mut record = Record::<Scoundrel>::new(Rules::default(), 42);
    record.apply("equip 9D".parse().unwrap()).unwrap();
    let position = Record::from_position(record.game().clone());

    for (mut batch, keeps_records) in [(dungeons(2), false), (dungeons(2).with_records(), true)] {
        let mut out = batch.buffers();
        let mut deals = [
            Some(Deal::Record { record: record.clone(), seed: 42 }),
            Some(Deal::Record { record: position.clone(), seed: 7 }),
        ];
        batch.deal(|row| deals[row].take(), &mut out).unwrap();
        assert!(batch.games().eq([record.game(); 2]));
        assert!(batch.seeds().eq([42, 7]));
        assert_eq!(batch.record(0), keeps_records.then_some(&record));
    }
}

#[test]
fn a_record_that_cannot_be_played_is_refused_and_nothing_changes() {
    let mut finished = Record::<Scout>::new(short_match(), 1);
    let mut last_mover = Player::FIRST;
    while let Some(action) = finished.game().legal_actions().get(0) {
        last_mover = finished.apply(action).unwrap().player;
    }
    let mut a_rival_ends_it = finished.clone();
    a_rival_ends_it.undo();
    let learner = last_mover.and_after(3).nth(1).unwrap();

    let batch = Batch::<Scout>::new(short_match(), 1, 2).unwrap();
    let mut batch = batch.with_rivals(learner, first_legal).unwrap();
    let before = batch.snapshot();
    let mut out = batch.buffers();
    let mut errors = Vec::new();
    for (record, code, cause) in [
        (Record::new(scout::Rules::default(), 1), "other_rules", "has other rules than the batch"),
        (finished, "no_move", "is over before you have a move"),
        (a_rival_ends_it, "no_move", "is over before you have a move"),
    ] {
        let mut deals = [Some(Deal::Next), Some(Deal::Record { record, seed: 1 })];
        let error = batch.deal(|row| deals[row].take(), &mut out).unwrap_err();
        assert_eq!(error.to_string(), format!("the game for row 1 {cause}"));
        assert_eq!(error.code(), code);
        assert_eq!(batch.snapshot(), before);
        assert_eq!(out, batch.buffers());
        errors.push(error);
    }
    assert!(errors[0] != errors[1] && errors[1] == errors[2]);

    // The game that was ready for row 0 is forgotten, by the next deal and by the next step.
    batch.deal(|_| None, &mut out).unwrap();
    assert_eq!(batch.snapshot(), before);
    let other_rules = Deal::Record { record: Record::new(scout::Rules::default(), 1), seed: 1 };
    let mut deals = [Some(Deal::Next), Some(other_rules)];
    batch.deal(|row| deals[row].take(), &mut out).unwrap_err();
    batch.step(&first_indices(&batch), &mut out).unwrap();
    assert!(batch.seeds().eq([seed_of(1, 0, 0), seed_of(1, 1, 0)]));
    let before = batch.snapshot();

    out.masks.clear();
    assert!(matches!(batch.deal(|_| Some(Deal::Next), &mut out), Err(BatchError::Buffer(_))));
    assert_eq!(batch.snapshot(), before);
}

#[test]
fn records_start_from_the_deal_or_from_where_they_were_asked_for() {
    let mut batch = dungeons(1);
    assert_eq!(batch.record(0), None);
    batch.step(&first_indices(&batch), &mut batch.buffers()).unwrap();
    let position = batch.game(0).unwrap().clone();

    let mut batch = batch.with_records();
    assert_eq!(batch.record(0), Some(&Record::from_position(position)));
    let mut out = finish_game(&mut batch);
    let index = first_indices(&batch)[0];
    batch.step(&[index], &mut out).unwrap();
    let record = batch.record(0).unwrap();
    assert_eq!(record.seed(), Some(seed_of(1, 0, 1)));
    assert_eq!(record.actions(), [Scoundrel::action_at(index).unwrap()]);

    assert_eq!(dungeons(1).with_records().record(0).unwrap().seed(), Some(seed_of(1, 0, 0)));
    assert!(batch.record(1).is_none() && batch.game(1).is_none());
}
