//! Entrants as they are named on the command line.

use std::str::FromStr;
use std::time::Duration;

use cards_bots::BotName;

use super::entrant::Entrant;
use super::program::Program;
use crate::bots::load_bot;
use crate::{Playable, Result};

/// What the name of a program starts with.
const PROGRAM: &str = "cmd:";

/// A built-in bot, or the command that starts a program.
#[derive(Clone)]
pub(super) enum Name {
    Bot(BotName),
    Program(String),
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let command = match text.split_at_checked(PROGRAM.len()) {
            Some((start, command)) if start.eq_ignore_ascii_case(PROGRAM) => command.trim(),
            _ => return text.parse().map(Self::Bot).map_err(|error| format!("{error}")),
        };
        if command.is_empty() {
            return Err(format!("`{PROGRAM}` needs a command"));
        }
        Ok(Self::Program(command.into()))
    }
}

impl Name {
    pub(super) const fn is_program(&self) -> bool {
        matches!(self, Self::Program(_))
    }

    /// The entrant with this name. A program may take `timeout` over a move.
    pub(super) fn enter<G: Playable>(&self, timeout: Duration) -> Result<Entrant<G>> {
        Ok(match self {
            Self::Bot(name) => {
                let maker = load_bot::<G>(name)?;
                Entrant::new(name.to_string(), Box::new(move |seed| maker.make(seed)))
            }
            Self::Program(command) => {
                Entrant::new(format!("{PROGRAM}{command}"), Program::maker(command, timeout))
            }
        })
    }
}
