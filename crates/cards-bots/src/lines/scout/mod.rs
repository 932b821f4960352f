//! The ways to take a turn of SCOUT.
//!
//! A turn has hundreds of choices, and bots go through them at every move. So afterstates are worked
//! out on the hand's top numbers alone, without `apply`, and their sets are counted in batches.

mod afterstate;
mod batch;
mod collect;
pub(crate) mod fewest;
mod numbers;
pub(crate) mod prospects;
pub(crate) mod turns;

pub(crate) use afterstate::Afterstate;
