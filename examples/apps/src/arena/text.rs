//! A match's results as text.

use std::cmp::Reverse;
use std::io::Write;

use cards_bots::arena::{Decision, Forfeit, Report};

use super::causes::{CauseCount, Causes, forfeit_counts};
use super::results::Results;
use super::verdict::{Question, forfeits_behind};
use crate::{Playable, Result};

/// The most causes that are shown besides those of the forfeits that the tally has kept.
const MOST_OTHER_CAUSES: usize = 8;

/// Writes the report, the forfeits and the decisions.
pub(super) fn write_text<G: Playable>(results: &Results<G>, out: &mut dyn Write) -> Result {
    let mut report = results.tally.report();
    // A bot against itself at a table of two has only the one difference, which stays.
    if report.standings.len() > 2 {
        // The first of a pair comes earlier, so from here on both are copies of the last entrant.
        let last_named = results.entrants_without_fillers() - 1;
        report.differences.retain(|pair| pair.entrant < last_named);
    }
    writeln!(out, "{} {}\n{report}", G::TITLE, serde_json::to_string(&results.tally.rules())?)?;
    write_forfeits(results, &report, out)?;
    match &results.question {
        Some(question) => write_decisions(question, results, &report, out),
        None => Ok(()),
    }
}

/// Writes each cause once, with the record of its first forfeit if the tally has kept that.
fn write_forfeits<G: Playable>(
    results: &Results<G>,
    report: &Report,
    out: &mut dyn Write,
) -> Result {
    let mut not_shown = forfeit_counts(report).into_iter().fold(0, u64::saturating_add);
    for counted in causes_to_show(results) {
        let CauseCount { entrant, cause, count, first_seed } = &counted;
        let times = if *count > 1 { format!(" ({count} times)") } else { String::new() };
        writeln!(out, "Seed {first_seed}, {}: {cause}{times}", label(report, *entrant))?;
        let kept = results.tally.forfeits().iter().find(|forfeit| is_among(forfeit, &counted));
        if let Some(forfeit) = kept {
            writeln!(out, "  after {}", serde_json::to_string(&forfeit.record)?)?;
        }
        not_shown = not_shown.saturating_sub(*count);
    }
    if not_shown > 0 {
        writeln!(out, "Forfeits whose cause is not shown: {not_shown}")?;
    }
    Ok(())
}

/// The causes of the forfeits that the tally has kept, by seed, and then the most frequent others.
fn causes_to_show<G: Playable>(results: &Results<G>) -> Vec<CauseCount> {
    let mut others: Vec<CauseCount> = results.causes.iter().cloned().collect();
    let mut shown = Vec::new();
    for kept in Causes::of(results.tally.forfeits()).iter() {
        let is_same =
            |other: &CauseCount| other.entrant == kept.entrant && other.cause == kept.cause;
        shown.push(match others.iter().position(is_same) {
            Some(index) => others.remove(index),
            // There were too many different causes to count this one.
            None => kept.clone(),
        });
    }
    shown.sort_by_key(|counted| counted.first_seed);
    others.sort_by_key(|counted| (Reverse(counted.count), counted.first_seed));
    shown.extend(others.into_iter().take(MOST_OTHER_CAUSES));
    shown
}

fn is_among<G: Playable>(forfeit: &Forfeit<G>, counted: &CauseCount) -> bool {
    forfeit.entrant == counted.entrant && forfeit.to_string() == counted.cause
}

fn write_decisions<G: Playable>(
    question: &Question,
    results: &Results<G>,
    report: &Report,
    out: &mut dyn Write,
) -> Result {
    writeln!(out)?;
    let verdicts = question.verdicts(&results.tally);
    for verdict in &verdicts {
        let entrant = label(report, verdict.entrant);
        let baseline = label(report, verdict.baseline);
        let Some(decision) = verdict.decision else {
            writeln!(out, "Undecided: {entrant} against {baseline}.")?;
            continue;
        };
        let relation = match decision {
            Decision::Level => format!("within {} points of", question.margin),
            decision => format!("{decision} than"),
        };
        let caveat = caveat(&forfeits_behind(&results.tally, verdict.baseline), report);
        writeln!(out, "Decided: {entrant} is {relation} {baseline}.{caveat}")?;
    }
    if verdicts.iter().any(|verdict| verdict.decision.is_some()) {
        writeln!(out, "A run that stops on a decision overstates the difference above.")?;
    }
    Ok(())
}

/// The sentence that follows a decision with `forfeits` behind it, or nothing if there are none.
fn caveat(forfeits: &[(usize, u64)], report: &Report) -> String {
    if forfeits.is_empty() {
        return String::new();
    }
    let describe =
        |&(entrant, count): &(usize, u64)| format!("{count} by {}", label(report, entrant));
    let list: Vec<String> = forfeits.iter().map(describe).collect();
    format!(" That rests on {} games each, with forfeits: {}.", report.games, list.join(", "))
}

/// An entrant's number and name, as in the `report`.
fn label(report: &Report, entrant: usize) -> String {
    match report.standings.get(entrant) {
        Some(standing) => format!("{entrant} {}", standing.name),
        None => "the field".into(),
    }
}
