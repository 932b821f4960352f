//! Where each hand starts and ends in the row of all hands.

use core::ops::Range;

use cards_core::Player;

use crate::bits::places::Places;

/// Seat `s` has the positions from entry `s` up to entry `s + 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bounds([u8; 8]);

/// A 1 in each entry but the first.
const ENDS: i64 = i64::from_le_bytes([0, 1, 1, 1, 1, 1, 1, 1]);

impl Bounds {
    #[inline]
    pub(crate) const fn start(&self, seat: Player) -> u8 {
        self.0[seat.index() % self.0.len()]
    }

    #[inline]
    const fn end(&self, seat: Player) -> u8 {
        self.0[(seat.index() + 1) % self.0.len()]
    }

    #[inline]
    pub(crate) const fn len(&self, seat: Player) -> u8 {
        self.end(seat) - self.start(seat)
    }

    #[inline]
    pub(crate) const fn range(&self, seat: Player) -> Range<usize> {
        self.start(seat) as usize..self.end(seat) as usize
    }

    #[inline]
    pub(crate) fn places(&self, seat: Player) -> Places {
        Places::before(self.end(seat)) & !Places::before(self.start(seat))
    }

    /// Gives `seat` more or fewer cards, which moves all the later bounds in one addition.
    #[inline]
    pub(crate) const fn resize(&mut self, seat: Player, change: i8) {
        let later = ENDS << (8 * seat.index());
        self.0 = (i64::from_le_bytes(self.0) + later * change as i64).to_le_bytes();
    }
}
