#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod bounds;
mod card;
mod changes;
mod deal;
mod details;
mod display;
mod effect;
mod encode;
mod error;
mod follow;
mod game;
mod hand;
mod hands;
mod legal;
mod numbers;
mod pad;
mod places;
mod planes;
mod preview;
mod rules;
mod sample;
mod score;
mod set;
mod setup;
mod shows;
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
    self, ActionList, Encode, Follower, Game, Outcome, ParseError, Player, Record, View, generator,
    rand,
};

pub use action::{Action, End, Take};
pub use card::{Card, CardSet};
pub use changes::{Changes, ScoreDetails};
pub use details::{Details, MoveDetails, SeatDetails};
pub use effect::{Effect, Event};
pub use error::Error;
pub use follow::{Question, Report};
pub use game::Scout;
pub use hand::{Hand, HandIter, Position};
pub use legal::Actions;
pub use pad::{PadError, ScorePad};
pub use preview::Preview;
pub use rules::{Capture, Rules, RulesError};
pub use score::{Ending, RoundResult, RoundScore};
pub use set::{Set, SetIter, Strength};
pub use setup::{SeatSetup, Setup, SetupError};
pub use table::{Phase, Seat, Table};
pub use view::ScoutView;
