//! Starting a game from a list of cards.

use cards_core::Absence;
use cards_core::Card;

use super::Scoundrel;
use super::setup::SetupError;
use crate::card::DECK;
use crate::rules::Rules;

impl Scoundrel {
    /// The game that starts with all 44 `cards`, top first. `seed` shuffles the rooms that are fled.
    ///
    /// ```
    /// use scoundrel::{Card, DECK, Rules, Scoundrel};
    ///
    /// let cards: Vec<Card> = DECK.iter().rev().collect();
    /// let game = Scoundrel::from_deal(Rules::default(), &cards, 0)?;
    /// assert_eq!(game.room().to_string(), "KS KC QS QC");
    ///
    /// let error = Scoundrel::from_deal(Rules::default(), &cards[1..], 0).unwrap_err();
    /// assert_eq!(error.to_string(), "KS is missing: a deal has all 44 cards");
    /// # Ok::<(), scoundrel::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If a card is missing, is there twice, or isn't in the game.
    pub fn from_deal(rules: Rules, cards: &[Card], seed: u64) -> Result<Self, SetupError> {
        let mut game = Self::undealt(rules, seed);
        match game.dungeon.stack(cards, DECK) {
            Ok(()) => {}
            Err((card, Absence::Twice)) => return Err(SetupError::CardTwice(card)),
            Err((card, _)) => return Err(SetupError::NotInGame(card)),
        }
        // `cards` are now on top, so any card under them was left out of the list.
        if let Some(&card) = game.dungeon().get(cards.len()) {
            return Err(SetupError::CardMissing(card));
        }
        game.begin_room();
        Ok(game)
    }
}
