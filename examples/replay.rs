//! Checks and narrates a record, or shows a position.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cards_bots::{Expert, Remark};
use cards_core::notation::Spaced;
use cards_core::{ActionList, Outcome, Player, Record, View};
use cards_examples::{Kind, Playable, Result, SavedFile, check_seat, narrate, run, with_game};
use clap::Parser;

/// Checks and narrates a record, or shows a position or a view with its legal actions.
#[derive(Parser)]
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

fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        for (place, file) in SavedFile::open_all(&flags.file)?.iter().enumerate() {
            write!(out, "{}", if place > 0 { "\n" } else { "" })?;
            if flags.review {
                with_game!(file.game, review(file, flags.seat, out))?;
            } else {
                with_game!(file.game, replay(file, flags.at, out))?;
            }
        }
        Ok(())
    })
}

fn review<G: Playable>(file: &SavedFile, seat: Option<u8>, out: &mut dyn Write) -> Result {
    let record: Record<G> = file.load(Kind::Record)?;
    let (seats, wanted) = (
        record.game().player_count(),
        seat.or(file.sitting.as_ref().map(|&(seat, _)| seat)).map(Player::new),
    );
    wanted.map_or(Ok(()), |seat| check_seat(seat, seats))?;
    for player in Player::all(seats).filter(|&player| wanted.is_none_or(|wanted| wanted == player))
    {
        let remarks = Expert::<G>::new(0).review(&record, player);
        let mistakes: Vec<_> = remarks.iter().filter(|remark| remark.is_mistake()).collect();
        writeln!(
            out,
            "{}, {player}: {} of {} moves were mistakes that mattered.",
            G::TITLE,
            mistakes.len(),
            remarks.len()
        )?;
        for Remark { index, played, best, win_chance, loss, .. } in mistakes {
            let [before, after] = [*win_chance, win_chance - loss].map(|chance| 100.0 * chance);
            writeln!(
                out,
                "{:>4}. `{played}` cut the chance to win from {before:.0}% to {after:.0}%; `{best}` was best.",
                index + 1
            )?;
        }
    }
    Ok(())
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
