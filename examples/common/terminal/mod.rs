//! What `play` and `companion` share: screens, the menu, saving, and speaking to the player.

mod address;
mod cards;
mod menu;
mod save;
mod screens;

use std::io::{BufRead, Write};

use cards_core::View;

pub use address::address;
pub use cards::Palette;
pub use menu::Menu;
pub use save::save;
pub use screens::Screen;

use crate::{Playable, Result, read_line};

/// Asks until a line can be read. It is `None` at the end of input, or on `quit`.
pub fn ask(prompt: &str, input: &mut impl BufRead, out: &mut dyn Write) -> Result<Option<String>> {
    loop {
        write!(out, "{prompt}")?;
        out.flush()?;
        match read_line(input)? {
            Some(Ok(line)) => {
                return Ok(Some(line).filter(|line| {
                    !["quit", "exit", "q"].contains(&line.to_lowercase().as_str())
                }));
            }
            Some(Err(reason)) => writeln!(out, "{reason}")?,
            None => return Ok(writeln!(out).map(|()| None)?),
        }
    }
}

/// How a finished game went for the viewer.
pub fn verdict<G: Screen>(view: &G::View) -> Option<String> {
    let (outcome, me) = view.outcome().zip(view.player())?;
    let subject = if outcome.scores().len() == 1 { "you " } else { "" };
    let why =
        if outcome.is_winner(me) { String::new() } else { format!("\n{}", G::why_lost(view)) };
    Some(format!("Game over: {subject}{}.{why}", address(&outcome.to_string(), me)))
}

/// A line's first word in lower case, and the rest.
pub fn command(line: &str) -> (String, &str) {
    let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (command.to_lowercase(), argument.trim())
}

/// The best three of some `hints`, a line each.
pub fn advice<G: Playable>(hints: &[cards_bots::Estimate<G::Action>]) -> String {
    let best = &hints[..hints.len().min(3)];
    let width = best.iter().map(|hint| hint.action.to_string().len()).max().unwrap_or(0);
    let line = |hint: &cards_bots::Estimate<G::Action>| {
        format!("  {:<width$}  {}", hint.action, G::prospects(hint.win_chance, hint.margin))
    };
    best.iter().map(line).collect::<Vec<String>>().join("\n")
}
