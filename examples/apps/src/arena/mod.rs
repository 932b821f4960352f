//! Measures bots on all cores, and merges saved results.
//!
//! A `name` on the command line becomes an `entrant`: a built-in bot, or a `program` with a `process`
//! for each of its seats. `seeds` plays the games, until the `verdict` is in if one is wanted, and
//! `results` prints them.

mod entrant;
mod name;
mod process;
mod program;
mod results;
mod seeds;
mod verdict;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use cards_bots::arena::{Arena, Seating};
use clap::Parser;

pub use self::entrant::{Entrant, Maker};
use self::name::Name;
use self::verdict::Question;
use crate::bots::BOTS;
use crate::flags::RuleFlags;
use crate::game::{GameName, played_alone, seed_range, with_game};
use crate::process::{run, warn_of_no_effect};
use crate::stop::stop_on_ctrl_c;
use crate::{Playable, Result};

const DEFAULT_GAMES: u64 = 100;
const DEFAULT_TIMEOUT_SECONDS: f64 = 10.0;
const MOST_GAMES_TO_DECIDE: u64 = 1_000_000;

/// Plays bots on the same deals from every seat, and reports on them with 95% intervals.
///
/// Ctrl-C prints what has been played so far. The time a move goes to standard error.
/// RAYON_NUM_THREADS limits the cores used.
#[derive(Parser)]
#[command(name = "arena", after_help = format!("{BOTS}\n  cmd:COMMAND    a program of your own, such as \"cmd:python3 examples/my_bot.py\""))]
struct Flags {
    /// What to play
    #[arg(required_unless_present = "merge", ignore_case = true)]
    game: Option<GameName>,
    /// The entrants. The last one fills any seats that are left; more than the seats take turns
    #[arg(default_values = ["expert", "heuristic"])]
    bots: Vec<Name>,
    /// Seat each entrant alone among copies of this bot
    #[arg(long, value_name = "BOT", visible_alias = "against")]
    field: Option<Name>,
    /// The first deal's seed
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// How many deals to play, each once from every seat [default: 100, or at most 1000000 with
    /// --until-decided]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Stop once the first entrant is shown to be better than, worse than or level with each other
    #[arg(long)]
    until_decided: bool,
    /// Win rates that are shown to be fewer percentage points apart than this are level
    #[arg(long, value_name = "POINTS", default_value_t = 2.0, requires = "until_decided", value_parser = between(0.0, 99.0))]
    margin: f64,
    /// How long a program may take over a move, starting up included [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = between(0.001, 86_400.0))]
    timeout: Option<f64>,
    /// Let each entrant keep its neighbours. It is unfair, but merges with tallies of format 1
    #[arg(long, conflicts_with = "field")]
    rotating: bool,
    /// Print the report and the tally as JSON, which --merge reads
    #[arg(long)]
    json: bool,
    /// Play nothing, and add up files that --json printed or the library stored
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["game", "first_seed", "games", "field", "until_decided", "rotating", "RuleFlags"])]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// A parser for a number from `low` to `high`.
fn between(low: f64, high: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| format!("it must be a number from {low} to {high}"))
    }
}

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    let has_program = flags.bots.iter().chain(&flags.field).any(Name::is_program);
    if flags.timeout.is_some() && !has_program {
        warn_of_no_effect("--timeout", "it is for a `cmd:` program, and none is entered");
    }
    run(|out| match flags.game {
        Some(game) => with_game!(game, play(&flags, out)),
        None => results::merge(&flags.merge, flags.json, out),
    })
}

fn play<G: Playable>(flags: &Flags, out: &mut dyn Write) -> Result {
    let rules = flags.rules.rules::<G>()?;
    let names = entrant_names::<G>(flags, G::player_count_under(&rules))?;
    let timeout = Duration::from_secs_f64(flags.timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS));
    let enter = |name: &Name| name.enter::<G>(timeout);
    let entrants = names.iter().map(enter).collect::<Result<Vec<Entrant<G>>>>()?;
    let field = flags.field.as_ref().map(enter).transpose()?;

    let seating = if flags.rotating { Seating::Rotating } else { Seating::Balanced };
    let mut arena = Arena::<G>::new(rules).with_seating(seating);
    for entrant in &entrants {
        arena = arena.with_entrant(entrant.name(), |seed| entrant.agent(seed));
    }
    if let Some(field) = &field {
        arena = arena.with_field(field.name(), |seed| field.agent(seed));
    }

    let mut question = None;
    let mut default_games = DEFAULT_GAMES;
    if flags.until_decided {
        question = Some(Question::new(flags.bots.len(), names.len(), flags.margin / 100.0)?);
        default_games = MOST_GAMES_TO_DECIDE;
    }
    let seeds = seed_range(flags.first_seed, flags.games.unwrap_or(default_games))?;
    stop_on_ctrl_c()?;
    let tally = seeds::play(&arena, seeds, |tally| {
        question.as_mut().is_some_and(|question| question.is_settled_by(tally))
    })?;

    results::print(&tally, question.as_ref(), flags.json, out)?;
    let times: Vec<String> = entrants.iter().chain(&field).map(Entrant::time_a_move).collect();
    Ok(writeln!(io::stderr(), "Time a move: {}", times.join(", "))?)
}

/// The entrants for a table of `seat_count`. Without a field, the last one fills any empty seats.
fn entrant_names<G: Playable>(flags: &Flags, seat_count: usize) -> Result<Vec<Name>> {
    if seat_count == 1 && flags.field.is_some() {
        return Err(format!("--field is for a table, and {}", played_alone::<G>()).into());
    }
    if seat_count < 3 && flags.rotating {
        warn_of_no_effect("--rotating", "only three seats or more can be in another order");
    }
    let mut names = flags.bots.clone();
    if flags.field.is_none() && names.len() < seat_count {
        let last = names[names.len() - 1].clone();
        names.resize(seat_count, last);
    }
    Ok(names)
}
