//! Bots for Stonefall.

pub use crate::heuristic::stonefall::Heuristic;

/// Stonefall's [`Expert`](crate::Expert). The values in its rankings are chances to win.
pub type Expert = crate::Expert<stonefall::Stonefall>;
