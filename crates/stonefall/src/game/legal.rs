//! The list of legal actions.

use cards_core::{ActionList, CardSet};

use super::play_list::PlayList;
use super::table::Table;
use crate::action::Action;
use crate::slot::{FLOOR_SIZE, SlotList};

/// The legal actions of a position.
///
/// At Step 1 the plays come slot by slot: single cards, then pairs with an Ace, then combos. At
/// Step 4 come the discards. Cards are in sorted order, and `jester` is last.
#[derive(Clone, Copy)]
pub struct Actions {
    plays: PlayList,
    /// How many plays there are at each monster. It is 0 at Step 4.
    plays_per_target: u8,
    /// The slots that can be played at.
    targets: SlotList,
    /// How many plays or discards there are: every action but `jester`.
    card_move_count: u8,
    len: u8,
}

impl Actions {
    pub(super) const NONE: Self = Self {
        plays: PlayList::new(CardSet::EMPTY, 0),
        plays_per_target: 0,
        targets: SlotList::EMPTY,
        card_move_count: 0,
        len: 0,
    };

    #[inline]
    pub(super) fn new(table: &Table) -> Self {
        let plays = PlayList::new(table.hand(), table.hand.len());
        let mut list = Self { plays, ..Self::NONE };
        if table.check_may_play().is_ok() {
            list.plays_per_target = list.plays.len();
            list.targets = table.floor.targets();
            list.card_move_count = list.plays_per_target * list.targets.len();
        } else if table.check_may_discard().is_ok() {
            list.card_move_count = table.hand.len();
        }
        list.len = list.card_move_count + u8::from(table.check_may_use_jester().is_ok());
        list
    }

    #[inline]
    pub(crate) const fn has_jester(&self) -> bool {
        self.len > self.card_move_count
    }

    /// The cards that can be discarded: the whole hand, or none.
    #[inline]
    pub(crate) const fn discardable_cards(&self) -> CardSet {
        let has_discards = !self.has_plays() && self.card_move_count > 0;
        if has_discards { self.plays.hand() } else { CardSet::EMPTY }
    }

    /// The cards that plays can be made of: the whole hand, or none.
    #[inline]
    pub(crate) const fn playable_cards(&self) -> CardSet {
        if self.has_plays() { self.plays.hand() } else { CardSet::EMPTY }
    }

    /// Whether each slot can be played at.
    #[inline]
    pub(crate) fn target_flags(&self) -> [bool; FLOOR_SIZE] {
        let mut is_target = [false; FLOOR_SIZE];
        for index in 0..self.targets.len() {
            is_target[self.targets.get(index).index()] = true;
        }
        is_target
    }

    #[inline]
    const fn has_plays(&self) -> bool {
        self.plays_per_target > 0
    }
}

impl ActionList<Action> for Actions {
    #[inline]
    fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Action> {
        if index >= self.card_move_count.into() {
            return if index < self.len() { Some(Action::Jester) } else { None };
        }
        let index = index as u8;
        if !self.has_plays() {
            return self.plays.card(index).map(Action::Discard);
        }
        // The target is `index / per_target`. It is at most 2, so comparing is enough, and quicker.
        let per_target = self.plays_per_target;
        let target = u8::from(index >= per_target) + u8::from(index >= 2 * per_target);
        let cards = self.plays.get(index - target * per_target)?;
        Some(Action::Play { cards, at: self.targets.get(target) })
    }
}

cards_core::impl_action_list!(Actions, Action);
