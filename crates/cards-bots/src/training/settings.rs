//! What a trainer's user can choose.

use cards_core::generator;

use super::Trainer;
use super::optimizer::Optimizer;
use crate::agent::maker;
use crate::expert::network::{MAX_WIDTH, Shape, WIDTH_STEP};
use crate::expert::weights;
use crate::{Agent, BotGame, WeightsError};

/// A step moves a weight by up to the learning rate, and trained weights are mostly below this.
const MAX_LEARNING_RATE: f32 = 1.0;

/// Why a [`Trainer`] refuses a setting.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// No network has this width.
    #[error("a width must be a multiple of {WIDTH_STEP} from {WIDTH_STEP} to {MAX_WIDTH}, not {0}")]
    Width(usize),
    /// The trainer already has a network of this other width: it has played games, here or before a
    /// checkpoint, or was given weights.
    #[error("the network already has a width of {0}")]
    WidthFixed(usize),
    /// This learning rate is out of range, or is not a number.
    #[error("a learning rate must be above 0 and at most {MAX_LEARNING_RATE}, not {0}")]
    LearningRate(f32),
}

impl<'a, G: BotGame> Trainer<'a, G> {
    /// Trains under `rules` in place of the mix. Given several, each game takes one at random.
    #[must_use]
    pub fn with_rules(mut self, rules: G::Rules) -> Self {
        self.rules.push(rules);
        self
    }

    /// Trains against this opponent in place of the usual ones. Given several, each rival's seat
    /// takes one at random.
    ///
    /// Self-play learns from most of a game's seats, and this from one. So a short run ends weaker
    /// than self-play's, even against the opponent that it was trained against.
    ///
    /// An opponent spoils a game if it makes an illegal move or returns a [`Fault`](crate::Fault),
    /// and [`Progress::spoiled_games`](crate::Progress::spoiled_games) counts those games. If it fails
    /// to move, the game ends there, and only the rounds that were finished are learned from.
    #[must_use]
    pub fn with_opponent<A: Agent<G> + 'a>(
        mut self,
        make: impl Fn(u64) -> A + Send + Sync + 'a,
    ) -> Self {
        self.opponents.push(maker(make));
        self
    }

    /// Sets the number of units in the network's first hidden layer: a multiple of 64, up to 1,024.
    /// The default is that of the built-in weights.
    ///
    /// The weights' size is in proportion to it. A narrow network trains and plays faster, and a wide
    /// one usually learns more from the same games.
    ///
    /// ```
    /// use cards_bots::{Trainer, stonefall::Expert};
    /// use stonefall::Stonefall;
    ///
    /// let small = Trainer::<Stonefall>::new(7, 1000).with_width(64)?;
    /// assert!(small.weights().len() < Expert::WEIGHTS.len() / 2);
    /// # Ok::<(), cards_bots::SettingError>(())
    /// ```
    ///
    /// # Errors
    /// If no network has this width, or if this trainer's already has weights of another.
    pub fn with_width(mut self, width: usize) -> Result<Self, SettingError> {
        if !Shape::is_width(width) {
            return Err(SettingError::Width(width));
        }
        if width != self.width() {
            if self.played > 0 || self.is_fine_tuning {
                return Err(SettingError::WidthFixed(self.width()));
            }
            self.restart_from(Optimizer::random::<G>(width, &mut generator(self.seed)));
        }
        self.is_width_fixed = true;
        Ok(self)
    }

    /// Sets the learning rate at the start of the run, from which it falls in a straight line to
    /// nearly 0. It is used as it is, in fine-tuning too.
    ///
    /// The default is 0.003, or 0.004 in Stonefall, which suits a run of millions of games. A narrow
    /// network in a run of thousands learns more at 0.02.
    ///
    /// # Errors
    /// Unless the rate is above 0 and at most 1.
    pub fn with_learning_rate(self, rate: f32) -> Result<Self, SettingError> {
        let is_in_range = rate > 0.0 && rate <= MAX_LEARNING_RATE;
        if !is_in_range {
            return Err(SettingError::LearningRate(rate));
        }
        Ok(Self { learning_rate: Some(rate), ..self })
    }

    /// Fine-tunes `weights`, such as [`Expert::WEIGHTS`](crate::Expert::WEIGHTS), by default at a
    /// tenth of the usual learning rate. The network keeps their width.
    ///
    /// Call it on a new trainer: it replaces what has been learned, but not the count of games played.
    /// To go on with a fine-tuning run, [`resuming`](Self::resuming) alone is enough.
    ///
    /// # Errors
    /// As [`Expert::from_weights`](crate::Expert::from_weights), or if another
    /// [width](Self::with_width) was set.
    pub fn starting_from(mut self, weights: &[u8]) -> Result<Self, WeightsError> {
        let network = weights::load::<G>(weights)?;
        self.check_width(network.shape().width)?;
        self.restart_from(Optimizer::of_network::<G>(&network));
        self.is_fine_tuning = true;
        Ok(self)
    }

    /// The number of units in the network's first hidden layer.
    pub const fn width(&self) -> usize {
        self.network.shape().width
    }

    /// Refuses a stored network whose width was `found` to differ from the user's.
    pub(super) const fn check_width(&self, found: usize) -> Result<(), WeightsError> {
        if self.is_width_fixed && found != self.width() {
            return Err(WeightsError::OtherWidth { found, expected: self.width() });
        }
        Ok(())
    }

    fn restart_from(&mut self, optimizer: Optimizer) {
        self.network = optimizer.network();
        self.snapshots.fill(self.network.clone());
        self.optimizer = optimizer;
    }
}
