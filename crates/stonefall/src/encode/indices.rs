//! The index of each action. The indices are frozen, because trained agents depend on them.

use cards_core::BufferError;

use super::numbering::{PLAY_COUNT, PLAYS, for_each_play, play_number};
use crate::action::Action;
use crate::card::{SORTED_TAVERN, TAVERN, TAVERN_SIZE};
use crate::game::Actions;
use crate::play::attack_value;
use crate::slot::{FLOOR_SIZE, Slot};

// The indices begin with every play at slot 0, then at slot 1, and then at slot 2.
const FIRST_DISCARD: usize = FLOOR_SIZE * PLAY_COUNT;
const JESTER: usize = FIRST_DISCARD + TAVERN_SIZE;
pub(super) const ACTION_COUNT: usize = JESTER + 1;

/// The index of `action`, or `None` if no game allows it, as with `play 6C 6D at 0`.
#[inline]
pub(super) fn index_of(action: Action) -> Option<usize> {
    match action {
        Action::Play { cards, at } if attack_value(cards).is_ok() => {
            Some(at.index() * PLAY_COUNT + play_number(cards)?)
        }
        Action::Discard(card) if TAVERN.contains(card) => Some(FIRST_DISCARD + card.index()),
        Action::Play { .. } | Action::Discard(_) => None,
        Action::Jester => Some(JESTER),
    }
}

#[inline]
pub(super) fn action_at(index: usize) -> Option<Action> {
    match index {
        0..FIRST_DISCARD => {
            let cards = PLAYS[index % PLAY_COUNT];
            let at = Slot::ALL[index / PLAY_COUNT];
            Some(Action::Play { cards, at })
        }
        FIRST_DISCARD..JESTER => Some(Action::Discard(SORTED_TAVERN[index - FIRST_DISCARD])),
        JESTER => Some(Action::Jester),
        _ => None,
    }
}

/// Sets `mask` at the index of each of `actions`, and clears the rest.
#[inline]
pub(super) fn write_mask(actions: &Actions, mask: &mut [bool]) -> Result<(), BufferError> {
    let mask: &mut [bool; ACTION_COUNT] = BufferError::cleared(mask)?;
    mask[JESTER] = actions.has_jester();
    for card in actions.discardable_cards() {
        mask[FIRST_DISCARD + card.index()] = true;
    }
    let is_target = actions.target_flags();
    for_each_play(actions.playable_cards(), |number| {
        // Writing all three slots spares a branch on which of them have a monster.
        for slot in 0..FLOOR_SIZE {
            mask[slot * PLAY_COUNT + number] = is_target[slot];
        }
    });
    Ok(())
}
