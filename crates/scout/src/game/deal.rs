//! Dealing a round, from the seed or from a list of cards.

use core::iter::repeat_n;

use cards_core::Game;
use cards_core::chance::shuffle;
use cards_core::rand::Rng;

use crate::bits::{Places, Planes};
use crate::card::{Card, SORTED_DECK};
use crate::game::{Scout, SetupError};
use crate::hand::hands::{Hands, RESERVE};
use crate::rules::Rules;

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
    /// If a card is missing, is there twice, or isn't used with this number of players.
    pub fn from_deal(rules: Rules, cards: &[Card], seed: u64) -> Result<Self, SetupError> {
        let mut undealt = rules.deck();
        for &card in cards {
            if !rules.deck().contains(card) {
                return Err(SetupError::NotInGame(card));
            }
            if !undealt.remove(card) {
                return Err(SetupError::CardTwice(card));
            }
        }
        if let Some(card) = undealt.first() {
            return Err(SetupError::CardMissing(card));
        }
        let hands = Hands::new(cards, hand_sizes(rules));
        Ok(Self { hands, ..Self::new(rules, seed) })
    }

    /// Deals the current round, and clears the table for it. Two players get the reserve as their
    /// second round, and every other round is shuffled.
    pub(super) fn begin_round(&mut self) {
        let table = &mut self.table;
        let rules = table.rules;
        let row = if rules.is_two_player() && table.round > 0 {
            let reserve = self.hands.get(RESERVE);
            table.held = reserve.cards();
            reserve.planes()
        } else {
            table.held = rules.deck();
            shuffled_deck(rules, &mut self.chance.deal(table.round.into()))
        };
        self.hands = Hands::from_row(row, table.held.len(), hand_sizes(rules));
        table.clear_for_round();
    }
}

/// The size of each seat's hand at the deal.
#[inline]
fn hand_sizes(rules: Rules) -> impl Iterator<Item = usize> {
    repeat_n(rules.hand_size(), rules.players().into())
}

/// The deck in a random order, with each card a random way up.
#[inline]
fn shuffled_deck(rules: Rules, stream: &mut impl Rng) -> Planes {
    let mut all_cards = SORTED_DECK;
    let deck = &mut all_cards[..rules.deck().len()];
    shuffle(stream, deck);
    let mut row = Planes::new(deck, Card::byte);
    row.flip(Places(stream.next_u64()));
    row
}
