#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod agent;
pub mod arena;
mod ismcts;
mod learned;
pub mod scoundrel;
pub mod scout;
pub mod stonefall;

pub use agent::{Agent, Fault, Random};
pub use ismcts::{Evaluator, Ismcts, RandomRollout, Rollout};
pub use learned::{Estimate, Expert, Progress};
