//! A match's results as text.

use std::cmp::Reverse;
use std::io::Write;

use cards_bots::arena::{Decision, Forfeit, Report};

use super::causes::{CauseCount, Causes, forfeit_counts};
use super::results::Results;
use super::verdict::{Verdict, forfeits_behind};
use crate::{Playable, Result};

/// The most causes that are shown besides those of the forfeits that the tally has kept.
const MOST_OTHER_CAUSES: usize = 8;

/// Writes the report, the forfeits and the decisions.
pub(super) fn write_text<G: Playable>(results: &Results<G>, out: &mut dyn Write) -> Result {
    let mut report = results.tally.report();
    let last_named = results.entrants_without_fillers() - 1;
    let verdicts = results.verdicts().unwrap_or_default();
    // A bot against itself at a table of two has only the one difference, which stays.
    if report.standings.len() > 2 {
        report.differences.retain(|pair| {
            let are_copies = pair.entrant >= last_named && pair.baseline >= last_named;
            let is_asked_about = verdicts.iter().any(|verdict| {
                verdict.entrant == pair.entrant && verdict.baseline == pair.baseline
            });
            !are_copies || is_asked_about
        });
    }
    writeln!(out, "{} {}\n{report}", G::TITLE, serde_json::to_string(&results.tally.rules())?)?;
    write_forfeits(results, &report, out)?;
    match &results.question {
        Some(question) => write_decisions(&verdicts, question.margin, results, &report, out),
        None => Ok(()),
    }
}

/// Writes each cause once, with the record of its first forfeit if the tally has kept that. The
/// copies that fill a table count as one entrant here.
fn write_forfeits<G: Playable>(
    results: &Results<G>,
    report: &Report,
    out: &mut dyn Write,
) -> Result {
    let first_copy = results.entrants_without_fillers() - 1;
    let last_copy = report.standings.len() - 1;
    let is_a_copy = |entrant| first_copy < last_copy && (first_copy..=last_copy).contains(&entrant);
    let shown_as = |entrant| if is_a_copy(entrant) { first_copy } else { entrant };
    let kept = results.tally.forfeits();
    let all_causes = results.causes.renumbered(shown_as);
    let kept_causes = Causes::of(kept).renumbered(shown_as);

    let mut not_shown = forfeit_counts(report).into_iter().fold(0, u64::saturating_add);
    for counted in causes_to_show(&all_causes, &kept_causes) {
        let CauseCount { entrant, cause, count, first_seed } = counted;
        let who = if is_a_copy(entrant) {
            format!("{first_copy} to {}", label(report, last_copy))
        } else {
            label(report, entrant)
        };
        let times = match count {
            1 => String::new(),
            _ if all_causes.has(&cause, entrant) => format!(" ({count} times)"),
            _ => format!(" (at least {count} times)"),
        };
        writeln!(out, "Seed {first_seed}, {who}: {cause}{times}")?;
        let is_such = |forfeit: &&Forfeit<G>| {
            shown_as(forfeit.entrant) == entrant && forfeit.to_string() == cause
        };
        if let Some(forfeit) = kept.iter().find(is_such) {
            writeln!(out, "  after {}", serde_json::to_string(&forfeit.record)?)?;
        }
        not_shown = not_shown.saturating_sub(count);
    }
    if not_shown > 0 {
        writeln!(out, "Forfeits whose cause is not shown: {not_shown}")?;
    }
    Ok(())
}

/// Of `all` causes, those of the forfeits that the tally has `kept`, by seed, and then the most
/// frequent others.
fn causes_to_show(all: &Causes, kept: &Causes) -> Vec<CauseCount> {
    let mut others: Vec<CauseCount> = all.iter().cloned().collect();
    let mut shown = Vec::new();
    for kept in kept.iter() {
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

fn write_decisions<G: Playable>(
    verdicts: &[Verdict],
    margin: f64,
    results: &Results<G>,
    report: &Report,
    out: &mut dyn Write,
) -> Result {
    writeln!(out)?;
    for verdict in verdicts {
        let entrant = label(report, verdict.entrant);
        let baseline = label(report, verdict.baseline);
        let Some(decision) = verdict.decision else {
            writeln!(out, "Undecided: {entrant} against {baseline}.")?;
            continue;
        };
        let relation = match decision {
            Decision::Level => format!("within {margin} points of"),
            decision => format!("{decision} than"),
        };
        let caveat = caveat(&forfeits_behind(&results.tally, verdict.baseline), report);
        writeln!(out, "Decided: {entrant} is {relation} {baseline}.{caveat}")?;
    }
    let mut decisions = verdicts.iter().filter_map(|verdict| verdict.decision);
    if decisions.any(|decision| decision != Decision::Level) {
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
