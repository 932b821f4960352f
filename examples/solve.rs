//! The Scoundrel solver on the command line.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use cards_bots::scoundrel::{Verdict, next_winnable_seed, par, par_within, solve_within};
use cards_examples::{Deal, Result, RuleFlags, SavedFile, narrate, run, seed_range};
use clap::Parser;
use scoundrel::{Game, Record, Scoundrel};

/// Finds a winning line for a Scoundrel deal, seeing every card, or proves that there is none.
#[derive(Parser)]
struct Flags {
    /// Solve from this JSON position, the end of this record, or this list of cards
    #[arg(conflicts_with_all = ["seed", "next", "games", "RuleFlags"])]
    file: Option<PathBuf>,
    /// Solve this list of all 44 cards, top first, or the list in this file
    #[arg(long, value_name = "CARDS", conflicts_with_all = ["file", "seed", "next", "games"])]
    deal: Option<String>,
    /// Look for the best score, and not just a win
    #[arg(long, conflicts_with = "next")]
    par: bool,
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
        let par = |game: &Scoundrel| {
            flags.nodes.map_or_else(|| par(game), |nodes| par_within(game, nodes))
        };
        if let Some(games) = flags.games {
            let deals = seed_range(flags.seed, games)?.map(|seed| Scoundrel::new(rules, seed));
            return if flags.par {
                survey_pars(deals.map(|game| par(&game)), out)
            } else {
                survey(deals, nodes, out)
            };
        }
        let mut record = match (&flags.file, &flags.deal) {
            (_, Some(deal)) => {
                Record::from_position(Deal::open(deal)?.game(Some(&flags.rules), 0)?)
            }
            (Some(path), _) => {
                Record::from_position(SavedFile::open(path)?.record::<Scoundrel>()?.game().clone())
            }
            _ => Record::new(rules, flags.seed),
        };
        if flags.par {
            let par = par(record.game());
            record.replay(par.actions)?;
            narrate(out, &record)?;
            let proof = if par.is_proved {
                "proved the best"
            } else {
                "the best found; more --nodes may find a better"
            };
            return Ok(writeln!(out, "Par is {}: {proof}.", par.score)?);
        }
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

fn survey_pars(
    pars: impl Iterator<Item = cards_bots::scoundrel::Par>,
    out: &mut dyn Write,
) -> Result {
    let (start, mut deals, mut won, mut proved, mut total) =
        (Instant::now(), 0_u64, 0_u64, 0_u64, 0.0);
    for par in pars {
        (deals, won, proved) =
            (deals + 1, won + u64::from(par.score > 0), proved + u64::from(par.is_proved));
        total += f64::from(par.score.max(0));
    }
    let (mean, time) = (total / won.max(1) as f64, start.elapsed().div_f64(deals as f64));
    Ok(writeln!(
        out,
        "{won} of {deals} won, with a mean score of {mean:.1}; {proved} proved; mean {time:.2?}"
    )?)
}

fn survey(deals: impl Iterator<Item = Scoundrel>, nodes: u64, out: &mut dyn Write) -> Result {
    let (mut won, mut lost, mut unknown) = (0_u64, 0_u64, 0_u64);
    let (mut total, mut longest) = (Duration::ZERO, Duration::ZERO);
    for game in deals {
        let start = Instant::now();
        *match solve_within(&game, nodes) {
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
