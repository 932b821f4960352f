//! The applications among the examples. Each has a module here, and a thin `main` in `mains`.
//!
//! To learn the API, read the short programs in `examples` instead: they use nothing from here.

// The code in the repository's root README is tested from here, where every crate is at hand.
#![cfg_attr(doctest, doc = include_str!("../../../README.md"))]

// Each group of modules uses only the groups below it.

// The applications.
pub mod arena;
pub mod companion;
pub mod play;
pub mod referee;
pub mod replay;
pub mod score;
pub mod selfplay;
pub mod solve;
pub mod train;

// Talking to a person, or to another program.
mod command;
mod console;
mod conversation;
mod protocol;
mod screen;
mod transcript;

// Bots, files and flags.
mod bots;
mod files;
mod flags;

// Reading what a person types.
pub mod typed;

// The three games behind one trait, and the life of a process.
mod game;
mod process;
mod stop;

pub use game::Playable;

/// An application's errors are only ever printed.
pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;
