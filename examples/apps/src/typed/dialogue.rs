//! Asking about a line until its meaning is sure.

use super::{Question, Reading, Words};
use crate::Result;

/// The question that is waiting for an answer, if one is.
#[derive(Debug)]
pub(crate) struct Dialogue<T> {
    open: Option<Question<T>>,
}

impl<T> Default for Dialogue<T> {
    fn default() -> Self {
        Self { open: None }
    }
}

impl<T: Clone> Dialogue<T> {
    pub(crate) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// The open question, as a prompt.
    pub(crate) fn prompt(&self) -> Option<String> {
        self.open.as_ref().map(|question| format!("{} ", question.text()))
    }

    pub(crate) fn cancel(&mut self) {
        self.open = None;
    }

    /// Takes `line` as the answer to the open question, or else as a new line for `read`. Returns
    /// what is meant, or `None` if a question is open now.
    pub(crate) fn hear(
        &mut self,
        line: &str,
        read: impl FnOnce(&str) -> Result<Reading<T>>,
    ) -> Result<Option<Vec<T>>> {
        const NO_ANSWER: &str = "that isn't one of the answers; Enter goes back";
        let reading = match self.open.as_ref().map(|question| question.answer(line)) {
            None => read(line)?,
            Some(Some(reading)) => reading,
            // A mistyped answer must not be taken for another move, unless it plainly is one.
            Some(None) if starts_with_verb(line) => read(line).map_err(|_| NO_ANSWER)?,
            Some(None) => return Err(NO_ANSWER.into()),
        };
        self.open = None;
        match reading {
            Reading::Sure(meant) => return Ok(Some(meant)),
            Reading::Unsure(question) => self.open = Some(question),
        }
        Ok(None)
    }
}

/// Whether `line` starts as a move does in the games' notation.
fn starts_with_verb(line: &str) -> bool {
    const VERBS: &[&str] =
        &["equip", "drink", "fight", "flee", "play", "discard", "jester", "show", "scout"];
    Words::new(line).take_first(VERBS)
}
