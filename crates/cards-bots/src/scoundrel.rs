//! Bots for Scoundrel, and a solver.

pub use crate::heuristic::scoundrel::Heuristic;
pub use crate::solver::{Par, Verdict, next_winnable_seed, par, par_within, solve, solve_within};

/// Scoundrel's [`Expert`](crate::Expert). Its estimates are chances to win.
pub type Expert = crate::Expert<scoundrel::Scoundrel>;
