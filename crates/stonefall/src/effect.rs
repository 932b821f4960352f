//! What a move did.

use core::fmt;

use cards_core::notation::Spaced;
use cards_core::{Card, CardSet};

use crate::card::STONE;
use crate::floor::Floor;
use crate::slot::{FLOOR_SIZE, Slot};

/// What an action did. It prints as a line of narration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Effect {
    /// What the player did.
    pub event: Event,
    /// The cards that came into the hand.
    pub drawn: CardSet,
    /// How much of the monsters' attack is still to be covered: 0 if the next step is Step 1.
    pub owed: u8,
}

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// Played cards at a monster.
    #[non_exhaustive]
    Played {
        /// The cards played.
        cards: CardSet,
        /// The monster's slot.
        at: Slot,
        /// The monster.
        monster: Card,
        /// The cards that hearts sent under the Tavern.
        healed: CardSet,
        /// The shield that spades gave, any excess included.
        shield: u8,
        /// The damage dealt, any excess included.
        damage: u8,
        /// Whether the monster was defeated.
        defeated: bool,
        /// The cards of the floor that was revealed, if one was. The Stone may be among them.
        new_floor: Option<[Card; FLOOR_SIZE]>,
    },
    /// Discarded a card against the monsters' attack.
    #[non_exhaustive]
    Discarded {
        /// The card that was discarded.
        card: Card,
    },
    /// Used a Jester.
    #[non_exhaustive]
    UsedJester {
        /// The hand that went to the discard pile.
        discarded: CardSet,
    },
}

impl Effect {
    /// The cards that hearts sent under the Tavern. Only a play has any.
    pub(crate) fn healed(&self) -> CardSet {
        match self.event {
            Event::Played { healed, .. } => healed,
            Event::Discarded { .. } | Event::UsedJester { .. } => CardSet::EMPTY,
        }
    }

    /// The cards of the floor that was revealed, if one was.
    pub(crate) fn new_floor(&self) -> Option<[Card; FLOOR_SIZE]> {
        match self.event {
            Event::Played { new_floor, .. } => new_floor,
            Event::Discarded { .. } | Event::UsedJester { .. } => None,
        }
    }

    /// Whether the move defeated the last monster of `old_floor`, the floor before the move.
    pub(crate) fn cleared_floor(&self, old_floor: &Floor) -> bool {
        let defeated = matches!(self.event, Event::Played { defeated: true, .. });
        defeated && old_floor.targets().len() == 1
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.event {
            Event::Played { cards, monster, shield, damage, defeated, .. } => {
                let verb = if defeated { "defeats" } else { "hits" };
                write!(f, "Plays {cards} and {verb} {monster} with {damage} damage.")?;
                // A defeated monster's shield goes with it. Under the `floor` option the shield may
                // stay, but an effect doesn't know the options, so it leaves that to the table.
                if shield > 0 && !defeated {
                    write!(f, " Shields {shield}.")?;
                }
            }
            Event::Discarded { card } => write!(f, "Discards {card}.")?,
            Event::UsedJester { .. } => f.write_str("Uses a Jester.")?,
        }
        if !self.healed().is_empty() {
            write!(f, " Heals {}.", self.healed())?;
        }
        if !self.drawn.is_empty() {
            write!(f, " Draws {}.", self.drawn)?;
        }
        if let Some(cards) = self.new_floor() {
            let stone = if cards.contains(&STONE) { ", with the Stone" } else { "" };
            write!(f, " New floor: {}{stone}.", Spaced(cards.iter()))?;
        }
        if self.owed > 0 {
            write!(f, " Must absorb {}.", self.owed)?;
        }
        Ok(())
    }
}
