//! Reading and writing the notation of cards and actions.
//!
//! Reading ignores letter case and stray spaces. A ten may be `10` or `T`, and a suit may be its
//! letter or its symbol: filled, hollow, or followed by a variation selector.

mod display;
mod scanner;

pub use display::{Spaced, pad};
pub use scanner::{Scan, Scanner};

#[doc(no_inline)]
pub use crate::ParseError;
