// The README links to a file. In rustdoc, this earlier definition of the link wins.
//! [guide]: guide
//!
#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//! | For | See |
//! |---|---|
//! | Writing a bot | [`Agent`]: a view in, an action out. [`BotGame`] gives generic code each game's bots |
//! | A baseline | [`Random`], and the fast `Heuristic` in [`scoundrel`](mod@scoundrel), [`stonefall`](mod@stonefall) and [`scout`](mod@scout) |
//! | Making a bot better | [`Ismcts`], which searches on top of your policy, an [`Evaluator`] or an Expert |
//! | The strongest play, and hints | [`Expert`], with [`Expert::rank`] for moves and [`Expert::values`] for positions |
//! | Playing for the score, or against a clock | [`Expert::with_goal`], [`Expert::rank_while`] |
//! | Guessing SCOUT's hidden hands | [`likely_sample`](crate::scout::likely_sample), or a function of your own, for [`Expert::with_sampler`] and [`Ismcts::with_sampler`] |
//! | A network of your own | [`Trainer`], and [`Expert::from_weights`] |
//! | Opponents for people | [`LevelBot`], at five [`Level`]s |
//! | A bot that your user names, as in `expert:400` | [`BotName`] |
//! | Rivals and labels for a learner's batch | [`BotMaker::act`], [`BotMaker::act_in_batch`] |
//! | Coaching | [`Expert::review`] |
//! | Fair deals of the solo games | [`rate_deal`], [`daily_seed`] |
//! | Scoundrel with every card in sight | [`solve`](crate::scoundrel::solve) for a win, [`par`](crate::scoundrel::par) for the best score |
//! | Whether a change helped | [`arena`]: fair seatings, 95% intervals, a sequential test, and tallies that merge exactly |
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
mod likely;
mod lines;
mod named;
mod review;
pub mod scoundrel;
pub mod scout;
mod search;
mod solver;
pub mod stonefall;
mod training;
mod vectors;

#[doc = include_str!("../GUIDE.md")]
pub mod guide {}

pub use agent::{Agent, Fault, Random};
pub use deals::{Challenge, Rating, SoloGame, daily_seed, rate_deal};
pub use estimate::Estimate;
pub use expert::{BotGame, Expert, Forecast, Goal, Plan, WeightsError};
pub use levels::{Level, LevelBot};
pub use named::{BatchPlans, BotMaker, BotName, BotNameError};
pub use review::Remark;
pub use search::{
    Evaluator, Ismcts, RandomRollout, Rollout, RolloutUntil, Sampler, UniformSampler, WithPrior,
};
pub use training::{Episode, Progress, SettingError, Trainer};
