//! The stored form of a position. A game is stored as its [`Setup`], and validated as it loads.

use alloc::vec::Vec;

use cards_core::stored::{at_most, nullable};
use cards_core::{Card, CardSet, Chance};
use serde::{Deserialize, Serialize};

use super::floor;
use crate::card::{MONSTERS_DECK_SIZE, TAVERN_SIZE};
use crate::game::{Setup, Stonefall};
use crate::rules::Rules;

/// How each field of a [`Setup`] is stored. `at_most` refuses a list as soon as it is too long,
/// and `nullable` lets a field be null but not be left out.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Setup", deny_unknown_fields)]
struct PositionFields {
    #[serde(default)]
    rules: Rules,
    hand: CardSet,
    #[serde(deserialize_with = "at_most::<TAVERN_SIZE, _, _>")]
    tavern: Vec<Card>,
    discard: CardSet,
    #[serde(with = "floor")]
    floor: floor::Slots,
    floor_shield: u8,
    #[serde(deserialize_with = "at_most::<MONSTERS_DECK_SIZE, _, _>")]
    monsters: Vec<Card>,
    stone: bool,
    jesters: u8,
    #[serde(deserialize_with = "nullable")]
    absorbed: Option<u8>,
    #[serde(default, deserialize_with = "at_most::<TAVERN_SIZE, _, _>")]
    tavern_groups: Vec<u8>,
    #[serde(default)]
    chance: Chance,
}

cards_core::impl_document!(Setup, game: Stonefall, fields: PositionFields);
