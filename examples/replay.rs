//! Checks and narrates a record, or shows a position.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cards_core::notation::Spaced;
use cards_core::{ActionList, Outcome, View};
use cards_examples::{Kind, Playable, Result, SavedFile, narrate, run, with_game};
use clap::Parser;

/// Checks and narrates a record, or shows a position or a view with its legal actions.
#[derive(Parser)]
struct Flags {
    /// A JSON file, or - for standard input
    file: PathBuf,
    /// Show a record's position after this many moves, in place of the narration
    #[arg(long, value_name = "MOVES")]
    at: Option<usize>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        let file = SavedFile::open(&flags.file)?;
        with_game!(file.game, replay(&file, flags.at, out))
    })
}

fn replay<G: Playable>(file: &SavedFile, at: Option<usize>, out: &mut dyn Write) -> Result {
    if file.kind == Kind::View && at.is_none() {
        let view: G::View = file.load(Kind::View)?;
        return show::<G>(out, &view, view.outcome(), &view.legal_actions());
    }
    let record = file.record::<G>()?;
    if file.kind == Kind::Record && at.is_none() {
        return narrate(out, &record);
    }
    let game = record.game_at(at.unwrap_or(0));
    let game = game.ok_or_else(|| {
        format!("--at is past the end: the file has {} moves", record.actions().len())
    })?;
    show::<G>(out, &game, game.outcome(), &game.legal_actions())
}

fn show<G: Playable>(
    out: &mut dyn Write,
    table: &impl std::fmt::Display,
    outcome: Option<Outcome>,
    actions: &G::Actions,
) -> Result {
    writeln!(out, "{table}\n")?;
    match outcome {
        Some(outcome) => writeln!(out, "Game over: {outcome}."),
        None => writeln!(
            out,
            "{} legal actions: {}",
            actions.len(),
            Spaced(actions.iter().map(|action| format!("[{action}]")))
        ),
    }?;
    Ok(())
}
