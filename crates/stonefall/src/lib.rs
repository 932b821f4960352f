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
mod floor;
mod follow;
mod game;
mod hand;
mod play;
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
pub use card::{HAND_LIMIT, MONSTERS, STONE, TAVERN, value};
pub use client::details::{CardDetails, Details, MonsterDetails, MoveDetails};
pub use client::preview::Preview;
pub use effect::{Effect, Event};
pub use error::Error;
pub use floor::{Floor, Monster, Slot};
pub use follow::{Question, Report};
pub use game::Stonefall;
pub use game::legal::Actions;
pub use game::setup::{MonsterSetup, Setup, SetupError};
pub use game::table::Table;
pub use game::view::StonefallView;
pub use play::attack_value;
pub use rules::{Difficulty, Rules, RulesError, Shield};
