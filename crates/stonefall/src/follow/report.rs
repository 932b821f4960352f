//! What a follower asks, and what it is told.

use core::fmt;

use cards_core::follow::Sighting;

use crate::action::Action;

/// What the player tells a [`Follower`](crate::Follower).
///
/// The first reports are the hand and the first floor. Each move is then a report, and is followed
/// by the cards healed, the cards drawn and the new floor, if there are any. A floor is named from
/// slot 0, with the Stone as `AD`. One list of cards may answer several questions in a row.
pub type Report = Sighting<Action>;

/// What a [`Follower`](crate::Follower) needs to be told next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The player's move.
    Move,
    /// The cards that went from the discard pile under the Tavern, in any order. The field is how
    /// many there are.
    Healed(usize),
    /// The cards that came into the hand, in any order. The field is how many there are.
    Drawn(usize),
    /// The three cards of a new floor, from slot 0.
    Floor,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move => f.write_str("your move"),
            Self::Healed(1) => f.write_str("the card healed"),
            Self::Healed(count) => write!(f, "the {count} cards healed"),
            Self::Drawn(1) => f.write_str("the card drawn"),
            Self::Drawn(count) => write!(f, "the {count} cards drawn"),
            Self::Floor => f.write_str("the floor's 3 cards"),
        }
    }
}
