//! For those who implement a game. Playing one, storing one or writing a bot needs none of this.
//!
//! Start with the `guide` below, which builds a whole small game.
//!
//! | To write | Use |
//! |---|---|
//! | The list of legal actions | [`ArrayList`], or your own type with [`impl_action_list!`](crate::impl_action_list) |
//! | `Display` and `FromStr` for cards and actions | [`notation`] |
//! | Stored positions and views | `stored`, with the macros `impl_document!` and `impl_serde!` |
//! | The scales and bounds of a tensor's values | [`ValueRun`] |
//! | A follower for real tables | [`Track`] |
//! | Tests of the traits' laws | [`conformance`] |

pub mod conformance;
mod list;
pub mod notation;
#[cfg(feature = "serde")]
pub mod stored;
mod track;

pub use list::ArrayList;
pub use track::Track;

pub use crate::encode::ValueRun;

#[cfg(feature = "serde")]
#[doc = include_str!("../../GUIDE.md")]
pub mod guide {}
