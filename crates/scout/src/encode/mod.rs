//! The game as numbers, for learning agents: `indices` numbers the actions, and `tensor` writes a
//! view as an observation.

mod indices;
mod tensor;

use cards_core::{BufferError, Encode, Layout};

use crate::action::Action;
use crate::game::{Actions, Scout, ScoutView};

/// | Indices | Actions |
/// |---|---|
/// | 0, 1 | `keep`, `flip` |
/// | 2-406 | `show`: the 45 single cards by position, then the 44 pairs, and so on to the 36 sets of ten |
/// | 407-586 | `scout`: 45 positions each for left, left flipped, right and right flipped |
/// | 587-766 | `scout-and-show`, in the same order |
///
/// The tensor's version 1 has 1,647 values. Seats are counted from the viewer in the order of play,
/// or from seat 0 for a spectator, and seats that don't exist are all 0. A row of 45 is indexed by
/// [`Card::index`](crate::Card::index). Values are from 0 to 1, except for chips and totals.
///
/// | Part | Shape | Values |
/// |---|---|---|
/// | `hand` | 45 × 20 | a row for each position in the viewer's hand: ten values with a 1 for the card's top number, then ten for its bottom number |
/// | `active` | 10 × 20 | a row for each position in the Active Set: ten values with a 1 for the card's top number, then ten for its bottom number |
/// | `captured` | 5 × 45 | a row for each seat, with a 1 for each card that it has captured |
/// | `scouted` | 5 × 45 | a row for each seat, with a 1 for each card that it is known to hold |
/// | `unseen` | 45 | 1 for each [unseen] card |
/// | `seats` | 5 × 8 | a row for each seat: whether it exists; its hand's size ÷ 45; its chips ÷ 10; its total score ÷ 50; whether it has the token; is to move; owns the Active Set; started the round |
/// | `phase` | 4 | 1 for the phase: `orient`, `turn`, `must_show` or `over` |
/// | `counters` | 4 | the round ÷ 5; the Scouts in a row ÷ 4; the share of the turn limit that is used; whether the viewer has a seat |
/// | `rules` | 4 | the players ÷ 5; the rounds ÷ 5; whether `capture` is `owner`; the turn limit ÷ 10,000 |
///
/// [unseen]: ScoutView::unseen
impl Encode for Scout {
    const ACTION_COUNT: usize = indices::ACTION_COUNT;
    const LAYOUT: Layout = tensor::LAYOUT;

    #[inline]
    fn action_index(action: Action) -> Option<usize> {
        indices::index_of(action)
    }

    #[inline]
    fn action_at(index: usize) -> Option<Action> {
        indices::action_at(index)
    }

    #[inline]
    fn write_mask(actions: &Actions, mask: &mut [bool]) -> Result<(), BufferError> {
        indices::write_mask(actions, mask)
    }

    fn write_tensor(view: &ScoutView, tensor: &mut [f32]) -> Result<(), BufferError> {
        tensor::write(view, tensor)
    }
}
