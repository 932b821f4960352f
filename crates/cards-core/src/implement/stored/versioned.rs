//! Values, such as a game's rules, that have a format number only in their binary form.

use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::brief::briefly;
use super::buffered::{Budget, BufferedMap};
use super::format::FORMAT;
use super::forms::{check_binary_is_allowed, read_element, read_format, read_map_or_tuple};

/// The binary form is the format number and the value.
const TUPLE_LENGTH: usize = 2;

/// Writes `value` as it is in a readable format, and after the format number in a binary one.
///
/// Binary formats have no field names, so without the number a field added later would make old
/// bytes mean something else.
pub fn write_versioned<T: Serialize, S: Serializer>(
    value: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        value.serialize(serializer)
    } else {
        (FORMAT, value).serialize(serializer)
    }
}

/// Reads what [`write_versioned`] wrote, in either form.
///
/// A `T` of exactly two fields can't be read from inside a tagged enum in MessagePack without field
/// names, since those two fields look like the format number and the value.
pub fn read_versioned<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let visitor =
        VersionedVisitor { claims_binary: !deserializer.is_human_readable(), value: PhantomData };
    briefly(read_map_or_tuple(deserializer, TUPLE_LENGTH, visitor))
}

struct VersionedVisitor<T> {
    /// Whether the format says that it is a binary one.
    claims_binary: bool,
    value: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for VersionedVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        let mut fields = BufferedMap::new(map);
        if self.claims_binary {
            fields = fields.buffering_all(Budget::default());
        }
        T::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tuple: A) -> Result<T, A::Error> {
        // Inside a tagged enum, the readable form is written even to MessagePack, which then drops
        // the field names. What arrives is the bare fields, with no format number before them.
        let has_other_length = tuple.size_hint().is_some_and(|length| length != TUPLE_LENGTH);
        if !self.claims_binary && has_other_length {
            check_binary_is_allowed(Unexpected::Seq, &self)?;
            return T::deserialize(SeqAccessDeserializer::new(tuple));
        }
        read_format(&mut tuple, FORMAT, &self)?;
        read_element(&mut tuple)
    }
}
