//! Drawing cards.

use std::io::{self, IsTerminal};

use cards_core::{Card, Suit};

const SCREEN_WIDTH: usize = 80;

/// Colours text on a terminal, and leaves it plain under `NO_COLOR` or a pipe.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    colour: bool,
}

impl Palette {
    /// The palette for standard output.
    pub fn detect() -> Self {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        Self { colour: io::stdout().is_terminal() && !refused && !dumb }
    }

    /// `style` is the middle of an ANSI escape, such as `1;31` for bold red.
    pub(super) fn paint(self, style: &str, text: &str) -> String {
        if self.colour { format!("\x1b[{style}m{text}\x1b[0m") } else { text.into() }
    }

    pub(super) fn heading(self, text: &str) -> String {
        self.paint("1", text)
    }

    pub(super) fn playing_card(self, card: Card) -> Face {
        let style = if matches!(card.suit(), Suit::Diamonds | Suit::Hearts) { "1;31" } else { "1" };
        Face([
            self.paint(style, &format!("{:<3}", card.rank())),
            self.paint(style, &format!("{:>3}", card.suit().symbol())),
        ])
    }

    /// The number that counts is at the top left, and the other dimmed below it.
    pub(super) fn scout_card(self, card: scout::Card) -> Face {
        let hue = [27, 33, 37, 35, 70, 142, 172, 166, 161, 129][usize::from(card.top() - 1)];
        let top = self.paint(&format!("1;38;5;{hue}"), &format!("{:<3}", card.top()));
        Face([top, self.paint("2", &format!("{:>3}", card.bottom()))])
    }
}

/// The two lines inside a card's frame, each three columns wide.
pub(super) struct Face([String; 2]);

/// Draws cards side by side with the lines of their captions under them. `None` is an empty place.
pub(super) fn row(cards: impl Iterator<Item = (Option<Face>, String)>) -> String {
    let cards: Vec<(Option<Face>, String)> = cards.collect();
    let captions = cards.iter().map(|(_, caption)| caption.lines());
    let width = captions.clone().flatten().map(|line| line.chars().count() + 2).fold(5, usize::max);
    let (left, right) = (" ".repeat((width - 5) / 2), " ".repeat((width - 5).div_ceil(2)));
    let mut text = String::new();
    for cards in cards.chunks(SCREEN_WIDTH / width) {
        for line in 0..4 + captions.clone().map(Iterator::count).max().unwrap_or(0) {
            let cell = |(face, caption): &(Option<Face>, String)| match (line, face) {
                (0, Some(_)) => format!("{left}┌───┐{right}"),
                (1 | 2, Some(Face(inside))) => format!("{left}│{}│{right}", inside[line - 1]),
                (3, Some(_)) => format!("{left}└───┘{right}"),
                _ => format!(
                    "{:^width$}",
                    line.checked_sub(4).and_then(|line| caption.lines().nth(line)).unwrap_or("")
                ),
            };
            text += cards.iter().map(cell).collect::<String>().trim_end();
            text.push('\n');
        }
    }
    text
}
