//! The crate's tests, in one program so that they link once.

mod cards;
mod chance;
mod conformance;

mod secrecy;
