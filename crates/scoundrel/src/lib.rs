#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod bit_list;
mod card;
mod deal;
mod details;
mod display;
mod effect;
mod encode;
mod error;
mod follow;
mod game;
mod legal;
mod preview;
mod room;
mod rules;
mod setup;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod view;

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
pub use details::{CardDetails, Details, MoveDetails};
pub use effect::{Effect, Event};
pub use error::Error;
pub use follow::{Question, Report};
pub use game::Scoundrel;
pub use legal::Actions;
pub use preview::Preview;
pub use room::{Room, RoomIter};
pub use rules::{FleeOrder, FourthCard, Rules, WeaponLimit};
pub use setup::{Setup, SetupError};
pub use table::{MAX_HEALTH, Table};
pub use view::ScoundrelView;
