//! The two decks.

use cards_core::{Card, CardSet, Rank, Suit};

pub(crate) const TAVERN_SIZE: usize = 40;
/// The 26 monsters and the Stone.
pub(crate) const MONSTERS_SIZE: usize = 27;

/// The most cards that a hand holds.
pub const HAND_LIMIT: usize = 8;

/// The player's 40 cards: Ace to 10 in every suit.
pub const TAVERN: CardSet = CardSet::from_bits((1 << TAVERN_SIZE) - 1);

/// The 26 monsters: the clubs and spades of a second pack.
pub const MONSTERS: CardSet =
    CardSet::from_bits(Suit::Clubs.cards().bits() | Suit::Spades.cards().bits());

/// The Stone, which is shuffled in with the monsters: that pack's Ace of diamonds.
pub const STONE: Card = Card::new(Rank::Ace, Suit::Diamonds);

/// The monsters and the Stone.
pub(crate) const MONSTERS_DECK: CardSet = CardSet::from_bits(MONSTERS.bits() | 1 << STONE.index());

// The decks as they lie before the shuffle.
pub(crate) const SORTED_TAVERN: [Card; TAVERN_SIZE] = TAVERN.to_array().unwrap();
pub(crate) const SORTED_MONSTERS: [Card; MONSTERS_SIZE] = MONSTERS_DECK.to_array().unwrap();

/// A Tavern card's value: its number, or 1 for an Ace. For a monster's, see
/// [`Difficulty::strength`](crate::Difficulty::strength).
///
/// ```
/// # use stonefall::value;
/// assert_eq!((value("AH".parse()?), value("10S".parse()?)), (1, 10));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub const fn value(card: Card) -> u8 {
    card.ace_low()
}
