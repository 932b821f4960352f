//! Format 1. The fields' names and their order are frozen.

mod position;
mod view;

use alloc::vec::Vec;

use cards_core::stored::{self, at_most};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::card::DECK_SIZE;
use crate::set::LONGEST_SET;
use crate::{
    Action, Capture, Card, Effect, Ending, Event, Hand, Player, Position, Rules, Scout, ScoutView,
    Set, Setup,
};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RulesFields {
    players: u8,
    /// Left out, it follows `players`.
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

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_versioned(&RulesFields::from(*self), serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RulesFields { players, rounds, capture, turn_limit } =
            stored::read_versioned(deserializer)?;
        Self::new(players)
            .and_then(|rules| rules.with_rounds(rounds.unwrap_or(players)))
            .and_then(|rules| rules.with_capture(capture).with_turn_limit(turn_limit))
            .map_err(D::Error::custom)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_byte_or_text(self, self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        stored::read_byte_or_text(deserializer, |byte| {
            Self::new(Self(byte).top(), Self(byte).bottom())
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
        let twice = |card: Card| D::Error::custom(crate::SetupError::CardTwice(card));
        let add =
            |hand: Self, card: Card| hand.with(card, Position(hand.len)).map_err(|_| twice(card));
        cards.into_iter().try_fold(Self::default(), add)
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
