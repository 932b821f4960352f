//! A rule of thumb for each game. Each one scores the afterstate of every line with a weighted sum,
//! and plays the first move of the best line.

pub(crate) mod scoundrel;
pub(crate) mod scout;
mod solo;
pub(crate) mod stonefall;
