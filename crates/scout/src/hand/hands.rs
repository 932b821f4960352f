//! Every hand and the reserve, in one row.

use core::fmt;

use cards_core::Player;

use crate::bits::bounds::Bounds;
use crate::bits::planes::Planes;
use crate::rules::MAX_PLAYERS;
use crate::{Card, Hand, Position};

/// The reserve is kept as the hand of a seat after the last.
pub(crate) const RESERVE: Player = Player::new(MAX_PLAYERS as u8);

/// One hand may hold nearly the whole deck, but so may only all of them together. Laid end to end
/// they take a fifth of the space, and a state is that much cheaper to copy.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hands {
    pub(crate) row: Planes,
    pub(crate) bounds: Bounds,
}

impl Hands {
    /// Cuts `row` into hands of the given `sizes`. The reserve is what remains of its `len` cards.
    #[inline]
    pub(crate) fn new(row: Planes, len: usize, sizes: impl Iterator<Item = usize>) -> Self {
        let mut bounds = Bounds::default();
        for (seat, size) in Player::all(MAX_PLAYERS).zip(sizes) {
            bounds.resize(seat, size as i8);
        }
        bounds.resize(RESERVE, len as i8 - bounds.start(RESERVE) as i8);
        Self { row, bounds }
    }

    #[inline]
    pub(crate) fn get(&self, seat: Player) -> Hand {
        Hand {
            planes: self.row.slice(self.bounds.start(seat), self.len(seat)),
            len: self.len(seat),
        }
    }

    #[inline]
    pub(crate) const fn len(&self, seat: Player) -> u8 {
        self.bounds.len(seat)
    }

    #[inline]
    pub(crate) fn insert(&mut self, seat: Player, at: Position, card: Card) {
        self.row.insert(self.bounds.start(seat) + at.0, card);
        self.bounds.resize(seat, 1);
    }

    #[inline]
    pub(crate) fn remove(&mut self, seat: Player, at: Position, count: u8) {
        self.row.remove(self.bounds.start(seat) + at.0, count);
        self.bounds.resize(seat, -(count as i8));
    }

    #[inline]
    pub(crate) fn flip(&mut self, seat: Player) {
        self.row.flip(self.bounds.places(seat));
    }

    #[inline]
    pub(crate) fn without_reserve(mut self) -> Self {
        self.remove(RESERVE, Position(0), self.len(RESERVE));
        self
    }
}

impl fmt::Debug for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(Player::all(MAX_PLAYERS + 1).map(|seat| self.get(seat))).finish()
    }
}

#[test]
fn hands_are_a_vec_for_each_seat() {
    use alloc::vec::Vec;

    use cards_core::chance::below;

    let (mut rng, mut pile) = (cards_core::generator(0), crate::card::SORTED_DECK.to_vec());
    let (mut hands, mut plain) = (Hands::default(), [const { Vec::new() }; MAX_PLAYERS + 1]);
    for _ in 0..5000 {
        let seat = Player::new(below(&mut rng, plain.len()) as u8);
        let cards: &mut Vec<Card> = &mut plain[seat.index()];
        let at = below(&mut rng, cards.len() + 1);
        match below(&mut rng, 6) {
            0 => {
                let count = below(&mut rng, cards.len() - at + 1);
                pile.extend(cards.drain(at..at + count));
                hands.remove(seat, Position(at as u8), count as u8);
            }
            1 => {
                cards.iter_mut().for_each(|card| *card = card.flipped());
                hands.flip(seat);
            }
            _ => {
                let Some(card) = pile.pop() else { continue };
                cards.insert(at, card);
                hands.insert(seat, Position(at as u8), card);
            }
        }
        let row = plain.concat();
        assert_eq!(hands, Hands::new(Planes::new(&row), row.len(), plain.iter().map(Vec::len)));
        assert!(
            (0..)
                .zip(&plain)
                .all(|(seat, cards)| hands.get(Player::new(seat)).iter().eq(cards.clone()))
        );
    }
}
