//! A monster on the floor.

use core::fmt;
use core::hint::select_unpredictable;

use cards_core::Card;
use cards_core::notation::pad;

use crate::card::STONE;
use crate::rules::Difficulty;

/// A living monster on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Monster {
    card: Card,
    strength: u8,
    health: u8,
    attack: u8,
}

impl Monster {
    /// What an empty slot holds. Its numbers are 0, so a floor's sums need no branches. Its card is
    /// never read.
    pub(crate) const ABSENT: Self = Self { card: STONE, strength: 0, health: 0, attack: 0 };

    /// The monster as it is revealed, with no damage and no shield.
    #[inline]
    pub(crate) const fn new(card: Card, difficulty: Difficulty) -> Self {
        let strength = difficulty.strength(card);
        Self { card, strength, health: strength, attack: strength }
    }

    /// The monster with this `damage` and `shield`, or `None` if the damage would have defeated it
    /// or the shield is more than its attack.
    pub(crate) const fn wounded(
        card: Card,
        difficulty: Difficulty,
        damage: u8,
        shield: u8,
    ) -> Option<Self> {
        let strength = difficulty.strength(card);
        if damage >= strength || shield > strength {
            return None;
        }
        Some(Self { card, strength, health: strength - damage, attack: strength - shield })
    }

    /// The monster's card.
    #[inline]
    pub const fn card(self) -> Card {
        self.card
    }

    /// The monster's full attack, which is also its full health.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Slot, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// let monster = game.floor().get(Slot::ALL[2]).unwrap();
    /// assert_eq!(monster.card(), "7C".parse()?);
    /// assert_eq!(monster.strength(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn strength(self) -> u8 {
        self.strength
    }

    /// The damage that the monster can still take: its strength less its damage.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Slot, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply("play 4H at 2".parse()?)?;
    /// let monster = game.floor().get(Slot::ALL[2]).unwrap();
    /// assert_eq!(monster.damage(), 4);
    /// assert_eq!(monster.health(), 7 - 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn health(self) -> u8 {
        self.health
    }

    /// What the monster attacks with: its strength less its shield.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Slot, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply("play 5S at 2".parse()?)?;
    /// let monster = game.floor().get(Slot::ALL[2]).unwrap();
    /// assert_eq!(monster.shield(), 5);
    /// assert_eq!(monster.attack(), 7 - 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn attack(self) -> u8 {
        self.attack
    }

    /// The damage that the monster has taken.
    #[inline]
    pub const fn damage(self) -> u8 {
        self.strength - self.health
    }

    /// How far spades have lowered the monster's attack.
    #[inline]
    pub const fn shield(self) -> u8 {
        self.strength - self.attack
    }

    /// Whether this is a real monster, and not [`Self::ABSENT`].
    #[inline]
    pub(crate) const fn is_alive(self) -> bool {
        self.health > 0
    }

    /// Lowers the monster's attack by `amount`, down to 0.
    #[inline]
    pub(crate) const fn add_shield(&mut self, amount: u8) {
        self.attack = self.attack.saturating_sub(amount);
    }

    /// Deals `damage`, and returns whether that defeated the monster, which is then absent.
    #[inline]
    pub(crate) fn take_damage(&mut self, damage: u8) -> bool {
        let health = self.health.saturating_sub(damage);
        let is_defeated = health == 0;
        // Kills can't be predicted, so this chooses without a branch.
        *self = select_unpredictable(is_defeated, Self::ABSENT, Self { health, ..*self });
        is_defeated
    }
}

impl fmt::Display for Monster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} (health {}, attack {})", self.card, self.health, self.attack))
    }
}
