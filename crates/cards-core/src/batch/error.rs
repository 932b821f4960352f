//! Why a batch refuses.

use super::MOST_GAMES;
use crate::{BufferError, Encode, Player};

/// Why a [`Batch`](super::Batch) was not made, or did not step.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError<G: Encode> {
    /// It would have too many games.
    #[error("a batch holds at most {MOST_GAMES} games")]
    TooLarge,
    /// The game doesn't have this seat.
    #[error("{0} doesn't exist")]
    NoSuchSeat(Player),
    /// There isn't one action for each game.
    #[error("there are {expected} games, but {found} actions")]
    #[non_exhaustive]
    ActionCount {
        /// The games.
        expected: usize,
        /// The actions.
        found: usize,
    },
    /// A buffer has the wrong length.
    #[error(transparent)]
    Buffer(#[from] BufferError),
    /// An action can't be made.
    #[error("in game {game}, {refusal}")]
    #[non_exhaustive]
    Refused {
        /// The first game with such an action, counting from 0 in this batch.
        game: usize,
        /// What is wrong with it.
        refusal: Refusal<G>,
    },
}

// A derive would leave out the bound on the game's error, which `Refusal` needs.
impl<G: Encode<Error: PartialEq>> PartialEq for BatchError<G> {
    fn eq(&self, other: &Self) -> bool {
        match self {
            Self::TooLarge => matches!(other, Self::TooLarge),
            Self::NoSuchSeat(seat) => matches!(other, Self::NoSuchSeat(theirs) if theirs == seat),
            Self::ActionCount { expected, found } => matches!(
                other,
                Self::ActionCount { expected: their_expected, found: their_found }
                    if their_expected == expected && their_found == found
            ),
            Self::Buffer(error) => matches!(other, Self::Buffer(theirs) if theirs == error),
            Self::Refused { game, refusal } => matches!(
                other,
                Self::Refused { game: their_game, refusal: their_refusal }
                    if their_game == game && their_refusal == refusal
            ),
        }
    }
}

impl<G: Encode<Error: Eq>> Eq for BatchError<G> {}

/// Why an action index can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal<G: Encode> {
    /// No action has this index.
    #[error("the index is out of range: actions go from 0 to {}", G::ACTION_COUNT - 1)]
    NoSuchIndex(usize),
    /// Its action breaks a rule.
    #[error("action {index}, `{action}`, is illegal: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// The index.
        index: usize,
        /// The action.
        action: G::Action,
        /// The rule.
        reason: G::Error,
    },
}
