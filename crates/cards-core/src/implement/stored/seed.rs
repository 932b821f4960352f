//! A `u64` seed, for `#[serde(with = "cards_core::stored::seed")]`.
//!
//! Readable formats get a decimal string, since JavaScript rounds large numbers. A number is read
//! too.

use core::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserializer, Serializer};

use crate::parse_error::excerpt;

/// Writes a seed.
pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.collect_str(seed)
    } else {
        serializer.serialize_u64(*seed)
    }
}

/// Reads a seed.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(SeedVisitor)
    } else {
        deserializer.deserialize_u64(SeedVisitor)
    }
}

struct SeedVisitor;

impl Visitor<'_> for SeedVisitor {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a seed: a whole number from 0 to {}", u64::MAX)
    }

    fn visit_u64<E: de::Error>(self, seed: u64) -> Result<u64, E> {
        Ok(seed)
    }

    fn visit_i64<E: de::Error>(self, seed: i64) -> Result<u64, E> {
        seed.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(seed), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<u64, E> {
        text.trim().parse().map_err(|_| E::invalid_value(Unexpected::Str(&excerpt(text)), &self))
    }
}
