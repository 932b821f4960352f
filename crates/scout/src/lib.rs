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
mod hand;
mod rules;
mod score;
mod set;
#[cfg(feature = "serde")]
mod stored;

#[doc = include_str!("../RULES.md")]
pub mod rulebook {
    /// This page as Markdown, for a program to show.
    pub const TEXT: &str = include_str!("../RULES.md");
}

pub use cards_core::{
    self, ActionList, Encode, Follower, Game, Outcome, ParseError, Player, Record, View, generator,
    rand,
};

pub use action::{Action, End, Take};
pub use card::{Card, CardSet};
pub use client::changes::{Changes, ScoreDetails};
pub use client::details::{Details, MoveDetails, SeatDetails};
pub use client::pad::{PadError, ScorePad};
pub use client::preview::Preview;
pub use effect::{Effect, Event};
pub use error::Error;
pub use follow::{Question, Report};
pub use game::Scout;
pub use game::legal::Actions;
pub use game::setup::{SeatSetup, Setup, SetupError};
pub use game::table::{Phase, Seat, Table};
pub use game::view::ScoutView;
pub use hand::{Hand, HandIter, Position};
pub use rules::{Capture, Rules, RulesError};
pub use score::{Ending, RoundResult, RoundScore};
pub use set::{Set, SetIter, Strength};
