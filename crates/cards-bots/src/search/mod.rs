//! Information-set Monte Carlo tree search, for any game.
//!
//! `ismcts` is the bot. At the root it runs successive `halving` over its `candidates`, and below
//! each of them it grows a `tree`. An `evaluator`, such as a `rollout`, judges the tree's leaves, and
//! the result is a `payoff`.

mod candidates;
mod evaluator;
pub(crate) mod gumbel;
pub(crate) mod halving;
mod ismcts;
pub(crate) mod path_key;
mod payoff;
mod rollout;
mod tree;

pub use evaluator::{Evaluator, WithPrior};
pub use ismcts::Ismcts;
pub use rollout::{RandomRollout, Rollout, RolloutUntil};
