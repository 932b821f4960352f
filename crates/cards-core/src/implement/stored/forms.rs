//! Reading a value in whichever of its two forms it comes, the readable or the binary.
//!
//! A writer can ask its format which form to use, but a reader can't trust the answer. serde's
//! buffer for tagged, untagged and flattened types always claims to be readable, and a MessagePack
//! reader claims to be binary even if a JavaScript client sent the readable form.

use core::any::type_name;

use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::format::check_format;

/// The crates of formats that people type, and to which we never write the binary form.
const TEXT_FORMATS: [&str; 4] = ["serde_json", "ron::", "toml", "serde_yaml"];

/// Refuses the binary form in a text format, where it can only be a slip: a `5` typed in place of
/// a card doesn't mean the card whose byte is 5.
///
/// The format is told by the name of its error type `E`, which is all that serde's buffer keeps of
/// it. If that name ever changes, the slip merely goes unnoticed.
pub(super) fn check_binary_is_allowed<E: de::Error>(
    found: Unexpected<'_>,
    expected: &dyn de::Expected,
) -> Result<(), E> {
    let is_text = TEXT_FORMATS.iter().any(|name| type_name::<E>().starts_with(name));
    if is_text { Err(E::invalid_type(found, expected)) } else { Ok(()) }
}

/// Reads a value whose readable form is a map, and whose binary form is a tuple of `tuple_length`.
pub(super) fn read_map_or_tuple<'de, D: Deserializer<'de>, V: Visitor<'de>>(
    deserializer: D,
    tuple_length: usize,
    visitor: V,
) -> Result<V::Value, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(visitor)
    } else {
        deserializer.deserialize_tuple(tuple_length, visitor)
    }
}

/// Reads and checks the format number with which a binary form starts.
pub(super) fn read_format<'de, A: SeqAccess<'de>>(
    tuple: &mut A,
    latest: u32,
    expected: &dyn de::Expected,
) -> Result<u32, A::Error> {
    check_binary_is_allowed(Unexpected::Seq, expected)?;
    let format: u32 = read_element(tuple)?;
    check_format(format.into(), latest)
}

/// Reads the next element of a binary form, which must be there.
pub(super) fn read_element<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    tuple: &mut A,
) -> Result<T, A::Error> {
    tuple.next_element()?.ok_or_else(ends_early)
}

pub(super) fn ends_early<E: de::Error>() -> E {
    E::custom("the document ends too early")
}
