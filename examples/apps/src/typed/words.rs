//! A typed line as words, with one spelling for what has many.

use cards_core::Suit;

use crate::Result;

/// Each suit's name, and the symbols that people paste for it.
pub(super) const SUIT_SYMBOLS: [(&str, &str); 4] =
    [("clubs", "♣♧☘"), ("diamonds", "♦♢◆◇◊⋄"), ("hearts", "♥♡❤❥"), ("spades", "♠♤")];
const DASHES: &str = "‐‑‒–—―−﹣~";
/// What separates words as a space does. The last two follow a symbol to choose its emoji form.
const SEPARATORS: &str = ",;.、()[]`!\"\u{FE0E}\u{FE0F}";
/// How far the full-width forms of East Asian keyboards are from ASCII.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// The words of a line that have not been understood yet, in lower case.
///
/// Numbers, letters and signs are split from each other, so `8♠` is `8` and `spades`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Words(Vec<String>);

impl Words {
    pub(crate) fn new(line: &str) -> Self {
        let line = line.replace("..", "-").replace("->", " at ").to_lowercase();
        let mut spaced = String::new();
        let mut previous = ' ';
        for character in line.chars().map(to_ascii_width) {
            if let Some((suit, _)) = SUIT_SYMBOLS.iter().find(|(_, all)| all.contains(character)) {
                spaced += &format!(" {suit} ");
            } else if SEPARATORS.contains(character) {
                spaced.push(' ');
            } else if DASHES.contains(character) {
                spaced += " - ";
            } else if !character.is_alphanumeric() {
                spaced.extend([' ', character, ' ']);
            } else if character.is_ascii_digit() != previous.is_ascii_digit() {
                spaced.extend([' ', character]);
            } else {
                spaced.push(character);
            }
            previous = character;
        }
        Self(spaced.split_whitespace().map(Into::into).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn as_slice(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn first(&self) -> Option<&str> {
        self.0.first().map(String::as_str)
    }

    /// Whether any word is one of `wanted`.
    pub(crate) fn has(&self, wanted: &[&str]) -> bool {
        self.0.iter().any(|word| wanted.contains(&word.as_str()))
    }

    /// Takes out every word that is one of `wanted`, and says whether there was any.
    pub(crate) fn take(&mut self, wanted: &[&str]) -> bool {
        let was_there = self.has(wanted);
        self.0.retain(|word| !wanted.contains(&word.as_str()));
        was_there
    }

    /// Adds a `word` at the end.
    pub(super) fn push(&mut self, word: &str) {
        self.0.push(word.into());
    }

    /// Puts `meaning` in the place of each `word`.
    pub(crate) fn replace(&mut self, word: &str, meaning: &str) {
        for found in self.0.iter_mut().filter(|found| *found == word) {
            meaning.clone_into(found);
        }
    }

    /// Whether the first word is one of `wanted`.
    pub(crate) fn starts_with(&self, wanted: &[&str]) -> bool {
        self.first().is_some_and(|word| wanted.contains(&word))
    }

    /// Takes out the first word if it is one of `wanted`, and says whether it was.
    pub(crate) fn take_first(&mut self, wanted: &[&str]) -> bool {
        let is_wanted = self.starts_with(wanted);
        if is_wanted {
            self.skip(1);
        }
        is_wanted
    }

    /// Takes out the first word if it is a number.
    pub(crate) fn take_number(&mut self) -> Option<usize> {
        let number = self.first()?.parse().ok()?;
        self.skip(1);
        Some(number)
    }

    /// Drops the first `count` words.
    pub(crate) fn skip(&mut self, count: usize) {
        self.0.drain(..count);
    }

    /// Takes out the words from `index` on, and returns them.
    pub(crate) fn split_off(&mut self, index: usize) -> Self {
        Self(self.0.split_off(index))
    }

    /// Takes out the first word that is one of `wanted` and all after it, and returns those after it.
    pub(crate) fn split_after(&mut self, wanted: &[&str]) -> Option<Self> {
        let index = self.0.iter().position(|word| wanted.contains(&word.as_str()))?;
        Some(self.split_off(index).split_off(1))
    }

    /// The words as numbers, if they all are.
    pub(crate) fn numbers(&self) -> Option<Vec<usize>> {
        self.0.iter().map(|word| word.parse().ok()).collect()
    }

    /// Refuses the line if a word is left over. `form` says what a right line looks like.
    pub(crate) fn finish(&self, form: &str) -> Result {
        match self.first() {
            Some(word) => Err(misfit(word, form)),
            None => Ok(()),
        }
    }
}

/// The refusal of a line for one `word`. `form` says what a right line looks like.
pub(crate) fn misfit(word: &str, form: &str) -> Box<dyn std::error::Error> {
    let excerpt: String = word.chars().take(24).collect();
    format!("`{}` doesn't fit here: {form}", excerpt.escape_debug()).into()
}

/// The word for `suit`.
pub(super) const fn suit_name(suit: Suit) -> &'static str {
    SUIT_SYMBOLS[suit as usize].0
}

fn to_ascii_width(character: char) -> char {
    if ('！'..='～').contains(&character) {
        char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character)
    } else {
        character
    }
}
