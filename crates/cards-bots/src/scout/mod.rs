//! Bots for SCOUT.

mod fewest;
mod heuristic;
mod inputs;
mod turn;

pub use fewest::fewest_sets;
pub use heuristic::Heuristic;

/// SCOUT's [`Expert`](crate::Expert). Its estimates are points: its score for the round, less the
/// mean of the other players'.
pub type Expert = crate::Expert<scout::Scout>;
