//! The pieces from which a game's serde implementations are built.
//!
//! To store a game, a view or a record, just hand it to a serde format. The [crate's front
//! page](crate#stored-forms) describes what comes out.
//!
//! A value has two forms. The *readable* one, as in JSON, has field names and notation. The
//! *binary* one, as in postcard, has a format number, then fields in order, and a byte for a card.

mod brief;
mod buffered;
mod document;
mod error;
mod format;
mod forms;
mod list;
mod macros;
pub mod seed;
mod structs;
mod text;
mod versioned;

use serde::{Deserialize, Deserializer, de};

use crate::{Game, Player};

pub use brief::briefly;
pub use document::Document;
pub use error::write_error;
pub use format::FORMAT;
pub use list::at_most;
pub(crate) use list::{read_each, read_notation_list};
pub use structs::read_struct;
pub use text::{read_byte_or_text, read_text, write_byte_or_text};
pub use versioned::{read_versioned, write_versioned};

/// Reads a field that may be null but not missing, for `#[serde(deserialize_with = "nullable")]`.
pub fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Option::deserialize(deserializer)
}

/// The last step of loading a view: takes it from any `game` that fits the stored fields. `player`
/// is the stored seat, or `None` for a spectator.
///
/// # Errors
/// If the game has no such seat.
pub fn view_of<G: Game, E: de::Error>(game: &G, player: Option<Player>) -> Result<G::View, E> {
    match player {
        None => Ok(game.view(Player::SPECTATOR)),
        Some(player) if player.index() < game.player_count() => Ok(game.view(player)),
        Some(player) => {
            Err(E::custom(format_args!("the view is for {player}, which doesn't exist")))
        }
    }
}
