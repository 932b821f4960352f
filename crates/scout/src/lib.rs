// The README links to a file. In rustdoc, this earlier definition of the link wins.
//! [rules page]: rulebook
//!
#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//! | For | See |
//! |---|---|
//! | The rules, rulings, options, notation and stored forms | [`rulebook`], which is `RULES.md` |
//! | Playing | [`Scout`] and the [`Game`] trait; [`Action`], [`Effect`], [`Error`] |
//! | Reading the table | [`Table`], whose getters work on games and views alike |
//! | Bots and servers | [`ScoutView`] and the [`View`] trait; [`Game::apply_as`]; [`ErrorCode`] |
//! | Learning agents | [`Batch`](cards_core::batch::Batch), and the [`Encode`] implementation on [`Scout`] |
//! | Front ends | The [`Present`] trait, or a view's `preview` and `details`: [`Preview`], [`Details`], [`Changes`] |
//! | A real table, or another site | [`Follower`], and [`Report`] for what to tell it; [`Standings`] to join at a later round; [`ScorePad`] keeps the score |
//! | Puzzles and shared deals | [`Setup`], and [`Scout::from_deal`] |
//! | Undo and saved games | [`Record`] |
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

// Each group of modules uses only the groups below it.

// What is built on the game: front ends, learning, real tables and serde.
mod client;
mod encode;
mod follow;
#[cfg(feature = "serde")]
mod stored;

// The state, the moves, deals, setups, views and samples.
mod game;

// The rulebook's nouns.
mod action;
mod card;
mod effect;
mod error;
mod hand;
mod position;
mod rules;
mod score;
mod set;

// The packed forms under those nouns.
mod bits;

#[doc = include_str!("../RULES.md")]
pub mod rulebook {
    /// This page as Markdown, for a program to show.
    pub const TEXT: &str = include_str!("../RULES.md");
}

pub use cards_core::{
    self, ActionList, Encode, ErrorCode, Follower, Game, MovePreview, Outcome, ParseError, Player,
    Present, Record, Topic, View, generator, rand,
};

pub use action::{Action, Take};
pub use card::{Card, CardSet};
pub use client::{
    Changes, Details, MoveDetails, PadError, Preview, ScoreDetails, ScorePad, SeatDetails,
};
pub use effect::{Effect, Event};
pub use error::Error;
pub use follow::{Question, Report, Standings, StandingsError};
pub use game::{
    Actions, Phase, ReplaceError, Scout, ScoutView, Seat, SeatSetup, Setup, SetupError, Table,
};
pub use hand::{Hand, HandIter};
pub use position::Position;
pub use rules::{Capture, Rules, RulesError};
pub use score::RoundScore;
pub use score::result::{Ending, RoundResult};
pub use set::{End, Set, SetIter, Strength};
