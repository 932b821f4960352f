//! Every hand and the reserve, in one row.

use core::fmt;
use core::ops::Range;

use cards_core::Player;

use crate::planes::{Planes, first};
use crate::rules::MAX_PLAYERS;
use crate::{Card, Hand, Position};

/// The reserve is kept as the hand of a seat after the last.
pub(crate) const RESERVE: Player = Player::new(MAX_PLAYERS as u8);

/// One hand may hold nearly the whole deck, but so may only all of them together. Laid end to end
/// they take a fifth of the space, and a state is that much cheaper to copy.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hands {
    pub(crate) row: Planes,
    /// Seat `s` has the positions from `bounds[s]` up to `bounds[s + 1]`.
    bounds: [u8; 8],
}

impl Hands {
    /// Cuts `row` into hands of the given `sizes`. The reserve is what remains of its `len` cards.
    #[inline]
    pub(crate) fn new(row: Planes, len: usize, sizes: impl Iterator<Item = usize>) -> Self {
        let mut hands = Self { row, bounds: [0; 8] };
        for (seat, size) in Player::all(MAX_PLAYERS).zip(sizes) {
            hands.resize(seat, size as i8);
        }
        hands.resize(RESERVE, len as i8 - hands.start(RESERVE) as i8);
        hands
    }

    #[inline]
    pub(crate) fn get(&self, seat: Player) -> Hand {
        Hand { planes: self.row.slice(self.start(seat), self.len(seat)), len: self.len(seat) }
    }

    #[inline]
    pub(crate) const fn len(&self, seat: Player) -> u8 {
        self.end(seat) - self.start(seat)
    }

    /// Where `seat`'s cards lie in the row.
    #[inline]
    pub(crate) const fn range(&self, seat: Player) -> Range<usize> {
        self.start(seat) as usize..self.end(seat) as usize
    }

    /// The same as a mask.
    #[inline]
    pub(crate) const fn mask(&self, seat: Player) -> u64 {
        first(self.end(seat)) - first(self.start(seat))
    }

    #[inline]
    pub(crate) fn insert(&mut self, seat: Player, at: Position, card: Card) {
        self.row.insert(self.start(seat) + at.0, card);
        self.resize(seat, 1);
    }

    #[inline]
    pub(crate) fn remove(&mut self, seat: Player, at: Position, count: u8) {
        self.row.remove(self.start(seat) + at.0, count);
        self.resize(seat, -(count as i8));
    }

    #[inline]
    pub(crate) fn without_reserve(mut self) -> Self {
        self.remove(RESERVE, Position(0), self.len(RESERVE));
        self
    }

    #[inline]
    const fn start(&self, seat: Player) -> u8 {
        self.bounds[seat.index() % 8]
    }

    #[inline]
    const fn end(&self, seat: Player) -> u8 {
        self.bounds[(seat.index() + 1) % 8]
    }

    /// Moves all the bounds after `seat`'s start with one addition.
    #[inline]
    const fn resize(&mut self, seat: Player, change: i8) {
        let later_bounds = 0x0101_0101_0101_0100_i64 << (8 * seat.index());
        self.bounds =
            (i64::from_le_bytes(self.bounds) + later_bounds * change as i64).to_le_bytes();
    }
}

impl fmt::Debug for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(Player::all(MAX_PLAYERS + 1).map(|seat| self.get(seat))).finish()
    }
}
