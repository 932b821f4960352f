//! Lists that are refused as soon as they are too long.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Reads a list of at most `N` items, for `#[serde(deserialize_with = "at_most::<44, _, _>")]`.
///
/// It reserves nothing on a length prefix's word, and stops at the first item too many.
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

/// Hands each item of a list of at most `limit` to `take`, which may refuse it.
pub(crate) fn read_each<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    limit: usize,
    take: impl FnMut(T) -> Result<(), String>,
) -> Result<(), D::Error> {
    super::briefly(deserializer.deserialize_seq(Each { limit, take, item: PhantomData }))
}

pub(super) fn too_long<E: de::Error>(limit: usize) -> E {
    E::custom(format_args!("the list is too long: it may hold at most {limit} items"))
}

struct Each<T, F> {
    limit: usize,
    take: F,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>, F: FnMut(T) -> Result<(), String>> Visitor<'de> for Each<T, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {} items", self.limit)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        if items.size_hint().is_some_and(|len| len > self.limit) {
            return Err(too_long(self.limit));
        }
        let mut room = self.limit;
        while let Some(item) = items.next_element()? {
            room = room.checked_sub(1).ok_or_else(|| too_long(self.limit))?;
            (self.take)(item).map_err(de::Error::custom)?;
        }
        Ok(())
    }
}
