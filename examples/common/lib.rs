//! What the examples share: flags, files, and the three games behind one trait.

// The README's code is tested from here, where every crate is at hand.
#![cfg_attr(doctest, doc = include_str!("../../README.md"))]

mod bots;
mod deal;
mod entrant;
mod flags;
mod games;
mod hints;
mod input;
mod narrate;
pub mod protocol;
mod saved;
mod stop;
pub mod terminal;
pub mod typed;
mod weights;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

pub use bots::{BOTS, Bot, Maker};
pub use deal::Deal;
pub use entrant::Entrant;
pub use flags::RuleFlags;
pub use games::{GameName, Playable};
pub use hints::hints;
pub use input::{Line, expand_home, read_line, read_text};
pub use narrate::{narrate, narrate_effect};
pub use saved::{Kind, SavedFile};
pub use stop::{is_stopping, stop, stop_on_ctrl_c};
pub use weights::read_weights;

/// An example's errors are only ever printed.
pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Runs an example on standard output. A closed pipe is a quiet exit, and any other error a message.
pub fn run(example: impl FnOnce(&mut dyn Write) -> Result) -> ExitCode {
    let mut out = io::stdout().lock();
    match example(&mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// A seed that nobody can guess.
pub fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

/// Refuses a seat that a table doesn't have, given its number of `seats`.
pub fn check_seat(seat: cards_core::Player, seats: usize) -> Result {
    if seat.index() >= seats {
        return Err(format!("there is no {seat}: the seats are 0 to {}", seats - 1).into());
    }
    Ok(())
}

/// `count` seeds from `first` on.
pub fn seed_range(first: u64, count: u64) -> Result<std::ops::Range<u64>> {
    Ok(first..first.checked_add(count).ok_or("that many games run past the last seed")?)
}
