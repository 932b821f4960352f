//! From a name to agents.

use alloc::boxed::Box;

use cards_core::Present;
use cards_core::chance::Stream;

use super::memory::{BuiltIn, Forgetful};
use super::name::Kind;
use super::{BotName, BotNameError};
use crate::{Agent, BotGame, Expert, Goal, Ismcts, Level, LevelBot, Plan, Random, Rollout};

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
    /// For a bot that has a network, an Expert whose weights all its agents share.
    network: Option<Expert<G>>,
}

impl BotName {
    /// What makes this bot's agents for the game `G`. `weights` are the bytes of its
    /// [weights file](Self::weights_file), or `None` for the built-in weights.
    ///
    /// # Errors
    /// If the name has a file and `weights` is `None`, or if they are no weights for this bot in `G`.
    pub fn maker<G: BotGame>(&self, weights: Option<&[u8]>) -> Result<BotMaker<G>, BotNameError> {
        let network = match weights {
            None if self.weights_file().is_some() => return Err(BotNameError::WeightsMissing),
            None => self.kind.has_network().then(|| Expert::new(0)),
            Some(_) if !self.kind.takes_weights() => {
                return Err(BotNameError::NoWeights(self.kind.name()));
            }
            Some(bytes) => Some(Expert::from_weights(0, bytes).map_err(BotNameError::Weights)?),
        };
        Ok(BotMaker { kind: self.kind, budget: self.budget(), network })
    }
}

impl<G: BotGame + Present> BotMaker<G> {
    /// A fresh agent, whose choices follow from `seed`.
    pub fn make(&self, seed: u64) -> Box<dyn Agent<G> + Send> {
        self.built_in(seed)
    }

    /// This bot's move, where you keep what an agent would: its generator, and its plan for the
    /// rest of the room or turn. They are small, and can be copied and stored.
    ///
    /// From `generator(seed)` and an empty plan, it makes the moves of [`make(seed)`](Self::make). A
    /// bot that loses its plan at every move can be much weaker, as `casual` is in Stonefall.
    ///
    /// ```
    /// use cards_bots::BotName;
    /// use cards_core::batch::{Batch, LearnerSeat};
    /// use scout::{Rules, Scout, generator};
    ///
    /// // The rivals in a batch, as strong as in the arena.
    /// let maker = "casual".parse::<BotName>()?.maker::<Scout>(None)?;
    /// let batch = Batch::<Scout>::new(Rules::default(), 1, 8)?.with_planning_rivals(
    ///     LearnerSeat::Random,
    ///     move |view, seed, plan| Some(maker.act(view, &mut generator(seed), plan)),
    /// )?;
    /// assert_eq!(batch.games().len(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn act(&self, view: &G::View, rng: &mut Stream, plan: &mut Plan<G>) -> G::Action {
        let mut agent = self.built_in(0);
        agent.swap_memory(rng, plan);
        let action = agent.act(view);
        agent.swap_memory(rng, plan);
        action
    }

    fn built_in(&self, seed: u64) -> Box<dyn BuiltIn<G>> {
        let search = |iterations: u32| Ismcts::new(seed, self.budget.unwrap_or(iterations));
        match self.kind {
            Kind::Random => Box::new(Random::new(seed)),
            Kind::Heuristic => Box::new(Forgetful(G::Heuristic::default())),
            Kind::Level(Level::Expert) => Box::new(self.expert_with_budget(seed)),
            Kind::Scorer => Box::new(self.expert_with_budget(seed).with_goal(Goal::Score)),
            Kind::Level(level) => Box::new(LevelBot::from_expert(level, self.expert(seed))),
            Kind::Network => Box::new(self.expert(seed).with_samples(0)),
            Kind::Ismcts => Box::new(search(RANDOM_ITERATIONS)),
            Kind::Rollout => {
                let rollout = Rollout(G::Heuristic::default()).until(G::ends_round);
                Box::new(search(INFORMED_ITERATIONS).with_evaluator(rollout))
            }
            Kind::Guided => Box::new(search(INFORMED_ITERATIONS).with_evaluator(self.expert(seed))),
        }
    }

    fn expert_with_budget(&self, seed: u64) -> Expert<G> {
        match self.budget {
            Some(samples) => self.expert(seed).with_samples(samples),
            None => self.expert(seed),
        }
    }

    fn expert(&self, seed: u64) -> Expert<G> {
        match &self.network {
            Some(expert) => expert.with_same_network(seed),
            None => Expert::new(seed),
        }
    }
}
