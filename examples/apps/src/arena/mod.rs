//! Measures bots on all cores, and merges saved results.
//!
//! - Each `name` in the `flags` becomes an `entrant` of the `lineup`: a built-in bot, or a `program`.
//! - The `workers` play seeds, and the `run` counts them into the `results`: a tally, the `causes` of
//!   its forfeits, and the `verdict` if one is wanted. `text` prints those, and `merge` adds them up.
//! - The run keeps its `records` and its `save` up to date. A save is only for the same `settings`.

mod causes;
mod entrant;
mod flags;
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
mod workers;

use std::io::Write;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use clap::Parser;

pub use self::entrant::{Entrant, Maker};
use self::flags::Flags;
use self::lineup::Lineup;
use self::run::{Run, play_seed};
use self::workers::Workers;
use crate::Result;
use crate::files::FromDeal;
use crate::game::with_game;
use crate::process::{self, note};
use crate::stop::{Interrupted, Signal, stop, stop_on_signals};

/// How long an interrupted run waits for its bots and programs, once it has printed its results.
const LONGEST_WIND_UP: Duration = Duration::from_secs(2);

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    flags.warn_if_no_program();
    process::run(|out| match flags.game {
        Some(game) => with_game!(game, play(&flags, out)),
        None if flags.watchdog => program::watchdog::keep_watch(),
        None => merge::merge(&flags, out),
    })
}

fn play<G: FromDeal>(flags: &Flags, out: &mut dyn Write) -> Result {
    stop_on_signals()?;
    let rules = flags.rules.rules::<G>()?;
    let lineup = Lineup::<G>::new(flags, G::player_count_under(&rules))?;
    let arena = lineup.arena(rules, flags.seating());
    let mut run = Run::open(flags, &lineup, &arena)?;

    let play = |seed| play_seed(&arena, &lineup, seed, flags.records.is_some());
    // The results are printed inside the scope, which ends only when every bot has finished its move.
    thread::scope(|scope| {
        let seeds_before = run.results.seed_count();
        let workers = Workers::start(scope, run.seeds_left(), &play);
        let counted = run.count(workers, &lineup.programs);
        stop();
        if let Err(error) = counted {
            run.abandon();
            if run.results.seed_count() > seeds_before {
                // The first error is the one to report.
                let _ = run.results.print(flags.json, out);
            }
            return Err(error);
        }

        let printed = run.results.print(flags.json, out);
        if printed.is_ok() {
            note_times(&lineup);
        }
        match Signal::received() {
            Some(signal) if !run.is_finished() => {
                note(match printed {
                    Ok(()) => run.advice(),
                    Err(error) => format!("Interrupted, and the report is not printed: {error}"),
                });
                signal.exit_within(LONGEST_WIND_UP);
                Err(Interrupted(signal).into())
            }
            _ => printed,
        }
    })
}

/// Says how long each entrant took over a move, on standard error.
fn note_times<G: FromDeal>(lineup: &Lineup<G>) {
    let times: Vec<String> = lineup.everyone().filter_map(Entrant::time_a_move).collect();
    if !times.is_empty() {
        note(format_args!("Time a move: {}", times.join(", ")));
    }
}
