//! The stored form of a floor, for `#[serde(with = "floor")]`.
//!
//! The slots are stored as a list rather than as an array. serde's error for an array with a fourth
//! slot would say only "trailing characters".

use cards_core::stored::at_most;
use serde::de::Error as _;
use serde::{Deserializer, Serializer};

use crate::game::MonsterSetup;
use crate::slot::FLOOR_SIZE;

pub(super) type Slots = [Option<MonsterSetup>; FLOOR_SIZE];

pub(super) fn serialize<S: Serializer>(slots: &Slots, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(slots)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Slots, D::Error> {
    let list = at_most::<FLOOR_SIZE, _, _>(deserializer)?;
    Slots::try_from(list)
        .map_err(|_| D::Error::custom("a floor has three slots, with null for an empty one"))
}
