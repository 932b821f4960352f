//! The header that says which game and format a document is of.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};

use super::buffered::{Allowance, Key, Rest, USUAL_LIST};
use super::forms::{read_format, read_parts};
use super::{FORMAT, briefly, check_format, ends_early, next};

/// A position, view or record: fields under a header with the game's name and the format number.
///
/// [`impl_document!`](crate::impl_document) implements it for a plain struct. Otherwise implement
/// the two methods for the fields, and have `Serialize` and `Deserialize` call
/// [`write`](Self::write) and [`read`](Self::read). The header is checked before any field is,
/// wherever it stands among them.
pub trait Document: Sized {
    /// The game's [`NAME`](crate::Game::NAME).
    const GAME: &'static str;

    /// No list in the document is longer than this.
    const LONGEST_LIST: usize = USUAL_LIST;

    /// The latest format of this kind of document.
    const LATEST_FORMAT: u32 = FORMAT;

    /// The format in which [`write_fields`](Self::write_fields) writes this document.
    fn format(&self) -> u32 {
        Self::LATEST_FORMAT
    }

    /// Writes the fields, as a struct.
    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;

    /// Reads and validates the fields.
    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>;

    /// Reads the fields of a document that has several formats, given which one it is.
    fn read_fields_of<'de, D: Deserializer<'de>>(
        format: u32,
        deserializer: D,
    ) -> Result<Self, D::Error> {
        let _ = format;
        Self::read_fields(deserializer)
    }

    /// Writes the header and the fields.
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Readable { game: Self::GAME, format: self.format(), fields: Fields(self) }
                .serialize(serializer)
        } else {
            (self.format(), Self::GAME, Fields(self)).serialize(serializer)
        }
    }

    /// Checks the header and reads the fields.
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let reader = Reader { binary: !deserializer.is_human_readable(), document: PhantomData };
        briefly(read_parts(deserializer, 3, reader))
    }
}

#[derive(Serialize)]
struct Readable<F> {
    game: &'static str,
    format: u32,
    #[serde(flatten)]
    fields: F,
}

struct Fields<T>(T);

impl<T: Document> Serialize for Fields<&T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write_fields(serializer)
    }
}

/// Reads the fields of this format.
struct FieldsOf<T>(u32, PhantomData<T>);

impl<'de, T: Document> DeserializeSeed<'de> for FieldsOf<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        T::read_fields_of(self.0, deserializer)
    }
}

fn check_game<T: Document, E: de::Error>(Key(game): Key) -> Result<(), E> {
    if game == T::GAME {
        return Ok(());
    }
    Err(E::custom(format_args!("this document is for the game {game:?}, not {:?}", T::GAME)))
}

struct Reader<T> {
    binary: bool,
    document: PhantomData<T>,
}

impl<'de, T: Document> Visitor<'de> for Reader<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} document: an object with `game` and `format`", T::GAME)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<T, A::Error> {
        let format = read_format(&mut parts, T::LATEST_FORMAT, &self)?;
        check_game::<T, _>(next(&mut parts)?)?;
        parts.next_element_seed(FieldsOf(format, PhantomData))?.ok_or_else(ends_early)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let (mut has_game, mut format) = (false, None);
        let mut allowance = Allowance::new(T::LONGEST_LIST);
        let mut early = Vec::new();
        let format = loop {
            if let Some(format) = format.filter(|_| has_game) {
                break format;
            }
            let missing = if has_game { "format" } else { "game" };
            let Key(key) = map.next_key()?.ok_or_else(|| de::Error::missing_field(missing))?;
            match key.as_str() {
                "game" if !has_game => {
                    check_game::<T, _>(map.next_value()?)?;
                    has_game = true;
                }
                "format" if format.is_none() => {
                    format = Some(check_format(map.next_value()?, T::LATEST_FORMAT)?)
                }
                _ => early.push((key, map.next_value_seed(&mut allowance)?)),
            }
        };
        let fields = Rest::new(map, self.binary.then_some(allowance)).after(early);
        T::read_fields_of(format, MapAccessDeserializer::new(fields))
    }
}
