//! The pieces of the stored forms, for those who implement a game.
//!
//! To store a game, a view or a record, just hand it to a serde format. The [crate's front
//! page](crate#stored-forms) describes what comes out.

mod document;
mod buffered;
mod forms;
mod error;
mod list;
mod macros;
pub mod seed;
mod text;

use serde::de::{self, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Game, Player};

pub use document::Document;
pub use forms::{briefly, read_struct, read_versioned};
pub use error::write_error;
pub use list::at_most;
pub(crate) use list::read_each;
pub(crate) use text::Text;
pub use text::{read_byte_or_text, read_text, write_byte_or_text};

/// The format of rules, positions, views and records that this release writes, and the latest that
/// it reads.
pub const FORMAT: u32 = 1;

fn check_format<E: de::Error>(format: u64, latest: u32) -> Result<u32, E> {
    match u32::try_from(format) {
        Ok(0) => Err(E::custom("there is no format 0")),
        Ok(format) if format <= latest => Ok(format),
        _ => Err(E::custom(format_args!(
            "format {format} is from a later release; this one reads format {latest}"
        ))),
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

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(parts: &mut A) -> Result<T, A::Error> {
    parts.next_element()?.ok_or_else(ends_early)
}

fn ends_early<E: de::Error>() -> E {
    E::custom("the document ends too early")
}
