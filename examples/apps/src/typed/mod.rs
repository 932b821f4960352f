//! Reading moves as people type them. The libraries' notation is one of the many forms.
//!
//! A line is cut into `words`, and a game's reader takes out those that it understands. A word that
//! is left over refuses the line, and so do words that contradict each other. What the line leaves
//! open becomes a question, in its `reading`, and `dialogue` asks it.

mod dialogue;
mod playing_cards;
mod reading;
mod scoundrel;
mod scout;
mod stonefall;
mod words;

use cards_core::{Game, Player, View, generator};

pub(crate) use self::dialogue::Dialogue;
pub(crate) use self::playing_cards::{playing_cards, read_playing_cards};
pub(crate) use self::reading::{Choice, Key};
pub use self::reading::{Question, Reading};
pub(crate) use self::scoundrel::FLEE;
pub(crate) use self::scout::{
    ABOUT_THE_HAND, FLIP, Gap, HandMismatch, SHOW, ScoutPhrase, Scouter, ask_for_end, own_hand,
    read_scout_cards, scout_cards, take_of,
};
pub(crate) use self::words::Words;
use crate::{Playable, Result};

/// The words with which a move says that its cards go in the opposite order.
pub(crate) const REVERSED: &[&str] = &["reversed", "reverse", "backwards"];

/// A game whose moves can be read as people type them.
pub trait Typing: Playable {
    /// Reads the viewer's move. The game may yet refuse it.
    ///
    /// # Errors
    /// If the line is no move. The message shows the form that seems to be meant.
    fn read_move(view: &Self::View, line: &str) -> Result<Reading<Self::Action>>;

    /// The number after `at` in `action`'s notation, if it has one.
    fn place(_action: Self::Action) -> Option<usize> {
        None
    }

    /// Asks which of several legal `actions` is meant, when they differ only in their place.
    fn ask_for_place(_view: &Self::View, actions: &[Self::Action]) -> Reading<Self::Action> {
        Reading::Sure(actions[..1].to_vec())
    }
}

/// The viewer's view after their `actions`, which must turn up no card before the last.
///
/// # Errors
/// If one of them is illegal.
pub(crate) fn view_after<G: Game>(
    view: &G::View,
    actions: &[G::Action],
) -> Result<G::View, G::Error> {
    let mut game = view.sample(&mut generator(0));
    for &action in actions {
        game.apply(action)?;
    }
    Ok(game.view(view.player().unwrap_or(Player::SPECTATOR)))
}

/// Numbers in rising order, with neighbours joined, such as `0-3,7`.
pub(crate) fn ranges(numbers: impl Iterator<Item = usize>) -> String {
    let numbers: Vec<usize> = numbers.collect();
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let ranges: Vec<String> = numbers.chunk_by(|a, b| a + 1 == *b).map(range).collect();
    ranges.join(",")
}
