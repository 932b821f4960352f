//! Starting a game from a list of cards.

use cards_core::Absence;
use cards_core::{Card, CardSet, Deck};

use super::Stonefall;
use super::setup::SetupError;
use crate::card::{MONSTERS_DECK, MONSTERS_DECK_SIZE, TAVERN, TAVERN_SIZE};
use crate::rules::Rules;

impl Stonefall {
    /// The game that starts with these `cards`: the 27 of the Monsters deck and the 40 of the
    /// Tavern. Each deck is listed from its top, and either may come first. `seed` decides the heals.
    ///
    /// ```
    /// use stonefall::{Card, MONSTERS, Rules, STONE, Stonefall, TAVERN};
    ///
    /// let cards: Vec<Card> = MONSTERS.iter().chain([STONE]).chain(TAVERN).collect();
    /// let game = Stonefall::from_deal(Rules::default(), &cards, 0)?;
    /// assert_eq!(game.hand().to_string(), "AC AD AH AS 2C 2D 2H 2S");
    /// # Ok::<(), stonefall::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If a card is missing, is there twice, or isn't in its deck.
    pub fn from_deal(rules: Rules, cards: &[Card], seed: u64) -> Result<Self, SetupError> {
        let deal = Deal::split(cards);
        let mut game = Self::undealt(rules, seed);
        arrange(&mut game.monsters, deal.monsters, MONSTERS_DECK, SetupError::NotMonster)?;
        arrange(&mut game.tavern, deal.tavern, TAVERN, SetupError::NotTavernCard)?;
        game.begin();
        Ok(game)
    }
}

/// A list of cards, split into the two decks but not yet checked.
struct Deal<'a> {
    monsters: &'a [Card],
    tavern: &'a [Card],
}

impl<'a> Deal<'a> {
    fn split(cards: &'a [Card]) -> Self {
        if begins_with_the_tavern(cards) {
            let (tavern, monsters) = cards.split_at(TAVERN_SIZE.min(cards.len()));
            Self { monsters, tavern }
        } else {
            let (monsters, tavern) = cards.split_at(MONSTERS_DECK_SIZE.min(cards.len()));
            Self { monsters, tavern }
        }
    }
}

/// Tells which deck comes first, by how many of the first 27 cards can't be in the Monsters deck.
///
/// A Tavern has at least six such cards there. A Monsters deck has none, but a few are allowed for,
/// so that a mistyped card is what the error names.
fn begins_with_the_tavern(cards: &[Card]) -> bool {
    const MOST_MISTYPED_CARDS: usize = 4;

    let first_cards = cards.iter().take(MONSTERS_DECK_SIZE);
    let misfits = first_cards.filter(|&&card| !MONSTERS_DECK.contains(card)).count();
    misfits > MOST_MISTYPED_CARDS
}

/// Puts a full `deck` in the order of `cards`, which have to be exactly the cards of `pack`.
/// `not_in_pack` makes the error for any other card.
fn arrange<const N: usize>(
    deck: &mut Deck<N>,
    cards: &[Card],
    pack: CardSet,
    not_in_pack: fn(Card) -> SetupError,
) -> Result<(), SetupError> {
    match deck.stack(cards, pack) {
        Ok(()) => {}
        Err((card, Absence::Twice)) => return Err(SetupError::CardTwice(card)),
        Err((card, _)) => return Err(not_in_pack(card)),
    }
    // `cards` are now on top, so any card under them was left out of the list.
    if let Some(&card) = deck.cards().get(cards.len()) {
        return Err(SetupError::CardMissing(card));
    }
    Ok(())
}
