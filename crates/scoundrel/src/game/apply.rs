//! The moves. Each checks all its rules before it changes anything, so a refusal changes nothing.

use cards_core::Card;
use cards_core::chance::shuffle;

use super::Scoundrel;
use super::table::MAX_HEALTH;
use crate::card::{Role, value};
use crate::effect::{Effect, Event};
use crate::error::Error;
use crate::room::Room;
use crate::rules::FleeOrder;

impl Scoundrel {
    /// A weapon replaces the one that the player had.
    #[inline]
    pub(super) fn equip(&mut self, weapon: Card) -> Result<Event, Error> {
        self.table.room = self.room_without(weapon, Role::Weapon)?;
        self.table.equip(weapon);
        Ok(Event::Equipped { weapon })
    }

    /// A room's first potion restores its value, up to full health. Any other is wasted.
    #[inline]
    pub(super) fn drink(&mut self, potion: Card) -> Result<Event, Error> {
        self.table.room = self.room_without(potion, Role::Potion)?;
        let table = &mut self.table;
        let missing_health = (MAX_HEALTH - table.health) as u8;
        let healed = if table.potion_used { 0 } else { value(potion).min(missing_health) };
        table.health += healed as i8;
        table.potion_used = true;

        let was_the_last_card = table.room.is_empty() && self.dungeon.is_empty();
        if was_the_last_card && table.health == MAX_HEALTH {
            table.bonus = value(potion);
        }
        Ok(Event::Drank { potion, healed })
    }

    /// With bare hands, the player loses the monster's whole value.
    #[inline]
    pub(super) fn fight_bare(&mut self, monster: Card) -> Result<Event, Error> {
        self.table.room = self.room_without(monster, Role::Monster)?;
        let damage = value(monster);
        self.table.health -= damage as i8;
        Ok(Event::Fought { monster, weapon: None, damage })
    }

    /// With a weapon, the player loses only what exceeds its value. The monster is its last kill.
    #[inline]
    pub(super) fn fight_armed(&mut self, monster: Card) -> Result<Event, Error> {
        let room = self.room_without(monster, Role::Monster)?;
        let weapon = self.table.weapon_against(monster)?;
        let damage = value(monster).saturating_sub(value(weapon));
        self.table.room = room;
        self.table.health -= damage as i8;
        self.table.record_kill(monster);
        Ok(Event::Fought { monster, weapon: Some(weapon), damage })
    }

    /// The room goes under the dungeon, and the player faces a new one.
    ///
    /// A follower makes the two halves separately, and is told the new cards between them.
    // Out of line, so that the shuffle's code doesn't slow the common moves.
    #[inline(never)]
    pub(super) fn flee(&mut self) -> Result<Effect, Error> {
        self.put_room_under()?;
        Ok(self.begin_room_after_fleeing())
    }

    /// The first half of fleeing, which leaves the table without a room.
    #[inline]
    pub(crate) fn put_room_under(&mut self) -> Result<(), Error> {
        const ALWAYS_FITS: &str = "the dungeon has room for every card in the game";

        self.table.check_may_flee(self.dungeon.len())?;
        let mut cards = self.table.room.all_four().ok_or(Error::FleeFromTouchedRoom)?;
        match self.table.rules.flee_order {
            FleeOrder::Shuffled => {
                shuffle(&mut self.chance.next_event(), &mut cards);
                self.dungeon.put_under(&cards).expect(ALWAYS_FITS);
            }
            FleeOrder::Kept => {
                // Each card becomes a group of its own, since the player knows their order.
                for card in cards {
                    self.dungeon.put_under(&[card]).expect(ALWAYS_FITS);
                }
            }
        }
        self.table.room = Room::EMPTY;
        Ok(())
    }

    /// Lays the room out as `room`, which must have the same cards. It is no move: a follower needs
    /// it for a real table, where cards may be picked up in any order.
    pub(crate) fn rearrange_room(&mut self, room: Room) {
        debug_assert_eq!(room.cards(), self.table.room.cards());
        self.table.room = room;
    }

    /// The second half of fleeing.
    #[inline]
    pub(crate) fn begin_room_after_fleeing(&mut self) -> Effect {
        let room = self.begin_room();
        self.table.fled = true;
        Effect { event: Event::Fled, health: self.table.health, new_room: Some(room) }
    }

    /// The player leaves an optional fourth card for the next room.
    #[inline]
    pub(super) fn move_on(&mut self) -> Result<Effect, Error> {
        self.table.check_may_move_on(self.dungeon.len())?;
        let room = self.begin_room();
        Ok(Effect { event: Event::MovedOn, health: self.table.health, new_room: Some(room) })
    }

    /// Deals a new room, behind any card that is left from the old one, and returns it.
    #[inline]
    pub(crate) fn begin_room(&mut self) -> Room {
        self.table.room = self.table.room.filled(|| self.dungeon.draw());
        self.table.potion_used = false;
        self.table.fled = false;
        self.table.room
    }

    /// The room as it would be without `card`, which has to be there and have the `needed` role.
    #[inline]
    fn room_without(&self, card: Card, needed: Role) -> Result<Room, Error> {
        let room = self.table.room.without(card).ok_or(Error::NotInRoom(card))?;
        if Role::of(card) != needed {
            return Err(Error::WrongRole { card, needed });
        }
        Ok(room)
    }
}
