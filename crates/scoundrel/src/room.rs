//! The cards that lie face up.

use core::fmt;

use cards_core::notation::Spaced;
use cards_core::{Card, CardSet};

/// Up to four cards, in the order in which they were dealt.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Room(
    /// One card's index a byte, from the low end. The bytes after the last card are `0xFF`.
    u32,
);

impl Room {
    pub(crate) const SIZE: usize = 4;
    pub(crate) const EMPTY: Self = Self(u32::MAX);

    pub(crate) fn new(cards: &[Card]) -> Option<Self> {
        let mut rest = cards.iter().copied();
        let room = Self::EMPTY.filled(|| rest.next());
        rest.next().is_none().then_some(room)
    }

    /// How many cards there are.
    #[inline]
    pub const fn len(self) -> usize {
        // The multiplication adds up the four bytes.
        (((!self.0 >> 7) & 0x0101_0101).wrapping_mul(0x0101_0101) >> 24) as usize
    }

    /// Whether there is no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        !self.holds_more_than(0)
    }

    /// The card at `place`, counted from 0.
    #[inline]
    pub const fn get(self, place: usize) -> Option<Card> {
        if place < Self::SIZE {
            Card::from_index((self.0 >> (8 * place)) as u8 as usize)
        } else {
            None
        }
    }

    /// The cards in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        (0..Self::SIZE).map_while(move |place| self.get(place))
    }

    /// The cards as a set.
    #[inline]
    pub fn cards(self) -> CardSet {
        self.iter().collect()
    }

    #[inline]
    pub(crate) const fn holds_more_than(self, cards: usize) -> bool {
        self.0 & 0x80 << (8 * cards) == 0
    }

    /// A mask of the places whose cards are in `set`.
    #[inline]
    pub(crate) fn places_in(self, set: CardSet) -> u8 {
        // An empty place shifts by 63, and no set has that bit.
        let holds = |place: u32| (set.bits().wrapping_shr(self.0 >> (8 * place)) & 1) as u8;
        holds(0) | holds(1) << 1 | holds(2) << 2 | holds(3) << 3
    }

    /// The room with `card` taken out and the gap closed, if it is there.
    #[inline]
    pub(crate) const fn without(self, card: Card) -> Option<Self> {
        let differences = self.0 ^ (card.index() as u32 * 0x0101_0101);
        // The lowest bit of `found` is the top bit of the lowest zero byte.
        let found = differences.wrapping_sub(0x0101_0101) & !differences & 0x8080_8080;
        if found == 0 {
            return None;
        }
        let before = (found ^ (found - 1)) >> 8;
        Some(Self(self.0 & before | (self.0 >> 8 | 0xFF << 24) & !before))
    }

    /// The room topped up with as many cards as `draw` gives.
    #[inline]
    pub(crate) fn filled(mut self, mut draw: impl FnMut() -> Option<Card>) -> Self {
        for place in 0..Self::SIZE {
            if !self.holds_more_than(place) {
                let Some(card) = draw() else { break };
                self.0 ^= (0xFF ^ card.index() as u32) << (8 * place);
            }
        }
        self
    }

    /// The four cards of a full room.
    #[inline]
    pub(crate) fn all_four(self) -> Option<[Card; Self::SIZE]> {
        Some([self.get(0)?, self.get(1)?, self.get(2)?, self.get(3)?])
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Spaced(self.iter()).fmt(f)
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
