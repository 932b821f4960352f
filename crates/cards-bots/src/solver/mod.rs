//! Solving a deal of Scoundrel with every card in sight.

mod node;
mod par;
mod search;
mod solve;

pub use par::{Par, par, par_within};
pub use solve::{Verdict, next_winnable_seed, solve, solve_within};
