//! The game as numbers, for learning agents. This file has the `Encode` implementation.
//!
//! - `indices` numbers the actions, and writes their mask. `numbering` numbers the plays for it.
//! - `tensor` writes a view as a row of values.

mod indices;
mod numbering;
mod tensor;

use cards_core::{BufferError, Encode, Layout};

use crate::action::Action;
use crate::game::{Actions, Stonefall, StonefallView};

/// Cards are in sorted order throughout: by rank from the Ace up, then clubs, diamonds, hearts,
/// spades.
///
/// | Indices | Actions |
/// |---|---|
/// | 0-668 | `play`: 223 × the slot, plus the play's number |
/// | 669-708 | `discard` for each of the 40 cards |
/// | 709 | `jester` |
///
/// Plays 0-39 are the single cards. Plays 40-189 are each Ace with each later card. Plays 190-222
/// are the combos, in the order of their [masks](crate::CardSet::bits).
///
/// Version 1 of the tensor has 468 values from 0 to 1. A row of cards is indexed by
/// [`Card::index`](crate::Card::index).
///
/// | Part | Shape | Values |
/// |---|---|---|
/// | `hand` | 40 | 1 for each card in the hand |
/// | `discard` | 40 | 1 for each card in the discard pile |
/// | `tavern` | 3 × 52 | three rows by card, which are 0 unless it is in the Tavern: 1; the fewest cards that can lie above it ÷ 40; the most ÷ 40 |
/// | `monsters` | 52 | 1 for each card in the Monsters deck, the Stone included |
/// | `floor` | 3 × 55 | a row for each slot: 52 values with a 1 for its card; then its strength, health and attack, each ÷ 19 |
/// | `attack` | 4 | the floor's attack, its shield, what is owed and what is absorbed, each ÷ 57 and at most 1 |
/// | `flags` | 3 | whether it is Step 4; whether the Stone is held; whether it is the viewer's move |
/// | `jesters` | 1 | the Jesters left ÷ 2 |
/// | `sizes` | 4 | the number of cards in the hand ÷ 8, the discard pile ÷ 40, the Tavern ÷ 40 and the Monsters deck ÷ 27 |
/// | `rules` | 3 | whether it is Hard Mode; whether `shield` is `floor`; the starting Jesters ÷ 2 |
impl Encode for Stonefall {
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

    fn write_tensor(view: &StonefallView, tensor: &mut [f32]) -> Result<(), BufferError> {
        tensor::write(view, tensor)
    }
}
