//! The Scoundrel solver on the command line.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use cards_bots::scoundrel::{Verdict, next_winnable_seed, solve_within};
use cards_examples::{Result, RuleFlags, SavedFile, narrate, run, seed_range};
use clap::Parser;
use scoundrel::{Game, Record, Rules, Scoundrel};

/// Finds a winning line for a Scoundrel deal, seeing every card, or proves that there is none.
#[derive(Parser)]
struct Flags {
    /// Solve from this JSON position, or from the end of this record, in place of a deal
    #[arg(conflicts_with_all = ["seed", "next", "games", "RuleFlags"])]
    file: Option<PathBuf>,
    /// The deal, or the first of them
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only print the first seed from --seed on that can be won
    #[arg(long, conflicts_with_all = ["games", "nodes"])]
    next: bool,
    /// Solve this many deals, and print how many can be won and how long it took
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Give up on a deal after looking at this many rooms
    #[arg(long)]
    nodes: Option<u64>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        let (rules, nodes) = (flags.rules.rules::<Scoundrel>()?, flags.nodes.unwrap_or(u64::MAX));
        if flags.next {
            let seed = next_winnable_seed(rules, flags.seed).ok_or("no later seed can be won")?;
            return Ok(writeln!(out, "{seed}")?);
        }
        if let Some(games) = flags.games {
            return survey(rules, seed_range(flags.seed, games)?, nodes, out);
        }
        let mut record = match &flags.file {
            Some(path) => {
                Record::from_position(SavedFile::open(path)?.record::<Scoundrel>()?.game().clone())
            }
            None => Record::new(rules, flags.seed),
        };
        match solve_within(record.game(), nodes) {
            Verdict::Winnable(line) => {
                record.replay(line)?;
                narrate(out, &record)
            }
            Verdict::Lost => Ok(writeln!(out, "This game cannot be won.")?),
            Verdict::Unknown => Ok(writeln!(out, "Unknown after {nodes} rooms.")?),
        }
    })
}

fn survey(rules: Rules, seeds: std::ops::Range<u64>, nodes: u64, out: &mut dyn Write) -> Result {
    let (mut won, mut lost, mut unknown) = (0_u64, 0_u64, 0_u64);
    let (mut total, mut longest) = (Duration::ZERO, Duration::ZERO);
    for seed in seeds {
        let start = Instant::now();
        *match solve_within(&Scoundrel::new(rules, seed), nodes) {
            Verdict::Winnable(_) => &mut won,
            Verdict::Lost => &mut lost,
            Verdict::Unknown => &mut unknown,
        } += 1;
        (total, longest) = (total + start.elapsed(), longest.max(start.elapsed()));
    }
    let mean = total.div_f64((won + lost + unknown) as f64);
    Ok(writeln!(
        out,
        "{won} winnable, {lost} lost, {unknown} unknown; mean {mean:.2?}, longest {longest:.2?}"
    )?)
}
