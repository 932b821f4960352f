//! Values that are stored as their notation.

use alloc::string::String;
use core::fmt::{self, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serializer};

use crate::notation::excerpt;

/// A parsed string, or else its beginning and why it didn't parse.
pub(crate) struct Text<T: FromStr>(pub(crate) Result<T, (String, T::Err)>);

impl<'de, T: FromStr> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser(PhantomData))
    }
}

struct Parser<T>(PhantomData<T>);

impl<T: FromStr> Visitor<'_> for Parser<T> {
    type Value = Text<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Text<T>, E> {
        Ok(Text(text.parse().map_err(|reason| (excerpt(text), reason))))
    }
}

/// Reads a value from its notation. `Serializer::collect_str` writes it.
pub fn read_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let Text(parsed) = Text::deserialize(deserializer)?;
    parsed.map_err(|(text, reason)| de::Error::custom(format_args!("{text:?}: {reason}")))
}

/// Writes a card: as its notation in a readable format, and as `byte` in a binary one.
pub fn write_byte_or_text<S: Serializer>(
    card: &impl Display,
    byte: u8,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.collect_str(card)
    } else {
        serializer.serialize_u8(byte)
    }
}

/// Reads what [`write_byte_or_text`] wrote.
pub fn read_byte_or_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
    from_byte: impl FnOnce(u8) -> Option<T>,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return read_text(deserializer);
    }
    let byte = u8::deserialize(deserializer)?;
    from_byte(byte).ok_or_else(|| de::Error::custom(format_args!("byte {byte} is not a card")))
}
