//! The arena's command line.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use cards_bots::arena::Seating;
use clap::Parser;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::name::Name;
use super::program::ProgramOptions;
use crate::Result;
use crate::bots::BOTS;
use crate::files::expand_home;
use crate::flags::RuleFlags;
use crate::game::{GameName, seed_range};
use crate::process::warn_of_no_effect;

const DEFAULT_GAMES: u64 = 100;
const MOST_GAMES_TO_DECIDE: u64 = 1_000_000;
const DEFAULT_TIMEOUT_SECONDS: f64 = 10.0;
const DEFAULT_STARTUP_SECONDS: f64 = 10.0;
const SECONDS_A_DAY: f64 = 86_400.0;

const PROGRAMS: &str = "Your own program:
  cmd:COMMAND        such as \"cmd:python3 examples/my_bot.py\"
  One process plays a deal from every seat in turn, so a program that remembers can know its
  rivals' hands. --fresh gives it a new process for each game.";

/// Plays bots on the same deals from every seat, and reports on them with 95% intervals.
///
/// Ctrl-C, `kill` or a hang-up prints the seeds that are finished, and exits with a failing status.
/// The time a move goes to standard error. RAYON_NUM_THREADS limits the cores used.
#[derive(Parser)]
#[command(name = "arena", after_help = format!("{BOTS}\n\n{PROGRAMS}"))]
pub(super) struct Flags {
    /// What to play
    #[arg(required_unless_present_any = ["merge", "watchdog"], ignore_case = true)]
    pub(super) game: Option<GameName>,
    /// The entrants. The last one fills any seats that are left; more than the seats take turns
    #[arg(default_values = ["expert", "heuristic"])]
    pub(super) bots: Vec<Name>,
    /// Seat each entrant alone among copies of this bot
    #[arg(long, value_name = "BOT", visible_alias = "against")]
    pub(super) field: Option<Name>,
    /// The first deal's seed
    #[arg(long, default_value_t = 0)]
    pub(super) first_seed: u64,
    /// How many deals to play, each once from every seat [default: 100, or at most 1000000 with
    /// --until-decided]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Stop once the first entrant is shown to be better than, worse than or level with each other.
    /// With --merge, say what the files show together
    #[arg(long)]
    until_decided: bool,
    /// Win rates that are shown to be fewer percentage points apart than this are level
    #[arg(long, value_name = "POINTS", default_value_t = 2.0, requires = "until_decided", value_parser = between(0.0, 99.0))]
    margin: f64,
    /// Let each entrant keep its neighbours. It is unfair, but merges with tallies of format 1
    #[arg(long, conflicts_with = "field")]
    pub(super) rotating: bool,
    /// Print the report and the tally as JSON, which --merge reads
    #[arg(long)]
    pub(super) json: bool,
    /// Keep the run's state in this file as it goes. The same command goes on from there
    #[arg(long, value_name = "FILE", value_parser = file_to_write())]
    pub(super) save: Option<PathBuf>,
    /// Write every game to this new file, as a line of JSON that `replay` reads
    #[arg(long, value_name = "FILE", value_parser = file_to_write())]
    pub(super) records: Option<PathBuf>,
    /// Play nothing, and add up files from --json, --save or the library
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["game", "first_seed", "games", "field", "rotating", "save", "records", "RuleFlags"])]
    pub(super) merge: Vec<PathBuf>,

    /// How long a move may take [default: 10]
    #[arg(long, help_heading = "Programs", value_name = "SECONDS", value_parser = between(0.001, SECONDS_A_DAY))]
    timeout: Option<f64>,
    /// How much longer a process's first move may take, for loading [default: 10]
    #[arg(long, help_heading = "Programs", value_name = "SECONDS", value_parser = between(0.0, SECONDS_A_DAY))]
    startup: Option<f64>,
    /// Start a new process for each game, so that it has seen none of the cards
    #[arg(long, help_heading = "Programs")]
    fresh: bool,
    /// Run as the watchdog of the arena that is on standard input
    #[arg(long, hide = true, exclusive = true)]
    pub(super) watchdog: bool,

    #[command(flatten)]
    pub(super) rules: RuleFlags,
}

/// A parser for a number from `low` to `high`.
fn between(low: f64, high: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| format!("it must be a number from {low} to {high}"))
    }
}

/// A parser for the name of a file that the arena writes.
fn file_to_write() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if path == Path::new("-") {
            return Err("it must name a file, since standard output has the report");
        }
        Ok(expand_home(&path))
    })
}

impl Flags {
    /// The most seeds that the run plays.
    pub(super) fn seeds(&self) -> Result<Range<u64>> {
        let default = if self.until_decided { MOST_GAMES_TO_DECIDE } else { DEFAULT_GAMES };
        seed_range(self.first_seed, self.games.unwrap_or(default))
    }

    /// The margin in percentage points, if a verdict is wanted.
    pub(super) fn margin(&self) -> Option<f64> {
        self.until_decided.then_some(self.margin)
    }

    pub(super) const fn seating(&self) -> Seating {
        if self.rotating { Seating::Rotating } else { Seating::Balanced }
    }

    pub(super) fn has_program(&self) -> bool {
        self.bots.iter().chain(&self.field).any(Name::is_program)
    }

    pub(super) fn program_options(&self) -> ProgramOptions {
        ProgramOptions {
            timeout: Duration::from_secs_f64(self.timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS)),
            startup: Duration::from_secs_f64(self.startup.unwrap_or(DEFAULT_STARTUP_SECONDS)),
            is_fresh: self.fresh,
        }
    }

    /// Warns of each flag for programs, if none is entered.
    pub(super) fn warn_if_no_program(&self) {
        let flags = [
            ("--timeout", self.timeout.is_some()),
            ("--startup", self.startup.is_some()),
            ("--fresh", self.fresh),
        ];
        for (flag, is_given) in flags {
            if is_given && !self.has_program() {
                warn_of_no_effect(flag, "it is for a `cmd:` program, and none is entered");
            }
        }
    }
}
