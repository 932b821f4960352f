//! Reading moves as people type them. The library's notation is one of the many forms.

mod scoundrel;
mod scout;
mod stonefall;
mod words;

use cards_core::{ActionList, View};

pub use self::scout::read_scout_cards;
pub(crate) use self::words::Words;
pub use self::words::read_playing_cards;
use crate::{Playable, Result};

/// What a line means.
#[derive(Debug, PartialEq, Eq)]
pub enum Typed<A> {
    /// These moves, one after another. The game may yet refuse them.
    Moves(Vec<A>),
    /// There is a real choice. The answer to `question` goes after `start`, and the whole is read again.
    Ask {
        /// The line so far.
        start: String,
        /// What is missing.
        question: String,
    },
}

/// A game whose moves and reports can be read loosely. An error shows the form that was meant.
pub trait Typing: Playable {
    /// Reads the viewer's move.
    fn read_move(view: &Self::View, line: &str) -> Result<Typed<Self::Action>>;

    /// Reads the answer to a follower's `question`, which is not the player's move.
    fn read_reports(
        question: Self::Question,
        view: Option<&Self::View>,
        line: &str,
    ) -> Result<Vec<Self::Report>>;

    /// How to answer it, in a few words.
    fn how_to_answer(question: Self::Question) -> &'static str;
}

impl<A> Typed<A> {
    fn one(action: A) -> Result<Self> {
        Ok(Self::Moves(vec![action]))
    }

    /// The only legal one of `choices`, which differ in their `at`, or a question. If none is legal,
    /// the first, for the game to say why.
    fn at<V: View<Game: Playable<Action = A>>>(
        view: &V,
        choices: impl Iterator<Item = A> + Clone,
    ) -> Result<Self>
    where
        A: Copy + PartialEq + std::fmt::Display,
    {
        let actions = view.legal_actions();
        let legal: Vec<A> = choices.clone().filter(|&action| actions.contains(action)).collect();
        let [first, _, ..] = legal[..] else {
            return Self::one(
                legal.into_iter().chain(choices).next().ok_or("there is no such move")?,
            );
        };
        let start = format!("{} at", split_at(first).0);
        Ok(Self::Ask {
            question: format!(
                "{start} ({})?",
                stretches(legal.iter().filter_map(|&action| split_at(action).1))
            ),
            start,
        })
    }
}

/// An action's notation before ` at `, and the number after it.
pub(crate) fn split_at(action: impl std::fmt::Display) -> (String, Option<usize>) {
    let text = action.to_string();
    text.split_once(" at ")
        .map_or((text.clone(), None), |(head, at)| (head.into(), at.parse().ok()))
}

/// Such as `0-3,7`.
pub(crate) fn stretches(places: impl Iterator<Item = usize>) -> String {
    let places: Vec<usize> = places.collect();
    let stretch = |stretch: &[usize]| match stretch {
        [first, .., last] => format!("{first}-{last}"),
        _ => stretch[0].to_string(),
    };
    places.chunk_by(|a, b| a + 1 == *b).map(stretch).collect::<Vec<String>>().join(",")
}
