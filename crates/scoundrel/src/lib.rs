// The README links to a file. In rustdoc, this earlier definition of the link wins.
//! [rules page]: rulebook
//!
#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//! | For | See |
//! |---|---|
//! | The rules, rulings, options, notation and stored forms | [`rulebook`], which is `RULES.md` |
//! | Playing | [`Scoundrel`] and the [`Game`] trait; [`Action`], [`Effect`], [`Error`] |
//! | Reading the table | [`Table`], whose getters work on games and views alike |
//! | Bots and servers | [`ScoundrelView`] and the [`View`] trait; [`Game::apply_as`] |
//! | Learning agents | [`Batch`](cards_core::batch::Batch), and the [`Encode`] implementation on [`Scoundrel`] |
//! | Front ends | The [`Present`] trait: [`Preview`], [`Details`], [`Changes`]; [`Ending`], [`ErrorCode`] |
//! | A real table, or another site | [`Follower`], and [`Report`] for what to tell it |
//! | Puzzles and shared deals | [`Setup`], and [`Scoundrel::from_deal`] |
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
mod effect;
mod error;
mod room;
mod rules;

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
pub use card::{DECK, Role, value};
pub use client::{CardDetails, Changes, Details, Ending, MoveDetails, Preview};
pub use effect::{Effect, Event};
pub use error::Error;
pub use follow::{Question, Report};
pub use game::{Actions, MAX_HEALTH, Scoundrel, ScoundrelView, Setup, SetupError, Table};
pub use room::{Room, RoomIter};
pub use rules::{FleeOrder, FourthCard, Rules, WeaponLimit};
