//! Values that are stored as their notation.

use alloc::string::String;
use core::fmt::{self, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, IntoDeserializer, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serializer};

use super::forms::check_binary_is_allowed;
use crate::parse_error::excerpt;

/// A stored string, parsed as a `T`. A failure is kept, so that the caller can say where it stood.
pub(super) enum Parsed<T: FromStr> {
    Valid(T),
    Invalid { excerpt: String, reason: T::Err },
}

impl<'de, T: FromStr> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // With `deserialize_str`, a streaming reader would keep each string in its fixed buffer, which
        // a long record overflows.
        deserializer.deserialize_string(ParsedVisitor(PhantomData))
    }
}

struct ParsedVisitor<T>(PhantomData<T>);

impl<T: FromStr> Visitor<'_> for ParsedVisitor<T> {
    type Value = Parsed<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Parsed<T>, E> {
        Ok(match text.parse() {
            Ok(value) => Parsed::Valid(value),
            Err(reason) => Parsed::Invalid { excerpt: excerpt(text), reason },
        })
    }
}

/// Reads a value from its notation. `Serializer::collect_str` writes it.
pub fn read_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    match Parsed::deserialize(deserializer)? {
        Parsed::Valid(value) => Ok(value),
        Parsed::Invalid { excerpt, reason } => {
            Err(de::Error::custom(format_args!("{excerpt:?}: {reason}")))
        }
    }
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

/// Reads what [`write_byte_or_text`] wrote, in either form.
pub fn read_byte_or_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
    from_byte: impl FnOnce(u8) -> Option<T>,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(CardVisitor { from_byte })
    } else {
        deserializer.deserialize_u8(CardVisitor { from_byte })
    }
}

struct CardVisitor<F> {
    from_byte: F,
}

impl<T: FromStr<Err: Display>, F: FnOnce(u8) -> Option<T>> Visitor<'_> for CardVisitor<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a card")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        read_text(text.into_deserializer())
    }

    fn visit_u64<E: de::Error>(self, byte: u64) -> Result<T, E> {
        check_binary_is_allowed(Unexpected::Unsigned(byte), &self)?;
        let card = u8::try_from(byte).ok().and_then(self.from_byte);
        card.ok_or_else(|| E::custom(format_args!("byte {byte} is not a card")))
    }
}
