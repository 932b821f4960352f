//! For those who implement a game. Playing one, storing one or writing a bot needs none of this.

pub mod conformance;
pub mod notation;
#[cfg(feature = "serde")]
pub mod stored;

#[cfg(feature = "serde")]
#[doc = include_str!("../../GUIDE.md")]
pub mod guide {}

pub use crate::follow::Track;
