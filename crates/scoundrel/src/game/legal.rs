//! The list of legal actions.

use cards_core::ActionList;

use super::table::Table;
use crate::action::Action;
use crate::bits::BitList;
use crate::room::Room;

// The bits of an action list's mask. Bits 0 to 3 take the card at that place without the weapon.
/// The first of four bits, one for each place, that fight the card there with the weapon.
const FIRST_ARMED_BIT: usize = Room::SIZE;
const FLEE_BIT: usize = FIRST_ARMED_BIT + Room::SIZE;
const NEXT_BIT: usize = FLEE_BIT + 1;
const _: () = assert!(NEXT_BIT < BitList::BITS);

/// The legal actions of a position.
///
/// The list begins with one action for each card, in room order: `equip`, `drink` or
/// `fight … bare`. The armed fights follow, and then `flee` or `next`.
#[derive(Clone, Copy)]
pub struct Actions {
    room: Room,
    /// A set bit for each legal action, in the list's order.
    mask: u16,
}

impl Actions {
    pub(super) const NONE: Self = Self { room: Room::EMPTY, mask: 0 };

    #[inline]
    pub(super) fn new(table: &Table, dungeon_len: usize) -> Self {
        if table.is_over() {
            return Self::NONE;
        }
        let room = table.room;
        let unarmed = usize::from(room.places());
        let armed = usize::from(room.places_in(table.monsters_within_reach()));
        let flee = usize::from(table.check_may_flee(dungeon_len).is_ok());
        let next = usize::from(table.check_may_move_on(dungeon_len).is_ok());
        let mask = unarmed | armed << FIRST_ARMED_BIT | flee << FLEE_BIT | next << NEXT_BIT;
        Self { room, mask: mask as u16 }
    }

    /// The cards that can be taken without the weapon.
    #[inline]
    pub(crate) const fn room(&self) -> Room {
        self.room
    }

    /// Whether the list has an armed fight against the card at `place` in the room.
    #[inline]
    pub(crate) const fn has_armed_fight(&self, place: usize) -> bool {
        self.has_bit(FIRST_ARMED_BIT + place)
    }

    #[inline]
    pub(crate) const fn has_flee(&self) -> bool {
        self.has_bit(FLEE_BIT)
    }

    #[inline]
    pub(crate) const fn has_next(&self) -> bool {
        self.has_bit(NEXT_BIT)
    }

    #[inline]
    const fn has_bit(&self, bit: usize) -> bool {
        self.mask >> bit & 1 == 1
    }

    #[inline]
    fn set_bits(&self) -> BitList {
        BitList::of(usize::from(self.mask))
    }
}

impl ActionList<Action> for Actions {
    #[inline]
    fn len(&self) -> usize {
        self.set_bits().len()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Action> {
        let bit = self.set_bits().get(index)?;
        match bit {
            0..FIRST_ARMED_BIT => self.room.get(bit).map(Action::unarmed),
            FIRST_ARMED_BIT..FLEE_BIT => {
                self.room.get(bit - FIRST_ARMED_BIT).map(Action::FightArmed)
            }
            FLEE_BIT => Some(Action::Flee),
            _ => Some(Action::Next),
        }
    }
}

cards_core::impl_action_list!(Actions, Action);
