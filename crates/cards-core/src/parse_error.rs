//! Why a text is not notation.

use alloc::string::String;

use crate::{Card, ErrorCode};

/// An error repeats at most this many characters of a text.
const LONGEST_EXCERPT: usize = 24;

/// Why a text is not a card or an action.
///
/// Its [code](ErrorCode) is `card_twice` for a repeated card, and otherwise `not_notation`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text stops too early.
    #[error("expected {expected}, but the text ends")]
    Missing {
        /// What should have come next.
        expected: &'static str,
    },
    /// A word doesn't belong where it stands.
    #[error("expected {expected}, but found {found:?}")]
    Unexpected {
        /// What should have come next.
        expected: &'static str,
        /// The word, cut to 24 characters.
        found: String,
    },
    /// A set of cards names one of them twice.
    #[error("{0} appears twice")]
    Repeated(Card),
    /// A set of a game's own kind of card names one of them twice. This is its notation.
    #[error("{0} appears twice")]
    RepeatedName(String),
}

impl ErrorCode for ParseError {
    fn code(&self) -> &'static str {
        match self {
            Self::Missing { .. } | Self::Unexpected { .. } => "not_notation",
            Self::Repeated(_) | Self::RepeatedName(_) => "card_twice",
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for ParseError {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        crate::stored::write_error(self, serializer)
    }
}

/// The start of an untrusted text: as much of it as an error should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(LONGEST_EXCERPT).collect()
}
