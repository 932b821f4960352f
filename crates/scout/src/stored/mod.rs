//! The stored forms, in format 1. The fields' names and their order must never change.
//!
//! `rules`, `position` and `view` each store what they are named after, and `result` stores the
//! finished round that the last two may hold. This file has the small values.

mod position;
mod result;
mod rules;
mod view;

use alloc::vec::Vec;

use cards_core::Player;
use cards_core::stored::{self, at_most};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::action::Action;
use crate::card::{Card, DECK_SIZE};
use crate::client::PadError;
use crate::effect::{Effect, Event};
use crate::error::Error;
use crate::game::{Scout, ScoutView, Setup, SetupError};
use crate::hand::Hand;
use crate::position::Position;
use crate::score::result::Ending;
use crate::set::{LONGEST_SET, Set};

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_byte_or_text(self, self.byte(), serializer)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        stored::read_byte_or_text(deserializer, |byte| {
            let unchecked = Self::from_byte(byte);
            Self::new(unchecked.top(), unchecked.bottom())
        })
    }
}

impl Serialize for Set {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Set {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards: Vec<Card> = at_most::<{ LONGEST_SET as usize }, _, _>(deserializer)?;
        Self::new(&cards).ok_or_else(|| D::Error::custom("the cards are not a set"))
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards: Vec<Card> = at_most::<DECK_SIZE, _, _>(deserializer)?;
        let mut hand = Self::default();
        for card in cards {
            let right_end = Position::new(hand.len() as u8);
            let twice = |_| D::Error::custom(SetupError::CardTwice(card));
            hand = hand.with(card, right_end).map_err(twice)?;
        }
        Ok(hand)
    }
}

/// An error is sent to a client as its code and its message. It is never read back.
impl Serialize for PadError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_error(self, serializer)
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_error(self, serializer)
    }
}

// This implements `Deserialize` for `Effect`, whose fields the macro needs repeated.
cards_core::impl_serde!(
    struct Effect {
        player: Player,
        event: Event,
        ending: Option<Ending>,
    }
);
cards_core::impl_serde!(game: Scout, setup: Setup, view: ScoutView, action: Action);
