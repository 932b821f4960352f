//! Fields that are held before they are read: those that come before a document's header, and those
//! of a binary format that may have either form.
//!
//! Tools sort keys, and what a field means depends on the game and the format. Judging a field at
//! once would report a later format as an unknown field.

use alloc::string::String;
use alloc::vec::{self, Vec};
use core::convert::Infallible;
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::list::too_long;
use super::read_text;
use crate::notation::excerpt;

const DEEPEST: usize = 16;
/// Notation is shorter than this. Only names, as in a tally, are longer.
const SHORT_TEXT: usize = 256;
/// Room for what all texts together have beyond that.
const LONG_TEXTS: usize = 1 << 16;
/// No list in a position, a view or an effect is longer.
pub(super) const USUAL_LIST: usize = 64;
/// Room for a document's values besides those of its longest list.
const OTHER_VALUES: usize = 1024;

/// A field's or a game's name, cut short if it is longer than any real one.
pub(super) struct Key(pub(super) String);

impl FromStr for Key {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(excerpt(text)))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(deserializer)
    }
}

/// A value of any shape, to be read again by a deserializer whose error is `E`.
pub(super) enum Early<E> {
    Null(PhantomData<E>),
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    Text(String),
    List(Vec<Self>),
    Map(Vec<(String, Self)>),
}

/// Reads [`Early`] values, and bounds the memory that they take together.
pub(super) struct Allowance<E> {
    longest_list: usize,
    values: usize,
    long_texts: usize,
    depth: usize,
    error: PhantomData<E>,
}

impl<E> Allowance<E> {
    pub(super) const fn new(longest_list: usize) -> Self {
        let values = longest_list.saturating_add(OTHER_VALUES);
        Self { longest_list, values, long_texts: LONG_TEXTS, depth: 0, error: PhantomData }
    }
}

impl<E> Default for Allowance<E> {
    fn default() -> Self {
        Self::new(USUAL_LIST)
    }
}

impl<'de, E> DeserializeSeed<'de> for &mut Allowance<E> {
    type Value = Early<E>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Early<E>, D::Error> {
        if self.values == 0 || self.depth == DEEPEST {
            return Err(de::Error::custom("the document is too large or too deeply nested"));
        }
        self.values -= 1;
        self.depth += 1;
        let value = deserializer.deserialize_any(&mut *self);
        self.depth -= 1;
        value
    }
}

impl<'de, E> Visitor<'de> for &mut Allowance<E> {
    type Value = Early<E>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field's value")
    }

    fn visit_unit<F>(self) -> Result<Early<E>, F> {
        Ok(Early::Null(PhantomData))
    }

    fn visit_none<F>(self) -> Result<Early<E>, F> {
        Ok(Early::Null(PhantomData))
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Early<E>, D::Error> {
        self.deserialize(deserializer)
    }

    fn visit_bool<F>(self, value: bool) -> Result<Early<E>, F> {
        Ok(Early::Bool(value))
    }

    fn visit_u64<F>(self, value: u64) -> Result<Early<E>, F> {
        Ok(Early::Unsigned(value))
    }

    fn visit_i64<F>(self, value: i64) -> Result<Early<E>, F> {
        Ok(Early::Signed(value))
    }

    fn visit_f64<F>(self, value: f64) -> Result<Early<E>, F> {
        Ok(Early::Float(value))
    }

    fn visit_str<F: de::Error>(self, text: &str) -> Result<Early<E>, F> {
        let room = self.long_texts.checked_sub(text.len().saturating_sub(SHORT_TEXT));
        self.long_texts = room.ok_or_else(|| {
            F::custom(format_args!("the string {:?}… is too long", excerpt(text)))
        })?;
        Ok(Early::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Early<E>, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(&mut *self)? {
            if list.len() == self.longest_list {
                return Err(too_long(self.longest_list));
            }
            list.push(item);
        }
        Ok(Early::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Early<E>, A::Error> {
        let mut map = Vec::new();
        while let Some(Key(key)) = entries.next_key()? {
            map.push((key, entries.next_value_seed(&mut *self)?));
        }
        Ok(Early::Map(map))
    }
}

impl<'de, E: de::Error> Deserializer<'de> for Early<E> {
    type Error = E;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self {
            Self::Null(_) => visitor.visit_unit(),
            Self::Bool(value) => visitor.visit_bool(value),
            Self::Unsigned(value) => visitor.visit_u64(value),
            Self::Signed(value) => visitor.visit_i64(value),
            Self::Float(value) => visitor.visit_f64(value),
            Self::Text(text) => visitor.visit_string(text),
            Self::List(list) => SeqDeserializer::new(list.into_iter()).deserialize_any(visitor),
            Self::Map(map) => MapDeserializer::new(map.into_iter()).deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self {
            Self::Null(_) => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, E> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self {
            Self::List(_) => Err(E::invalid_type(de::Unexpected::Seq, &visitor)),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, E> {
        match self {
            Self::Text(text) => visitor.visit_enum(text.into_deserializer()),
            Self::Map(map) if map.len() == 1 => visitor
                .visit_enum(MapAccessDeserializer::new(MapDeserializer::new(map.into_iter()))),
            _ => self.deserialize_any(visitor),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct struct identifier ignored_any
    }
}

impl<E: de::Error> IntoDeserializer<'_, E> for Early<E> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// A map's fields: those that are already held, then those not yet read.
pub(super) struct Rest<A, E> {
    early: vec::IntoIter<(String, Early<E>)>,
    value: Option<Early<E>>,
    map: A,
    /// With one, every value is held first, which lets it be read in either form.
    allowance: Option<Allowance<E>>,
}

impl<A, E> Rest<A, E> {
    pub(super) fn new(map: A, allowance: Option<Allowance<E>>) -> Self {
        Self { early: Vec::new().into_iter(), value: None, map, allowance }
    }

    pub(super) fn after(self, early: Vec<(String, Early<E>)>) -> Self {
        Self { early: early.into_iter(), ..self }
    }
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
        match (self.value.take(), &mut self.allowance) {
            (Some(value), _) => seed.deserialize(value),
            (None, Some(allowance)) => seed.deserialize(self.map.next_value_seed(allowance)?),
            (None, None) => self.map.next_value_seed(seed),
        }
    }
}
