//! Drawing cards, in colour where that is wanted.

use std::io::{self, IsTerminal};

use cards_core::{Card, Suit};
use textwrap::core::display_width;

use crate::console::WIDTH;

/// The middles of ANSI escapes.
pub(super) const BOLD: &str = "1";
pub(super) const BOLD_RED: &str = "1;31";
pub(super) const RED: &str = "31";
pub(super) const GREEN: &str = "32";
const DIM: &str = "2";
/// The colours of SCOUT's numbers 1 to 10, in the terminal's table of 256.
const SCOUT_HUES: [u8; 10] = [27, 33, 37, 35, 70, 142, 172, 166, 161, 129];

/// How a table is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    has_colour: bool,
    /// Whether a card is four rows high, in a frame. If not, it is one word.
    has_frames: bool,
}

impl Look {
    /// Cards in frames, and colour unless standard output is a pipe or `NO_COLOR` is set.
    pub(super) fn full() -> Self {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        Self { has_colour: io::stdout().is_terminal() && !is_refused && !is_dumb, has_frames: true }
    }

    /// The look for a screen that is short of rows.
    pub(super) fn compact() -> Self {
        Self { has_frames: false, ..Self::full() }
    }

    pub(super) fn paint(self, style: &str, text: &str) -> String {
        if self.has_colour { format!("\x1b[{style}m{text}\x1b[0m") } else { text.into() }
    }

    pub(super) fn playing_card(self, card: Card) -> Tile {
        let is_red = matches!(card.suit(), Suit::Diamonds | Suit::Hearts);
        let style = if is_red { BOLD_RED } else { BOLD };
        let rank = self.paint(style, &card.rank().to_string());
        let suit = self.paint(style, &card.suit().symbol().to_string());
        self.card(&rank, "", &suit)
    }

    /// The number that counts comes first, and the other is dimmed.
    pub(super) fn scout_card(self, card: scout::Card) -> Tile {
        let hue = SCOUT_HUES[usize::from(card.top() - 1)];
        let top = self.paint(&format!("{BOLD};38;5;{hue}"), &card.top().to_string());
        self.card(&top, "/", &self.paint(DIM, &card.bottom().to_string()))
    }

    /// A card with `first` at its top left and `second` at its bottom right, or else in one word
    /// with the `joiner` between them.
    fn card(self, first: &str, joiner: &str, second: &str) -> Tile {
        const INSIDE: usize = 3;
        if !self.has_frames {
            return Tile::text(&format!("{first}{joiner}{second} "));
        }
        let blanks = |text: &str| " ".repeat(INSIDE - display_width(text));
        Tile(vec![
            "┌───┐".into(),
            format!("│{first}{}│", blanks(first)),
            format!("│{}{second}│", blanks(second)),
            "└───┘".into(),
        ])
    }
}

/// A rectangle of text, as its rows.
pub(super) struct Tile(Vec<String>);

impl Tile {
    pub(super) fn text(text: &str) -> Self {
        Self(text.lines().map(Into::into).collect())
    }

    fn width(&self) -> usize {
        self.0.iter().map(|row| display_width(row)).max().unwrap_or(0)
    }

    /// The row with this `index`, which may be past the last, filled up to `width` with blanks.
    fn row(&self, index: usize, width: usize) -> String {
        let row = self.0.get(index).map_or("", String::as_str);
        format!("{row}{}", " ".repeat(width - display_width(row)))
    }

    /// This tile with `caption` under it, and the narrower of the two in the middle.
    pub(super) fn above(self, caption: &str) -> Self {
        let caption = Self::text(caption);
        let width = self.width().max(caption.width());
        let mut rows = Vec::new();
        for tile in [self, caption] {
            let margin = " ".repeat((width - tile.width()) / 2);
            rows.extend(tile.0.iter().map(|row| format!("{margin}{row}")));
        }
        Self(rows)
    }

    /// This tile with `notes` to its right.
    pub(super) fn beside(self, notes: &str) -> Self {
        let notes = Self::text(notes);
        let height = self.0.len().max(notes.0.len());
        let row = |index| self.row(index, self.width() + 1) + &notes.row(index, notes.width());
        Self((0..height).map(row).collect())
    }
}

/// Lays `tiles` side by side with `gap` blanks between them, on as many lines as they need.
pub(super) fn side_by_side(tiles: impl Iterator<Item = Tile>, gap: usize) -> String {
    let tiles: Vec<Tile> = tiles.collect();
    let width = tiles.iter().map(Tile::width).max().unwrap_or(1) + gap;
    let mut rows = Vec::new();
    for neighbours in tiles.chunks((WIDTH / width).max(1)) {
        let height = neighbours.iter().map(|tile| tile.0.len()).max().unwrap_or(0);
        for index in 0..height {
            let row: String = neighbours.iter().map(|tile| tile.row(index, width)).collect();
            rows.push(row.trim_end().to_owned());
        }
    }
    rows.join("\n")
}
