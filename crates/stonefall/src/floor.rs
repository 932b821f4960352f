//! The monsters that the player faces.

use core::fmt;

use cards_core::Card;
use cards_core::notation::pad;

use crate::{Difficulty, STONE, Shield};

pub(crate) const FLOOR_SIZE: usize = 3;

/// One of a floor's three places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Slot(u8);

impl Slot {
    /// Slots 0, 1 and 2.
    pub const ALL: [Self; FLOOR_SIZE] = [Self(0), Self(1), Self(2)];

    /// The slot with this number, if it is below 3.
    ///
    /// ```
    /// # use stonefall::Slot;
    /// assert_eq!((Slot::new(2), Slot::new(3)), (Some(Slot::ALL[2]), None));
    /// ```
    #[inline]
    pub const fn new(index: u8) -> Option<Self> {
        if index < FLOOR_SIZE as u8 { Some(Self(index)) } else { None }
    }

    /// The slot's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Some of the slots, as a list.
#[derive(Clone, Copy)]
pub(crate) struct Targets(
    /// Two bits for each slot's number from the low end, and their count in the top two.
    u8,
);

impl Targets {
    pub(crate) const NONE: Self = Self(0);
    const LEN_SHIFT: u8 = 2 * FLOOR_SIZE as u8;

    /// By a mask of the slots.
    const ALL: [Self; 1 << FLOOR_SIZE] = {
        let (mut all, mut mask) = ([Self::NONE; 1 << FLOOR_SIZE], 1);
        while mask < all.len() {
            let rest = all[mask & (mask - 1)];
            all[mask] = Self(
                (rest.len() + 1) << Self::LEN_SHIFT | rest.0 << 2 | mask.trailing_zeros() as u8,
            );
            mask += 1;
        }
        all
    };

    #[inline]
    fn new([first, second, third]: [bool; FLOOR_SIZE]) -> Self {
        Self::ALL[usize::from(first) | usize::from(second) << 1 | usize::from(third) << 2]
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        self.0 >> Self::LEN_SHIFT
    }

    /// The slot at `index`, which is below the length.
    #[inline]
    pub(crate) const fn get(self, index: u8) -> Slot {
        Slot(self.0 >> (2 * index) & 0b11)
    }
}

/// A living monster on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Monster {
    card: Card,
    strength: u8,
    health: u8,
    attack: u8,
}

impl Monster {
    /// Stands in an empty slot, so that the floor's sums need no branches.
    const NOBODY: Self = Self { card: STONE, strength: 0, health: 0, attack: 0 };

    /// The monster, unless `damage` has defeated it or `shield` is more than its attack.
    #[inline]
    pub(crate) fn new(card: Card, difficulty: Difficulty, damage: u8, shield: u8) -> Option<Self> {
        let strength = difficulty.strength(card);
        let health = strength.checked_sub(damage).filter(|&health| health > 0)?;
        Some(Self { card, strength, health, attack: strength.checked_sub(shield)? })
    }

    /// The monster's card.
    #[inline]
    pub const fn card(self) -> Card {
        self.card
    }

    /// Its full attack, which is also its full health.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Slot, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// let monster = game.floor().get(Slot::ALL[2]).unwrap();
    /// assert_eq!((monster.card(), monster.strength()), ("7C".parse()?, 7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn strength(self) -> u8 {
        self.strength
    }

    /// The damage that it can still take: its strength less its damage.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Slot, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply("play 4H at 2".parse()?)?;
    /// let monster = game.floor().get(Slot::ALL[2]).unwrap();
    /// assert_eq!((monster.damage(), monster.health()), (4, 7 - 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn health(self) -> u8 {
        self.health
    }

    /// What it attacks with: its strength less its shield.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Slot, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply("play 5S at 2".parse()?)?;
    /// let monster = game.floor().get(Slot::ALL[2]).unwrap();
    /// assert_eq!((monster.shield(), monster.attack()), (5, 7 - 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn attack(self) -> u8 {
        self.attack
    }

    /// The damage that it has taken.
    #[inline]
    pub const fn damage(self) -> u8 {
        self.strength - self.health
    }

    /// How far spades have lowered its attack.
    #[inline]
    pub const fn shield(self) -> u8 {
        self.strength - self.attack
    }
}

impl fmt::Display for Monster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} (health {}, attack {})", self.card, self.health, self.attack))
    }
}

/// Three slots, each with a monster or empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Floor {
    slots: [Monster; FLOOR_SIZE],
    shield: u8,
}

impl Floor {
    #[inline]
    pub(crate) fn new(monsters: [Option<Monster>; FLOOR_SIZE], shield: u8) -> Self {
        Self { slots: monsters.map(|monster| monster.unwrap_or(Monster::NOBODY)), shield }
    }

    /// The monster in `slot`.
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
        Some(self.slots[slot.index()]).filter(|monster| monster.health > 0)
    }

    /// The monsters, with their slots.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert!(game.floor().iter().map(|(_, monster)| monster.health()).eq([5, 6, 7]));
    /// ```
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Slot, Monster)> + Clone {
        Slot::ALL.into_iter().filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    /// Whether no monster is left, which is so only in a won game.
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
        self.slots.iter().map(|monster| monster.health).sum()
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
        self.slots.iter().map(|monster| monster.attack).sum::<u8>().saturating_sub(self.shield)
    }

    /// The shield against the whole floor, which is 0 unless the rules have [`Shield::Floor`].
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Shield, Stonefall};
    /// let mut game = Stonefall::new(Rules::default().with_shield(Shield::Floor), 42);
    /// game.apply("play 7S at 2".parse()?)?;
    /// assert_eq!((game.floor().shield(), game.floor().attack()), (7, 5 + 6 - 7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn shield(&self) -> u8 {
        self.shield
    }

    /// The slots with a monster.
    #[inline]
    pub(crate) fn targets(&self) -> Targets {
        Targets::new(self.slots.map(|monster| monster.health > 0))
    }

    #[inline]
    pub(crate) fn add_shield(&mut self, kind: Shield, slot: Slot, amount: u8) {
        let monster = &mut self.slots[slot.index()];
        match kind {
            Shield::Target => monster.attack = monster.attack.saturating_sub(amount),
            Shield::Floor => self.shield = self.shield.saturating_add(amount),
        }
    }

    /// Damages the monster in `slot`, and says whether that defeated it.
    #[inline]
    pub(crate) fn strike(&mut self, slot: Slot, damage: u8) -> bool {
        let monster = &mut self.slots[slot.index()];
        let health = monster.health.saturating_sub(damage);
        *monster = core::hint::select_unpredictable(
            health == 0,
            Monster::NOBODY,
            Monster { health, ..*monster },
        );
        health == 0
    }
}

impl fmt::Debug for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slots = Slot::ALL.map(|slot| self.get(slot));
        f.debug_struct("Floor").field("slots", &slots).field("shield", &self.shield).finish()
    }
}

#[test]
fn targets_are_a_vec_of_slots() {
    for mask in 0..8 {
        let is_in = |slot: &Slot| mask >> slot.index() & 1 == 1;
        let plain: alloc::vec::Vec<Slot> = Slot::ALL.into_iter().filter(is_in).collect();
        let targets = Targets::new(Slot::ALL.each_ref().map(is_in));
        assert!((0..targets.len()).map(|index| targets.get(index)).eq(plain));
    }
}
