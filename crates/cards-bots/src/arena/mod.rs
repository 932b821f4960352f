//! Measuring agents against each other, fairly and repeatably.
//!
//! Every entrant plays every seed once from each seat. So all of them hold the same cards, and their
//! results are compared in pairs. The games of one seed are not independent, so every confidence
//! interval counts a seed as one observation.
//!
//! | Question | Entrants |
//! |---|---|
//! | Which is best at a solo game? | Any number |
//! | Is my change better, against this opponent? | Any number, and a [field](Arena::with_field) |
//! | Who wins when they meet? | One for each seat, or more; the [`Seating`] says who sits out |
//!
//! ```
//! use cards_bots::arena::Arena;
//! use cards_bots::{Random, scoundrel::Heuristic};
//! use scoundrel::{Rules, Scoundrel};
//!
//! let arena = Arena::<Scoundrel>::new(Rules::default())
//!     .with_entrant("heuristic", |_| Heuristic::default())
//!     .with_entrant("random", Random::new);
//! let report = arena.play(0..100)?.report();
//! assert!(report.differences[0].win_rate.low > 0.0);
//! println!("{report}");
//! # Ok::<(), cards_bots::arena::ArenaError>(())
//! ```
//!
//! A [`Report`]'s intervals are valid only if the number of seeds was fixed beforehand. To stop as soon
//! as the result is clear, use a [`SequentialTest`].
//!
//! # Threads
//! The library starts no threads. However the seeds are [`split`], the merged tallies are the same:
//!
//! ```
//! # use cards_bots::{Random, arena::{Arena, split}};
//! # let arena = Arena::<scoundrel::Scoundrel>::new(Default::default()).with_entrant("", Random::new);
//! let cores = std::thread::available_parallelism()?.get();
//! let shards = std::thread::scope(|scope| {
//!     let mut threads = Vec::new();
//!     for seeds in split(0..1000, cores) {
//!         threads.push(scope.spawn(|| arena.play(seeds)));
//!     }
//!     threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
//! });
//!
//! let mut tally = arena.play(0..0)?;
//! for shard in shards {
//!     tally.merge(&shard?)?;
//! }
//! assert_eq!(tally, arena.play(0..1000)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contest;
mod error;
mod forfeit;
mod interval;
mod moments;
mod played;
mod referee;
mod report;
mod sample;
mod seating;
mod seeds;
mod sequential;
#[cfg(test)]
mod simulations;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod tally;
#[cfg(feature = "serde")]
mod validate;

pub use contest::Arena;
pub use error::ArenaError;
pub use forfeit::Forfeit;
pub use interval::Interval;
pub use played::PlayedGame;
pub use report::{Difference, Field, Report, Standing};
pub use seating::Seating;
pub use seeds::split;
pub use sequential::{Decision, SequentialTest};
pub use tally::Tally;
