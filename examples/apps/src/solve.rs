//! The Scoundrel solver on the command line.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use cards_bots::scoundrel::{Par, Verdict, next_winnable_seed, par, par_within, solve_within};
use clap::Parser;
use scoundrel::{Game, Record, Rules, Scoundrel};

use crate::Result;
use crate::files::{Deal, Document};
use crate::flags::RuleFlags;
use crate::game::seed_range;
use crate::process::run;
use crate::transcript::write_transcript;

/// Finds a winning line for a Scoundrel deal, seeing every card, or proves that there is none.
#[derive(Parser)]
#[command(name = "solve")]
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

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        let rules = flags.rules.rules::<Scoundrel>()?;
        if flags.next {
            let seed = next_winnable_seed(rules, flags.seed).ok_or("no later seed can be won")?;
            return Ok(writeln!(out, "{seed}")?);
        }
        let Some(games) = flags.games else {
            let record = start(&flags, rules)?;
            let solve = if flags.par { show_par } else { show_win };
            return solve(record, flags.nodes, out);
        };
        let deals = seed_range(flags.seed, games)?.map(|seed| Scoundrel::new(rules, seed));
        if flags.par {
            survey_pars(deals, flags.nodes, out)
        } else {
            survey(deals, flags.nodes, out)
        }
    })
}

/// A record, with no moves yet, of the position to solve.
fn start(flags: &Flags, rules: Rules) -> Result<Record<Scoundrel>> {
    let position = match (&flags.deal, &flags.file) {
        (Some(deal), _) => Deal::open(deal)?.start(&flags.rules, 0)?,
        (_, Some(path)) => Document::open(path)?.record::<Scoundrel>()?.game().clone(),
        _ => return Ok(Record::new(rules, flags.seed)),
    };
    Ok(Record::from_position(position))
}

fn find_par(game: &Scoundrel, nodes: Option<u64>) -> Par {
    match nodes {
        Some(nodes) => par_within(game, nodes),
        None => par(game),
    }
}

fn show_win(mut record: Record<Scoundrel>, nodes: Option<u64>, out: &mut dyn Write) -> Result {
    let nodes = nodes.unwrap_or(u64::MAX);
    match solve_within(record.game(), nodes) {
        Verdict::Winnable(line) => {
            record.replay(line)?;
            write_transcript(out, &record)
        }
        Verdict::Lost => Ok(writeln!(out, "This game cannot be won.")?),
        Verdict::Unknown => Ok(writeln!(out, "Unknown after {nodes} rooms.")?),
    }
}

fn show_par(mut record: Record<Scoundrel>, nodes: Option<u64>, out: &mut dyn Write) -> Result {
    let par = find_par(record.game(), nodes);
    record.replay(par.actions)?;
    write_transcript(out, &record)?;
    let proof = if par.is_proved {
        "proved the best"
    } else {
        "the best found; more --nodes may find a better"
    };
    Ok(writeln!(out, "Par is {}: {proof}.", par.score)?)
}

fn survey(
    deals: impl Iterator<Item = Scoundrel>,
    nodes: Option<u64>,
    out: &mut dyn Write,
) -> Result {
    let mut won = 0_u64;
    let mut lost = 0_u64;
    let mut unknown = 0_u64;
    let mut total_time = Duration::ZERO;
    let mut longest = Duration::ZERO;
    for game in deals {
        let start = Instant::now();
        match solve_within(&game, nodes.unwrap_or(u64::MAX)) {
            Verdict::Winnable(_) => won += 1,
            Verdict::Lost => lost += 1,
            Verdict::Unknown => unknown += 1,
        }
        let time = start.elapsed();
        total_time += time;
        longest = longest.max(time);
    }
    let mean = total_time.div_f64((won + lost + unknown) as f64);
    let counts = format!("{won} winnable, {lost} lost, {unknown} unknown");
    Ok(writeln!(out, "{counts}; mean {mean:.2?}, longest {longest:.2?}")?)
}

fn survey_pars(
    deals: impl Iterator<Item = Scoundrel>,
    nodes: Option<u64>,
    out: &mut dyn Write,
) -> Result {
    let start = Instant::now();
    let mut count = 0_u64;
    let mut won = 0_u64;
    let mut proved = 0_u64;
    let mut total_of_wins = 0.0;
    for game in deals {
        let par = find_par(&game, nodes);
        count += 1;
        proved += u64::from(par.is_proved);
        if par.score > 0 {
            won += 1;
            total_of_wins += f64::from(par.score);
        }
    }
    let mean_score = total_of_wins / won.max(1) as f64;
    let mean_time = start.elapsed().div_f64(count as f64);
    let wins = format!("{won} of {count} won, with a mean score of {mean_score:.1}");
    Ok(writeln!(out, "{wins}; {proved} proved; mean {mean_time:.2?}")?)
}
