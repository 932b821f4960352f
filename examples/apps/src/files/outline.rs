//! A first look at untrusted JSON, in memory that doesn't grow with what it holds.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::Result;
use crate::game::GameName;

/// No document has half as many fields at its top.
const MOST_FIELDS: usize = 40;
/// No document has a longer string. An error that quoted one would take several times its memory.
const LONGEST_STRING: usize = 64 << 10;

/// The fields of a JSON object, with their names in lower case and their values still as text.
pub(super) struct Outline<'a> {
    fields: Vec<(String, &'a RawValue)>,
}

impl<'a> Outline<'a> {
    /// The outline of `json`, which has to be an object.
    pub(super) fn of(json: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str::<ShortStrings>(json)?;
        serde_json::from_str(json)
    }

    /// The JSON of the field with this `name`.
    pub(super) fn get(&self, name: &str) -> Option<&'a str> {
        let (_, value) = self.fields.iter().find(|(field, _)| field == name)?;
        Some(value.get())
    }

    pub(super) fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name).is_some())
    }

    /// Refuses a field that is not among the `known` ones.
    pub(super) fn check_fields(&self, known: &[&str]) -> Result {
        let Some((name, _)) = self.fields.iter().find(|(name, _)| !known.contains(&name.as_str()))
        else {
            return Ok(());
        };
        Err(format!("unknown field `{name:.48}`, expected one of {}", known.join(", ")).into())
    }
}

impl<'de> Deserialize<'de> for Outline<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Outline { fields: Vec::new() })
    }
}

impl<'de> Visitor<'de> for Outline<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(mut name) = map.next_key::<String>()? {
            name.make_ascii_lowercase();
            if self.get(&name).is_some() {
                return Err(de::Error::custom(format_args!("duplicate field `{name:.48}`")));
            }
            if self.fields.len() == MOST_FIELDS {
                return Err(de::Error::custom(format_args!("more than {MOST_FIELDS} fields")));
            }
            self.fields.push((name, map.next_value()?));
        }
        Ok(self)
    }
}

/// Any JSON in which no string is longer than [`LONGEST_STRING`]. Nothing of it is kept.
struct ShortStrings;

impl<'de> Deserialize<'de> for ShortStrings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

impl<'de> Visitor<'de> for ShortStrings {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        if text.len() > LONGEST_STRING {
            return Err(E::custom(format_args!("a string is longer than {LONGEST_STRING} bytes")));
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        while map.next_entry::<Self, Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self, E> {
        Ok(self)
    }
}

/// The game that the JSON of a `game` field names.
pub(super) fn read_game(json: &str) -> Result<GameName> {
    serde_json::from_str(&json.to_ascii_lowercase())
        .map_err(|_| format!("the game is {json:.40}, not scoundrel, stonefall or scout").into())
}
