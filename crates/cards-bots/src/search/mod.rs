//! Information-set Monte Carlo tree search, for any game.
//!
//! `ismcts` is the bot. At the root it runs successive `halving` over its `candidates`, and below
//! each of them it grows a `tree`. An `evaluator`, such as a `rollout`, judges the tree's leaves, and
//! the result is a `payoff`. The Expert shares the `sampler` of the hidden cards, and the caller's `stop`.

mod candidates;
mod evaluator;
pub(crate) mod gumbel;
pub(crate) mod halving;
mod ismcts;
pub(crate) mod path_key;
mod payoff;
mod rollout;
pub(crate) mod sampler;
pub(crate) mod stop;
mod tree;

pub use evaluator::{Evaluator, WithPrior};
pub use ismcts::Ismcts;
pub use rollout::{RandomRollout, Rollout, RolloutUntil};
pub use sampler::{Sampler, UniformSampler};
