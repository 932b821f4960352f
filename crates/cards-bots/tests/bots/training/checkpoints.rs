//! Stopping and resuming a run.

use std::ops::Range;

use cards_bots::{Episode, Expert, Trainer, WeightsError};
use scout::Scout;
use stonefall::Stonefall;

use super::weights::{
    CHECKSUM_SIZE, FirstInputsOnly, HEADER_SIZE, patched, with_first_inputs_only,
};

const WEIGHT_COUNT: usize = (Expert::<Stonefall>::WEIGHTS.len() - HEADER_SIZE - CHECKSUM_SIZE) / 2;

/// Where the parts of a Stonefall checkpoint start.
const PLAYED_AT: usize = HEADER_SIZE + 16;
const FINE_TUNING_AT: usize = PLAYED_AT + 8;
const RESULT_SUM_AT: usize = FINE_TUNING_AT + 8;
const RESULT_COUNT_AT: usize = RESULT_SUM_AT + 8;
const WEIGHTS_AT: usize = RESULT_COUNT_AT + 8;
const FIRST_MOMENTS_AT: usize = WEIGHTS_AT + 4 * WEIGHT_COUNT;
const SECOND_MOMENTS_AT: usize = FIRST_MOMENTS_AT + 4 * WEIGHT_COUNT;
const SNAPSHOTS_AT: usize = SECOND_MOMENTS_AT + 4 * WEIGHT_COUNT;

/// Plays only a step's last and first games, in that order, each on a thread of its own.
fn two_games_on_threads(games: Range<u64>, play: &(dyn Fn(u64) -> Episode + Sync)) -> Vec<Episode> {
    std::thread::scope(|scope| {
        let last = scope.spawn(|| play(games.end - 1));
        let first = scope.spawn(|| play(games.start));
        vec![last.join().unwrap(), first.join().unwrap()]
    })
}

#[test]
fn threads_and_stops_change_no_byte() {
    let mut trainer = Trainer::<Scout>::new(3, 100);
    let mut reports = Vec::new();
    // Naming the stops makes sure that three of them are in the middle of the run.
    for stop in [32, 64, 96, 100] {
        reports.extend(trainer.step_with(two_games_on_threads));
        trainer = Trainer::new(3, 100).resuming(&trainer.checkpoint()).unwrap();
        assert_eq!(trainer.played(), stop);
    }
    assert!(trainer.is_finished());

    let mut unbroken_reports = Vec::new();
    let unbroken_weights = Expert::<Scout>::train(3, 100, |report| unbroken_reports.push(report));
    assert!(trainer.weights() == unbroken_weights);
    assert_eq!(reports, unbroken_reports);
}

#[test]
fn a_checkpoint_of_another_run_is_refused() {
    let checkpoint = Trainer::<Scout>::new(3, 100).checkpoint();
    for other in [Trainer::<Scout>::new(4, 100), Trainer::<Scout>::new(3, 101)] {
        let error = other.resuming(&checkpoint).unwrap_err();
        assert!(matches!(error, WeightsError::OtherRun { seed: 3, games: 100, .. }));
    }
}

#[test]
fn a_checkpoint_for_scouts_first_inputs_goes_on_and_learns_the_later_ones() {
    // The weights and their two moments are `f32`, and the three snapshots `i16`.
    const NUMBER_SIZES: [usize; 6] = [4, 4, 4, 2, 2, 2];
    let mut trainer = Trainer::<Scout>::new(3, 100);
    trainer.step();
    let FirstInputsOnly { old, with_zero_rows } =
        with_first_inputs_only(&trainer.checkpoint(), &NUMBER_SIZES);

    let mut resumed = Trainer::<Scout>::new(3, 100).resuming(&old).unwrap();
    assert!(resumed.checkpoint() == with_zero_rows);
    resumed.step();
    let later = resumed.checkpoint();
    assert!(later != with_first_inputs_only(&later, &NUMBER_SIZES).with_zero_rows);
}

fn long_run() -> Trainer<'static, Stonefall> {
    Trainer::new(5, 100_000)
}

#[test]
fn a_checkpoint_with_a_number_that_training_cannot_write_is_refused() {
    let mut trainer = long_run();
    trainer.step();
    let checkpoint = trainer.checkpoint();
    assert_eq!(long_run().resuming(&checkpoint).unwrap().played(), 32);

    let assert_refused = |place: usize, bytes: &[u8], number: &str| {
        let error = long_run().resuming(&patched(&checkpoint, place, bytes)).unwrap_err();
        let expected = format!("the checkpoint holds {number} that training can't have written");
        assert_eq!(error.to_string(), expected, "{bytes:?} at {place}");
    };
    for played in [33_u64, 100_032, u64::MAX] {
        assert_refused(PLAYED_AT, &played.to_le_bytes(), "a number of games played");
    }
    assert_refused(FINE_TUNING_AT, &2_u64.to_le_bytes(), "a fine-tuning flag");
    for sum in [f64::NAN, f64::NEG_INFINITY, 1e300] {
        assert_refused(RESULT_SUM_AT, &sum.to_le_bytes(), "a sum of results");
    }
    for count in [f64::NAN, f64::INFINITY, -1.0, 31.5, 1e6] {
        assert_refused(RESULT_COUNT_AT, &count.to_le_bytes(), "a number of results");
    }
    for weight in [f32::NAN, -f32::NAN, f32::INFINITY, 4.5] {
        assert_refused(WEIGHTS_AT, &weight.to_le_bytes(), "a weight");
    }
    for moment in [f32::NAN, f32::NEG_INFINITY, 1e30] {
        assert_refused(FIRST_MOMENTS_AT, &moment.to_le_bytes(), "a first moment");
    }
    for moment in [f32::NAN, f32::INFINITY, f32::MAX, -1.0, 1e-30] {
        assert_refused(SECOND_MOMENTS_AT, &moment.to_le_bytes(), "a second moment");
    }
    assert_refused(SNAPSHOTS_AT - 4, &f32::NAN.to_le_bytes(), "a second moment");
    assert_refused(SNAPSHOTS_AT, &i16::MAX.to_le_bytes(), "an earlier version's weight");
}

#[test]
fn fine_tuning_from_the_largest_weights_that_can_be_stored_still_resumes() {
    let extremes = [i16::MAX.to_le_bytes(), i16::MAX.to_le_bytes(), i16::MIN.to_le_bytes()];
    let body: Vec<u8> = extremes.into_iter().cycle().take(WEIGHT_COUNT).flatten().collect();
    let weights = patched(Expert::<Stonefall>::WEIGHTS, HEADER_SIZE, &body);
    let mut trainer = long_run().starting_from(&weights).unwrap();
    for _ in 0..2 {
        trainer.step();
        let checkpoint = trainer.checkpoint();
        assert!(long_run().resuming(&checkpoint).unwrap().checkpoint() == checkpoint);
    }
}
