//! The list of legal actions.

use core::fmt;

use cards_core::{ActionIter, ActionList, Card};

use crate::{Action, Role, Room, Table};

// A mask of actions has four bits to take each card without a weapon, and then these.
const ARMED: usize = 4;
const FLEE: usize = 8;
const NEXT: usize = 9;

/// For each mask, its set bits in order as nibbles from the low end, and their count on top.
static BIT_LISTS: [u64; 1 << (NEXT + 1)] = {
    let mut lists = [0; 1 << (NEXT + 1)];
    let mut mask = 1;
    while mask < lists.len() {
        let rest: u64 = lists[mask & (mask - 1)];
        lists[mask] = ((rest >> 60) + 1) << 60 | rest << 4 | mask.trailing_zeros() as u64;
        mask += 1;
    }
    lists
};

/// The legal actions of a position.
///
/// First comes one for each card in room order, a monster's being the fight with bare hands. The
/// armed fights follow, and then `flee` or `next`.
#[derive(Clone, Copy)]
pub struct Actions {
    room: Room,
    /// An entry of `BIT_LISTS`.
    list: u64,
}

impl Actions {
    pub(crate) const NONE: Self = Self { room: Room::EMPTY, list: 0 };

    #[inline]
    pub(crate) fn new(table: &Table, dungeon_len: usize) -> Self {
        if table.is_over() {
            return Self::NONE;
        }
        let room = table.room;
        let mask = ((1 << room.len()) - 1)
            | usize::from(room.places_in(table.within_reach())) << ARMED
            | usize::from(table.may_flee(dungeon_len).is_ok()) << FLEE
            | usize::from(table.may_move_on(dungeon_len).is_ok()) << NEXT;
        Self { room, list: BIT_LISTS[mask % BIT_LISTS.len()] }
    }
}

/// The action that takes `card` without a weapon.
#[inline]
pub(crate) const fn take(card: Card) -> Action {
    // A table, because a branch on a random card's role can't be predicted.
    const TAKES: [Action; 52] = {
        let (mut takes, mut index) = ([Action::Next; 52], 0);
        while let Some(card) = Card::from_index(index) {
            takes[index] = match Role::of(card) {
                Role::Monster => Action::FightBare(card),
                Role::Weapon => Action::Equip(card),
                Role::Potion => Action::Drink(card),
            };
            index += 1;
        }
        takes
    };
    TAKES[card.index()]
}

impl ActionList<Action> for Actions {
    #[inline]
    fn len(&self) -> usize {
        (self.list >> 60) as usize
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Action> {
        if index >= self.len() {
            return None;
        }
        match (self.list >> (4 * index)) as usize % 16 {
            place @ ..ARMED => self.room.get(place).map(take),
            bit @ ..FLEE => self.room.get(bit - ARMED).map(Action::FightArmed),
            FLEE => Some(Action::Flee),
            _ => Some(Action::Next),
        }
    }
}

impl IntoIterator for Actions {
    type Item = Action;
    type IntoIter = ActionIter<Self, Action>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        ActionIter::new(self)
    }
}

impl fmt::Debug for Actions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
