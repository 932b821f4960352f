//! Lists that are refused as soon as they are too long.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::brief::briefly;
use super::text::Parsed;

/// Reads a list of at most `N` items, for `#[serde(deserialize_with = "at_most::<44, _, _>")]`.
///
/// It stops at the first item too many, and never reserves the room that a length prefix asks for.
pub fn at_most<'de, const N: usize, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let mut items = Vec::new();
    read_each(deserializer, N, |item| {
        items.push(item);
        Ok(())
    })?;
    Ok(items)
}

/// Reads a list of at most `limit` items in notation. An error calls an item by this `noun`.
pub(crate) fn read_notation_list<'de, T: FromStr<Err: fmt::Display>, D: Deserializer<'de>>(
    deserializer: D,
    noun: &str,
    limit: usize,
) -> Result<Vec<T>, D::Error> {
    let mut items = Vec::new();
    read_each(deserializer, limit, |parsed: Parsed<T>| match parsed {
        Parsed::Valid(item) => {
            items.push(item);
            Ok(())
        }
        Parsed::Invalid { excerpt, reason } => {
            let index = items.len();
            Err(format!("the {noun} at index {index}, {excerpt:?}, is not notation: {reason}"))
        }
    })?;
    Ok(items)
}

/// Hands each item of a list of at most `limit` to `take`, which may refuse it.
pub(crate) fn read_each<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    limit: usize,
    take: impl FnMut(T) -> Result<(), String>,
) -> Result<(), D::Error> {
    briefly(deserializer.deserialize_seq(ListVisitor { limit, take, item: PhantomData }))
}

pub(super) fn too_long<E: de::Error>(limit: usize) -> E {
    E::custom(format_args!("the list is too long: it may hold at most {limit} items"))
}

struct ListVisitor<T, F> {
    limit: usize,
    take: F,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>, F: FnMut(T) -> Result<(), String>> Visitor<'de>
    for ListVisitor<T, F>
{
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {} items", self.limit)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        if items.size_hint().is_some_and(|len| len > self.limit) {
            return Err(too_long(self.limit));
        }
        let mut count = 0;
        while let Some(item) = items.next_element()? {
            if count == self.limit {
                return Err(too_long(self.limit));
            }
            count += 1;
            (self.take)(item).map_err(de::Error::custom)?;
        }
        Ok(())
    }
}
