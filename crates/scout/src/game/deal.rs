//! A deal given as a list of cards.

use core::iter::repeat_n;

use cards_core::Game;

use crate::bits::planes::Planes;
use crate::hand::hands::Hands;
use crate::{Card, CardSet, Rules, Scout, SetupError};

impl Scout {
    /// The match whose first round has these `cards`, each the way up that it is dealt: seat 0's hand
    /// from the left, then seat 1's, and so on, and then two players' reserve. `seed` deals the later rounds.
    ///
    /// ```
    /// use scout::{Card, Player, Rules, Scout};
    ///
    /// let cards: Vec<Card> = Rules::default().deck().iter().collect();
    /// let game = Scout::from_deal(Rules::default(), &cards, 0)?;
    /// assert!(game.hand(Player::FIRST).unwrap().to_string().starts_with("1/2 1/3 2/3"));
    /// # Ok::<(), scout::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If a card is missing, is there twice, or isn't used by this many players.
    pub fn from_deal(rules: Rules, cards: &[Card], seed: u64) -> Result<Self, SetupError> {
        let mut left: CardSet = rules.deck();
        if let Some(&card) = cards.iter().find(|&&card| !left.remove(card)) {
            return Err(if rules.deck().contains(card) {
                SetupError::CardTwice(card)
            } else {
                SetupError::NotInGame(card)
            });
        }
        if let Some(card) = left.first() {
            return Err(SetupError::CardMissing(card));
        }
        let hands = Hands::new(
            Planes::new(cards),
            cards.len(),
            repeat_n(rules.hand_size(), rules.players().into()),
        );
        Ok(Self { hands, ..Self::new(rules, seed) })
    }
}
