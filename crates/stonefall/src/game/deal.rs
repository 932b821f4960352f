//! A deal given as a list of cards.

use cards_core::follow::Absence;
use cards_core::{Card, CardSet, Deck};

use crate::card::{MONSTERS_DECK, MONSTERS_SIZE, TAVERN_SIZE};
use crate::{Rules, SetupError, Stonefall, TAVERN};

impl Stonefall {
    /// The game that starts with these `cards`: the 27 of the Monsters deck and the 40 of the Tavern,
    /// each deck top first, and either before the other. `seed` decides the heals.
    ///
    /// ```
    /// use stonefall::{Card, MONSTERS, Rules, STONE, Stonefall, TAVERN};
    ///
    /// let cards: Vec<Card> = MONSTERS.iter().chain([STONE]).chain(TAVERN).collect();
    /// assert_eq!(Stonefall::from_deal(Rules::default(), &cards, 0)?.hand_worth(), 12);
    /// # Ok::<(), stonefall::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If a card is missing, is there twice, or isn't in its deck.
    pub fn from_deal(rules: Rules, cards: &[Card], seed: u64) -> Result<Self, SetupError> {
        // A Monsters deck has one red card, and the first 27 of a Tavern have at least seven.
        let red =
            cards.iter().take(MONSTERS_SIZE).filter(|&&card| !MONSTERS_DECK.contains(card)).count();
        let (monsters, tavern) = if red < 5 {
            cards.split_at(MONSTERS_SIZE.min(cards.len()))
        } else {
            let (tavern, monsters) = cards.split_at(TAVERN_SIZE.min(cards.len()));
            (monsters, tavern)
        };
        let mut game = Self::undealt(rules, seed);
        lay(&mut game.monsters, monsters, MONSTERS_DECK, SetupError::NotMonster)?;
        lay(&mut game.tavern, tavern, TAVERN, SetupError::NotTavernCard)?;
        game.begin();
        Ok(game)
    }
}

fn lay<const N: usize>(
    deck: &mut Deck<N>,
    cards: &[Card],
    pack: CardSet,
    stranger: fn(Card) -> SetupError,
) -> Result<(), SetupError> {
    deck.stack(cards, pack).map_err(|(card, absence)| {
        if absence == Absence::Twice { SetupError::CardTwice(card) } else { stranger(card) }
    })?;
    deck.cards().get(cards.len()).map_or(Ok(()), |&card| Err(SetupError::CardMissing(card)))
}
