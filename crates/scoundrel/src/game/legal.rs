//! The list of legal actions.

use cards_core::{ActionList, Card};

use crate::bits::bit_list::BitList;
use crate::{Action, Role, Room, Table};

// The choices are numbered: each place of the room without a weapon, and then these.
const ARMED: usize = Room::SIZE;
const FLEE: usize = ARMED + Room::SIZE;
const NEXT: usize = FLEE + 1;
const _: () = assert!(NEXT < BitList::BITS);

/// The legal actions of a position.
///
/// First comes one for each card in room order, a monster's being the fight with bare hands. The
/// armed fights follow, and then `flee` or `next`.
#[derive(Clone, Copy)]
pub struct Actions {
    pub(crate) room: Room,
    /// A bit for each choice.
    mask: u16,
}

impl Actions {
    pub(crate) const NONE: Self = Self { room: Room::EMPTY, mask: 0 };

    #[inline]
    pub(crate) fn new(table: &Table, dungeon_len: usize) -> Self {
        if table.is_over() {
            return Self::NONE;
        }
        let room = table.room;
        let mask = usize::from(room.places())
            | usize::from(room.places_in(table.within_reach())) << ARMED
            | usize::from(table.may_flee(dungeon_len).is_ok()) << FLEE
            | usize::from(table.may_move_on(dungeon_len).is_ok()) << NEXT;
        Self { room, mask: mask as u16 }
    }

    /// Whether each place's card can be fought armed, and whether one can flee, and move on.
    #[inline]
    pub(crate) fn flags(&self) -> [bool; Room::SIZE + 2] {
        core::array::from_fn(|place| self.mask >> (ARMED + place) & 1 == 1)
    }

    #[inline]
    fn choices(&self) -> BitList {
        BitList::of(self.mask.into())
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
        self.choices().len()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Action> {
        match self.choices().get(index)? {
            place @ ..ARMED => self.room.get(place).map(take),
            choice @ ..FLEE => self.room.get(choice - ARMED).map(Action::FightArmed),
            FLEE => Some(Action::Flee),
            _ => Some(Action::Next),
        }
    }
}

cards_core::impl_action_list!(Actions, Action);
