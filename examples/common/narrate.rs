//! Telling a game from its effects.

use std::io::{self, Write};

use cards_core::{Player, Record};

use crate::Playable;

/// Tells what one move did, given the `game` after it.
pub fn narrate_effect<G: Playable>(
    out: &mut dyn Write,
    game: &G,
    effect: G::Effect,
) -> io::Result<()> {
    writeln!(out, "{effect}")?;
    game.aftermath(effect).map_or(Ok(()), |more| writeln!(out, "\n{more}\n"))
}

/// Tells a whole record: how it starts, each move, and how it stands.
pub fn narrate<G: Playable>(out: &mut dyn Write, record: &Record<G>) -> crate::Result {
    let start = record.start();
    let origin = record.seed().map_or("from a position".into(), |seed| format!("seed {seed}"));
    writeln!(
        out,
        "== {}, {origin}, rules {} ==\n",
        G::TITLE,
        serde_json::to_string(&start.rules())?
    )?;
    writeln!(out, "{}\n", start.view(Player::FIRST))?;
    for (number, step) in (1..).zip(record.steps()) {
        write!(out, "{number:>4}. ")?;
        narrate_effect(out, &step.game, step.effect)?;
    }
    match record.game().outcome() {
        Some(outcome) => writeln!(out, "Game over: {outcome}."),
        None => writeln!(out, "\n{}\n\nThe game is not over.", record.game()),
    }?;
    Ok(())
}
