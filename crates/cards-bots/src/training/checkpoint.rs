//! A run that has been stopped.

use alloc::vec::Vec;

use super::{EARLIER, Trainer};
use crate::expert::network::{Network, weight_count};
use crate::expert::weights::{Kind, open, seal, take};
use crate::{BotGame, WeightsError};

/// The seed, the games, those played, whether it is fine tuning, and the two sums of results.
const WORDS: usize = 6;

impl<G: BotGame> Trainer<'_, G> {
    /// All that the run has learned, to go on from later.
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
        let (student, (sum, count)) = (&self.student, self.results);
        let words: [u64; WORDS] = [
            self.seed,
            self.games,
            self.played,
            self.is_fine_tuning.into(),
            sum.to_bits(),
            count.to_bits(),
        ];
        let reals = [&student.weights, &student.means, &student.peaks]
            .into_iter()
            .flatten()
            .flat_map(|real| real.to_le_bytes());
        let body = words
            .into_iter()
            .flat_map(u64::to_le_bytes)
            .chain(reals)
            .chain(self.earlier.iter().flat_map(Network::body));
        seal::<G>(Kind::Checkpoint, body)
    }

    /// Goes on from a [`checkpoint`](Self::checkpoint). That doesn't hold the rules or the
    /// opponents, so give this trainer the same ones.
    ///
    /// # Errors
    /// If the bytes are not a whole checkpoint of this game, seed and number of games.
    pub fn resuming(mut self, checkpoint: &[u8]) -> Result<Self, WeightsError> {
        let count = weight_count(G::INPUTS);
        let size =
            WORDS * size_of::<u64>() + count * (3 * size_of::<f32>() + EARLIER * size_of::<i16>());
        let mut body = open::<G>(Kind::Checkpoint, checkpoint, size)?;
        let mut word = || take(&mut body).map(u64::from_le_bytes);
        let (seed, games) = (word()?, word()?);
        if (seed, games) != (self.seed, self.games) {
            return Err(WeightsError::OtherRun { seed, games });
        }
        (self.played, self.is_fine_tuning) = (word()?, word()? != 0);
        self.results = (f64::from_bits(word()?), f64::from_bits(word()?));
        for real in [&mut self.student.weights, &mut self.student.means, &mut self.student.peaks]
            .into_iter()
            .flatten()
        {
            *real = f32::from_le_bytes(take(&mut body)?);
        }
        for (earlier, body) in self.earlier.iter_mut().zip(body.chunks(count * size_of::<i16>())) {
            *earlier = Network::from_body(G::INPUTS, body);
        }
        self.network = self.student.network();
        Ok(self)
    }
}
