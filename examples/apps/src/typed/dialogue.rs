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

impl<T: Clone + PartialEq> Dialogue<T> {
    /// The open question, as a prompt.
    pub(crate) fn prompt(&self) -> Option<String> {
        self.open.as_ref().map(|question| format!("{} ", question.text()))
    }

    /// Drops the open question with the line that led to it, and says whether there was one.
    pub(crate) fn cancel(&mut self) -> bool {
        self.open.take().is_some()
    }

    /// Takes `line` as the answer to the open question, or else as a new line for `read`. Returns
    /// what is meant, or `None` if a question is open now.
    pub(crate) fn hear(
        &mut self,
        line: &str,
        read: impl FnOnce(&str) -> Result<Reading<T>>,
    ) -> Result<Option<Vec<T>>> {
        const NO_ANSWER: &str = "that isn't one of the answers; Enter goes back";
        let reading = match &self.open {
            None => read(line)?,
            Some(question) => {
                let answer = question.answer(line).or_else(|| spelled_out(question, line, read));
                answer.ok_or(NO_ANSWER)?
            }
        };
        self.open = None;
        match reading {
            Reading::Sure(meant) => return Ok(Some(meant)),
            Reading::Unsure(question) => self.open = Some(question),
        }
        Ok(None)
    }
}

/// What `line` means, if it is a whole move that is among the `question`'s choices. Any other move
/// may be a mistyped answer, or may rest on the first line, as `scout left at 3` does after `sas`.
fn spelled_out<T: PartialEq>(
    question: &Question<T>,
    line: &str,
    read: impl FnOnce(&str) -> Result<Reading<T>>,
) -> Option<Reading<T>> {
    // A number that isn't an answer must not pick from the menu.
    if Words::new(line).take_number().is_some() {
        return None;
    }
    let reading = read(line).ok()?;
    matches!(&reading, Reading::Sure(meant) if question.offers(meant)).then_some(reading)
}
