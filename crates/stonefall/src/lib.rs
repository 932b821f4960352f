#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod card;
mod deal;
mod details;
mod display;
mod effect;
mod encode;
mod error;
mod floor;
mod follow;
mod game;
mod hand;
mod legal;
mod numbering;
mod play;
mod preview;
mod rules;
mod setup;
#[cfg(feature = "serde")]
mod stored;
mod suits;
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
pub use card::{HAND_LIMIT, MONSTERS, STONE, TAVERN, value};
pub use details::{CardDetails, Details, MonsterDetails, MoveDetails};
pub use effect::{Effect, Event};
pub use error::Error;
pub use floor::{Floor, Monster, Slot};
pub use follow::{Question, Report};
pub use game::Stonefall;
pub use legal::Actions;
pub use play::attack_value;
pub use preview::Preview;
pub use rules::{Difficulty, Rules, RulesError, Shield};
pub use setup::{MonsterSetup, Setup, SetupError};
pub use table::Table;
pub use view::StonefallView;
