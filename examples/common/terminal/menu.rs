//! Picking a move, by its number or in words.
//!
//! Moves that differ only in their `at` share one entry, which keeps a hundred Scouts to eight lines.

use std::fmt;

use cards_core::View;

use super::Screen;
use crate::Result;
use crate::typed::{Typed, Words, split_at, stretches};

const WIDTH: usize = 80;

#[derive(Debug)]
struct Entry {
    /// The notation before ` at `.
    head: String,
    note: String,
    /// The number after each action's `at`, and the parts of its preview.
    choices: Vec<(Option<usize>, Vec<String>)>,
}

/// The viewer's moves, and the question that has been asked about one.
#[derive(Debug)]
pub struct Menu<G: Screen> {
    view: G::View,
    entries: Vec<Entry>,
    /// The line so far, and the question.
    pending: Option<(String, String)>,
}

impl<G: Screen> Menu<G> {
    /// The menu of a view.
    pub fn new(view: &G::View) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        for action in view.legal_actions() {
            let (head, at) = split_at(action);
            let preview =
                G::preview(view, action).map_or(String::new(), |preview| preview.to_string());
            let choice = (at, preview.split_terminator(", ").map(Into::into).collect());
            match entries.iter_mut().find(|entry| entry.head == head) {
                Some(entry) => entry.choices.push(choice),
                None => {
                    entries.push(Entry { head, note: G::note(view, action), choices: vec![choice] })
                }
            }
        }
        Self { view: view.clone(), entries, pending: None }
    }

    /// The question that is waiting for an answer, as a prompt.
    pub fn question(&self) -> Option<String> {
        self.pending.as_ref().map(|(_, question)| format!("{question} Enter goes back: "))
    }

    /// Reads a move, an entry's number, or that number and an `at`. It gives no moves if it now has a
    /// [question](Self::question).
    pub fn choose(&mut self, line: &str) -> Result<Vec<G::Action>> {
        let answered = self
            .pending
            .take()
            .map(|(start, _)| G::read_move(&self.view, &format!("{start} {line}")));
        let mut words = Words::new(line);
        words.take("at");
        let entry = |number: u8| {
            self.entries
                .get(usize::from(number).wrapping_sub(1))
                .ok_or("there is no move with that number")
        };
        let typed = match (answered, words.numbers().as_deref()) {
            (Some(Ok(typed)), _) => typed,
            (Some(Err(error)), Some([_])) => return Err(error),
            (_, Some(&[number])) => G::read_move(&self.view, &entry(number)?.head)?,
            (_, Some(&[number, at])) => {
                G::read_move(&self.view, &format!("{} at {at}", entry(number)?.head))?
            }
            _ => G::read_move(&self.view, line)?,
        };
        match typed {
            Typed::Moves(actions) => Ok(actions),
            Typed::Ask { start, question } => {
                self.pending = Some((start, question));
                Ok(Vec::new())
            }
        }
    }
}

impl Entry {
    /// Such as `play 7H at 0-2: deal 7`, and then what differs with the `at`, such as `0: kill, owe 9`.
    fn label(&self) -> (String, Vec<String>) {
        let is_common = |part: &&String| self.choices.iter().all(|(_, parts)| parts.contains(part));
        let join =
            |parts: Vec<&String>| parts.into_iter().cloned().collect::<Vec<String>>().join(", ");
        let common = join(self.choices[0].1.iter().filter(is_common).collect());
        let own = self.choices.iter().map(|(at, parts)| {
            (at.unwrap_or(0), join(parts.iter().filter(|part| !is_common(part)).collect()))
        });
        let own: Vec<String> = own
            .filter(|(_, own)| !own.is_empty())
            .map(|(at, own)| format!("{at}: {own}"))
            .collect();
        let places = stretches(self.choices.iter().filter_map(|&(at, _)| at));
        let after = |sign: &str, text: &str| {
            if text.is_empty() { String::new() } else { format!("{sign}{text}") }
        };
        (
            format!("{}{}{}{}", self.head, after(" at ", &places), self.note, after(": ", &common)),
            own,
        )
    }
}

impl<G: Screen> fmt::Display for Menu<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |(number, entry): (usize, &Entry)| match entry.label() {
            (label, own) if own.is_empty() => format!("{number:>3}) {label}"),
            (label, own) => {
                let (label, own) =
                    (format!("{number:>3}) {label}"), format!("(at {})", own.join(" | ")));
                let gap = if label.len() + own.len() < WIDTH { " " } else { "\n       " };
                label + gap + &own
            }
        };
        let labels: Vec<String> = (1..).zip(&self.entries).map(label).collect();
        // Entries of one verb go together, in as many columns as fit.
        let verb = |label: &str| label.split_whitespace().nth(1).map(str::to_owned);
        let blocks: Vec<&[String]> = if labels.len() > 9 {
            labels.chunk_by(|a, b| verb(a) == verb(b)).collect()
        } else {
            vec![&labels]
        };
        let mut lines = Vec::new();
        for block in blocks {
            let width = block
                .iter()
                .map(|label| if label.contains(['\n', '(']) { WIDTH } else { label.len() + 1 })
                .max()
                .unwrap_or(1);
            for row in block.chunks((WIDTH / width).max(1)) {
                lines.push(
                    row.iter()
                        .fold(String::new(), |line, label| format!("{line}{label:<width$}"))
                        .trim_end()
                        .to_owned(),
                );
            }
        }
        f.write_str(&lines.join("\n"))
    }
}
