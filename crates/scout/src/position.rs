//! A place in a hand.

use core::fmt;

/// A place in a hand, counted from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Position(pub(crate) u8);

impl Position {
    /// The position with this number.
    #[inline]
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The position's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
