//! Bots for Scoundrel, and a solver.

mod heuristic;
mod inputs;
mod room;
mod solver;

pub use heuristic::Heuristic;
pub use solver::{Verdict, next_winnable_seed, solve, solve_within};

/// Scoundrel's [`Expert`](crate::Expert). Its estimates are chances to win.
pub type Expert = crate::Expert<scoundrel::Scoundrel>;
