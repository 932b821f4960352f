//! A position's stored form.

use alloc::vec::Vec;

use cards_core::stored::{at_most, briefly, nullable};
use cards_core::{Chance, Player};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::card::{Card, CardSet, DECK_SIZE};
use crate::game::{Phase, Scout, SeatSetup, Setup};
use crate::rules::{MAX_PLAYERS, RESERVE_SIZE, Rules};
use crate::score::result::RoundResult;
use crate::set::LONGEST_SET;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Setup", deny_unknown_fields)]
struct PositionFields {
    #[serde(default)]
    rules: Rules,
    round: u8,
    phase: Phase,
    #[serde(deserialize_with = "nullable")]
    to_move: Option<Player>,
    #[serde(deserialize_with = "at_most::<MAX_PLAYERS, _, _>")]
    seats: Vec<SeatSetup>,
    #[serde(deserialize_with = "at_most::<{ LONGEST_SET as usize }, _, _>")]
    active: Vec<Card>,
    #[serde(deserialize_with = "nullable")]
    owner: Option<Player>,
    scouts: u8,
    turns: u16,
    #[serde(deserialize_with = "at_most::<RESERVE_SIZE, _, _>")]
    reserve: Vec<Card>,
    last_round: Option<RoundResult>,
    #[serde(default)]
    chance: Chance,
}

cards_core::impl_document!(Setup, game: Scout, fields: PositionFields);

#[derive(Serialize, Deserialize)]
#[serde(remote = "SeatSetup", deny_unknown_fields)]
struct SeatFields {
    #[serde(deserialize_with = "at_most::<DECK_SIZE, _, _>")]
    hand: Vec<Card>,
    captured: CardSet,
    chips: u16,
    token: bool,
    #[serde(deserialize_with = "at_most::<MAX_PLAYERS, _, _>")]
    scores: Vec<i16>,
    #[serde(default)]
    scouted: CardSet,
}

impl Serialize for SeatSetup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SeatFields::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for SeatSetup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        briefly(SeatFields::deserialize(deserializer))
    }
}
