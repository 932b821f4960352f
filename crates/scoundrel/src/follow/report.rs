//! What a follower asks, and what it is told.

use core::fmt;

use cards_core::follow::Sighting;

use crate::action::Action;

/// What the player tells a [`Follower`](crate::Follower).
///
/// The first report is the first room's cards. Each move is then a report, and a move that begins
/// a room is followed by the cards that it turned up, in order. The card that was carried over may
/// be named again, anywhere among them, or left out. Either way it is the new room's first card.
pub type Report = Sighting<Action>;

/// What a [`Follower`](crate::Follower) needs to be told next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The player's move.
    Move,
    /// The cards that came from the dungeon, in order. The field is how many there are.
    TurnedUp(usize),
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move => f.write_str("your move"),
            Self::TurnedUp(1) => f.write_str("the card turned up"),
            Self::TurnedUp(count) => write!(f, "the {count} cards turned up"),
        }
    }
}
