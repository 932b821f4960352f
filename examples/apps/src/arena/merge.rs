//! `--merge`: adding up the results of shards.

use std::io::Write;
use std::path::Path;

use super::flags::Flags;
use super::results::Results;
use super::verdict::Question;
use crate::files::Document;
use crate::game::with_game;
use crate::{Playable, Result};

/// Adds up the files that the `flags` name, of which there is at least one, and prints the sum.
pub(super) fn merge(flags: &Flags, out: &mut dyn Write) -> Result {
    let first = open(&flags.merge[0])?;
    with_game!(first.game, merge_into(&first, flags, out))
}

fn open(path: &Path) -> Result<Document> {
    let hint = "--merge reads what --json prints on standard output, and saves";
    Document::open(path).map_err(|error| format!("{error}\n{hint}").into())
}

fn merge_into<G: Playable>(first: &Document, flags: &Flags, out: &mut dyn Write) -> Result {
    let mut sum = Results::<G>::load(first)?;
    for path in &flags.merge[1..] {
        let document = open(path)?;
        sum.merge(Results::load(&document)?).map_err(|error| document.error(error))?;
    }
    // Only the sum is tested, so that the order of the files makes no difference.
    if let Some(margin) = flags.margin() {
        let entrants = sum.tally.report().standings.len();
        sum.question = Some(Question::new(sum.entrants_without_fillers(), entrants, margin)?);
        sum.decide();
    }
    sum.print(flags.json, out)
}
