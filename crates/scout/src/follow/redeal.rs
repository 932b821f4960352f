//! Making up the hidden hands again, so that they fit cards which have just been seen.

use alloc::vec::Vec;

use cards_core::Player;
use cards_core::follow::{Absence, ReportError};

use crate::card::{Card, CardSet};
use crate::game::Scout;
use crate::hand::hands::Hands;

/// A game of which some hands are real and the others are made up.
pub(super) struct Redeal<'a> {
    pub(super) game: &'a Scout,
    /// All the cards of the hands that are real. Those hands stay as they are.
    pub(super) seen: CardSet,
}

impl Redeal<'_> {
    /// Hands that fit all that is known, in which `holder`'s starts with `cards`.
    pub(super) fn with(&self, holder: Player, cards: &[Card]) -> Result<Hands, ReportError<Scout>> {
        for &card in cards {
            if let Some(absence) = self.why_not_held(holder, card) {
                return Err(ReportError::Card(card, absence));
            }
        }
        let reported: CardSet = cards.iter().copied().collect();
        if (reported | self.known_cards(holder)).len() > self.game.hand_size(holder) {
            return Err(ReportError::TooManyUnseen(holder));
        }

        let mut unplaced = self.game.held - reported;
        for seat in self.seats() {
            unplaced -= self.known_cards(seat);
        }
        let mut unplaced = unplaced.iter();

        // Each hand starts with the cards that it is known to hold, and any others fill it up.
        let mut row: Vec<Card> = Vec::new();
        for seat in self.seats() {
            let mut hand: Vec<Card> = Vec::new();
            if seat == holder {
                hand.extend(cards);
                hand.extend(self.known_cards(seat) - reported);
            } else if self.is_seen(seat) {
                hand.extend(self.game.hands.get(seat));
            } else {
                hand.extend(self.known_cards(seat));
            }
            let unknown_count = self.game.hand_size(seat) - hand.len();
            row.extend(hand);
            row.extend(unplaced.by_ref().take(unknown_count));
        }
        // What is left is the reserve.
        row.extend(unplaced);
        Ok(Hands::new(&row, self.seats().map(|seat| self.game.hand_size(seat))))
    }

    /// Why `holder` can't have `card`, if there is a reason.
    fn why_not_held(&self, holder: Player, card: Card) -> Option<Absence> {
        for seat in self.seats() {
            if seat != holder && self.known_cards(seat).contains(card) {
                return Some(Absence::HeldBy(seat));
            }
        }
        if self.game.held.contains(card) {
            None
        } else if self.game.rules.deck().contains(card) {
            Some(Absence::Gone)
        } else {
            Some(Absence::NotInGame)
        }
    }

    fn seats(&self) -> impl Iterator<Item = Player> + use<> {
        Player::all(self.game.player_count())
    }

    /// Whether `seat`'s hand is real.
    fn is_seen(&self, seat: Player) -> bool {
        self.game.hands.get(seat).cards().is_subset(self.seen)
    }

    /// The cards that `seat` is known to hold.
    fn known_cards(&self, seat: Player) -> CardSet {
        if self.is_seen(seat) {
            self.game.hands.get(seat).cards()
        } else {
            self.game.seats[seat.index()].scouted
        }
    }
}
