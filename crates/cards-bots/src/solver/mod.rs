//! Solving a deal of Scoundrel with every card in sight.
//!
//! Both searches go a whole room at a time. A narrow `beam` search wins most deals. The rest get the
//! `exhaustive` one, which is what proves a loss. `solve` looks for any win, and `par` for the best
//! score.

mod beam;
mod exhaustive;
mod node;
mod par;
mod search;
mod solve;

pub use par::{Par, par, par_within};
pub use solve::{Verdict, next_winnable_seed, solve, solve_within};
