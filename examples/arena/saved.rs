//! Printing results, and reading them back.

use std::io::Write;
use std::path::PathBuf;

use cards_bots::arena::{Decision, Report, Tally};
use cards_examples::{Kind, Playable, Result, SavedFile, with_game};
use serde::Serialize;

use crate::verdict::{Question, Verdict};

pub(crate) fn merge(paths: &[PathBuf], json: bool, out: &mut dyn Write) -> Result {
    let first = SavedFile::open(&paths[0])?;
    with_game!(first.game, merge_into(&first, &paths[1..], json, out))
}

fn merge_into<G: Playable>(
    first: &SavedFile,
    others: &[PathBuf],
    json: bool,
    out: &mut dyn Write,
) -> Result {
    let mut sum: Tally<G> = first.load(Kind::Tally)?;
    for path in others {
        let tally = SavedFile::open(path)?.load(Kind::Tally)?;
        sum.merge(&tally).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    print(&sum, None, json, out)
}

pub(crate) fn print<G: Playable>(
    tally: &Tally<G>,
    question: Option<&Question>,
    json: bool,
    out: &mut dyn Write,
) -> Result {
    #[derive(Serialize)]
    struct Saved<'a, T> {
        report: Report,
        #[serde(skip_serializing_if = "Option::is_none")]
        decisions: Option<&'a [Verdict]>,
        tally: T,
    }
    let report = tally.report();
    if json {
        let decisions = question.map(|question| &question.verdicts[..]);
        return Ok(writeln!(
            out,
            "{}",
            serde_json::to_string(&Saved { report, decisions, tally })?
        )?);
    }
    writeln!(out, "{} {}\n{report}", G::TITLE, serde_json::to_string(&tally.rules())?)?;
    let label = |entrant: usize| {
        report
            .standings
            .get(entrant)
            .map_or("the field".into(), |standing| format!("{entrant} {}", standing.name))
    };
    for forfeit in tally.forfeits() {
        let (seed, record) =
            (forfeit.record.seed().unwrap_or_default(), serde_json::to_string(&forfeit.record)?);
        writeln!(out, "Seed {seed}, {}: {forfeit}\n  after {record}", label(forfeit.entrant))?;
    }
    let Some(question) = question else { return Ok(()) };
    writeln!(out)?;
    for verdict in &question.verdicts {
        let (entrant, baseline) = (label(verdict.entrant), label(verdict.baseline));
        match verdict.decision {
            None => writeln!(out, "Undecided: {entrant} against {baseline}."),
            Some(Decision::Level) => writeln!(
                out,
                "Decided: {entrant} is within {} points of {baseline}.",
                100.0 * question.margin
            ),
            Some(decision) => writeln!(out, "Decided: {entrant} is {decision} than {baseline}."),
        }?;
    }
    Ok(writeln!(
        out,
        "Trust the decisions: a run that stops on one overstates the difference above."
    )?)
}
