//! A rule of thumb for each game.

pub(crate) mod scoundrel;
pub(crate) mod scout;
pub(crate) mod stonefall;

use alloc::vec::Vec;

use crate::agent::{any_action, scratch_game};
use crate::lines::{Breadth, Leaf, Lines, first_best};

/// The first move of the line whose end has the highest `worth`. Nothing outweighs a win or a loss.
fn best_solo_move<G: Lines>(view: &G::View, worth: impl Fn(&G::After) -> f32) -> G::Action {
    let mut lines = Vec::new();
    if let Some(game) = scratch_game(view) {
        game.lines(Breadth::Promising, &mut lines);
    }
    let best = first_best(&lines, |line| match &line.leaf {
        Leaf::Over(finish) if finish.won => f32::INFINITY,
        Leaf::Over(_) => f32::NEG_INFINITY,
        Leaf::Open(after) => worth(after),
    });
    best.map_or_else(any_action::<G>, |line| line.moves.first())
}
