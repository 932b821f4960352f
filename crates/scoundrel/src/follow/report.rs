//! What a follower asks, and what it is told.

use core::fmt;

use cards_core::follow::Sighting;

use crate::action::Action;

/// What the player tells a [`Follower`](crate::Follower).
///
/// The first report is the first room's cards. Each move is then a report, and a move that begins
/// a room is followed by the cards that it turned up, in order. The card that was carried over may
/// be named again, anywhere among them, or left out. Either way it is the new room's first card.
///
/// Under [`FleeOrder::Kept`](crate::FleeOrder::Kept) a fled room goes under the dungeon in the order
/// in which it lies, the first card uppermost. If the real cards go under in another order, report
/// that just before `flee`:
///
/// ```
/// use scoundrel::{Follower, Player, Rules, Scoundrel};
///
/// let mut table = Follower::<Scoundrel>::new(Rules::ORIGINAL, Player::FIRST);
/// for report in ["KS 9C 2D 4H", "order 4H 2D 9C KS", "flee", "5D 6D 7D 8D"] {
///     table.report(report.parse()?)?;
/// }
/// assert_eq!(table.view().unwrap().dungeon().groups().last(), Some("KS".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
