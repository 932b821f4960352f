#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod bits;
mod card;
mod client;
mod effect;
mod encode;
mod error;
mod follow;
mod game;
mod room;
mod rules;
#[cfg(feature = "serde")]
mod stored;

#[doc = include_str!("../RULES.md")]
pub mod rulebook {
    /// This page as Markdown, for a program to show.
    pub const TEXT: &str = include_str!("../RULES.md");
}

pub use cards_core::{
    self, ActionList, Card, CardSet, Encode, Follower, Game, Outcome, ParseError, Player, Record,
    View, generator, rand,
};

pub use action::Action;
pub use card::{DECK, Role, value};
pub use client::details::{CardDetails, Details, MoveDetails};
pub use client::preview::Preview;
pub use effect::{Effect, Event};
pub use error::Error;
pub use follow::{Question, Report};
pub use game::Scoundrel;
pub use game::legal::Actions;
pub use game::setup::{Setup, SetupError};
pub use game::table::{MAX_HEALTH, Table};
pub use game::view::ScoundrelView;
pub use room::{Room, RoomIter};
pub use rules::{FleeOrder, FourthCard, Rules, WeaponLimit};
