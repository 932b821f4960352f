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
/// | `hand` | 45 × 20 | for each position of the viewer's hand: 1 for its top number, of ten, and 1 for its bottom number |
/// | `active` | 10 × 20 | the same for the Active Set |
/// | `captured` | 5 × 45 | 1 for each card that the seat has captured |
/// | `scouted` | 5 × 45 | 1 for each card that the seat is known to hold |
/// | `unseen` | 45 | 1 for each [unseen] card |
/// | `seats` | 5 × 8 | 1; hand size ÷ 45; chips ÷ 10; total score ÷ 50; has the token; is to move; owns the Active Set; started the round |
/// | `phase` | 4 | 1 for `orient`, `turn`, `must_show` or `over` |
/// | `counters` | 4 | the round ÷ 5; Scouts ÷ 4; turns ÷ the turn limit; the viewer has a seat |
/// | `rules` | 4 | players ÷ 5; rounds ÷ 5; the `owner` captures; the turn limit ÷ 10,000 |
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
