//! Talking to a person, in a terminal or through pipes.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use serde::Serialize;

use crate::Result;
use crate::files::{self, Line, read_line};

/// Everything is laid out for this many columns.
pub(crate) const WIDTH: usize = 80;
/// The rows of a screen whose size is unknown.
const DEFAULT_HEIGHT: usize = 24;

/// The player's keyboard and screen.
pub(crate) struct Console<'a> {
    out: &'a mut dyn Write,
    /// The line editor, if a person is typing at a terminal.
    editor: Option<DefaultEditor>,
}

/// What the player did at a prompt.
enum Input {
    Line(String),
    /// `quit`, Ctrl-C, Ctrl-D, or the end of a pipe.
    Quit,
}

impl<'a> Console<'a> {
    pub(crate) fn new(out: &'a mut dyn Write) -> Result<Self> {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = is_terminal.then(DefaultEditor::new).transpose()?;
        Ok(Self { out, editor })
    }

    /// How many rows the screen has.
    pub(crate) fn height(&self) -> usize {
        let size = terminal_size::terminal_size_of(io::stdout());
        size.map_or(DEFAULT_HEIGHT, |(_, rows)| rows.0.into())
    }

    /// Prints `text`, with its long lines broken between words.
    pub(crate) fn say(&mut self, text: impl Display) -> Result {
        Ok(writeln!(self.out, "{}", wrap(&text.to_string()).join("\n"))?)
    }

    /// Says why the last line changed nothing.
    pub(crate) fn refuse(&mut self, reason: impl Display) -> Result {
        self.say(format_args!("No: {reason}."))
    }

    /// Asks for a line. It is `None` once the player has left. In a terminal, they are asked twice
    /// before they leave a game that `is_unsaved`.
    pub(crate) fn ask(&mut self, prompt: &str, is_unsaved: bool) -> Result<Option<String>> {
        const CONFIRM: &str = "The game isn't saved. Quit all the same (y/n)? ";
        loop {
            if let Input::Line(line) = self.read(prompt)? {
                return Ok(Some(line));
            }
            if !is_unsaved || self.editor.is_none() {
                return Ok(None);
            }
            match self.read(CONFIRM)? {
                Input::Line(answer) if !["y", "yes"].contains(&answer.to_lowercase().as_str()) => {
                    self.say("The game goes on. Type `save` to keep it.")?;
                }
                _ => return Ok(None),
            }
        }
    }

    /// Saves `game` under the name that was `typed` or as `default_name`, and says how `example`
    /// goes on with it. Returns whether it was saved.
    pub(crate) fn save(
        &mut self,
        example: &str,
        game: &impl Serialize,
        typed: &str,
        default_name: &str,
    ) -> Result<bool> {
        match files::save(game, typed, default_name) {
            Ok(file) => {
                // The command is not wrapped, so that it can be copied.
                let command = format!("cargo run --release --example {example} -- --resume {file}");
                writeln!(self.out, "Saved. Go on later with:\n  {command}")?;
                Ok(true)
            }
            Err(error) => self.say(format_args!("Not saved: {error}")).map(|()| false),
        }
    }

    fn read(&mut self, prompt: &str) -> Result<Input> {
        // The editor redraws its prompt, so it gets only the last row.
        let prompt = match prompt.rsplit_once('\n') {
            Some((above, last_row)) => self.say(above).map(|()| last_row)?,
            None => prompt,
        };
        loop {
            match self.read_raw(prompt)? {
                Some(Ok(line)) if !["quit", "exit"].contains(&line.to_lowercase().as_str()) => {
                    return Ok(Input::Line(line));
                }
                Some(Err(reason)) => self.refuse(reason)?,
                _ => return Ok(Input::Quit),
            }
        }
    }

    fn read_raw(&mut self, prompt: &str) -> Result<Option<Line>> {
        let Some(editor) = &mut self.editor else {
            write!(self.out, "{prompt}")?;
            self.out.flush()?;
            let line = read_line(&mut io::stdin().lock())?;
            // A terminal would have echoed the Enter key.
            if !io::stdin().is_terminal() {
                writeln!(self.out)?;
            }
            return Ok(line);
        };
        self.out.flush()?;
        match editor.readline(prompt) {
            Ok(line) => {
                editor.add_history_entry(&line)?;
                Ok(Some(Ok(line.trim().into())))
            }
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(Err("the line is not UTF-8".into())))
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// The rows that `text` takes on the screen. A row that goes on is indented like its first.
pub(crate) fn wrap(text: &str) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.split('\n') {
        let indent = &line[..line.len() - line.trim_start().len()];
        let options = textwrap::Options::new(WIDTH)
            .subsequent_indent(indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        rows.extend(textwrap::wrap(line, options).into_iter().map(String::from));
    }
    rows
}
