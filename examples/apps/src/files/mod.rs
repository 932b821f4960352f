//! Files as people make them, read without trusting their size.
//!
//! - `text` gets the bytes or the text of a file, and the lines of a stream.
//! - `document` tells what a file holds, and loads it. `json_file` reads the parts of its text,
//!   and `outline` takes the first look at each.
//! - `deal` reads a list of cards, and `weights` a network.
//! - `save` writes a game to a new file.

mod deal;
mod document;
mod json_file;
mod outline;
mod save;
mod text;
mod weights;

use std::error::Error;
use std::fmt::Display;

pub(crate) use deal::{Deal, FromDeal};
pub(crate) use document::{Document, Kind};
pub(crate) use save::save;
pub(crate) use text::{Line, expand_home, read_line};
pub(crate) use weights::read_weights;

/// `error`, with the name of the `file` that it is about.
pub(crate) fn in_file(file: impl Display, error: impl Display) -> Box<dyn Error> {
    format!("{file}: {error}").into()
}
