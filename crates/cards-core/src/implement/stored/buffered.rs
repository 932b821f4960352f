//! Fields that are held in memory before they are read as their real types. There are two reasons.
//!
//! Tools sort keys, so a field may come before the header. What it means depends on the game and
//! the format, and judging it at once would report a later format as an unknown field.
//!
//! A binary format that describes itself may hold a value in either form. A buffered value is
//! read as whatever it turns out to be.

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
use super::text::read_text;
use crate::parse_error::excerpt;

/// Buffered values nest at most this deep.
const MAX_DEPTH: usize = 16;
/// A string of up to this many bytes is always allowed. Only free text is longer, such as the
/// names of bots in an arena's results.
const SHORT_STRING_BYTES: usize = 256;
/// All strings together may exceed `SHORT_STRING_BYTES` by this many bytes.
const EXTRA_STRING_BYTES: usize = 1 << 16;
/// No list in a position, a view or an effect is longer.
pub(super) const DEFAULT_LONGEST_LIST: usize = 64;
/// A document may have this many values besides those of its longest list.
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
pub(super) enum Buffered<E> {
    Null(PhantomData<E>),
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    Text(String),
    List(Vec<Self>),
    Map(Vec<(String, Self)>),
}

/// Reads [`Buffered`] values, and bounds the memory that they take together.
pub(super) struct Budget<E> {
    longest_list: usize,
    values_left: usize,
    extra_string_bytes_left: usize,
    /// How deep inside lists and maps the value that is being read lies.
    depth: usize,
    error: PhantomData<E>,
}

impl<E> Budget<E> {
    pub(super) const fn new(longest_list: usize) -> Self {
        Self {
            longest_list,
            values_left: longest_list.saturating_add(OTHER_VALUES),
            extra_string_bytes_left: EXTRA_STRING_BYTES,
            depth: 0,
            error: PhantomData,
        }
    }
}

impl<E> Default for Budget<E> {
    fn default() -> Self {
        Self::new(DEFAULT_LONGEST_LIST)
    }
}

impl<'de, E> DeserializeSeed<'de> for &mut Budget<E> {
    type Value = Buffered<E>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Buffered<E>, D::Error> {
        if self.values_left == 0 || self.depth == MAX_DEPTH {
            return Err(de::Error::custom("the document is too large or too deeply nested"));
        }
        self.values_left -= 1;
        self.depth += 1;
        let value = deserializer.deserialize_any(&mut *self);
        self.depth -= 1;
        value
    }
}

impl<'de, E> Visitor<'de> for &mut Budget<E> {
    type Value = Buffered<E>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field's value")
    }

    fn visit_unit<F>(self) -> Result<Buffered<E>, F> {
        Ok(Buffered::Null(PhantomData))
    }

    fn visit_none<F>(self) -> Result<Buffered<E>, F> {
        Ok(Buffered::Null(PhantomData))
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Buffered<E>, D::Error> {
        self.deserialize(deserializer)
    }

    fn visit_bool<F>(self, value: bool) -> Result<Buffered<E>, F> {
        Ok(Buffered::Bool(value))
    }

    fn visit_u64<F>(self, value: u64) -> Result<Buffered<E>, F> {
        Ok(Buffered::Unsigned(value))
    }

    fn visit_i64<F>(self, value: i64) -> Result<Buffered<E>, F> {
        Ok(Buffered::Signed(value))
    }

    fn visit_f64<F>(self, value: f64) -> Result<Buffered<E>, F> {
        Ok(Buffered::Float(value))
    }

    fn visit_str<F: de::Error>(self, text: &str) -> Result<Buffered<E>, F> {
        let extra_bytes = text.len().saturating_sub(SHORT_STRING_BYTES);
        if extra_bytes > self.extra_string_bytes_left {
            return Err(F::custom(format_args!("the string {:?}… is too long", excerpt(text))));
        }
        self.extra_string_bytes_left -= extra_bytes;
        Ok(Buffered::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Buffered<E>, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(&mut *self)? {
            if list.len() == self.longest_list {
                return Err(too_long(self.longest_list));
            }
            list.push(item);
        }
        Ok(Buffered::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Buffered<E>, A::Error> {
        let mut map = Vec::new();
        while let Some(Key(key)) = entries.next_key()? {
            map.push((key, entries.next_value_seed(&mut *self)?));
        }
        Ok(Buffered::Map(map))
    }
}

impl<'de, E: de::Error> Deserializer<'de> for Buffered<E> {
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

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, E> {
        match self {
            Self::Text(text) => visitor.visit_enum(text.into_deserializer()),
            Self::Map(map) if map.len() == 1 => {
                let variant = MapDeserializer::new(map.into_iter());
                visitor.visit_enum(MapAccessDeserializer::new(variant))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<E: de::Error> IntoDeserializer<'_, E> for Buffered<E> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// A map's fields: first those that have been buffered already, and then the unread ones.
pub(super) struct BufferedMap<A, E> {
    buffered: vec::IntoIter<(String, Buffered<E>)>,
    /// The value of the buffered key that was handed out last.
    pending_value: Option<Buffered<E>>,
    unread: A,
    /// If there is a budget, each unread value is buffered too.
    budget: Option<Budget<E>>,
}

impl<A, E> BufferedMap<A, E> {
    pub(super) fn new(unread: A) -> Self {
        Self { buffered: Vec::new().into_iter(), pending_value: None, unread, budget: None }
    }

    /// Puts `fields`, which were taken from the same map earlier, before the unread ones.
    pub(super) fn starting_with(self, fields: Vec<(String, Buffered<E>)>) -> Self {
        Self { buffered: fields.into_iter(), ..self }
    }

    /// Buffers each unread value as it comes, so that it may be in either form.
    pub(super) fn buffering_all(self, budget: Budget<E>) -> Self {
        Self { budget: Some(budget), ..self }
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for BufferedMap<A, A::Error> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let key = if let Some((key, value)) = self.buffered.next() {
            self.pending_value = Some(value);
            key
        } else if let Some(Key(key)) = self.unread.next_key()? {
            key
        } else {
            return Ok(None);
        };
        seed.deserialize(key.into_deserializer()).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        if let Some(value) = self.pending_value.take() {
            seed.deserialize(value)
        } else if let Some(budget) = &mut self.budget {
            seed.deserialize(self.unread.next_value_seed(budget)?)
        } else {
            self.unread.next_value_seed(seed)
        }
    }
}
