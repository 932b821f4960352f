//! Stopping a training run, and going on with it later.
//!
//! A checkpoint has the same header and checksum as weights. Its body is frozen, and little-endian:
//!
//! | Type | What |
//! |---|---|
//! | 4 × `u64` | The seed, the run's games, the games played, and 1 if the run is fine-tuning or else 0 |
//! | 2 × `f64` | The sum and the number of the results since the last regular report |
//! | `f32` each | The optimizer's weights, then its first moments, then its second moments |
//! | `i16` each | The weights of each snapshot, oldest first |

use alloc::vec::Vec;

use super::optimizer::{MAX_WEIGHT, MIN_SECOND_MOMENT, Optimizer};
use super::progress::ResultTotals;
use super::{SNAPSHOTS, Trainer};
use crate::expert::envelope::{self, FileKind};
use crate::expert::network::{Shape, dequantise};
use crate::expert::weights;
use crate::{BotGame, WeightsError};

/// No game gives the learner more results than this: five seats in each of five rounds.
const MAX_RESULTS_PER_GAME: f64 = 25.0;
/// No result is larger than this, since a round's scores fit an `i16`.
const MAX_RESULT: f64 = 65_536.0;
/// With the largest weights and features, a batch's gradient is still far below this.
const MAX_SECOND_MOMENT: f32 = 1e24;
/// The first moment is an average of the gradients that the second is a maximum of. As the maximum
/// fades too, the average can pass it, but only by 2%. A ratio of 2 leaves ample room.
const MAX_MOMENT_RATIO: f32 = 2.0;

const fn body_size(shape: Shape) -> usize {
    let counters = 4 * size_of::<u64>() + 2 * size_of::<f64>();
    let optimizer = 3 * shape.weight_count() * size_of::<f32>();
    let snapshots = SNAPSHOTS * weights::encoded_size(shape);
    counters + optimizer + snapshots
}

/// Refuses a checkpoint unless a number in it `is_possible`. The error calls it by the name `number`.
fn check(is_possible: bool, number: &'static str) -> Result<(), WeightsError> {
    if is_possible { Ok(()) } else { Err(WeightsError::ImpossibleNumber { number }) }
}

impl<G: BotGame> Trainer<'_, G> {
    /// The state of the run as bytes, from which [`resuming`](Self::resuming) goes on.
    ///
    /// ```
    /// use cards_bots::Trainer;
    /// use stonefall::Stonefall;
    ///
    /// let mut first = Trainer::<Stonefall>::new(7, 64);
    /// first.step();
    /// let mut second = Trainer::<Stonefall>::new(7, 64).resuming(&first.checkpoint())?;
    /// assert_eq!(first.step(), second.step());
    /// assert_eq!(first.weights(), second.weights());
    /// # Ok::<(), cards_bots::WeightsError>(())
    /// ```
    pub fn checkpoint(&self) -> Vec<u8> {
        let shape = self.network.shape();
        let mut body = Vec::with_capacity(body_size(shape));
        body.extend(self.seed.to_le_bytes());
        body.extend(self.games.to_le_bytes());
        body.extend(self.played.to_le_bytes());
        body.extend(u64::from(self.is_fine_tuning).to_le_bytes());
        body.extend(self.results.sum.to_le_bytes());
        body.extend(self.results.count.to_le_bytes());
        let optimizer = &self.optimizer;
        for list in [&optimizer.weights, &optimizer.first_moments, &optimizer.second_moments] {
            body.extend(list.iter().flat_map(|number| number.to_le_bytes()));
        }
        for snapshot in &self.snapshots {
            body.extend(weights::encode(snapshot));
        }
        envelope::wrap::<G>(FileKind::Checkpoint, shape, &body)
    }

    /// Goes on from a [`checkpoint`](Self::checkpoint). A checkpoint doesn't hold the rules, the
    /// opponents or the learning rate, so give this trainer the same ones. A run that an earlier
    /// release began keeps its network and its place, and goes on by this release's way of training.
    ///
    /// # Errors
    /// If the bytes are not a whole checkpoint of this game, seed and number of games, and of any
    /// [width](Self::with_width) that was set. Also if they hold a number that training can't have
    /// written, such as a weight that is not finite, a negative second moment, or more games played
    /// than the run has.
    pub fn resuming(mut self, checkpoint: &[u8]) -> Result<Self, WeightsError> {
        let (stored, mut body) = envelope::open::<G>(FileKind::Checkpoint, checkpoint, body_size)?;
        self.check_width(stored.width)?;
        let seed = body.u64()?;
        let games = body.u64()?;
        if seed != self.seed || games != self.games {
            return Err(WeightsError::OtherRun { seed, games });
        }
        self.played = body.u64()?;
        let fine_tuning_flag = body.u64()?;
        check(fine_tuning_flag <= 1, "a fine-tuning flag")?;
        self.is_fine_tuning = fine_tuning_flag == 1;
        self.results = ResultTotals { sum: body.f64()?, count: body.f64()? };
        let mut read_list = || -> Result<Vec<f32>, WeightsError> {
            let numbers = body.f32s(stored.weight_count())?;
            Ok(stored.with_zero_rows(numbers, G::INPUT_COUNT).collect())
        };
        self.optimizer = Optimizer::new::<G>(stored.width, read_list()?);
        self.optimizer.first_moments = read_list()?;
        self.optimizer.second_moments = read_list()?;
        for snapshot in &mut self.snapshots {
            *snapshot = weights::decode::<G>(stored, body.bytes(weights::encoded_size(stored))?);
        }

        // Each check states what must hold, so that NaN, which compares as false, fails it.
        self.check_counters()?;
        self.check_weights()?;
        self.check_moments()?;
        self.network = self.optimizer.network();
        Ok(self)
    }

    fn check_counters(&self) -> Result<(), WeightsError> {
        let is_between_steps =
            self.played < self.games && self.played.is_multiple_of(G::GAMES_PER_STEP);
        check(is_between_steps || self.played == self.games, "a number of games played")?;

        let ResultTotals { sum, count } = self.results;
        let most_results = MAX_RESULTS_PER_GAME * self.played as f64;
        let is_whole = libm::trunc(count) == count;
        check(is_whole && (0.0..=most_results).contains(&count), "a number of results")?;
        check(sum.abs() <= MAX_RESULT * count, "a sum of results")
    }

    fn check_weights(&self) -> Result<(), WeightsError> {
        // Fine-tuning starts from any weights that can be stored, and clips only those that it moves.
        let possible = if self.is_fine_tuning {
            dequantise(i16::MIN)..=dequantise(i16::MAX)
        } else {
            -MAX_WEIGHT..=MAX_WEIGHT
        };
        for weight in &self.optimizer.weights {
            check(possible.contains(weight), "a weight")?;
        }
        for snapshot in &self.snapshots {
            for &weight in snapshot.weights() {
                check(possible.contains(&dequantise(weight)), "an earlier version's weight")?;
            }
        }
        Ok(())
    }

    fn check_moments(&self) -> Result<(), WeightsError> {
        let optimizer = &self.optimizer;
        for (first, &second) in optimizer.first_moments.iter().zip(&optimizer.second_moments) {
            // Both moments are 0 until a weight's first step.
            let is_in_range = (MIN_SECOND_MOMENT..=MAX_SECOND_MOMENT).contains(&second);
            check(second == 0.0 || is_in_range, "a second moment")?;
            check(first.abs() <= MAX_MOMENT_RATIO * second, "a first moment")?;
        }
        Ok(())
    }
}
