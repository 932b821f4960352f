//! The list of legal actions.

use cards_core::{ActionList, CardSet};

use crate::floor::{FLOOR_SIZE, Targets};
use crate::play::Plays;
use crate::{Action, Table};

/// The legal actions of a position.
///
/// At Step 1 the plays come slot by slot: single cards, then pairs with an Ace, then combos. At
/// Step 4 come the discards. Cards are in sorted order, and `jester` is last.
#[derive(Clone, Copy)]
pub struct Actions {
    plays: Plays,
    /// The plays at each monster, or 0 at Step 4.
    plays_each: u8,
    targets: Targets,
    /// The actions other than `jester`.
    with_cards: u8,
    len: u8,
}

impl Actions {
    pub(crate) const NONE: Self = Self {
        plays: Plays::new(CardSet::EMPTY, 0),
        plays_each: 0,
        targets: Targets::NONE,
        with_cards: 0,
        len: 0,
    };

    #[inline]
    pub(crate) fn new(table: &Table) -> Self {
        let mut list = Self { plays: Plays::new(table.hand(), table.hand.len()), ..Self::NONE };
        if table.may_play().is_ok() {
            (list.plays_each, list.targets) = (list.plays.len(), table.floor.targets());
            list.with_cards = list.plays_each * list.targets.len();
        } else if table.may_discard().is_ok() {
            list.with_cards = table.hand.len();
        }
        list.len = list.with_cards + u8::from(table.may_use_jester().is_ok());
        list
    }

    #[inline]
    pub(crate) const fn has_jester(&self) -> bool {
        self.len > self.with_cards
    }

    #[inline]
    pub(crate) const fn discards(&self) -> CardSet {
        if self.plays_each == 0 && self.with_cards > 0 { self.plays.hand } else { CardSet::EMPTY }
    }

    /// The cards that plays can be made of, and whether each slot can be played at.
    #[inline]
    pub(crate) fn plays(&self) -> (CardSet, [bool; FLOOR_SIZE]) {
        let mut slots = [false; FLOOR_SIZE];
        (0..self.targets.len()).for_each(|target| slots[self.targets.get(target).index()] = true);
        (if self.plays_each > 0 { self.plays.hand } else { CardSet::EMPTY }, slots)
    }
}

impl ActionList<Action> for Actions {
    #[inline]
    fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Action> {
        if index >= self.with_cards.into() {
            return (index < self.len()).then_some(Action::Jester);
        }
        let index = index as u8;
        if self.plays_each == 0 {
            return self.plays.card(index).map(Action::Discard);
        }
        // Cheaper than dividing.
        let target = u8::from(index >= self.plays_each) + u8::from(index >= 2 * self.plays_each);
        let cards = self.plays.get(index - target * self.plays_each)?;
        Some(Action::Play { cards, at: self.targets.get(target) })
    }
}

cards_core::impl_action_list!(Actions, Action);
