//! Checks and narrates a record, or shows a position.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cards_bots::Expert;
use cards_core::notation::Spaced;
use cards_core::{ActionList, Outcome, Player, View};
use clap::Parser;

use crate::files::{Document, FromDeal, Kind, SeatForfeit, SeatResult};
use crate::game::{check_seat, with_game};
use crate::process::run;
use crate::screen::{Mistake, Screen, write_review};
use crate::transcript::write_transcript;
use crate::{Playable, Result};

/// Checks and narrates a record, or shows a position or a view with its legal actions.
#[derive(Parser)]
#[command(name = "replay")]
struct Flags {
    /// A file of one JSON document or more, or - for standard input
    file: PathBuf,
    /// Show a record's position after this many moves, in place of the narration
    #[arg(long, value_name = "MOVES")]
    at: Option<usize>,
    /// Print the mistakes that mattered, judged on what their player knew, in place of the narration
    #[arg(long, conflicts_with = "at")]
    review: bool,
    /// Review only this seat [default: yours in a game that `play` saved, or else all]
    #[arg(long, requires = "review")]
    seat: Option<u8>,
}

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        for (index, document) in Document::open_all(&flags.file)?.enumerate() {
            let document = document?;
            if index > 0 {
                writeln!(out)?;
            }
            if flags.review {
                with_game!(document.game, review(&document, flags.seat.map(Player::new), out))?;
            } else {
                with_game!(document.game, replay(&document, flags.at, out))?;
            }
        }
        Ok(())
    })
}

fn review<G: Screen + FromDeal>(
    document: &Document,
    seat: Option<Player>,
    out: &mut dyn Write,
) -> Result {
    if document.kind != Kind::Record {
        return Err(document.is_not(Kind::Record));
    }
    let record = document.record::<G>()?;
    let seat_count = record.game().player_count();
    let players: Vec<Player> = match seat.or(document.seat) {
        Some(seat) => vec![seat],
        None => Player::all(seat_count).collect(),
    };
    for player in players {
        check_seat(player, seat_count)?;
        let result = document.seat_results.as_ref().map(|results| &results[player.index()]);
        let forfeit = result.and_then(|result| result.forfeit.as_ref());
        // The random moves after a forfeit are nobody's mistakes.
        let mut played = record.clone();
        if let Some(forfeit) = forfeit {
            played.truncate(forfeit.after);
        }
        let (mistakes, moves) = Mistake::all_in(&mut Expert::new(0), &played, player);

        let name = result.map(|result| format!(" ({})", result.name)).unwrap_or_default();
        writeln!(out, "{}, {player}{name}: {}", G::TITLE, write_review(&mistakes, moves))?;
        if let Some(SeatForfeit { after, cause }) = forfeit {
            writeln!(out, "      It forfeited after move {after}: {cause}")?;
        }
    }
    Ok(())
}

fn replay<G: FromDeal>(document: &Document, at: Option<usize>, out: &mut dyn Write) -> Result {
    if document.kind == Kind::View && at.is_none() {
        let view: G::View = document.load(Kind::View)?;
        return show::<G>(out, &view, view.outcome(), &view.legal_actions());
    }
    let record = document.record::<G>()?;
    if document.kind == Kind::Record && at.is_none() {
        write_transcript(out, &record)?;
        return write_forfeits(document.seat_results.as_deref().unwrap_or_default(), out);
    }
    let Some(game) = record.game_at(at.unwrap_or(0)) else {
        let moves = record.actions().len();
        return Err(format!("--at is past the end: the file has {moves} moves").into());
    };
    show::<G>(out, &game, game.outcome(), &game.legal_actions())
}

/// Says which seats of an arena's game forfeited. The outcome by the rules doesn't show that.
fn write_forfeits(results: &[SeatResult], out: &mut dyn Write) -> Result {
    for (seat, SeatResult { name, forfeit, .. }) in Player::all(results.len()).zip(results) {
        if let Some(SeatForfeit { after, cause }) = forfeit {
            writeln!(out, "Forfeit by {seat} ({name}) after move {after}: {cause}")?;
            writeln!(out, "  Its later moves are random ones, and it doesn't count as a winner.")?;
        }
    }
    Ok(())
}

/// Prints a `table`, which is a game or a view, with its outcome or its legal actions.
fn show<G: Playable>(
    out: &mut dyn Write,
    table: &impl Display,
    outcome: Option<Outcome>,
    actions: &G::Actions,
) -> Result {
    writeln!(out, "{table}\n")?;
    if let Some(outcome) = outcome {
        return Ok(writeln!(out, "Game over: {outcome}.")?);
    }
    let listed = Spaced(actions.iter().map(|action| format!("[{action}]")));
    Ok(writeln!(out, "{} legal actions: {listed}", actions.len())?)
}
