//! The stored forms, in format 1. The names and order of all their fields are frozen.
//!
//! `rules`, `position`, `view` and `floor` each store what they are named after. This file ties
//! them to serde's traits, and has the small types that an effect holds.

mod floor;
mod position;
mod rules;
mod view;

use cards_core::CardSet;
use cards_core::stored::{briefly, write_error};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::action::Action;
use crate::effect::{Effect, Event};
use crate::error::Error;
use crate::game::{Setup, Stonefall, StonefallView};
use crate::slot::Slot;

cards_core::impl_serde!(game: Stonefall, setup: Setup, view: StonefallView, action: Action);

// This implements `Deserialize` for `Effect`, whose fields the macro needs repeated.
cards_core::impl_serde!(
    struct Effect {
        event: Event,
        drawn: CardSet,
        owed: u8,
    }
);

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = briefly(u8::deserialize(deserializer))?;
        Self::new(index).ok_or_else(|| D::Error::custom("a slot is 0, 1 or 2"))
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_error(self, serializer)
    }
}
