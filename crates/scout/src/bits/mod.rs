//! The packed forms under cards, hands and sets. Nothing here knows the game's own types.
//!
//! - `places`: a set of positions in a row, as one mask.
//! - `numbers`: a row of four-bit numbers, compared at all positions at once.
//! - `planes`: a row of bytes, each made of a top and a bottom number.
//! - `links`: where a row's neighbouring numbers match, rise or fall.
//! - `bounds`: how one long row is cut into segments.

mod bounds;
mod links;
mod numbers;
mod places;
mod planes;

pub(crate) use bounds::Bounds;
pub(crate) use links::{Links, Step};
pub(crate) use numbers::Numbers;
pub(crate) use places::Places;
pub(crate) use planes::Planes;
