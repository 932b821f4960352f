//! The crate's tests, in one program so that they link once.
#![cfg(feature = "serde")]

mod deal;
mod encode;
mod follow;
mod model;
mod positions;
mod preview;
mod rules;
mod setup;
mod telling;
mod views;

cards_testkit::common_tests!(stonefall::Stonefall);
