//! Information-set Monte Carlo tree search, for any game.

mod evaluator;
pub(crate) mod halving;
mod ismcts;
pub(crate) mod tree;

pub use evaluator::{Evaluator, RandomRollout, Rollout, RolloutUntil, WithPrior};
pub use ismcts::Ismcts;
