//! Reading a value in whichever of its two forms it comes.
//!
//! A value is written in a readable form or a binary one, as its format asks. What a reader is told
//! can't be trusted: serde's buffer for tagged, untagged and flattened types always claims to be
//! readable, and a MessagePack reader claims to be binary even if JavaScript sent JSON's shape.

use alloc::string::{String, ToString};
use core::any::type_name;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::buffered::{Allowance, Rest};
use super::{FORMAT, check_format, next};

/// Crates whose formats people type, and to which we never write the binary form.
const TEXT_FORMATS: [&str; 4] = ["serde_json", "ron::", "toml", "serde_yaml"];

/// An error's message keeps this many characters at each end.
const KEPT: usize = 120;

/// Refuses the binary form where it can only be a slip: a `5` typed for a card is no byte.
///
/// serde's buffer hides the format but keeps its error type. If that type's name ever changes, the
/// slip merely goes unnoticed.
pub(super) fn allow_binary<E: de::Error>(
    found: Unexpected<'_>,
    expected: &dyn de::Expected,
) -> Result<(), E> {
    let is_text = TEXT_FORMATS.iter().any(|name| type_name::<E>().starts_with(name));
    if is_text { Err(E::invalid_type(found, expected)) } else { Ok(()) }
}

/// Cuts the middle out of an error that repeats a long text, as formats and derived readers do.
pub fn briefly<T, E: de::Error>(result: Result<T, E>) -> Result<T, E> {
    result.map_err(|error| {
        let message = shorten_runs(&error.to_string());
        let mut starts = message.char_indices().map(|(start, _)| start);
        match (starts.nth(KEPT), starts.nth_back(KEPT)) {
            (Some(head), Some(tail)) if message.len() > 3 * KEPT => {
                E::custom(format_args!("{}…{}", &message[..head], &message[tail..]))
            }
            _ if message.contains('…') => E::custom(message),
            _ => error,
        }
    })
}

/// Cuts short each word that is longer than any of ours, so that the words after it survive.
fn shorten_runs(message: &str) -> String {
    const LONGEST_WORD: usize = 48;
    let mut short = String::new();
    for word in message.split_inclusive(' ') {
        match word.char_indices().nth(LONGEST_WORD) {
            Some((end, _)) => short.extend([&word[..end], "… "]),
            None => short.push_str(word),
        }
    }
    short
}

/// Reads what [`write_versioned`](super::write_versioned) wrote, in either form.
pub fn read_versioned<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let reader = Versioned { binary: !deserializer.is_human_readable(), value: PhantomData };
    briefly(read_parts(deserializer, VERSIONED_PARTS, reader))
}

/// Reads what is a map in its readable form, and a tuple of so many `parts` in its binary one.
pub(super) fn read_parts<'de, D: Deserializer<'de>, V: Visitor<'de>>(
    deserializer: D,
    parts: usize,
    visitor: V,
) -> Result<V::Value, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(visitor)
    } else {
        deserializer.deserialize_tuple(parts, visitor)
    }
}

/// Checks the format number with which a binary form starts.
pub(super) fn read_format<'de, A: SeqAccess<'de>>(
    parts: &mut A,
    latest: u32,
    expected: &dyn de::Expected,
) -> Result<u32, A::Error> {
    allow_binary(Unexpected::Seq, expected)?;
    let format: u32 = next(parts)?;
    check_format(format.into(), latest)
}

/// The format number and the value.
const VERSIONED_PARTS: usize = 2;

struct Versioned<T> {
    binary: bool,
    value: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Versioned<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        let fields = Rest::new(map, self.binary.then(Allowance::default));
        T::deserialize(de::value::MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<T, A::Error> {
        // As a tagged variant it is written as if readable, and MessagePack then drops the names.
        if !self.binary && parts.size_hint().is_some_and(|len| len != VERSIONED_PARTS) {
            allow_binary(Unexpected::Seq, &self)?;
            return T::deserialize(de::value::SeqAccessDeserializer::new(parts));
        }
        read_format(&mut parts, FORMAT, &self)?;
        next(&mut parts)
    }
}

/// Reads a small struct whose `Deserialize` is derived, such as an effect, in either form and with
/// [brief](briefly) errors.
pub fn read_struct<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    briefly(if deserializer.is_human_readable() {
        T::deserialize(deserializer)
    } else {
        T::deserialize(Binary(deserializer))
    })
}

/// A binary format's reader of a struct, or the visitor of that struct. If the fields turn out to
/// have names, the format describes itself, and each value is read as whatever it is.
struct Binary<T>(T);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Binary<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_struct(name, fields, Binary(visitor))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Binary<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<V::Value, A::Error> {
        self.0.visit_seq(fields)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Rest::new(fields, Some(Allowance::default())))
    }
}
