//! The crate's tests, in one program so that they link once.

mod agents;
mod arena;
mod seating;
mod solver;
