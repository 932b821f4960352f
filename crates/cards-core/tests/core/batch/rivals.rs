//! Rivals that plan or stop, their moves, and the learner's random seat.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use cards_core::batch::{Batch, BatchError, Deal, LearnerSeat};
use cards_core::{ActionList, Encode, ErrorCode, Game, Player, View, generator};
use scout::{Action, Phase, Scout, ScoutView};

use super::{finish_game, first_indices, first_legal, short_match};

const LAST_SEAT: LearnerSeat = LearnerSeat::Fixed(Player::new(2));

fn at_random(view: &ScoutView, seed: u64, (): &mut ()) -> Option<Action> {
    view.legal_actions().choose(&mut generator(seed))
}

#[test]
fn a_plan_lasts_while_the_same_rival_moves() {
    let plans = Arc::new(Mutex::new(Vec::new()));
    let recorded = Arc::clone(&plans);
    let rival = move |view: &ScoutView, seed, earlier_moves: &mut u32| {
        recorded.lock().unwrap().push((view.phase() == Phase::MustShow, *earlier_moves));
        *earlier_moves += 1;
        at_random(view, seed, &mut ())
    };
    let batch = Batch::<Scout>::new(short_match(), 1, 1).unwrap();
    finish_game(&mut batch.with_planning_rivals(LAST_SEAT, rival).unwrap());

    let plans = plans.lock().unwrap();
    assert!(plans.contains(&(true, 1)), "no rival made a Scout & Show");
    assert!(plans.iter().all(|&(must_show, earlier_moves)| earlier_moves == u32::from(must_show)));
}

#[test]
fn a_rival_that_stops_at_any_move_leaves_the_batch_as_it_was() {
    let moves_left = Arc::new(AtomicUsize::new(usize::MAX));
    let new = |moves_left: Arc<AtomicUsize>| {
        let rival = move |view: &ScoutView, seed, plan: &mut ()| {
            moves_left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).ok()?;
            at_random(view, seed, plan)
        };
        let batch = Batch::<Scout>::new(short_match(), 1, 2).unwrap();
        batch.with_records().with_forfeits().with_planning_rivals(LAST_SEAT, rival)
    };
    assert_eq!(new(Arc::new(3.into())).unwrap_err(), BatchError::Stopped);
    let mut batch = new(Arc::clone(&moves_left)).unwrap();
    let mut unbroken = new(Arc::new(usize::MAX.into())).unwrap();
    let mut out = batch.buffers();
    let mut expected = unbroken.buffers();

    let mut stops = 0;
    for step in 0..40 {
        let mut actions = first_indices(&batch);
        if step % 7 == 0 {
            actions[0] = usize::MAX;
        }
        for allowed in 0.. {
            moves_left.store(allowed, Relaxed);
            let Err(error) = batch.step(&actions, &mut out) else { break };
            assert_eq!(error.code(), "stopped");
            assert_eq!((batch.snapshot(), &out), (unbroken.snapshot(), &expected));
            assert!(batch.refusals().eq(unbroken.refusals()));
            assert_eq!(batch.endings(), unbroken.endings());
            stops += 1;
        }
        unbroken.step(&actions, &mut expected).unwrap();
    }
    assert!(stops > 100);

    moves_left.store(3, Relaxed);
    assert_eq!(batch.deal(|_| Some(Deal::Next), &mut out), Err(BatchError::Stopped));
    assert_eq!((batch.snapshot(), out), (unbroken.snapshot(), expected));
}

#[test]
fn the_rivals_moves_lead_from_the_learners_action_to_its_next_turn() {
    let batch = Batch::<Scout>::new(short_match(), 1, 1).unwrap().with_records();
    let mut batch = batch.with_planning_rivals(LAST_SEAT, at_random).unwrap().without_autoreset();
    let mut game = Scout::new(short_match(), batch.seeds().next().unwrap());
    loop {
        for made in batch.rival_moves(0) {
            assert_ne!(made.player, Player::new(2));
            assert_eq!(game.apply_as(made.player, made.action), Ok(made.effect));
        }
        assert_eq!(batch.game(0), Some(&game));
        let Some(action) = game.legal_actions().get(0) else { break };
        game.apply(action).unwrap();
        batch.step(&[Scout::action_index(action).unwrap()], &mut batch.buffers()).unwrap();
    }
    assert_eq!(batch.rival_moves(1).count(), 0, "there is no such row");
}

#[test]
fn a_random_seat_is_even_and_follows_from_the_seed_for_ever() {
    const GAMES: usize = 3000;
    let rival = |view: &ScoutView, seed, (): &mut ()| Some(first_legal(view, seed));
    let batch = Batch::<Scout>::new(short_match(), 1, GAMES).unwrap();
    let mut batch = batch.with_planning_rivals(LearnerSeat::Random, rival).unwrap();
    let mut out = batch.buffers();
    for seat in 0..3 {
        let games = out.to_move.iter().filter(|&&to_move| to_move == seat).count();
        assert!((900..1100).contains(&games), "seat {seat} has {games} games");
    }

    batch.deal(|row| Some(Deal::Seed(row as u64)), &mut out).unwrap();
    // Worked out apart from this crate, as `seed_of(seed, u64::MAX, u64::MAX) % 3`.
    assert_eq!(out.to_move[..8], [1, 1, 0, 2, 2, 1, 2, 0]);
}

#[test]
fn a_game_that_rivals_end_as_soon_as_they_are_added_waits() {
    let mut batch =
        Batch::<Scout>::new(short_match(), 1, 1).unwrap().with_records().without_autoreset();
    let last_mover = Player::new(finish_game(&mut batch).to_move[0]);
    let mut record = batch.record(0).unwrap().clone();
    record.undo();
    let mut deal = Some(Deal::Record { record, seed: 1 });
    batch.deal(|_| deal.take(), &mut batch.buffers()).unwrap();

    let learner = last_mover.and_after(3).nth(1).unwrap();
    let batch = batch.with_rivals(learner, first_legal).unwrap();
    assert!(batch.waiting().eq([true]));
    assert_eq!(usize::from(batch.buffers().to_move[0]), learner.index());
}
