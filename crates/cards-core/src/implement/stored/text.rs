//! Values that are stored as their notation.

use alloc::string::String;
use core::fmt::{self, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, IntoDeserializer, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serializer};

use super::forms::allow_binary;
use crate::notation::excerpt;

/// A parsed string, or else its beginning and why it didn't parse.
pub(crate) struct Text<T: FromStr>(pub(crate) Result<T, (String, T::Err)>);

impl<'de, T: FromStr> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Asked for a `str`, a streaming reader has to keep every one in its scratch buffer.
        deserializer.deserialize_string(Parser(PhantomData))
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

/// Reads what [`write_byte_or_text`] wrote, in either form.
pub fn read_byte_or_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
    from_byte: impl FnOnce(u8) -> Option<T>,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(ByteOrText(from_byte))
    } else {
        deserializer.deserialize_u8(ByteOrText(from_byte))
    }
}

struct ByteOrText<F>(F);

impl<T: FromStr<Err: Display>, F: FnOnce(u8) -> Option<T>> Visitor<'_> for ByteOrText<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a card")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        read_text(text.into_deserializer())
    }

    fn visit_u64<E: de::Error>(self, byte: u64) -> Result<T, E> {
        allow_binary(Unexpected::Unsigned(byte), &self)?;
        let card = u8::try_from(byte).ok().and_then(self.0);
        card.ok_or_else(|| E::custom(format_args!("byte {byte} is not a card")))
    }
}
