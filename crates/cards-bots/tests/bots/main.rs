//! The crate's tests, in one program so that they link once.

mod agents;
mod arena;
mod controls;
mod expert;
mod likely;
mod names;
mod people;
mod pinned;
mod plans;
mod search;
mod seating;
mod solver;
mod training;

#[test]
fn every_bot_plays_as_it_is_pinned() {
    let hashes = pinned::hashes();
    assert!(hashes == pinned::PINNED, "if a bot was meant to change, pinned.txt is now:\n{hashes}");
}
