//! Why a batch is not made, or doesn't step or deal.

use crate::{BufferError, Encode, ErrorCode, Player};

/// A batch holds at most this many games.
pub const MOST_GAMES: usize = 1 << 20;

/// Why a [`Batch`](super::Batch) was not made, or did not step or deal.
///
/// Its [codes](ErrorCode) are `too_many_games`, `no_such_seat`, `wrong_action_count`,
/// `wrong_buffer_length`, `other_rules`, `no_move` and `stopped`, or else that of the [`Refusal`].
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError<G: Encode> {
    /// The batch would have more than [`MOST_GAMES`] games.
    #[error("a batch holds at most {MOST_GAMES} games")]
    TooLarge,
    /// The game doesn't have this seat.
    #[error("{0} doesn't exist")]
    NoSuchSeat(Player),
    /// There isn't one action for each game.
    #[error("there are {expected} games, but {found} actions")]
    #[non_exhaustive]
    ActionCount {
        /// The number of games.
        expected: usize,
        /// The number of actions.
        found: usize,
    },
    /// A buffer has the wrong length.
    #[error(transparent)]
    Buffer(#[from] BufferError),
    /// An action can't be made.
    #[error("in game {game}, {refusal}")]
    #[non_exhaustive]
    Refused {
        /// The row of the first game with such an action.
        game: usize,
        /// What is wrong with the action.
        refusal: Refusal<G>,
    },
    /// A [record to deal](super::Deal::Record) has other rules than the batch.
    #[error("the game for row {row} has other rules than the batch")]
    #[non_exhaustive]
    OtherRules {
        /// The row that it was for.
        row: usize,
    },
    /// A [record to deal](super::Deal::Record) is over, or the rivals end it before the learner's turn.
    #[error("the game for row {row} is over before you have a move")]
    #[non_exhaustive]
    NoMove {
        /// The row that it was for.
        row: usize,
    },
    /// A [rival](super::Batch::with_planning_rivals) gave no move.
    #[error("a rival stopped before it had moved")]
    Stopped,
}

// A derive would leave out the bound on the game's error, which `Refusal` needs.
impl<G: Encode<Error: PartialEq>> PartialEq for BatchError<G> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::TooLarge, Self::TooLarge) | (Self::Stopped, Self::Stopped) => true,
            (Self::OtherRules { row: ours }, Self::OtherRules { row: theirs })
            | (Self::NoMove { row: ours }, Self::NoMove { row: theirs }) => ours == theirs,
            (Self::NoSuchSeat(ours), Self::NoSuchSeat(theirs)) => ours == theirs,
            (Self::Buffer(ours), Self::Buffer(theirs)) => ours == theirs,
            (
                Self::ActionCount { expected, found },
                Self::ActionCount { expected: other_expected, found: other_found },
            ) => expected == other_expected && found == other_found,
            (
                Self::Refused { game, refusal },
                Self::Refused { game: other_game, refusal: other_refusal },
            ) => game == other_game && refusal == other_refusal,
            _ => false,
        }
    }
}

impl<G: Encode<Error: Eq>> Eq for BatchError<G> {}

impl<G: Encode<Error: ErrorCode>> ErrorCode for BatchError<G> {
    fn code(&self) -> &'static str {
        match self {
            Self::TooLarge => "too_many_games",
            Self::NoSuchSeat(_) => "no_such_seat",
            Self::ActionCount { .. } => "wrong_action_count",
            Self::Buffer(_) => "wrong_buffer_length",
            Self::Refused { refusal, .. } => refusal.code(),
            Self::OtherRules { .. } => "other_rules",
            Self::NoMove { .. } => "no_move",
            Self::Stopped => "stopped",
        }
    }
}

#[cfg(feature = "serde")]
impl<G: Encode<Error: ErrorCode>> serde::Serialize for BatchError<G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        crate::stored::write_error(self, serializer)
    }
}

/// Why an action index can't be played.
///
/// Its [code](ErrorCode) is `no_such_index`, or that of the rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal<G: Encode> {
    /// No action has this index.
    #[error("the index is out of range: actions go from 0 to {}", G::ACTION_COUNT - 1)]
    NoSuchIndex(usize),
    /// The action at this index breaks a rule.
    #[error("action {index}, `{action}`, is illegal: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// The index.
        index: usize,
        /// The action.
        action: G::Action,
        /// The rule that forbids it.
        reason: G::Error,
    },
}

impl<G: Encode<Error: ErrorCode>> ErrorCode for Refusal<G> {
    fn code(&self) -> &'static str {
        match self {
            Self::NoSuchIndex(_) => "no_such_index",
            Self::Illegal { reason, .. } => reason.code(),
        }
    }
}

#[cfg(feature = "serde")]
impl<G: Encode<Error: ErrorCode>> serde::Serialize for Refusal<G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        crate::stored::write_error(self, serializer)
    }
}
