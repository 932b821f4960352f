//! Measuring agents against each other, fairly and repeatably.
//!
//! Every entrant plays every seed once from each seat, so all of them hold the same cards, and their
//! differences are paired. A seed is the unit of every interval, since its games are not independent.
//!
//! | To ask | Enter |
//! |---|---|
//! | Which is best at a solo game? | Any number of entrants |
//! | Is my change better, against this opponent? | Any number, and a [field](Arena::with_field) |
//! | Who wins when they meet? | One for each seat, or more: the [`Seating`] takes turns |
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
//! A [`Report`]'s intervals hold for a number of seeds that was fixed beforehand. To play until the
//! answer is in, use a [`SequentialTest`].
//!
//! # Threads
//! The library starts none. However the seeds are [`split`], the merged tallies are the same:
//!
//! ```
//! # use cards_bots::{Random, arena::{Arena, split}};
//! # let arena = Arena::<scoundrel::Scoundrel>::new(Default::default()).with_entrant("", Random::new);
//! let (arena, cores) = (&arena, std::thread::available_parallelism()?.get());
//! let mut tally = arena.play(0..0)?;
//! std::thread::scope(|scope| {
//!     let shards: Vec<_> = split(0..1000, cores).map(|seeds| scope.spawn(|| arena.play(seeds))).collect();
//!     shards.into_iter().try_for_each(|shard| tally.merge(&shard.join().unwrap()?))
//! })?;
//! assert_eq!(tally, arena.play(0..1000)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contest;
mod interval;
mod moments;
mod referee;
mod report;
mod seating;
mod sequential;
#[cfg(test)]
mod simulations;
#[cfg(feature = "serde")]
mod stored;
mod tally;
#[cfg(feature = "serde")]
mod validate;

pub use contest::{Arena, ArenaError, split};
pub use interval::Interval;
pub use referee::Forfeit;
pub use report::{Difference, Field, Report, Standing};
pub use seating::Seating;
pub use sequential::{Decision, SequentialTest};
pub use tally::Tally;

use contest::{MOST_ENTRANTS, WIN};
