//! The crate's tests, in one program so that they link once.
#![cfg(feature = "serde")]

mod model;
mod rules;
mod setup;
#[path = "../../../cards-core/tests/support/mod.rs"]
mod support;
mod views;

support::common_tests!(scoundrel::Scoundrel);
