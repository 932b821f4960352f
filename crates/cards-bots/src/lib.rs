#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod agent;
pub mod arena;
mod deals;
mod estimate;
mod expert;
mod heuristic;
mod levels;
mod lines;
mod review;
pub mod scoundrel;
pub mod scout;
mod search;
mod solver;
pub mod stonefall;
mod training;

#[doc = include_str!("../GUIDE.md")]
pub mod guide {}

pub use agent::{Agent, Fault, Random};
pub use deals::{Challenge, Rating, SoloGame, daily_seed, rate_deal};
pub use estimate::Estimate;
pub use expert::{BotGame, Expert, Forecast, WeightsError};
pub use levels::{Level, LevelBot};
pub use review::Remark;
pub use search::{Evaluator, Ismcts, RandomRollout, Rollout, RolloutUntil, WithPrior};

pub use training::{Episode, Progress, Trainer};
