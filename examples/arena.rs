//! Measures the built-in bots on all cores, and merges saved results.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use cards_bots::Agent;
use cards_bots::arena::{Arena, Report, Tally};
use cards_core::Game;
use cards_examples::{
    Bot, GameName, Playable, Result, RuleFlags, read_text, run, seed_range, with_game,
};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Plays bots on the same deals, with seats rotated, and reports on them with 95% intervals.
///
/// The time a move goes to standard error. RAYON_NUM_THREADS limits the cores used.
#[derive(Parser)]
struct Flags {
    /// What to play
    #[arg(required_unless_present = "merge", ignore_case = true)]
    game: Option<GameName>,
    /// The entrants. At a table the last one fills any seats that are left
    #[arg(default_values_t = [Bot::Expert, Bot::Heuristic])]
    bots: Vec<Bot>,
    /// The first deal's seed
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// How many deals to play. At a table each is played once from every seat
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Print the report and the tally as JSON, which --merge reads
    #[arg(long)]
    json: bool,
    /// Play nothing, and add up files that --json printed
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["game", "first_seed", "games", "RuleFlags"])]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| match flags.game {
        Some(game) => with_game!(game, play(&flags, out)),
        None => {
            let texts = flags
                .merge
                .iter()
                .map(|path| Ok((path, read_text(path)?)))
                .collect::<Result<Vec<_>>>()?;
            with_game!(load::<Header>(&texts[0])?.game, merge(&texts, flags.json, out))
        }
    })
}

/// How long one entrant has thought, in all.
#[derive(Default)]
struct Clock {
    nanoseconds: AtomicU64,
    moves: AtomicU64,
}

struct Timed<'a, G>(Box<dyn Agent<G>>, &'a Clock);

impl<G: Game> Agent<G> for Timed<'_, G> {
    fn act(&mut self, view: &G::View) -> G::Action {
        let start = Instant::now();
        let action = self.0.act(view);
        self.1.nanoseconds.fetch_add(start.elapsed().as_nanos() as u64, Relaxed);
        self.1.moves.fetch_add(1, Relaxed);
        action
    }

    fn observe(&mut self, effect: G::Effect) {
        self.0.observe(effect);
    }
}

fn play<G: Playable>(flags: &Flags, out: &mut dyn Write) -> Result {
    let rules = flags.rules.rules::<G>()?;
    let mut bots = flags.bots.clone();
    bots.resize(bots.len().max(G::new(rules, 0).player_count()), bots[bots.len() - 1]);
    let entrants: Vec<(Bot, Clock)> = bots.into_iter().map(|bot| (bot, Clock::default())).collect();
    let arena = entrants.iter().fold(Arena::<G>::new(rules), |arena, (bot, clock)| {
        arena.with_entrant(bot.to_string(), move |seed| Timed(bot.agent(seed), clock))
    });

    let (seeds, nothing) = (seed_range(flags.first_seed, flags.games)?, arena.play(0..0)?);
    let bar = ProgressBar::new(flags.games)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?);
    let tallies =
        seeds.into_par_iter().map(|seed| arena.play(seed..seed + 1)).inspect(|_| bar.inc(1));
    let tally =
        tallies.try_reduce(|| nothing.clone(), |mut sum, tally| sum.merge(&tally).map(|()| sum))?;
    bar.finish_and_clear();

    print(&tally, flags.json, out)?;
    let times = entrants.iter().map(|(bot, clock)| {
        format!(
            "{bot} {:.3} ms",
            clock.nanoseconds.load(Relaxed) as f64 / 1e6 / clock.moves.load(Relaxed) as f64
        )
    });
    Ok(writeln!(io::stderr(), "Time a move: {}", times.collect::<Vec<String>>().join(", "))?)
}

#[derive(Deserialize)]
struct Header {
    game: GameName,
}

/// The tally in a file that `--json` printed.
fn load<T: DeserializeOwned>((path, text): &(&PathBuf, String)) -> Result<T> {
    #[derive(Deserialize)]
    struct Saved<T> {
        tally: T,
    }
    let saved: Saved<T> =
        serde_json::from_str(text).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(saved.tally)
}

fn merge<G: Playable>(files: &[(&PathBuf, String)], json: bool, out: &mut dyn Write) -> Result {
    let mut sum: Tally<G> = load(&files[0])?;
    for file in &files[1..] {
        sum.merge(&load(file)?).map_err(|error| format!("{}: {error}", file.0.display()))?;
    }
    print(&sum, json, out)
}

fn print<G: Playable>(tally: &Tally<G>, json: bool, out: &mut dyn Write) -> Result {
    #[derive(Serialize)]
    struct Saved<T> {
        report: Report,
        tally: T,
    }
    if json {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::to_string(&Saved { report: tally.report(), tally })?
        )?);
    }
    writeln!(out, "{} {}\n{}", G::TITLE, serde_json::to_string(&tally.rules())?, tally.report())?;
    for forfeit in tally.forfeits() {
        let record = serde_json::to_string(&forfeit.record)?;
        writeln!(out, "Entrant {} tried `{}` after {record}", forfeit.entrant, forfeit.action)?;
    }
    Ok(())
}
