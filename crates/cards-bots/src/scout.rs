//! Bots for SCOUT.

pub use crate::heuristic::scout::Heuristic;
pub use crate::likely::likely_sample;
pub use crate::lines::scout::fewest::fewest_sets;

/// SCOUT's [`Expert`](crate::Expert). The values in its rankings are points: its score for the round,
/// less the mean of the other players' scores.
pub type Expert = crate::Expert<scout::Scout>;
