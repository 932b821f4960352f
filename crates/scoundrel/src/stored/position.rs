//! The stored form of a position. A game is stored as its [`Setup`], and validated as it loads.

use alloc::vec::Vec;

use cards_core::stored::{at_most, nullable};
use cards_core::{Card, Chance};
use serde::{Deserialize, Serialize};

use crate::card::DECK_SIZE;
use crate::game::{Scoundrel, Setup};
use crate::room::Room;
use crate::rules::Rules;

/// How each field of a [`Setup`] is stored. `at_most` refuses a list as soon as it is too long,
/// and `nullable` lets a field be null but not be left out.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Setup", deny_unknown_fields)]
struct PositionFields {
    #[serde(default)]
    rules: Rules,
    health: i8,
    #[serde(deserialize_with = "at_most::<{ Room::SIZE }, _, _>")]
    room: Vec<Card>,
    #[serde(deserialize_with = "at_most::<DECK_SIZE, _, _>")]
    dungeon: Vec<Card>,
    #[serde(deserialize_with = "nullable")]
    weapon: Option<Card>,
    #[serde(deserialize_with = "nullable")]
    last_kill: Option<Card>,
    potion_used: bool,
    fled: bool,
    bonus: u8,
    #[serde(default, deserialize_with = "at_most::<DECK_SIZE, _, _>")]
    dungeon_groups: Vec<u8>,
    #[serde(default)]
    chance: Chance,
}

cards_core::impl_document!(Setup, game: Scoundrel, fields: PositionFields);
