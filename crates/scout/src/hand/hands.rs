//! Every hand and the reserve, in one row.

use core::fmt;
use core::ops::Range;

use cards_core::Player;

use crate::bits::{Bounds, Places, Planes};
use crate::card::Card;
use crate::hand::Hand;
use crate::position::Position;
use crate::rules::MAX_PLAYERS;

/// The reserve is kept as the hand of a seat after the last.
pub(crate) const RESERVE: Player = Player::new(MAX_PLAYERS as u8);

/// Every seat's hand and then the reserve, laid end to end.
///
/// Any one hand may grow to nearly the whole deck, but together they never hold more than the deck.
/// One shared row therefore takes a fifth of the space of separate hands, and is quicker to copy.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hands {
    row: Planes,
    bounds: Bounds,
}

impl Hands {
    /// Cuts `cards` into hands of the given `sizes`. The cards that remain are the reserve.
    #[inline]
    pub(crate) fn new(cards: &[Card], sizes: impl Iterator<Item = usize>) -> Self {
        Self::from_row(Planes::new(cards, Card::byte), cards.len(), sizes)
    }

    /// [`new`](Self::new), for a packed `row` of `len` cards.
    #[inline]
    pub(crate) fn from_row(row: Planes, len: usize, sizes: impl Iterator<Item = usize>) -> Self {
        let mut bounds = Bounds::default();
        for (seat, size) in Player::all(MAX_PLAYERS).zip(sizes) {
            bounds.resize(seat.index(), size as i8);
        }
        let reserve_size = len as i8 - bounds.start(RESERVE.index()) as i8;
        bounds.resize(RESERVE.index(), reserve_size);
        Self { row, bounds }
    }

    #[inline]
    pub(crate) fn get(&self, seat: Player) -> Hand {
        let len = self.len(seat);
        Hand { planes: self.row.slice(self.bounds.start(seat.index()), len), len }
    }

    #[inline]
    pub(crate) const fn len(&self, seat: Player) -> u8 {
        self.bounds.len(seat.index())
    }

    /// Where `seat`'s cards lie in the row, as a range.
    #[inline]
    pub(crate) const fn range(&self, seat: Player) -> Range<usize> {
        self.bounds.range(seat.index())
    }

    /// Where `seat`'s cards lie in the row, as a mask.
    #[inline]
    pub(crate) fn places(&self, seat: Player) -> Places {
        self.bounds.places(seat.index())
    }

    /// Puts `card` into `seat`'s hand, so that it ends up `at` that position.
    #[inline]
    pub(crate) fn insert(&mut self, seat: Player, at: Position, card: Card) {
        self.row.insert(self.bounds.start(seat.index()) + at.0, card.byte());
        self.bounds.resize(seat.index(), 1);
    }

    /// Takes `count` cards out of `seat`'s hand, from position `at` on.
    #[inline]
    pub(crate) fn remove(&mut self, seat: Player, at: Position, count: u8) {
        self.row.remove(self.bounds.start(seat.index()) + at.0, count);
        self.bounds.resize(seat.index(), -(count as i8));
    }

    /// Turns each of `seat`'s cards the other way up.
    #[inline]
    pub(crate) fn flip(&mut self, seat: Player) {
        self.row.flip(self.places(seat));
    }

    /// These hands with a [blank](Card::BLANK) for each card that is not `visible`.
    #[inline]
    pub(crate) fn showing_only(&self, visible: Places) -> Self {
        Self { row: self.row.only(visible), bounds: self.bounds }
    }

    /// These hands with their blanks filled in from `hidden`, which is blank everywhere else.
    #[inline]
    pub(crate) fn filled_in(&self, hidden: Planes) -> Self {
        Self { row: self.row | hidden, bounds: self.bounds }
    }

    #[inline]
    pub(crate) fn without_reserve(mut self) -> Self {
        self.remove(RESERVE, Position(0), self.len(RESERVE));
        self
    }
}

impl fmt::Debug for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats_and_reserve = Player::all(MAX_PLAYERS + 1);
        f.debug_list().entries(seats_and_reserve.map(|seat| self.get(seat))).finish()
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use cards_core::chance::below;

    use super::*;
    use crate::card::SORTED_DECK;

    #[test]
    fn hands_are_a_vec_for_each_seat() {
        let mut rng = cards_core::generator(0);
        let mut pile = SORTED_DECK.to_vec();
        let mut hands = Hands::default();
        let mut plain = [const { Vec::new() }; MAX_PLAYERS + 1];
        for _ in 0..5000 {
            let seat = Player::new(below(&mut rng, plain.len()) as u8);
            let cards: &mut Vec<Card> = &mut plain[seat.index()];
            let at = below(&mut rng, cards.len() + 1);
            // Most changes add a card, so that the hands grow long.
            match below(&mut rng, 6) {
                0 => {
                    let count = below(&mut rng, cards.len() - at + 1);
                    pile.extend(cards.drain(at..at + count));
                    hands.remove(seat, Position(at as u8), count as u8);
                }
                1 => {
                    for card in cards {
                        *card = card.flipped();
                    }
                    hands.flip(seat);
                }
                _ => {
                    let Some(card) = pile.pop() else { continue };
                    cards.insert(at, card);
                    hands.insert(seat, Position(at as u8), card);
                }
            }

            assert_eq!(hands, Hands::new(&plain.concat(), plain.iter().map(Vec::len)));
            for (seat, cards) in Player::all(plain.len()).zip(&plain) {
                assert!(hands.get(seat).iter().eq(cards.iter().copied()));
            }
        }
    }
}
