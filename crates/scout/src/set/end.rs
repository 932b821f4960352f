//! The two ends of a set.

use core::fmt;

use cards_core::ParseError;
use cards_core::notation::Scanner;

/// An end of the Active Set. A lone card is the left end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum End {
    /// The first card.
    Left,
    /// The last card of two or more.
    Right,
}

impl End {
    /// Consumes `left` or `right`.
    pub(crate) fn scan(text: &mut Scanner<'_>) -> Result<Self, ParseError> {
        if text.accept("left") {
            Ok(Self::Left)
        } else if text.accept("right") {
            Ok(Self::Right)
        } else {
            Err(text.error("left or right"))
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}
