#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod batch;
mod card;
pub mod chance;
pub mod conformance;
mod deck;
mod encode;
pub mod follow;
mod game;
mod list;
pub mod notation;
mod outcome;
mod perft;
mod player;
mod record;
mod set;
#[cfg(feature = "serde")]
pub mod stored;

#[cfg(feature = "serde")]
#[doc = include_str!("../GUIDE.md")]
pub mod guide {}

pub use rand;

pub use card::{Card, Rank, Suit};
pub use chance::{Chance, generator};
pub use deck::{Deck, DeckError, DeckView};
pub use encode::{BufferError, Encode, Layout, Part};
#[doc(inline)]
pub use follow::{Follow, Follower};
pub use game::{Game, TurnError, View};
pub use list::{ActionIter, ActionList, ArrayList};
pub use notation::ParseError;
pub use outcome::Outcome;
pub use perft::perft;
pub use player::Player;
pub use record::{Record, ReplayError, Step};
pub use set::{CardSet, CardSetIter, Indexed};
