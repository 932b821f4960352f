//! Changing one hidden hand of a sample.

use cards_core::{Game, Player, View};

use crate::card::{Card, SORTED_DECK};
use crate::game::{Scout, ScoutView};
use crate::hand::Hand;
use crate::hand::hands::{Hands, RESERVE};

/// Why a hand can't be [put into a sample](ScoutView::replace_hand).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ReplaceError {
    /// The game doesn't look like the view to its viewer.
    #[error("the game is not a sample of this view")]
    NotASample,
    /// The seat doesn't exist, or the viewer can see its hand.
    #[error("{0} has no hand that is hidden from the viewer")]
    NotHidden(Player),
    /// The hand is longer or shorter than the seat's.
    #[error("the hand's size is {found}, but the seat's is {expected}")]
    #[non_exhaustive]
    WrongSize {
        /// The size of the new hand.
        found: usize,
        /// The size of the seat's hand.
        expected: usize,
    },
    /// The hand lacks a card that the seat is known to hold.
    #[error("the hand lacks {0}, which the seat was seen to scout")]
    ScoutedCardMissing(Card),
    /// The hand has a card that the viewer knows to be elsewhere, or out of the game.
    #[error("{0} can't be in the hand: it is not among the unseen cards")]
    NotUnseen(Card),
    /// The player to move can only Show, and would be left with no set that beats the Active Set.
    #[error("{0} would have no move, though the round goes on")]
    LeavesStuck(Player),
}

impl ScoutView {
    /// Gives `seat` this `hand` in a [sample](View::sample) of this view, which it remains.
    ///
    /// A card that the hand takes from another hidden hand, or from the reserve, trades places with
    /// one that it gives up. So to choose several hands, which must have no card in common, replace them
    /// one after the other. Start with the player to move, or a trade may leave them with no move.
    ///
    /// ```
    /// use scout::{Game, Player, Rules, Scout, View, generator};
    ///
    /// let view = Scout::new(Rules::default(), 42).view(Player::FIRST);
    /// let mut sample = view.sample(&mut generator(7));
    ///
    /// // What if the next seat holds its cards the other way up?
    /// let rival = Player::new(1);
    /// let flipped = sample.hand(rival).unwrap().flipped();
    /// view.replace_hand(&mut sample, rival, flipped)?;
    /// assert_eq!(sample.hand(rival), Some(flipped));
    /// assert_eq!(sample.view(Player::FIRST), view);
    /// # Ok::<(), scout::ReplaceError>(())
    /// ```
    ///
    /// # Errors
    /// If the result would contradict what the viewer knows. The sample is then unchanged.
    pub fn replace_hand(
        &self,
        sample: &mut Scout,
        seat: Player,
        hand: Hand,
    ) -> Result<(), ReplaceError> {
        if sample.view(self.player().unwrap_or(Player::SPECTATOR)) != *self {
            return Err(ReplaceError::NotASample);
        }
        self.check_could_hold(seat, hand)?;
        let changed = Scout { hands: exchange(sample, seat, hand), ..sample.clone() };
        if changed.is_stuck() {
            return Err(ReplaceError::LeavesStuck(self.to_move));
        }
        *sample = changed;
        Ok(())
    }

    fn check_could_hold(&self, seat: Player, hand: Hand) -> Result<(), ReplaceError> {
        if !self.has_seat(seat) || self.sees(seat) {
            return Err(ReplaceError::NotHidden(seat));
        }
        let expected = self.hand_size(seat);
        if hand.len() != expected {
            return Err(ReplaceError::WrongSize { found: hand.len(), expected });
        }
        let scouted = self.seats[seat.index()].scouted;
        if let Some(card) = (scouted - hand.cards()).first() {
            return Err(ReplaceError::ScoutedCardMissing(card));
        }
        let possible = self.unseen | scouted;
        match hand.iter().find(|&card| !possible.contains(card)) {
            Some(card) => Err(ReplaceError::NotUnseen(card)),
            None => Ok(()),
        }
    }
}

/// The hands of `game` once `seat` holds `hand`. The cards that it gives up fill the places of those
/// that it takes, in order.
fn exchange(game: &Scout, seat: Player, hand: Hand) -> Hands {
    let new_cards = hand.cards();
    let mut given_up = game.hands.get(seat).iter().filter(|&card| !new_cards.contains(card));
    let seats = Player::all(game.player_count());

    let mut row = SORTED_DECK;
    let mut places = row.iter_mut();
    for holder in seats.clone().chain([RESERVE]) {
        let cards = if holder == seat { hand } else { game.hands.get(holder) };
        for (card, place) in cards.iter().zip(&mut places) {
            let is_taken = holder != seat && new_cards.contains(card);
            *place = if is_taken { given_up.next().unwrap_or(card) } else { card };
        }
    }
    let card_count = SORTED_DECK.len() - places.len();
    Hands::new(&row[..card_count], seats.map(|holder| game.hand_size(holder)))
}
