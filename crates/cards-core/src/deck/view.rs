//! What a player knows of a deck.

#[cfg(feature = "serde")]
use alloc::vec::Vec;
use core::fmt;

use rand::Rng;

use super::Deck;
use crate::CardSet;
use crate::chance::shuffle;

/// What a player knows of a [`Deck`]: the cards in each group, without their order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DeckView<const N: usize>(
    /// The deck with each group sorted, which hides its real order.
    Deck<N>,
);

impl<const N: usize> Deck<N> {
    /// What the player knows of the deck.
    ///
    /// ```
    /// # use cards_core::Deck;
    /// let mut deck = Deck::<3>::new(["9S".parse()?, "5D".parse()?, "2C".parse()?]);
    /// deck.draw();
    /// assert_eq!(deck.view().cards(), "2C 5D".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn view(&self) -> DeckView<N> {
        let mut sorted = *self;
        for group in self.groups() {
            let cards: CardSet = self.cards[group.clone()].iter().copied().collect();
            cards.write_to(&mut sorted.cards[group]);
        }
        DeckView(sorted)
    }
}

impl<const N: usize> DeckView<N> {
    /// How many cards are left.
    #[inline]
    pub const fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no card is left.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// All the cards that are left.
    #[inline]
    pub fn cards(&self) -> CardSet {
        self.0.cards().iter().copied().collect()
    }

    /// The groups, top first.
    ///
    /// ```
    /// # use cards_core::{CardSet, Game, Player};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply("flee".parse()?)?;
    /// let view = game.view(Player::FIRST);
    /// assert!(view.dungeon().groups().map(CardSet::len).eq([36, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn groups(&self) -> impl Iterator<Item = CardSet> + Clone {
        self.0.groups().map(|group| self.0.cards[group].iter().copied().collect())
    }

    /// One of the decks that have this view, each equally likely.
    ///
    /// ```
    /// # use cards_core::{Deck, generator};
    /// let mut deck = Deck::<3>::new(["9S".parse()?, "5D".parse()?, "2C".parse()?]);
    /// deck.draw();
    /// assert_eq!(deck.view().sample(&mut generator(7)).view(), deck.view());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Deck<N> {
        let mut deck = self.0;
        for group in self.0.groups() {
            shuffle(rng, &mut deck.cards[group]);
        }
        deck
    }
}

impl<const N: usize> fmt::Debug for DeckView<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.groups()).finish()
    }
}

impl<const N: usize> fmt::Display for DeckView<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut groups = self.groups();
        let Some(top) = groups.next() else { return f.write_str("-") };
        write!(f, "({top})")?;
        groups.try_for_each(|group| write!(f, " ({group})"))
    }
}

#[cfg(feature = "serde")]
impl<const N: usize> serde::Serialize for DeckView<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Binary formats need the length first.
        serializer.collect_seq(self.groups().collect::<Vec<CardSet>>())
    }
}

#[cfg(feature = "serde")]
impl<'de, const N: usize> serde::Deserialize<'de> for DeckView<N> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut cards = Vec::new();
        let mut sizes = Vec::new();
        crate::stored::read_each(deserializer, N, |group: CardSet| {
            cards.extend(group);
            sizes.push(group.len() as u8);
            Ok(())
        })?;
        Deck::with_groups(&cards, &sizes).map(Self).map_err(serde::de::Error::custom)
    }
}
