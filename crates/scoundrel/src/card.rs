//! The deck, and each card's role and value.

use core::fmt;

use cards_core::{Card, CardSet, Suit};

/// How many cards a whole pack has, and so the length of a table indexed by [`Card::index`].
pub(crate) const PACK_SIZE: usize = 52;
/// How many of those cards are in the game.
pub(crate) const DECK_SIZE: usize = 44;

/// The value of an Ace, the strongest monster.
pub(crate) const MAX_MONSTER_VALUE: u8 = 14;
/// The value of the best weapon, and of the best potion.
pub(crate) const MAX_RED_VALUE: u8 = 10;

/// The game's 44 cards: a pack without its red Aces and red face cards.
pub const DECK: CardSet = CardSet::from_bits(
    Role::Monster.cards().bits() | Role::Weapon.cards().bits() | Role::Potion.cards().bits(),
);

/// The deck as it lies before the shuffle.
pub(crate) const SORTED_DECK: [Card; DECK_SIZE] = DECK.to_array().unwrap();

/// What a card is in the dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum Role {
    /// A club or a spade.
    Monster,
    /// A diamond.
    Weapon,
    /// A heart.
    Potion,
}

impl Role {
    /// The role of `card`'s suit.
    ///
    /// ```
    /// # use scoundrel::Role;
    /// assert_eq!(Role::of("7D".parse()?), Role::Weapon);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn of(card: Card) -> Self {
        match card.suit() {
            Suit::Clubs | Suit::Spades => Self::Monster,
            Suit::Diamonds => Self::Weapon,
            Suit::Hearts => Self::Potion,
        }
    }

    /// The cards of the [`DECK`] that have this role.
    ///
    /// ```
    /// # use scoundrel::Role;
    /// assert_eq!(Role::Monster.cards().len(), 26);
    /// assert_eq!(Role::Potion.cards().len(), 9);
    /// ```
    #[inline]
    pub const fn cards(self) -> CardSet {
        const TWO_TO_TEN: CardSet = worth_at_most(MAX_RED_VALUE);
        CardSet::from_bits(match self {
            Self::Monster => Suit::Clubs.cards().bits() | Suit::Spades.cards().bits(),
            Self::Weapon => Suit::Diamonds.cards().bits() & TWO_TO_TEN.bits(),
            Self::Potion => Suit::Hearts.cards().bits() & TWO_TO_TEN.bits(),
        })
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Monster => "monster",
            Self::Weapon => "weapon",
            Self::Potion => "potion",
        })
    }
}

/// A card's value: its number, or 11 for a Jack, 12 for a Queen, 13 for a King and 14 for an Ace.
///
/// ```
/// # use scoundrel::value;
/// assert_eq!(value("AS".parse()?), 14);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub const fn value(card: Card) -> u8 {
    card.ace_high()
}

/// The sum of the values of the monsters among `cards`.
#[inline]
pub(crate) fn total_monster_value(cards: CardSet) -> i32 {
    let monsters = cards & Role::Monster.cards();
    monsters.iter().map(|monster| i32::from(value(monster))).sum()
}

/// The cards of a whole pack whose value is `limit` or less.
pub(crate) const fn worth_at_most(limit: u8) -> CardSet {
    let mut bits = 0;
    let mut index = 0;
    while let Some(card) = Card::from_index(index) {
        if value(card) <= limit {
            bits |= 1 << index;
        }
        index += 1;
    }
    CardSet::from_bits(bits)
}
