//! The list of legal moves, and picking one by its number.

use cards_core::View;

use super::Screen;
use crate::Result;
use crate::console::WIDTH;
use crate::typed::{Reading, Words};

/// A line of the menu. Moves that differ only in their place share one, which keeps a hundred Scouts
/// to eight entries.
pub(crate) struct MenuEntry<A> {
    pub(super) label: String,
    pub(super) actions: Vec<A>,
}

/// The viewer's legal moves, in groups of those with the same `key`.
pub(super) fn grouped_moves<G: Screen, K: PartialEq>(
    view: &G::View,
    key: impl Fn(G::Action) -> K,
) -> Vec<Vec<G::Action>> {
    let mut groups: Vec<Vec<G::Action>> = Vec::new();
    for action in view.legal_actions() {
        match groups.iter_mut().find(|group| key(group[0]) == key(action)) {
            Some(group) => group.push(action),
            None => groups.push(vec![action]),
        }
    }
    groups
}

/// `text`, and after a colon the `notes` on it, if there are any.
pub(super) fn with_notes(text: impl ToString, notes: impl ToString) -> String {
    let notes = notes.to_string();
    if notes.is_empty() { text.to_string() } else { format!("{}: {notes}", text.to_string()) }
}

/// The viewer's moves.
pub(crate) struct Menu<G: Screen> {
    view: G::View,
    entries: Vec<MenuEntry<G::Action>>,
    /// How many entries the player has been shown with their numbers. No other number means a move.
    shown: usize,
}

impl<G: Screen> Menu<G> {
    pub(crate) fn new(view: &G::View) -> Self {
        Self { view: view.clone(), entries: G::menu(view), shown: 0 }
    }

    /// How many rows the whole menu takes with its numbers.
    pub(crate) fn height(&self) -> usize {
        rows_of(&self.numbered_labels()).len()
    }

    /// As much of the menu as fits in `most_rows`. From now on, those entries' numbers mean them.
    pub(crate) fn show(&mut self, most_rows: usize) -> String {
        let labels = self.numbered_labels();
        let mut rows = rows_of(&labels);
        self.shown = labels.len();
        if rows.len() > most_rows {
            let fits = |&count: &usize| rows_of(&labels[..count]).len() < most_rows;
            self.shown = (0..labels.len()).rfind(fits).unwrap_or(0);
            rows = rows_of(&labels[..self.shown]);
            rows.push(format!("     `moves` lists {} more.", labels.len() - self.shown));
        }
        rows.join("\n")
    }

    /// The whole menu without numbers, for where a number is typed for a card.
    pub(crate) fn without_numbers(&self) -> String {
        let labels: Vec<String> =
            self.entries.iter().map(|entry| format!("  {}", entry.label)).collect();
        rows_of(&labels).join("\n")
    }

    /// Reads an entry's number, or that and a place, as in `9 4`. It is `None` for a line that
    /// has more than numbers.
    pub(crate) fn read_number(&self, line: &str) -> Result<Option<Reading<G::Action>>> {
        let mut words = Words::new(line);
        let Some(number) = words.take_number() else { return Ok(None) };
        words.take(&["at", "@"]);
        let place = match words.numbers().as_deref() {
            Some([]) => None,
            Some(&[place]) => Some(place),
            Some(_) => return Err("numbers pick one move from the list; name cards in full".into()),
            None => return Ok(None),
        };

        let entry = number.checked_sub(1).and_then(|index| self.entries[..self.shown].get(index));
        let entry = entry.ok_or("the list has no move with that number; name a card in full")?;
        if place.is_none() {
            return Ok(Some(G::ask_for_place(&self.view, &entry.actions)));
        }
        match entry.actions.iter().find(|&&action| G::place(action) == place) {
            Some(&action) => Ok(Some(Reading::one(action))),
            None => {
                Err(format!("move {number} can't be made there: it is `{}`", entry.label).into())
            }
        }
    }

    fn numbered_labels(&self) -> Vec<String> {
        let label = |(number, entry): (usize, &MenuEntry<G::Action>)| {
            format!("{number:>3}) {}", entry.label)
        };
        (1..).zip(&self.entries).map(label).collect()
    }
}

/// Sets `labels` in the number of columns that takes the fewest rows.
fn rows_of(labels: &[String]) -> Vec<String> {
    let layouts = (1..=3).map(|columns| in_columns(labels, WIDTH / columns));
    layouts.min_by_key(Vec::len).unwrap_or_default()
}

/// Sets `labels` in columns of this `width`. A longer label takes several.
fn in_columns(labels: &[String], width: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for label in labels {
        let next_column = rows.last().map(|row| (row.len() + 1).next_multiple_of(width));
        match (rows.last_mut(), next_column) {
            (Some(row), Some(start)) if start + label.len() <= WIDTH => {
                *row = format!("{row:<start$}{label}");
            }
            _ => rows.push(label.clone()),
        }
    }
    rows
}
