//! Bots for Scoundrel, and a solver that sees every card.

pub use crate::heuristic::scoundrel::Heuristic;
pub use crate::solver::{Par, Verdict, next_winnable_seed, par, par_within, solve, solve_within};

/// Scoundrel's [`Expert`](crate::Expert). The values in its rankings are chances to win.
pub type Expert = crate::Expert<scoundrel::Scoundrel>;
