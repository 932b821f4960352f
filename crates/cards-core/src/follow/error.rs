//! Why a report is refused.

use super::Follow;
use crate::Player;

/// Why a report to a [`Follower`](super::Follower) can't be what happened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError<G: Follow> {
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// It doesn't answer this question.
    #[error("what comes next is {0}")]
    Unasked(G::Question),
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(G::Error),
    /// It has too few cards, or too many.
    #[error("that should be {expected} {}, not {found}", if *expected == 1 { "card" } else { "cards" })]
    Count {
        /// How many there have to be.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// This card can't be there.
    #[error("{0} {1}")]
    Card(G::Card, Absence),
    /// It has more cards that are new to the player than this rival can hold.
    #[error("{0} doesn't hold that many cards that you haven't seen")]
    TooManyUnseen(Player),
    /// This player was said to be stuck, but has a move.
    #[error("{0} has a move, and so isn't stuck")]
    NotStuck(Player),
}

/// Why a card can't be where it was reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Absence {
    /// It isn't in the deck that it would come from, and never was.
    #[error("is not in this deck")]
    NotInGame,
    /// The report names it twice.
    #[error("appears twice")]
    Twice,
    /// It has been played or turned up.
    #[error("has already been seen, and can't be there")]
    Gone,
    /// Other cards are known to lie on top of it.
    #[error("can't come yet: it is further down")]
    Buried,
    /// It is known to be in this player's hand.
    #[error("is in {0}'s hand")]
    HeldBy(Player),
    /// It would have to be in the discard pile.
    #[error("is not in the discard pile")]
    NotDiscarded,
}

impl<G: Follow> ReportError<G> {
    /// The error for a report that doesn't answer `question`.
    pub fn unasked(question: Option<G::Question>) -> Self {
        question.map_or(Self::GameOver, Self::Unasked)
    }

    /// Checks a number of cards.
    ///
    /// # Errors
    /// If they differ.
    pub const fn check_count(expected: usize, found: usize) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self::Count { expected, found }) }
    }
}
