//! Bots for Stonefall.

pub use crate::heuristic::stonefall::Heuristic;

/// Stonefall's [`Expert`](crate::Expert). Its estimates are chances to win.
pub type Expert = crate::Expert<stonefall::Stonefall>;
