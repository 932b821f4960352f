//! Fitting the news, the table and a prompt on one screen.

use super::{Look, Screen};
use crate::console::wrap;

/// The rows for the prompt, and for one question that may follow it.
const PROMPT_ROWS: usize = 2;
/// What goes under the table gets this many rows, if it needs them, before any old news does.
const FEWEST_ROWS_BELOW: usize = 3;
const EARLIER_NEWS: &str = "(`history` has what came before this.)";

/// The upper part of a screen: what has happened since the player's last move, and the table.
pub(crate) struct Frame {
    pub(crate) text: String,
    /// How many rows are left between it and the prompt.
    pub(crate) rows_left: usize,
}

impl Frame {
    /// The frame for a screen of this `height`, in which `rows_wanted` more are to follow.
    ///
    /// If they don't fit, the cards lose their frames first. Then fewer rows are left than wanted,
    /// and last of all the oldest news gives way to a row that says so.
    pub(crate) fn new<G: Screen>(
        news: &str,
        view: &G::View,
        rows_wanted: usize,
        height: usize,
    ) -> Self {
        let rows = height.saturating_sub(PROMPT_ROWS);
        let mut news = if news.is_empty() { Vec::new() } else { wrap(news) };
        let mut table = wrap(&G::table(view, Look::full()));
        if news.len() + table.len() + rows_wanted > rows {
            table = wrap(&G::table(view, Look::compact()));
        }

        let rows_needed = rows_wanted.min(FEWEST_ROWS_BELOW);
        let rows_for_news = rows.saturating_sub(table.len() + rows_needed).max(2);
        if news.len() > rows_for_news {
            news.splice(..=news.len() - rows_for_news, [EARLIER_NEWS.to_owned()]);
        }

        let rows_left = rows.saturating_sub(news.len() + table.len()).max(rows_needed);
        Self { text: [news, table].concat().join("\n"), rows_left }
    }
}
