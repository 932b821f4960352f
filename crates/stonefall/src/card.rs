//! The two decks, and a Tavern card's value.

use cards_core::{Card, CardSet, Rank, Suit};

use crate::slot::FLOOR_SIZE;

/// How many cards a whole pack has, and so the length of a table indexed by [`Card::index`].
pub(crate) const PACK_SIZE: usize = 52;
/// How many cards the Tavern starts with.
pub(crate) const TAVERN_SIZE: usize = 40;
/// How many cards the Monsters deck starts with: the 26 monsters and the Stone.
pub(crate) const MONSTERS_DECK_SIZE: usize = 27;

/// How many floors the Monsters deck makes.
pub const FLOORS: usize = MONSTERS_DECK_SIZE / FLOOR_SIZE;

/// What an Ace from the Tavern is worth.
pub(crate) const ACE_VALUE: u8 = 1;

/// The most cards that a hand holds.
pub const HAND_LIMIT: usize = 8;

/// The player's 40 cards: Ace to 10 in every suit.
// Cards sort by rank from the Ace up, so these are the first 40 of a pack.
pub const TAVERN: CardSet = CardSet::from_bits((1 << TAVERN_SIZE) - 1);

/// The 26 monsters: the clubs and spades of a second pack.
pub const MONSTERS: CardSet =
    CardSet::from_bits(Suit::Clubs.cards().bits() | Suit::Spades.cards().bits());

/// The Stone, which is shuffled in with the monsters: that pack's Ace of diamonds.
pub const STONE: Card = Card::new(Rank::Ace, Suit::Diamonds);

/// The monsters and the Stone.
pub(crate) const MONSTERS_DECK: CardSet = CardSet::from_bits(MONSTERS.bits() | 1 << STONE.index());

/// The Tavern as it lies before the shuffle.
pub(crate) const SORTED_TAVERN: [Card; TAVERN_SIZE] = TAVERN.to_array().unwrap();
/// The Monsters deck as it lies before the shuffle.
pub(crate) const SORTED_MONSTERS_DECK: [Card; MONSTERS_DECK_SIZE] =
    MONSTERS_DECK.to_array().unwrap();

/// A Tavern card's value: its number, or 1 for an Ace. For a monster's, see
/// [`Difficulty::strength`](crate::Difficulty::strength).
///
/// ```
/// # use stonefall::value;
/// assert_eq!(value("AH".parse()?), 1);
/// assert_eq!(value("10S".parse()?), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub const fn value(card: Card) -> u8 {
    card.ace_low()
}
