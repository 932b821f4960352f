//! From a name to agents.

use alloc::boxed::Box;

use cards_core::Present;

use super::name::Kind;
use super::{BotName, BotNameError};
use crate::{Agent, BotGame, Expert, Ismcts, Level, LevelBot, Random, Rollout};

/// The default iterations a move of `ismcts`, whose rollouts are random.
const RANDOM_ITERATIONS: u32 = 1000;
/// The default iterations a move of `rollout` and `guided`, where each costs more and tells more.
const INFORMED_ITERATIONS: u32 = 200;

/// Makes fresh agents of the bot that a [`BotName`] names. It comes from [`BotName::maker`].
///
/// ```
/// use cards_bots::{BotName, arena::Arena};
/// use scoundrel::{Rules, Scoundrel};
///
/// let maker = "heuristic".parse::<BotName>()?.maker::<Scoundrel>(None)?;
/// let arena = Arena::new(Rules::default()).with_entrant("heuristic", |seed| maker.make(seed));
/// assert_eq!(arena.play(0..10)?.report().seeds, 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct BotMaker<G: BotGame> {
    kind: Kind,
    budget: Option<u32>,
    /// An Expert with the user's weights, or `None` for the built-in ones.
    trained: Option<Expert<G>>,
}

impl BotName {
    /// What makes this bot's agents for the game `G`. `weights` are the bytes of its
    /// [weights file](Self::weights_file), or `None` for the built-in weights.
    ///
    /// # Errors
    /// If the name has a file and `weights` is `None`, or if they are no weights for this bot in `G`.
    pub fn maker<G: BotGame>(&self, weights: Option<&[u8]>) -> Result<BotMaker<G>, BotNameError> {
        let trained = match weights {
            None if self.weights_file().is_some() => return Err(BotNameError::WeightsMissing),
            None => None,
            Some(_) if !self.kind.takes_weights() => {
                return Err(BotNameError::NoWeights(self.kind.name()));
            }
            Some(bytes) => Some(Expert::from_weights(0, bytes).map_err(BotNameError::Weights)?),
        };
        Ok(BotMaker { kind: self.kind, budget: self.budget(), trained })
    }
}

impl<G: BotGame + Present> BotMaker<G> {
    /// A fresh agent, whose choices follow from `seed`.
    pub fn make(&self, seed: u64) -> Box<dyn Agent<G> + Send> {
        let search = |iterations: u32| Ismcts::new(seed, self.budget.unwrap_or(iterations));
        match self.kind {
            Kind::Random => Box::new(Random::new(seed)),
            Kind::Heuristic => Box::new(G::Heuristic::default()),
            Kind::Level(Level::Expert) => match self.budget {
                Some(samples) => Box::new(self.expert(seed).with_samples(samples)),
                None => Box::new(self.expert(seed)),
            },
            Kind::Level(level) => Box::new(LevelBot::new(level, seed)),
            Kind::Network => Box::new(self.expert(seed).with_samples(0)),
            Kind::Ismcts => Box::new(search(RANDOM_ITERATIONS)),
            Kind::Rollout => {
                let rollout = Rollout(G::Heuristic::default()).until(G::ends_round);
                Box::new(search(INFORMED_ITERATIONS).with_evaluator(rollout))
            }
            Kind::Guided => Box::new(search(INFORMED_ITERATIONS).with_evaluator(self.expert(seed))),
        }
    }

    fn expert(&self, seed: u64) -> Expert<G> {
        match &self.trained {
            Some(trained) => trained.with_same_network(seed),
            None => Expert::new(seed),
        }
    }
}
