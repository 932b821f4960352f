//! Entrants as they are named on the command line.

use std::fmt::{self, Display};
use std::str::FromStr;

use cards_bots::{BotName, BotNameError};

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
            _ => return text.parse().map(Self::Bot).map_err(explain),
        };
        if command.is_empty() {
            return Err(format!("`{PROGRAM}` needs a command"));
        }
        Ok(Self::Program(command.into()))
    }
}

/// The `error`, with the other thing that an unknown name may have been meant for.
fn explain(error: BotNameError) -> String {
    match error {
        BotNameError::Unknown(_) => {
            format!("{error}. A program is \"{PROGRAM}COMMAND\", in quotes")
        }
        _ => error.to_string(),
    }
}

impl Name {
    pub(super) const fn is_program(&self) -> bool {
        matches!(self, Self::Program(_))
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(name) => write!(f, "{name}"),
            Self::Program(command) => write!(f, "{PROGRAM}{command}"),
        }
    }
}
