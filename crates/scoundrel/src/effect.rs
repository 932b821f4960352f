//! What a move did.

use alloc::vec::Vec;
use core::fmt;

use cards_core::Card;

use crate::room::Room;

/// What an action did. It prints as a line of narration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Effect {
    /// What the player did.
    pub event: Event,
    /// The player's health afterwards.
    pub health: i8,
    /// The room that began, if one did. A card that was carried over is its first.
    pub new_room: Option<Room>,
}

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// Took a weapon.
    #[non_exhaustive]
    Equipped {
        /// The new weapon.
        weapon: Card,
    },
    /// Took a potion.
    #[non_exhaustive]
    Drank {
        /// The potion.
        potion: Card,
        /// The health gained.
        healed: u8,
    },
    /// Fought a monster.
    #[non_exhaustive]
    Fought {
        /// The monster.
        monster: Card,
        /// The weapon, unless it was a fight with bare hands.
        weapon: Option<Card>,
        /// The health lost.
        damage: u8,
    },
    /// Fled the room.
    Fled,
    /// Left the fourth card for the next room.
    MovedOn,
}

impl Effect {
    /// The card that stayed on the table from `old_room`, where the move was made, for a new room.
    pub(crate) fn carried_over(&self, old_room: Room) -> Option<Card> {
        // A fled card may be in the new room too, but it has come back through the dungeon.
        if self.event == Event::Fled {
            return None;
        }
        let in_both_rooms = self.new_room?.cards() & old_room.cards();
        in_both_rooms.first()
    }

    /// The cards that came from the dungeon, in order. The move was made in `old_room`.
    pub(crate) fn turned_up(&self, old_room: Room) -> Vec<Card> {
        let Some(new_room) = self.new_room else { return Vec::new() };
        let carried_over = self.carried_over(old_room);
        new_room.iter().filter(|&card| Some(card) != carried_over).collect()
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let health = self.health;
        match self.event {
            Event::Equipped { weapon } => write!(f, "Equips {weapon}.")?,
            Event::Drank { potion, healed } => {
                write!(f, "Drinks {potion} and heals {healed}: health {health}.")?;
            }
            Event::Fought { monster, weapon: Some(weapon), damage } => {
                write!(f, "Fights {monster} with {weapon} and takes {damage}: health {health}.")?;
            }
            Event::Fought { monster, weapon: None, damage } => {
                write!(f, "Fights {monster} bare-handed and takes {damage}: health {health}.")?;
            }
            Event::Fled => f.write_str("Flees.")?,
            Event::MovedOn => f.write_str("Moves on.")?,
        }
        if let Some(room) = self.new_room {
            write!(f, " New room: {room}.")?;
        }
        Ok(())
    }
}
