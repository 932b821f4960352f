//! The rest of the line that a bot is playing.

use alloc::vec::Vec;

use cards_core::Game;

use crate::lines::Moves;

/// The moves that a built-in bot has still to make in the room or turn that it has chosen.
///
/// An [`Agent`](crate::Agent) keeps its own. You hold one only for
/// [`BotMaker::act`](crate::BotMaker::act). The default is an empty plan. With serde it is a stored
/// form, which later releases will go on reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan<G: Game> {
    /// The last move comes first.
    pub(crate) moves: Vec<PlannedMove<G>>,
}

/// A move that is made only if the view is the one that it was chosen for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlannedMove<G: Game> {
    pub(crate) view: G::View,
    pub(crate) action: G::Action,
}

impl<G: Game> Default for Plan<G> {
    fn default() -> Self {
        Self { moves: Vec::new() }
    }
}

impl<G: Game> Plan<G> {
    /// Takes the next move, if it was chosen for `view`. Otherwise the whole plan is dropped.
    pub(super) fn take_move(&mut self, view: &G::View) -> Option<G::Action> {
        match self.moves.pop() {
            Some(next) if next.view == *view => Some(next.action),
            _ => {
                self.moves.clear();
                None
            }
        }
    }

    /// Plans each of `line`'s moves in `game` but the first, with the view in which it is due.
    pub(super) fn keep_later_moves(&mut self, mut game: G, line: &Moves<G::Action>) {
        let Some(player) = game.current_player() else { return };
        let actions = line.actions();
        for (&previous, &action) in actions.iter().zip(&actions[1..]) {
            if game.apply(previous).is_ok() {
                self.moves.push(PlannedMove { view: game.view(player), action });
            }
        }
        self.moves.reverse();
    }
}
