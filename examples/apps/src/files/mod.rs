//! Files as people make them, read without trusting their size.
//!
//! - `text` gets the bytes or the text of a file, and the lines of a stream.
//! - `document` tells what a file holds, and loads it. `json_file` reads the parts of its text,
//!   and `outline` takes the first look at each.
//! - `deal` reads a list of cards, `weights` a network, and `seat_result` a part of an arena's game.
//! - `write` writes any file safely, and `save` a player's game. A `lock` keeps other runs away.

mod deal;
mod document;
mod json_file;
mod lock;
mod outline;
mod save;
mod seat_result;
mod text;
mod weights;
mod write;

use std::error::Error;
use std::fmt::Display;

pub(crate) use deal::{Deal, FromDeal};
pub(crate) use document::{Document, Kind};
pub(crate) use lock::Lock;
pub(crate) use save::save;
pub(crate) use seat_result::{SeatForfeit, SeatResult};
pub(crate) use text::{LARGEST_FILE, Line, expand_home, read_line};
pub(crate) use weights::read_weights;
pub(crate) use write::{LockedFile, create_under_free_name, is_empty_file, replace};

/// `error`, with the name of the `file` that it is about.
pub(crate) fn in_file(file: impl Display, error: impl Display) -> Box<dyn Error> {
    format!("{file}: {error}").into()
}
