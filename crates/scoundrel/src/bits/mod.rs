//! Small lists packed into integers, for speed. Nothing here knows a rule of the game.
//!
//! - `bit_list` lists the set bits of a mask. The legal actions are such a list.
//! - `packed_cards` holds up to four cards in order. A room is such a list.

mod bit_list;
mod packed_cards;

pub(crate) use bit_list::BitList;
pub(crate) use packed_cards::PackedCards;
