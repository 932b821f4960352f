//! The lines that are not moves.

use crate::Result;

/// What a player can ask of `play`, `companion` or `score`. Each has only some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command<'a> {
    Cards,
    /// What follows `fix`.
    Fix(&'a str),
    Help,
    Hint,
    History,
    Moves,
    Reverse,
    Review,
    Rules,
    /// The file's name, which may be empty.
    Save(&'a str),
    Table,
    /// How many lines to take back.
    Undo(usize),
}

impl<'a> Command<'a> {
    /// The command in `line`, or `None` if it doesn't start with one.
    ///
    /// # Errors
    /// If the command is followed by something that it has no use for.
    pub(crate) fn read(line: &'a str) -> Result<Option<Self>> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let rest = rest.trim();
        let command = match word.as_str() {
            "fix" => return Ok(Some(Self::Fix(rest))),
            "save" => return Ok(Some(Self::Save(rest))),
            "undo" if !rest.is_empty() => {
                let count = rest.parse().ok().filter(|&count| count > 0);
                let count = count.ok_or("say `undo`, or how many lines, as in `undo 3`")?;
                return Ok(Some(Self::Undo(count)));
            }
            "undo" => Self::Undo(1),
            "cards" => Self::Cards,
            "help" | "?" => Self::Help,
            "hint" => Self::Hint,
            "history" => Self::History,
            "moves" => Self::Moves,
            "reverse" | "reversed" => Self::Reverse,
            "review" => Self::Review,
            "rules" => Self::Rules,
            "table" => Self::Table,
            // The console has seen to these, if they stand alone.
            "quit" | "exit" => return Err(stands_alone(&word)),
            _ => return Ok(None),
        };
        if rest.is_empty() { Ok(Some(command)) } else { Err(stands_alone(&word)) }
    }
}

fn stands_alone(command: &str) -> Box<dyn std::error::Error> {
    format!("`{command}` takes nothing after it").into()
}

/// The refusal of a command that belongs to another application.
pub(crate) const NOT_HERE: &str = "there is no such command here; `help` lists them";

/// What to add to the refusal of a `line`. A lone `q` is a Queen, but may have been meant as `quit`.
pub(crate) fn quit_reminder(line: &str) -> &'static str {
    if line.eq_ignore_ascii_case("q") { ". To leave, type `quit`" } else { "" }
}
