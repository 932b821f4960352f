//! What a move did.

use core::fmt;

use cards_core::Player;

use crate::card::Card;
use crate::score::result::Ending;
use crate::set::{End, Set};

/// What an action did, as the whole table saw it. It prints as a line of narration.
///
/// It doesn't say whether a hand was flipped, where a set came from, or where and which way up a
/// scouted card went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Effect {
    /// Who moved.
    pub player: Player,
    /// What they did.
    pub event: Event,
    /// How the round ended, if it did. [`Table::last_round`](crate::Table::last_round) then has
    /// the scores.
    pub ending: Option<Ending>,
}

/// What a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// Kept or flipped a new hand.
    Oriented,
    /// Showed a set.
    #[non_exhaustive]
    Showed {
        /// The new Active Set.
        set: Set,
        /// How many cards it beat, which were captured.
        beaten: u8,
    },
    /// Took a card from the Active Set.
    #[non_exhaustive]
    Scouted {
        /// The card, as it lay on the table.
        card: Card,
        /// The end that it came from.
        end: End,
        /// Whose set it was.
        owner: Player,
        /// Whether this began a Scout & Show.
        and_show: bool,
    },
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Seat {} ", self.player.index())?;
        match self.event {
            Event::Oriented => f.write_str("has chosen a way up.")?,
            Event::Showed { set, beaten: 0 } => write!(f, "shows {set}.")?,
            Event::Showed { set, beaten: 1 } => write!(f, "shows {set}, beating 1 card.")?,
            Event::Showed { set, beaten } => write!(f, "shows {set}, beating {beaten} cards.")?,
            Event::Scouted { card, owner, and_show: false, .. } => {
                write!(f, "scouts {card} from {owner}.")?;
            }
            Event::Scouted { card, owner, and_show: true, .. } => {
                write!(f, "scouts {card} from {owner} with Scout & Show.")?;
            }
        }
        if let Some(ending) = self.ending {
            write!(f, " The round ends: {ending}.")?;
        }
        Ok(())
    }
}
