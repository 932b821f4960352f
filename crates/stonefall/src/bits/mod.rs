//! Small lists packed into integers, for speed. Nothing here knows a rule of the game.
//!
//! - `bit_list` lists the set bits of a mask. The slots with a monster are such a list.
//! - `packed_cards` holds up to eight cards in sorted order. A hand is listed this way.
//! - `suits` has sets of one rank's cards, and lists of them. The combos are such lists.

mod bit_list;
mod packed_cards;
mod suits;

pub(crate) use bit_list::BitList;
pub(crate) use packed_cards::PackedCards;
pub(crate) use suits::{Suits, SuitsList};
