//! All that a match has found, and its JSON.

use std::io::Write;

use cards_bots::arena::{Report, Tally};
use serde::Serialize;

use super::causes::Causes;
use super::text::write_text;
use super::verdict::{Question, Verdict};
use super::weights::WeightsChecksums;
use crate::files::{Document, Kind};
use crate::{Playable, Result};

/// The results of some seeds.
pub(super) struct Results<G: Playable> {
    pub(super) tally: Tally<G>,
    pub(super) causes: Causes,
    pub(super) weights: WeightsChecksums,
    /// What `--until-decided` asks, if it was given.
    pub(super) question: Option<Question>,
}

/// What `--json` prints.
#[derive(Serialize)]
#[serde(bound = "")]
pub(super) struct JsonResults<'a, G: Playable> {
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    decisions: Option<Vec<Verdict>>,
    #[serde(skip_serializing_if = "Causes::is_empty")]
    forfeits: &'a Causes,
    #[serde(skip_serializing_if = "WeightsChecksums::is_empty")]
    weights: &'a WeightsChecksums,
    tally: &'a Tally<G>,
}

impl<G: Playable> Results<G> {
    pub(super) fn new(tally: Tally<G>, causes: Causes) -> Self {
        Self { tally, causes, weights: WeightsChecksums::default(), question: None }
    }

    /// The results in a file, without any decisions.
    pub(super) fn load(document: &Document) -> Result<Self> {
        let tally: Tally<G> = document.load(Kind::Tally)?;
        let counted: Option<Causes> = document.field_beside("forfeits")?;
        // A bare tally knows the causes of its first forfeits only.
        let causes = counted.unwrap_or_else(|| Causes::of(tally.forfeits()));
        causes.check_against(&tally.report()).map_err(|error| document.error(error))?;
        let weights = document.field_beside("weights")?.unwrap_or_default();
        Ok(Self { weights, ..Self::new(tally, causes) })
    }

    /// Adds the results of other seeds.
    pub(super) fn merge(&mut self, other: Self) -> Result {
        self.tally.merge(&other.tally)?;
        self.causes.merge(other.causes);
        self.weights.merge(other.weights)
    }

    /// Decides as much of the question as the seeds so far allow.
    pub(super) fn decide(&mut self) {
        if let Some(question) = &mut self.question {
            question.decide(&self.tally);
        }
    }

    /// Whether there is a question, and all of it is decided.
    pub(super) fn is_settled(&self) -> bool {
        self.question.as_ref().is_some_and(Question::is_settled)
    }

    pub(super) fn seed_count(&self) -> u64 {
        self.tally.seeds().iter().map(|seeds| seeds.end - seeds.start).sum()
    }

    /// How many entrants are left without the copies of the last one that fill the table. A tally
    /// doesn't say which were named, so a name that is repeated in the last seats counts as a filler.
    pub(super) fn entrants_without_fillers(&self) -> usize {
        let report = self.tally.report();
        let names: Vec<&str> = report.standings.iter().map(|standing| &*standing.name).collect();
        let seat_count = G::player_count_under(&self.tally.rules());
        let mut count = names.len();
        if count == seat_count && report.field.is_none() {
            while count > 1 && names[count - 1] == names[count - 2] {
                count -= 1;
            }
        }
        count
    }

    /// How the question stands, if there is one.
    pub(super) fn verdicts(&self) -> Option<Vec<Verdict>> {
        self.question.as_ref().map(|question| question.verdicts(&self.tally))
    }

    pub(super) fn as_json(&self) -> JsonResults<'_, G> {
        JsonResults {
            report: self.tally.report(),
            decisions: self.verdicts(),
            forfeits: &self.causes,
            weights: &self.weights,
            tally: &self.tally,
        }
    }

    pub(super) fn print(&self, as_json: bool, out: &mut dyn Write) -> Result {
        if as_json {
            writeln!(out, "{}", serde_json::to_string(&self.as_json())?)?;
        } else {
            write_text(self, out)?;
        }
        Ok(out.flush()?)
    }
}
