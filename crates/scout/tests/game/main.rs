//! The crate's tests, in one program so that they link once.
#![cfg(feature = "serde")]

mod encode;
mod follow;
mod model;
mod pad;
mod positions;
mod preview;
mod replace_hand;
mod rules;
mod setup;
mod standings;
mod telling;
mod values;
mod views;

cards_testkit::common_tests!(scout::Scout);
