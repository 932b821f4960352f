//! Bots for Scoundrel, and a solver.

mod heuristic;
mod inputs;
mod room;

pub use heuristic::Heuristic;

/// Scoundrel's [`Expert`](crate::Expert). Its estimates are chances to win.
pub type Expert = crate::Expert<scoundrel::Scoundrel>;
