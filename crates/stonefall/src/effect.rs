//! What a move did.

use core::fmt;

use cards_core::notation::Spaced;
use cards_core::{Card, CardSet};

use crate::floor::FLOOR_SIZE;
use crate::{STONE, Slot};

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
        /// The shield that spades gave, before any excess was lost.
        shield: u8,
        /// The damage dealt, before any excess was lost.
        damage: u8,
        /// Whether the monster was defeated.
        defeated: bool,
        /// The cards of the floor that was revealed, if one was. The Stone may be among them.
        new_floor: Option<[Card; FLOOR_SIZE]>,
    },
    /// Discarded a card against the monsters' attack.
    #[non_exhaustive]
    Discarded {
        /// The card.
        card: Card,
    },
    /// Used a Jester.
    #[non_exhaustive]
    UsedJester {
        /// The hand that went to the discard pile.
        discarded: CardSet,
    },
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let draws = |f: &mut fmt::Formatter<'_>| match self.drawn {
            CardSet::EMPTY => Ok(()),
            drawn => write!(f, " Draws {drawn}."),
        };
        match self.event {
            Event::Played {
                cards, monster, healed, shield, damage, defeated, new_floor, ..
            } => {
                let verb = if defeated { "defeats" } else { "hits" };
                write!(f, "Plays {cards} and {verb} {monster} with {damage} damage.")?;
                // Only under the `floor` option does a shield outlast its monster, and the table shows that.
                if shield > 0 && !defeated {
                    write!(f, " Shields {shield}.")?;
                }
                if !healed.is_empty() {
                    write!(f, " Heals {healed}.")?;
                }
                draws(f)?;
                if let Some(floor) = new_floor {
                    let stone = if floor.contains(&STONE) { ", with the Stone" } else { "" };
                    write!(f, " New floor: {}{stone}.", Spaced(floor.iter()))?;
                }
            }
            Event::Discarded { card } => write!(f, "Discards {card}.")?,
            Event::UsedJester { .. } => {
                f.write_str("Uses a Jester.")?;
                draws(f)?;
            }
        }
        if self.owed > 0 { write!(f, " Must absorb {}.", self.owed) } else { Ok(()) }
    }
}
