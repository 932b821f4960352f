//! Printing results, and reading them back.

use std::io::Write;
use std::path::PathBuf;

use cards_bots::arena::{Decision, Report, Tally};
use serde::Serialize;

use super::verdict::{Question, Verdict};
use crate::files::{Document, Kind};
use crate::game::with_game;
use crate::{Playable, Result};

/// What `--json` prints.
#[derive(Serialize)]
struct JsonResults<'a, T> {
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    decisions: Option<&'a [Verdict]>,
    tally: T,
}

/// Adds up the tallies in the files at `paths`, of which there is at least one, and prints the sum.
pub(super) fn merge(paths: &[PathBuf], as_json: bool, out: &mut dyn Write) -> Result {
    let first = Document::open(&paths[0])?;
    with_game!(first.game, merge_into(&first, &paths[1..], as_json, out))
}

fn merge_into<G: Playable>(
    first: &Document,
    others: &[PathBuf],
    as_json: bool,
    out: &mut dyn Write,
) -> Result {
    let mut sum: Tally<G> = first.load(Kind::Tally)?;
    for path in others {
        let document = Document::open(path)?;
        sum.merge(&document.load(Kind::Tally)?).map_err(|error| document.error(error))?;
    }
    print(&sum, None, as_json, out)
}

/// Prints the report on `tally`, its forfeits, and the decisions on `question`.
pub(super) fn print<G: Playable>(
    tally: &Tally<G>,
    question: Option<&Question>,
    as_json: bool,
    out: &mut dyn Write,
) -> Result {
    let report = tally.report();
    if as_json {
        let decisions = question.map(|question| &question.verdicts[..]);
        let json = serde_json::to_string(&JsonResults { report, decisions, tally })?;
        return Ok(writeln!(out, "{json}")?);
    }
    writeln!(out, "{} {}\n{report}", G::TITLE, serde_json::to_string(&tally.rules())?)?;
    for forfeit in tally.forfeits() {
        let seed = forfeit.record.seed().unwrap_or_default();
        let entrant = label(&report, forfeit.entrant);
        let record = serde_json::to_string(&forfeit.record)?;
        writeln!(out, "Seed {seed}, {entrant}: {forfeit}\n  after {record}")?;
    }
    question.map_or(Ok(()), |question| print_decisions(question, &report, out))
}

fn print_decisions(question: &Question, report: &Report, out: &mut dyn Write) -> Result {
    writeln!(out)?;
    for verdict in &question.verdicts {
        let entrant = label(report, verdict.entrant);
        let baseline = label(report, verdict.baseline);
        let points = 100.0 * question.margin;
        let line = match verdict.decision {
            None => format!("Undecided: {entrant} against {baseline}."),
            Some(Decision::Level) => {
                format!("Decided: {entrant} is within {points} points of {baseline}.")
            }
            Some(decision) => format!("Decided: {entrant} is {decision} than {baseline}."),
        };
        writeln!(out, "{line}")?;
    }
    writeln!(out, "Trust the decisions: a run that stops on one overstates the difference above.")?;
    Ok(())
}

/// An entrant's number and name, as in the `report`.
fn label(report: &Report, entrant: usize) -> String {
    match report.standings.get(entrant) {
        Some(standing) => format!("{entrant} {}", standing.name),
        None => "the field".into(),
    }
}
