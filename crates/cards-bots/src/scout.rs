//! Bots for SCOUT.

pub use crate::heuristic::scout::Heuristic;
pub use crate::lines::fewest::fewest_sets;

/// SCOUT's [`Expert`](crate::Expert). Its estimates are points: its score for the round, less the
/// mean of the other players'.
pub type Expert = crate::Expert<scout::Scout>;
