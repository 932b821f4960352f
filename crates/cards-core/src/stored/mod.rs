//! The pieces of the stored forms, for those who implement a game.
//!
//! To store a game, a view or a record, just hand it to a serde format. The [crate's front
//! page](crate#stored-forms) describes what comes out.

mod document;
mod early;
mod list;
pub mod seed;
mod text;

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Game, Player};

pub use document::Document;
pub use list::at_most;
pub(crate) use list::read_each;
pub(crate) use text::Text;
pub use text::{read_byte_or_text, read_text, write_byte_or_text};

/// The format that this release writes, and the latest that it reads.
pub const FORMAT: u32 = 1;

fn check_format(format: u64) -> Result<(), String> {
    match format {
        0 => Err("there is no format 0".into()),
        _ if format <= FORMAT.into() => Ok(()),
        _ => {
            Err(format!("format {format} is from a later release; this one reads format {FORMAT}"))
        }
    }
}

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

/// Reads what [`write_versioned`] wrote.
pub fn read_versioned<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_map(Versioned(PhantomData))
    } else {
        deserializer.deserialize_tuple(2, Versioned(PhantomData))
    }
}

/// Reads a field that may be null but not missing, for `#[serde(deserialize_with = "nullable")]`.
pub fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Option::deserialize(deserializer)
}

/// The view that a stored one stands for, given any game that fits it and its `player` field.
pub fn view_of<G: Game, E: de::Error>(game: &G, player: Option<Player>) -> Result<G::View, E> {
    match player {
        Some(player) if player.index() >= game.player_count() => {
            Err(E::custom(format_args!("the view is for {player}, which doesn't exist")))
        }
        _ => Ok(game.view(player.unwrap_or(Player::SPECTATOR))),
    }
}

/// Implements serde's traits for a game's four stored types. It needs `serde` as a dependency.
///
/// The setup and the view must be [`Document`]s. The game is stored as its setup, through
/// `From<&Game>` and `TryFrom<Setup>`, and an action as its notation.
#[macro_export]
macro_rules! impl_serde {
    (game: $game:ty, setup: $setup:ty, view: $view:ty, action: $action:ty) => {
        $crate::impl_serde!(@ $setup, $crate::stored::Document::write, $crate::stored::Document::read);
        $crate::impl_serde!(@ $view, $crate::stored::Document::write, $crate::stored::Document::read);
        $crate::impl_serde!(
            @ $action,
            |action, serializer| serde::Serializer::collect_str(serializer, action),
            $crate::stored::read_text
        );
        $crate::impl_serde!(
            @ $game,
            |game, serializer| $crate::stored::Document::write(&<$setup>::from(game), serializer),
            |deserializer| {
                let setup: $setup = $crate::stored::Document::read(deserializer)?;
                setup.try_into().map_err(serde::de::Error::custom)
            }
        );
    };
    (@ $type:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(deserializer)
            }
        }
    };
}

struct Versioned<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Versioned<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::deserialize(de::value::MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<T, A::Error> {
        let format: u32 = next(&mut parts)?;
        check_format(format.into()).map_err(de::Error::custom)?;
        next(&mut parts)
    }
}

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(parts: &mut A) -> Result<T, A::Error> {
    parts.next_element()?.ok_or_else(|| de::Error::custom("the document ends too early"))
}
