//! The monsters that the player faces.

use core::fmt;

use cards_core::Card;

use crate::card::STONE;
use crate::monster::Monster;
use crate::rules::{Difficulty, Shield};
use crate::slot::{FLOOR_SIZE, Slot, SlotList};

/// Three slots, each with a monster or empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Floor {
    /// An empty slot holds [`Monster::ABSENT`].
    slots: [Monster; FLOOR_SIZE],
    /// The shield against the whole floor, under [`Shield::Floor`].
    shield: u8,
}

impl Floor {
    pub(crate) const EMPTY: Self = Self { slots: [Monster::ABSENT; FLOOR_SIZE], shield: 0 };

    #[inline]
    pub(crate) fn new(monsters: [Option<Monster>; FLOOR_SIZE], shield: u8) -> Self {
        Self { slots: monsters.map(|monster| monster.unwrap_or(Monster::ABSENT)), shield }
    }

    /// The floor that `cards` make when they are turned up. The Stone leaves its slot empty.
    #[inline]
    pub(crate) fn revealed(cards: [Card; FLOOR_SIZE], difficulty: Difficulty) -> Self {
        let slots =
            cards.map(
                |card| {
                    if card == STONE { Monster::ABSENT } else { Monster::new(card, difficulty) }
                },
            );
        Self { slots, shield: 0 }
    }

    /// The monster in `slot`, or `None` if the slot is empty.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Slot, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply("play 4C at 2".parse()?)?;
    /// assert_eq!(game.floor().get(Slot::ALL[2]), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn get(&self, slot: Slot) -> Option<Monster> {
        let monster = self.slots[slot.index()];
        if monster.is_alive() { Some(monster) } else { None }
    }

    /// The monsters, with their slots.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// let healths: Vec<u8> = game.floor().iter().map(|(_, monster)| monster.health()).collect();
    /// assert_eq!(healths, [5, 6, 7]);
    /// ```
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Slot, Monster)> + Clone {
        Slot::ALL.into_iter().filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    /// Whether no monster is left. A cleared floor is replaced at once, so this means a won game.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.health() == 0
    }

    /// The sum of the monsters' remaining health.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert_eq!(game.floor().health(), 5 + 6 + 7);
    /// ```
    #[inline]
    pub fn health(&self) -> u8 {
        self.slots.iter().map(|monster| monster.health()).sum()
    }

    /// The sum of the monsters' attacks, after every shield.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply("play 7S at 2".parse()?)?;
    /// assert_eq!(game.floor().attack(), 5 + 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn attack(&self) -> u8 {
        let total: u8 = self.slots.iter().map(|monster| monster.attack()).sum();
        total.saturating_sub(self.shield)
    }

    /// The shield against the whole floor, which is 0 unless the rules have [`Shield::Floor`].
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Shield, Stonefall};
    /// let mut game = Stonefall::new(Rules::default().with_shield(Shield::Floor), 42);
    /// game.apply("play 7S at 2".parse()?)?;
    /// assert_eq!(game.floor().shield(), 7);
    /// assert_eq!(game.floor().attack(), 5 + 6 - 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn shield(&self) -> u8 {
        self.shield
    }

    /// The slots with a monster.
    #[inline]
    pub(crate) fn targets(&self) -> SlotList {
        SlotList::new(self.slots.map(Monster::is_alive))
    }

    /// Adds the shield of spades that were played at `slot`, where this `kind` of shield goes.
    #[inline]
    pub(crate) fn add_shield(&mut self, kind: Shield, slot: Slot, amount: u8) {
        let target = &mut self.slots[slot.index()];
        match kind {
            Shield::Target => target.add_shield(amount),
            Shield::Floor => self.shield = self.shield.saturating_add(amount),
        }
    }

    /// Damages the monster in `slot`, and returns whether that defeated it.
    #[inline]
    pub(crate) fn strike(&mut self, slot: Slot, damage: u8) -> bool {
        self.slots[slot.index()].take_damage(damage)
    }
}

impl fmt::Debug for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slots = Slot::ALL.map(|slot| self.get(slot));
        f.debug_struct("Floor").field("slots", &slots).field("shield", &self.shield).finish()
    }
}
