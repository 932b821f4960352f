// The README links to the guide's file. In rustdoc, this earlier definition of the link wins.
#![cfg_attr(feature = "serde", doc = "[guide]: implement::guide")]
//!
#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//! | For | See |
//! |---|---|
//! | Playing any game | [`Game`], [`View`], [`ActionList`], [`Outcome`], [`Player`] |
//! | Cards | [`Card`], [`CardSet`], [`DeckView`] |
//! | Undo and saved games | [`Record`] |
//! | Front ends and servers | [`Present`], [`ErrorCode`], [`Game::apply_as`] |
//! | Learning agents | [`Encode`], [`Batch`](batch::Batch) |
//! | A real table, or another site | [`Follower`] |
//! | What a seed means | [`chance`] |
//! | Implementing a game of your own | [`implement`], which nobody else needs |
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod absence;
pub mod batch;
mod card;
pub mod chance;
mod deck;
mod encode;
mod error_code;
pub mod follow;
mod game;
pub mod implement;
mod list;
mod outcome;
mod parse_error;
mod perft;
mod player;
mod present;
mod record;
mod set;

#[doc(no_inline)]
pub use implement::{ArrayList, conformance, notation};
#[cfg(feature = "serde")]
#[doc(no_inline)]
pub use implement::{guide, stored};

pub use rand;

pub use absence::Absence;
pub use card::{Card, Rank, Suit};
pub use chance::{Chance, generator};
pub use deck::{Deck, DeckError, DeckView};
pub use encode::{BufferError, Encode, Layout, Part};
pub use error_code::ErrorCode;
#[doc(inline)]
pub use follow::{Follow, Follower};
pub use game::{Game, TurnError, View};
pub use list::{ActionIter, ActionList};
pub use outcome::Outcome;
pub use parse_error::ParseError;
pub use perft::perft;
pub use player::Player;
pub use present::{MovePreview, Present, Topic};
pub use record::{Record, ReplayError, Step};
pub use set::{CardSet, CardSetIter, Indexed};
