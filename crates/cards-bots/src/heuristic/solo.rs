//! How the Heuristics of the solo games choose a move.

use alloc::vec::Vec;

use crate::agent::{placeholder_action, scratch_game};
use crate::lines::{Breadth, Leaf, Lines, first_best};

/// The first move of the line whose afterstate has the highest `worth`. A win is better than any
/// afterstate, and a loss is worse.
pub(super) fn best_solo_move<G: Lines>(
    view: &G::View,
    worth: impl Fn(&G::Afterstate) -> f32,
) -> G::Action {
    let mut lines = Vec::new();
    if let Some(game) = scratch_game(view) {
        game.lines(Breadth::Promising, &mut lines);
    }
    let best = first_best(&lines, |line| match &line.leaf {
        Leaf::Over(finish) if finish.won => f32::INFINITY,
        Leaf::Over(_) => f32::NEG_INFINITY,
        Leaf::Open(after) => worth(after),
    });
    match best {
        Some(line) => line.moves.first(),
        None => placeholder_action::<G>(),
    }
}
