//! The stored forms, in format 1. The fields' names and their order must never change.
//!
//! This file has the rules and the small values. `position` has a whole game, `view` has a player's
//! view, and `result` has the finished round that both may hold.

mod position;
mod result;
mod view;

use alloc::vec::Vec;

use cards_core::stored::{self, at_most};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::card::DECK_SIZE;
use crate::set::LONGEST_SET;
use crate::{
    Action, Capture, Card, Effect, Ending, Error, Event, Hand, Player, Position, Rules, RulesError,
    Scout, ScoutView, Set, Setup, SetupError,
};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RulesFields {
    players: u8,
    /// When this is left out, there is one round for each player.
    rounds: Option<u8>,
    capture: Capture,
    turn_limit: u16,
}

impl From<Rules> for RulesFields {
    fn from(rules: Rules) -> Self {
        Self {
            players: rules.players(),
            rounds: Some(rules.rounds()),
            capture: rules.capture(),
            turn_limit: rules.turn_limit(),
        }
    }
}

impl Default for RulesFields {
    fn default() -> Self {
        let fields = Self::from(Rules::default());
        Self { rounds: None, ..fields }
    }
}

impl RulesFields {
    fn validate(self) -> Result<Rules, RulesError> {
        Rules::new(self.players)?
            .with_rounds(self.rounds.unwrap_or(self.players))?
            .with_capture(self.capture)
            .with_turn_limit(self.turn_limit)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_versioned(&RulesFields::from(*self), serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields: RulesFields = stored::read_versioned(deserializer)?;
        fields.validate().map_err(D::Error::custom)
    }
}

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
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_error(self, serializer)
    }
}

cards_core::impl_serde!(
    struct Effect {
        player: Player,
        event: Event,
        ending: Option<Ending>,
    }
);
cards_core::impl_serde!(game: Scout, setup: Setup, view: ScoutView, action: Action);
