//! Bots for Stonefall.

mod heuristic;
mod inputs;
mod turn;

pub use heuristic::Heuristic;

/// Stonefall's [`Expert`](crate::Expert). Its estimates are chances to win.
pub type Expert = crate::Expert<stonefall::Stonefall>;
