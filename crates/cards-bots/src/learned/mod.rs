//! How the three Experts work.
//!
//! Each game cuts play into *lines*: the moves from one decision up to the next unknown card or
//! opponent's move. A small network, trained by TD(λ), values the position that a line leaves.
//! The Expert then checks the best few lines by playing on in sampled games.

mod expert;
mod line;
mod network;
mod training;

use alloc::vec::Vec;

use cards_core::Game;
use cards_core::chance::Stream;

use crate::agent::solo_result;

pub use expert::{Estimate, Expert};
pub(crate) use line::{Leaf, Line, Moves, Planner, best_line, best_solo_move};
pub(crate) use network::{Inputs, Output, Slots};
pub use training::Progress;

/// Which lines are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breadth {
    /// Those that might be best.
    Promising,
    /// At least one for every legal action.
    EveryAction,
}

/// What a game has to supply to get an [`Expert`].
pub(crate) trait Learned: Game {
    /// What a line leaves, as far as the player can know before it is played.
    type After: Copy + PartialEq + core::fmt::Debug;

    const INPUTS: usize;
    const OUTPUT: Output;
    const WEIGHTS: &'static [u8];
    /// How many games made `WEIGHTS`.
    const TRAINING_GAMES: u64;
    const LEARNING_RATE: f32;
    const LAMBDA: f32;
    /// How many sampled games a move gets by default.
    const SAMPLES: u32;
    /// For how many more lines each is played on.
    const DEPTH: u32;
    /// Lines that seem this much worse than the best get no samples.
    const MARGIN: f32;

    /// Adds the lines of the player to move.
    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>);

    /// The inputs that all of a decision's lines share.
    fn common_inputs(view: &Self::View, inputs: &mut impl Inputs);

    /// The inputs that one line adds.
    fn line_inputs(view: &Self::View, after: &Self::After, inputs: &mut impl Inputs);

    /// Plays `moves` and any replies, up to the same player's next decision. If there is none to
    /// come, returns the result that the network estimates. The default suits a solo game.
    fn advance(&mut self, moves: &Moves<Self::Action>, _rng: &mut Stream) -> Option<f32> {
        moves.play(self);
        solo_result(self)
    }

    /// A game to train on, with the learner to move, when `done` of the training is over.
    fn training_game(rng: &mut Stream, done: f32) -> Self;
}
