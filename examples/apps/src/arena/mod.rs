//! Measures bots on all cores, and merges saved results.
//!
//! - Each `name` in the `flags` becomes an `entrant` of the `lineup`: a built-in bot, or a `program`.
//! - The `workers` play seeds, and the `run` counts them into the `results`: a tally, the `causes` of
//!   its forfeits, the `weights` that were used, and the `verdict` if one is wanted. `text` prints
//!   those, and `merge` adds them up.
//! - The run keeps its `save` up to date, which is only for the same `settings`, and adds a `game_line`
//!   to its `records` for each game.

mod causes;
mod entrant;
mod flags;
mod game_line;
mod lineup;
mod merge;
mod name;
mod program;
mod records;
mod results;
mod run;
mod save;
mod settings;
mod text;
mod verdict;
mod weights;
mod workers;

use std::io;
use std::process::ExitCode;
use std::thread;

use clap::Parser;

pub use self::entrant::{Entrant, Maker};
use self::flags::Flags;
use self::lineup::Lineup;
use self::run::{Run, play_seed};
use crate::Result;
use crate::files::FromDeal;
use crate::game::with_game;
use crate::process::{self, Ending, note};
use crate::stop::{Interrupted, Signal, stop, stop_on_signals};

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    flags.warn_if_no_program();
    match flags.game {
        Some(game) => with_game!(game, play(&flags)).unwrap_or_else(Ending::after_error).exit(),
        None if flags.watchdog => process::run(|_| program::watchdog::keep_watch()),
        None => process::run(|out| merge::merge(&flags, out)),
    }
}

/// Plays the match and reports on it. An error is one that kept it from beginning.
fn play<G: FromDeal>(flags: &Flags) -> Result<Ending> {
    let rules = flags.rules.rules::<G>()?;
    let lineup = Lineup::<G>::new(flags, G::player_count_under(&rules))?;
    let arena = lineup.arena(rules, flags.seating());
    let mut run = Run::open(flags, &lineup, &arena)?;
    // Up to here a signal loses nothing, and must be able to end the wait for a pipe to open.
    stop_on_signals()?;

    let play_one = |seed| play_seed(&arena, &lineup, seed, flags.records.is_some());
    // All is printed inside the scope, which ends only when every bot has finished its move.
    Ok(thread::scope(|scope| {
        let seeds_before = run.results.seed_count();
        let played = run.play(scope, &play_one, &lineup.programs);
        stop();
        let ending = match played {
            Ok(()) => Ending::after(report(&run, &lineup, flags)),
            Err(error) => {
                run.abandon();
                if run.results.seed_count() > seeds_before {
                    // The first error is the one to report.
                    let _ = run.results.print(flags.json, &mut io::stdout());
                }
                Ending::after_error(error)
            }
        };
        ending.force_after(lineup.programs.longest_grace());
        ending
    }))
}

/// Prints the results of a `run` that is finished or interrupted.
fn report<G: FromDeal>(run: &Run<G>, lineup: &Lineup<G>, flags: &Flags) -> Result {
    let printed = run.results.print(flags.json, &mut io::stdout());
    if printed.is_ok() {
        note_times(lineup);
    }
    match Signal::received() {
        Some(signal) if !run.is_finished() => {
            note(match printed {
                Ok(()) => run.advice(),
                Err(error) => format!("Interrupted, and the report is not printed: {error}"),
            });
            Err(Interrupted(signal).into())
        }
        _ => printed,
    }
}

/// Says how long each entrant took over a move, on standard error.
fn note_times<G: FromDeal>(lineup: &Lineup<G>) {
    let times: Vec<String> = lineup.everyone().filter_map(Entrant::time_a_move).collect();
    if !times.is_empty() {
        note(format_args!("Time a move: {}", times.join(", ")));
    }
}
