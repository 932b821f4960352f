//! The stored forms, in format 1. The names and order of all their fields are frozen.
//!
//! `rules`, `position` and `view` each store what they are named after. This file ties them to
//! serde's traits, and has the small types that an effect holds.

mod position;
mod rules;
mod view;

use alloc::vec::Vec;

use cards_core::Card;
use cards_core::stored::{at_most, write_error};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::action::Action;
use crate::effect::{Effect, Event};
use crate::error::Error;
use crate::game::{Scoundrel, ScoundrelView, Setup, SetupError};
use crate::room::Room;

cards_core::impl_serde!(game: Scoundrel, setup: Setup, view: ScoundrelView, action: Action);

// This implements `Deserialize` for `Effect`, whose fields the macro needs repeated.
cards_core::impl_serde!(
    struct Effect {
        event: Event,
        health: i8,
        new_room: Option<Room>,
    }
);

impl Serialize for Room {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cards: Vec<Card> = self.iter().collect();
        cards.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Room {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards = at_most::<{ Room::SIZE }, _, _>(deserializer)?;
        Self::new(&cards).ok_or_else(|| D::Error::custom(SetupError::RoomTooLarge))
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_error(self, serializer)
    }
}
