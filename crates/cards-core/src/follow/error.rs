//! Why a report or a start is refused.

use super::Follow;
use crate::absence::Absence;
use crate::{ErrorCode, Player};

/// Why a [`Follower`](super::Follower) can't start from a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The view is this seat's, and not that of the player to follow for.
    #[error("the view is {0}'s, so the game can't be followed from it for another seat")]
    OtherSeat(Player),
    /// The game's [`Track::from_view`](super::Track::from_view) declined. SCOUT's does so for a
    /// seat that would join from a spectator's view after play has begun.
    #[error("the game can't be joined from that view")]
    Declined,
}

/// Why a report to a [`Follower`](super::Follower) can't be what happened.
///
/// Its [codes](ErrorCode) are `game_over`, `unasked`, `wrong_card_count`, `too_many_unseen` and
/// `not_stuck`; for a card's [`Absence`], `card_not_in_game`, `card_twice`, `card_gone`,
/// `card_buried`, `card_held` and `card_not_discarded`; and for an illegal move, that of the rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError<G: Follow> {
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// The report doesn't answer the follower's question, which is given.
    #[error("what comes next is {0}")]
    Unasked(G::Question),
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(G::Error),
    /// The report has too few cards, or too many.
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
    /// The report gives this rival more cards that the player hasn't seen than the rival can hold.
    #[error("{0} doesn't hold that many cards that you haven't seen")]
    TooManyUnseen(Player),
    /// This player was said to be stuck, but has a move.
    #[error("{0} has a move, and so isn't stuck")]
    NotStuck(Player),
}

impl<G: Follow<Error: ErrorCode>> ErrorCode for ReportError<G> {
    fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::Unasked(_) => "unasked",
            Self::Illegal(error) => error.code(),
            Self::Count { .. } => "wrong_card_count",
            Self::Card(_, Absence::NotInGame) => "card_not_in_game",
            Self::Card(_, Absence::Twice) => "card_twice",
            Self::Card(_, Absence::Gone) => "card_gone",
            Self::Card(_, Absence::Buried) => "card_buried",
            Self::Card(_, Absence::HeldBy(_)) => "card_held",
            Self::Card(_, Absence::NotDiscarded) => "card_not_discarded",
            Self::TooManyUnseen(_) => "too_many_unseen",
            Self::NotStuck(_) => "not_stuck",
        }
    }
}

#[cfg(feature = "serde")]
impl<G: Follow<Error: ErrorCode>> serde::Serialize for ReportError<G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        crate::stored::write_error(self, serializer)
    }
}

/// # For a game's implementer
impl<G: Follow> ReportError<G> {
    /// The error for a report that doesn't answer `question`. With no question, the game is over.
    pub fn unasked(question: Option<G::Question>) -> Self {
        question.map_or(Self::GameOver, Self::Unasked)
    }

    /// Checks that a report has the `expected` number of cards.
    ///
    /// # Errors
    /// If it was `found` to have another number.
    pub const fn check_count(expected: usize, found: usize) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self::Count { expected, found }) }
    }
}
