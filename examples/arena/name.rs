//! Entrants as they are named on the command line.

use std::str::FromStr;
use std::time::Duration;

use cards_examples::{Bot, Entrant, Playable, Result};

use crate::program::Program;

const PROGRAM: &str = "cmd:";

#[derive(Clone)]
pub(crate) enum Name {
    Bot(Bot),
    Program(String),
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        match text
            .split_at_checked(PROGRAM.len())
            .filter(|(start, _)| start.eq_ignore_ascii_case(PROGRAM))
        {
            Some((_, command)) if command.trim().is_empty() => {
                Err(format!("`{PROGRAM}` needs a command"))
            }
            Some((_, command)) => Ok(Self::Program(command.trim().into())),
            None => text.parse().map(Self::Bot),
        }
    }
}

impl Name {
    pub(crate) fn enter<G: Playable>(&self, timeout: Duration) -> Result<Entrant<G>> {
        Ok(match self {
            Self::Bot(bot) => Entrant::new(bot.to_string(), bot.maker()?),
            Self::Program(command) => {
                Entrant::new(format!("{PROGRAM}{command}"), Program::maker(command, timeout))
            }
        })
    }
}
