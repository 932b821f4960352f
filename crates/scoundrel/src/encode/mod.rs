//! The game as numbers, for learning agents. This file has the `Encode` implementation.
//!
//! - `indices` numbers the actions, and writes their mask.
//! - `tensor` writes a view as a row of values.

mod indices;
mod tensor;

use cards_core::{BufferError, Encode, Layout};

use crate::action::Action;
use crate::game::{Actions, Scoundrel, ScoundrelView};

/// Cards are in sorted order throughout: by rank from the Ace up, then clubs, diamonds, hearts,
/// spades.
///
/// | Indices | Actions |
/// |---|---|
/// | 0-43 | `equip`, `drink` or `fight … bare` for each of the 44 cards |
/// | 44-69 | `fight … armed` for each of the 26 monsters |
/// | 70, 71 | `flee`, `next` |
///
/// Version 1 of the tensor has 374 values from 0 to 1. A row of 52 is indexed by
/// [`Card::index`](crate::Card::index).
///
/// | Part | Shape | Values |
/// |---|---|---|
/// | `room` | 4 × 52 | a row for each place in the room, with a 1 for its card |
/// | `dungeon` | 3 × 52 | three rows by card, which are 0 unless it is in the dungeon: 1; the fewest cards that can lie above it ÷ 44; the most ÷ 44 |
/// | `health` | 1 | health ÷ 20, or 0 when dead |
/// | `weapon` | 2 | the weapon's value ÷ 10; its [reach] ÷ 14 |
/// | `flags` | 3 | whether a potion was used; whether the room was reached by fleeing; whether it is the viewer's move |
/// | `dungeon_size` | 1 | the number of cards in the dungeon ÷ 44 |
/// | `rules` | 3 | whether `weapon_limit` is `weaker_or_equal`; whether `flee_order` is `kept`; whether `fourth_card` is `optional` |
///
/// [reach]: crate::Table::reach
impl Encode for Scoundrel {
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

    fn write_tensor(view: &ScoundrelView, tensor: &mut [f32]) -> Result<(), BufferError> {
        tensor::write(view, tensor)
    }
}
