// The README links to a file. In rustdoc, this earlier definition of the link wins.
//! [rules page]: rulebook
//!
#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//! | For | See |
//! |---|---|
//! | The rules, rulings, options, notation and stored forms | [`rulebook`], which is `RULES.md` |
//! | Playing | [`Stonefall`] and the [`Game`] trait; [`Action`], [`Effect`], [`Error`] |
//! | Reading the table | [`Table`], whose getters work on games and views alike |
//! | Bots and servers | [`StonefallView`] and the [`View`] trait; [`Game::apply_as`] |
//! | Learning agents | [`Batch`](cards_core::batch::Batch), and the [`Encode`] implementation on [`Stonefall`] |
//! | Front ends | The [`Present`] trait: [`Preview`], [`Details`], [`Changes`]; [`Ending`], [`ErrorCode`] |
//! | A real table, or another site | [`Follower`], and [`Report`] for what to tell it |
//! | Puzzles and shared deals | [`Setup`], and [`Stonefall::from_deal`] |
//! | Undo and saved games | [`Record`] |
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

// Each group of modules uses only the groups below it.

// What is built on a game: front ends, learning, real tables and serde.
mod client;
mod encode;
mod follow;
#[cfg(feature = "serde")]
mod stored;

// The state, its moves and its views.
mod game;

// The rulebook's nouns.
mod action;
mod card;
mod combo;
mod effect;
mod error;
mod floor;
mod hand;
mod monster;
mod play;
mod power;
mod rules;
mod slot;

// The packed forms under those nouns.
mod bits;

#[doc = include_str!("../RULES.md")]
pub mod rulebook {
    /// This page as Markdown, for a program to show.
    pub const TEXT: &str = include_str!("../RULES.md");
}

pub use cards_core::{
    self, ActionList, Card, CardSet, Encode, ErrorCode, Follower, Game, MovePreview, Outcome,
    ParseError, Player, Present, Record, Topic, View, generator, rand,
};

pub use action::Action;
pub use card::{FLOORS, HAND_LIMIT, MONSTERS, STONE, TAVERN, value};
pub use client::{CardDetails, Changes, Details, Ending, MonsterDetails, MoveDetails, Preview};
pub use effect::{Effect, Event};
pub use error::Error;
pub use floor::Floor;
pub use follow::{Question, Report};
pub use game::{Actions, MonsterSetup, Setup, SetupError, Stonefall, StonefallView, Table};
pub use monster::Monster;
pub use play::attack_value;
pub use power::Power;
pub use rules::{Difficulty, Rules, RulesError, Shield};
pub use slot::Slot;
