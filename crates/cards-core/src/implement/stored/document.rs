//! The header that says which game and format a document is of.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};

use super::brief::briefly;
use super::buffered::{Budget, BufferedMap, DEFAULT_LONGEST_LIST, Key};
use super::format::{FORMAT, check_format};
use super::forms::{ends_early, read_element, read_format, read_map_or_tuple};

/// The binary form is the format number, the game's name and the fields.
const TUPLE_LENGTH: usize = 3;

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
    const LONGEST_LIST: usize = DEFAULT_LONGEST_LIST;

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
        let claims_binary = !deserializer.is_human_readable();
        let visitor = DocumentVisitor { claims_binary, document: PhantomData };
        briefly(read_map_or_tuple(deserializer, TUPLE_LENGTH, visitor))
    }
}

/// The readable form: the header and the fields, side by side in one map.
#[derive(Serialize)]
struct Readable<F> {
    game: &'static str,
    format: u32,
    #[serde(flatten)]
    fields: F,
}

/// Writes a document's fields, without its header.
struct Fields<'a, T>(&'a T);

impl<T: Document> Serialize for Fields<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write_fields(serializer)
    }
}

/// Reads a document's fields, once its header has told their `format`.
struct FieldsSeed<T> {
    format: u32,
    document: PhantomData<T>,
}

impl<'de, T: Document> DeserializeSeed<'de> for FieldsSeed<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        T::read_fields_of(self.format, deserializer)
    }
}

fn check_game<T: Document, E: de::Error>(Key(game): Key) -> Result<(), E> {
    if game == T::GAME {
        return Ok(());
    }
    Err(E::custom(format_args!("this document is for the game {game:?}, not {:?}", T::GAME)))
}

struct DocumentVisitor<T> {
    /// Whether the format says that it is a binary one.
    claims_binary: bool,
    document: PhantomData<T>,
}

impl<'de, T: Document> Visitor<'de> for DocumentVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} document: an object with `game` and `format`", T::GAME)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tuple: A) -> Result<T, A::Error> {
        let format = read_format(&mut tuple, T::LATEST_FORMAT, &self)?;
        check_game::<T, _>(read_element(&mut tuple)?)?;
        let fields = FieldsSeed { format, document: PhantomData };
        tuple.next_element_seed(fields)?.ok_or_else(ends_early)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let mut has_game = false;
        let mut format = None;
        let mut budget = Budget::new(T::LONGEST_LIST);
        let mut fields_before_header = Vec::new();

        // Read until the whole header has been seen.
        let format = loop {
            if has_game && let Some(format) = format {
                break format;
            }
            let Some(Key(key)) = map.next_key()? else {
                return Err(de::Error::missing_field(if has_game { "format" } else { "game" }));
            };
            match key.as_str() {
                "game" if !has_game => {
                    check_game::<T, _>(map.next_value()?)?;
                    has_game = true;
                }
                "format" if format.is_none() => {
                    format = Some(check_format(map.next_value()?, T::LATEST_FORMAT)?);
                }
                _ => fields_before_header.push((key, map.next_value_seed(&mut budget)?)),
            }
        };

        let mut fields = BufferedMap::new(map).starting_with(fields_before_header);
        if self.claims_binary {
            fields = fields.buffering_all(budget);
        }
        T::read_fields_of(format, MapAccessDeserializer::new(fields))
    }
}
