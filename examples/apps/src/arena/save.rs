//! `--save`: the file from which a run goes on.
//!
//! It holds what `--json` prints, so that `--merge` reads it too, and `run` beside that.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::records::Written;
use super::results::{JsonResults, Results};
use super::settings::Settings;
use super::verdict::Verdict;
use crate::files::{Document, FromDeal, LockedFile, is_empty_file};
use crate::{Playable, Result};

const FORMAT: u32 = 1;

/// What a save has that `--json` doesn't print.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RunFields {
    format: u32,
    settings: Settings,
    /// How much of the file of `--records` belongs to the seeds that are saved.
    records: Written,
}

/// The one field of `run` that every format has.
#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct SaveFields<'a, G: Playable> {
    run: RunFields,
    #[serde(flatten)]
    results: JsonResults<'a, G>,
}

/// What a run that goes on learns from its save, besides the results.
pub(super) struct Resumed {
    pub(super) records: Written,
}

/// A run's save.
pub(super) struct Save {
    file: LockedFile,
    settings: Settings,
}

impl Save {
    /// Locks the file at `path`. It must not be written before [`resume`](Self::resume) has accepted it.
    pub(super) fn open(path: &Path, settings: Settings) -> Result<Self> {
        Ok(Self { file: LockedFile::open(path)?, settings })
    }

    /// Adds what is saved to the empty `results` of a run of `seeds`. It returns `None` if nothing
    /// has been saved yet.
    pub(super) fn resume<G: FromDeal>(
        &self,
        results: &mut Results<G>,
        seeds: &Range<u64>,
    ) -> Result<Option<Resumed>> {
        if is_empty_file(self.file.path()) {
            return Ok(None);
        }
        let document = Document::open(self.file.path())?;
        let run = read_run(&document)?;
        let of_another_match = |difference: &dyn Display| {
            document.error(format_args!("this is the save of another match: {difference}"))
        };
        if document.game != G::GAME_NAME {
            return Err(of_another_match(&format_args!("its game is {}", document.game)));
        }
        let saved = Results::<G>::load(&document)?;
        if saved.tally.rules() != results.tally.rules() {
            let rules = serde_json::to_string(&saved.tally.rules())?;
            return Err(of_another_match(&format_args!("its rules are {rules}")));
        }
        if let Some(difference) = self.settings.difference_from(&run.settings) {
            return Err(of_another_match(&difference));
        }
        check_seeds(saved.tally.seeds(), seeds).map_err(|error| document.error(error))?;
        results.merge(saved).map_err(|error| of_another_match(&error))?;

        if let Some(question) = &mut results.question {
            let verdicts: Vec<Verdict> = document.field_beside("decisions")?.unwrap_or_default();
            question.restore(&verdicts).map_err(|error| document.error(error))?;
        }
        Ok(Some(Resumed { records: run.records }))
    }

    /// Saves the `results`, whose games are the `records` that have been written.
    pub(super) fn write<G: Playable>(&mut self, results: &Results<G>, records: Written) -> Result {
        let run = RunFields { format: FORMAT, settings: self.settings.clone(), records };
        let json = serde_json::to_string(&SaveFields { run, results: results.as_json() })? + "\n";
        self.file.replace(json.as_bytes())
    }

    /// Leaves no save: no file if there was none before the run, and otherwise an empty one.
    pub(super) fn discard(mut self) {
        // A `LockedFile` that is new and empty removes itself. Should this fail, the save only stays.
        let _ = self.file.replace(b"");
    }
}

fn read_run(document: &Document) -> Result<RunFields> {
    let not_a_save = || document.is_not("a file that --save has written");
    let Versioned { format } = document.field_beside("run")?.ok_or_else(not_a_save)?;
    if format != FORMAT {
        return Err(document.error(format_args!("this save has format {format}, not {FORMAT}")));
    }
    document.field_beside("run")?.ok_or_else(not_a_save)
}

/// Checks that the `saved` seeds are the first of those that are `wanted`.
fn check_seeds(saved: &[Range<u64>], wanted: &Range<u64>) -> Result {
    match saved {
        [] => Ok(()),
        [saved] if saved.start == wanted.start && saved.end <= wanted.end => Ok(()),
        [saved] if saved.start == wanted.start => {
            let count = saved.end - saved.start;
            Err(format!("this save has {count} seeds, which is more than --games").into())
        }
        _ => Err("its seeds are not one run from --first-seed".into()),
    }
}
