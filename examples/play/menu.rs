//! Picking a move by number.
//!
//! Moves that differ only in their `at` share one entry, which keeps a hundred Scouts to eight lines.

use std::fmt;

use cards_core::View;
use cards_examples::Result;

use crate::screens::Screen;

const WIDTH: usize = 80;

struct Entry<A> {
    /// The notation before ` at `.
    head: String,
    note: String,
    /// Each action, with the number after its `at`.
    choices: Vec<(Option<usize>, A)>,
}

pub(crate) struct Menu<G: Screen> {
    entries: Vec<Entry<G::Action>>,
    /// The entry that has been picked, and still needs its `at`.
    pending: Option<usize>,
}

impl<G: Screen> Menu<G> {
    pub(crate) fn new(view: &G::View) -> Self {
        let mut entries: Vec<Entry<G::Action>> = Vec::new();
        for action in view.legal_actions() {
            let text = action.to_string();
            let (head, at) = text
                .split_once(" at ")
                .map_or((text.as_str(), None), |(head, at)| (head, at.parse().ok()));
            match entries.iter_mut().find(|entry| entry.head == head) {
                Some(entry) => entry.choices.push((at, action)),
                None => entries.push(Entry {
                    head: head.into(),
                    note: G::note(view, action),
                    choices: vec![(at, action)],
                }),
            }
        }
        Self { entries, pending: None }
    }

    pub(crate) fn prompt(&self) -> String {
        self.pending.map_or("> ".into(), |index| {
            let entry = &self.entries[index];
            format!("{} at ({}; Enter goes back)? ", entry.head, entry.places())
        })
    }

    /// Reads notation, an entry's number, or that number and an `at`. `None` means that the prompt
    /// now asks for the `at`.
    pub(crate) fn choose(&mut self, line: &str) -> Result<Option<G::Action>> {
        let pending = self.pending.take();
        let words = line.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("at"));
        let numbers: Vec<usize> =
            words.map(str::parse).collect::<std::result::Result<_, _>>().unwrap_or_default();
        let (index, at) = match (pending, &numbers[..]) {
            (Some(index), &[at]) => (index, Some(at)),
            (None, &[number]) => (number.wrapping_sub(1), None),
            (_, &[number, at]) => (number.wrapping_sub(1), Some(at)),
            _ => return Ok(Some(line.parse()?)),
        };
        let entry = self.entries.get(index).ok_or("there is no move with that number")?;
        match (at, &entry.choices[..]) {
            (None, &[(_, only)]) => Ok(Some(only)),
            (None, _) => {
                self.pending = Some(index);
                Ok(None)
            }
            // Through the notation, so that the game itself says what is wrong with a bad place.
            (Some(at), _) => Ok(Some(format!("{} at {at}", entry.head).parse()?)),
        }
    }
}

impl<A> Entry<A> {
    /// Such as `0-3,7`.
    fn places(&self) -> String {
        let places: Vec<usize> = self.choices.iter().filter_map(|&(at, _)| at).collect();
        let stretch = |stretch: &[usize]| match stretch {
            [first, .., last] => format!("{first}-{last}"),
            _ => stretch[0].to_string(),
        };
        places.chunk_by(|a, b| a + 1 == *b).map(stretch).collect::<Vec<String>>().join(",")
    }
}

impl<G: Screen> fmt::Display for Menu<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |(number, entry): (usize, &Entry<G::Action>)| {
            let at = if entry.places().is_empty() {
                String::new()
            } else {
                format!(" at {}", entry.places())
            };
            format!("{number:>3}) {}{at}{}", entry.head, entry.note)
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
            let width = block.iter().map(String::len).max().unwrap_or(0) + 1;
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
