//! The header that says which game and format a document is of.

use alloc::string::String;
use alloc::vec::{self, Vec};
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::early::{Allowance, Early, Key};
use super::{FORMAT, check_format, next};

/// A position, view or record: fields under a header with the game's name and the format number.
///
/// Implement the two methods for the fields, and have `Serialize` and `Deserialize` call
/// [`write`](Self::write) and [`read`](Self::read). The header is then checked before any field
/// is, wherever it stands among them.
pub trait Document: Sized {
    /// The game's [`NAME`](crate::Game::NAME).
    const GAME: &'static str;

    /// No list in the document is longer than this.
    const LONGEST_LIST: usize = 64;

    /// Writes the fields, as a struct.
    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;

    /// Reads and validates the fields.
    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>;

    /// Writes the header and the fields.
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Readable { game: Self::GAME, format: FORMAT, fields: Fields(self) }
                .serialize(serializer)
        } else {
            (FORMAT, Self::GAME, Fields(self)).serialize(serializer)
        }
    }

    /// Checks the header and reads the fields.
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_map(Reader(PhantomData))
        } else {
            deserializer.deserialize_tuple(3, Reader(PhantomData))
        }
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

impl<'de, T: Document> Deserialize<'de> for Fields<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::read_fields(deserializer).map(Self)
    }
}

fn check_game<T: Document, E: de::Error>(Key(game): Key) -> Result<(), E> {
    if game == T::GAME {
        return Ok(());
    }
    Err(E::custom(format_args!("this document is for the game {game:?}, not {:?}", T::GAME)))
}

struct Reader<T>(PhantomData<T>);

impl<'de, T: Document> Visitor<'de> for Reader<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} document: an object with `game` and `format`", T::GAME)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<T, A::Error> {
        let format: u32 = next(&mut parts)?;
        check_format(format.into()).map_err(de::Error::custom)?;
        check_game::<T, _>(next(&mut parts)?)?;
        next(&mut parts).map(|Fields(document)| document)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let (mut has_game, mut has_format) = (false, false);
        let mut allowance = Allowance::new(T::LONGEST_LIST);
        let mut early = Vec::new();
        while !(has_game && has_format) {
            let missing = if has_game { "format" } else { "game" };
            let Key(key) = map.next_key()?.ok_or_else(|| de::Error::missing_field(missing))?;
            match key.as_str() {
                "game" if !has_game => {
                    check_game::<T, _>(map.next_value()?)?;
                    has_game = true;
                }
                "format" if !has_format => {
                    check_format(map.next_value()?).map_err(de::Error::custom)?;
                    has_format = true;
                }
                _ => early.push((key, map.next_value_seed(&mut allowance)?)),
            }
        }
        T::read_fields(MapAccessDeserializer::new(Rest {
            early: early.into_iter(),
            value: None,
            map,
        }))
    }
}

/// A document's fields: those that came before the header, then those not yet read.
struct Rest<A, E> {
    early: vec::IntoIter<(String, Early<E>)>,
    value: Option<Early<E>>,
    map: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Rest<A, A::Error> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let key = match self.early.next() {
            Some((key, value)) => {
                self.value = Some(value);
                Some(key)
            }
            None => self.map.next_key()?.map(|Key(key)| key),
        };
        key.map(|key| seed.deserialize(key.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        match self.value.take() {
            Some(value) => seed.deserialize(value),
            None => self.map.next_value_seed(seed),
        }
    }
}
