//! What a line means, and the questions that it leaves open.

use cards_core::Card;

use super::playing_cards::{card_names, suit};
use super::words::Words;

/// Words that an answer may have round it, as in `at slot 2` or `with the weapon`.
const FILLERS: &[&str] = &["at", "@", "slot", "gap", "from", "with", "the", "my", "handed", "-"];

/// What a line means. `T` is a move, or a report to a follower.
#[derive(Clone, Debug)]
pub enum Reading<T> {
    /// These, one after another.
    Sure(Vec<T>),
    /// There is a real choice.
    Unsure(Question<T>),
}

/// A choice that the player has to make.
#[derive(Clone, Debug)]
pub struct Question<T> {
    text: String,
    choices: Vec<Choice<T>>,
}

/// One answer to a question, and what the line means with it.
#[derive(Clone, Debug)]
pub(crate) struct Choice<T> {
    pub(crate) keys: Vec<Key>,
    pub(crate) reading: Reading<T>,
}

/// A way to give an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// Any of these words. The answer to a further question may follow it.
    Word(&'static [&'static str]),
    Number(usize),
    /// This card, or its rank or its suit if no other choice has that.
    Card(Card),
}

impl<T> Choice<T> {
    /// The choice that `key` picks, and that leaves nothing more to ask.
    pub(crate) fn sure(key: Key, meant: Vec<T>) -> Self {
        Self { keys: vec![key], reading: Reading::Sure(meant) }
    }
}

impl<T> Reading<T> {
    pub(crate) fn one(meant: T) -> Self {
        Self::Sure(vec![meant])
    }

    /// The question with this `text`, unless there is only one choice.
    pub(crate) fn among(text: String, mut choices: Vec<Choice<T>>) -> Self {
        if choices.len() == 1 {
            choices.remove(0).reading
        } else {
            Self::Unsure(Question { text, choices })
        }
    }

    /// The same reading, with each move turned into a `U`.
    pub(crate) fn convert<U: From<T>>(self) -> Reading<U> {
        match self {
            Self::Sure(meant) => Reading::Sure(meant.into_iter().map(U::from).collect()),
            Self::Unsure(Question { text, choices }) => {
                let convert = |choice: Choice<T>| Choice {
                    keys: choice.keys,
                    reading: choice.reading.convert(),
                };
                Reading::Unsure(Question {
                    text,
                    choices: choices.into_iter().map(convert).collect(),
                })
            }
        }
    }
}

impl<T: PartialEq> Question<T> {
    /// Whether some answers lead to `meant`.
    pub(super) fn offers(&self, meant: &[T]) -> bool {
        self.choices.iter().any(|choice| match &choice.reading {
            Reading::Sure(offered) => offered == meant,
            Reading::Unsure(further) => further.offers(meant),
        })
    }
}

impl<T: Clone> Question<T> {
    /// The question, with the answers that it takes.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the line means with this answer, or `None` if it is no answer to the question.
    pub fn answer(&self, line: &str) -> Option<Reading<T>> {
        let mut words = Words::new(line);
        words.take(FILLERS);
        self.answer_with(words)
    }

    fn answer_with(&self, mut words: Words) -> Option<Reading<T>> {
        let first = words.first()?;
        let Some(choice) = self.only(|key| matches!(key, Key::Word(all) if all.contains(&first)))
        else {
            let choice = self.by_number(&words).or_else(|| self.by_card(&words))?;
            return Some(choice.reading.clone());
        };
        words.skip(1);
        match &choice.reading {
            reading if words.is_empty() => Some(reading.clone()),
            Reading::Unsure(further) => further.answer_with(words),
            Reading::Sure(_) => None,
        }
    }

    fn by_number(&self, words: &Words) -> Option<&Choice<T>> {
        let [number] = words.numbers()?[..] else { return None };
        self.only(|key| key == Key::Number(number))
    }

    fn by_card(&self, words: &Words) -> Option<&Choice<T>> {
        if let [word] = words.as_slice()
            && let Some(suit) = suit(word)
        {
            return self.only(|key| matches!(key, Key::Card(card) if card.suit() == suit));
        }
        let [name] = card_names(words, "").ok()?[..] else { return None };
        self.only(|key| matches!(key, Key::Card(card) if name.fits(card)))
    }

    /// The choice with a key that `fits`, if there is just one.
    fn only(&self, fits: impl Fn(Key) -> bool) -> Option<&Choice<T>> {
        let mut fitting =
            self.choices.iter().filter(|choice| choice.keys.iter().copied().any(&fits));
        let first = fitting.next()?;
        fitting.next().is_none().then_some(first)
    }
}
