//! Telling a whole record, in the libraries' own words.

use std::io::Write;

use cards_core::{Player, Record};

use crate::{Playable, Result};

/// Tells how a record starts, each of its moves, and how it stands.
pub(crate) fn write_transcript<G: Playable>(out: &mut dyn Write, record: &Record<G>) -> Result {
    let start = record.start();
    let origin = match record.seed() {
        Some(seed) => format!("seed {seed}"),
        None => "from a position".into(),
    };
    let rules = serde_json::to_string(&start.rules())?;
    writeln!(out, "== {}, {origin}, rules {rules} ==\n", G::TITLE)?;
    writeln!(out, "{}\n", start.view(Player::FIRST))?;

    for (number, step) in (1..).zip(record.steps()) {
        writeln!(out, "{number:>4}. {}", step.effect)?;
        if G::ends_round(&step.effect)
            && let Some(scoring) = step.game.last_scoring()
        {
            writeln!(out, "\n{scoring}\n")?;
        }
    }

    match record.game().outcome() {
        Some(outcome) => writeln!(out, "Game over: {outcome}.")?,
        None => writeln!(out, "\n{}\n\nThe game is not over.", record.game())?,
    }
    Ok(())
}
