//! Why a card can't be where somebody says it is.

use crate::Player;

/// Why a card can't be where it was reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Absence {
    /// The card isn't in the deck that it would come from, and never was.
    #[error("is not in this deck")]
    NotInGame,
    /// The report names the card twice.
    #[error("appears twice")]
    Twice,
    /// The card has been played or turned up.
    #[error("has already been seen, and can't be there")]
    Gone,
    /// Other cards are known to lie on top of it.
    #[error("can't come yet: it is further down")]
    Buried,
    /// The card is known to be in this player's hand.
    #[error("is in {0}'s hand")]
    HeldBy(Player),
    /// The card would have to come from the discard pile, and isn't there.
    #[error("is not in the discard pile")]
    NotDiscarded,
}
