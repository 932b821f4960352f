//! The ways to take a turn of SCOUT.

mod turns;

pub(crate) use turns::{After, Chooser, turns};
