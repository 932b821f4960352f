//! Each action's index, and the mask of the legal ones.

use cards_core::BufferError;

use crate::action::{Action, Take};
use crate::card::DECK_SIZE;
use crate::game::Actions;
use crate::set::LONGEST_SET;

/// A hand could hold the whole deck, so each kind of move has an index for this many positions.
const POSITIONS: usize = DECK_SIZE;
/// How many Scouts there are, and also how many Scout & Shows.
const TAKE_COUNT: usize = Take::WAYS * POSITIONS;

const KEEP: usize = 0;
const FLIP: usize = 1;
const FIRST_SHOW: usize = 2;
const FIRST_SCOUT: usize = first_show_of_size(LONGEST_SET as usize + 1);
const FIRST_SCOUT_AND_SHOW: usize = FIRST_SCOUT + TAKE_COUNT;
pub(super) const ACTION_COUNT: usize = FIRST_SCOUT_AND_SHOW + TAKE_COUNT;

/// The index of the Show of `size` cards from position 0.
const fn first_show_of_size(size: usize) -> usize {
    // Before it come 45 Shows of one card, 44 of two, and so on: an arithmetic series.
    let terms = size - 1;
    let first_term = POSITIONS;
    let last_term = POSITIONS + 2 - size;
    FIRST_SHOW + terms * (first_term + last_term) / 2
}

/// The index of `action`, unless no hand could have its positions.
#[inline]
pub(super) fn index_of(action: Action) -> Option<usize> {
    match action {
        Action::Keep => Some(KEEP),
        Action::Flip => Some(FLIP),
        Action::Show { first, last } => {
            let size = last.index().checked_sub(first.index())? + 1;
            if size > LONGEST_SET.into() || last.index() >= POSITIONS {
                return None;
            }
            Some(first_show_of_size(size) + first.index())
        }
        Action::Scout(take) => Some(FIRST_SCOUT + offset_of(take)?),
        Action::ScoutAndShow(take) => Some(FIRST_SCOUT_AND_SHOW + offset_of(take)?),
    }
}

/// The action that has this `index`.
#[inline]
pub(super) fn action_at(index: usize) -> Option<Action> {
    match index {
        KEEP => Some(Action::Keep),
        FLIP => Some(Action::Flip),
        FIRST_SHOW..FIRST_SCOUT => show_at(index),
        FIRST_SCOUT..FIRST_SCOUT_AND_SHOW => Some(Action::Scout(take_at(index - FIRST_SCOUT))),
        FIRST_SCOUT_AND_SHOW..ACTION_COUNT => {
            Some(Action::ScoutAndShow(take_at(index - FIRST_SCOUT_AND_SHOW)))
        }
        _ => None,
    }
}

#[inline]
fn show_at(index: usize) -> Option<Action> {
    for size in (1..=LONGEST_SET).rev() {
        if let Some(first) = index.checked_sub(first_show_of_size(size.into())) {
            return Some(Action::show(first as u8, size));
        }
    }
    None
}

/// Where `take` lies among the Scouts, or among the Scout & Shows.
#[inline]
fn offset_of(take: Take) -> Option<usize> {
    let at = take.at.index();
    if at < POSITIONS { Some(take.way() * POSITIONS + at) } else { None }
}

/// The inverse of [`offset_of`].
#[inline]
fn take_at(offset: usize) -> Take {
    Take::from_way(offset / POSITIONS, (offset % POSITIONS) as u8)
}

/// Sets the flag of each of `actions`, and clears the others.
#[inline]
pub(super) fn write_mask(actions: &Actions, mask: &mut [bool]) -> Result<(), BufferError> {
    let mask: &mut [bool; ACTION_COUNT] = BufferError::cleared(mask)?;
    mask[KEEP..=FLIP].fill(actions.is_orienting);
    for shows in actions.shows_by_size() {
        for start in shows.starts.iter() {
            mask[first_show_of_size(shows.size.into()) + usize::from(start)] = true;
        }
    }
    for (way, gaps) in actions.gaps_by_way().enumerate() {
        let offset = way * POSITIONS;
        gaps.scout.write_flags(&mut mask[FIRST_SCOUT + offset..][..POSITIONS]);
        gaps.scout_and_show.write_flags(&mut mask[FIRST_SCOUT_AND_SHOW + offset..][..POSITIONS]);
    }
    Ok(())
}
