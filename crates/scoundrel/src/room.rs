//! The cards that lie face up.

use core::fmt;

use cards_core::notation::Spaced;
use cards_core::{Card, CardSet};

/// A 1 in each of the four bytes.
const EACH_BYTE: u32 = 0x0101_0101;
/// The top bit of each byte. No card's index has it.
const GAP_BITS: u32 = 0x80 * EACH_BYTE;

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
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply("equip 5D".parse()?)?;
    /// assert_eq!(game.room().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn len(self) -> usize {
        // The multiplication adds up the four bytes.
        (((!self.0 & GAP_BITS) >> 7).wrapping_mul(EACH_BYTE) >> 24) as usize
    }

    /// Whether there is no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        !self.holds_more_than(0)
    }

    /// The card at `place`, counted from 0.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.room().get(2), Some("JS".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn get(self, place: usize) -> Option<Card> {
        if place < Self::SIZE {
            Card::from_index((self.0 >> (8 * place)) as u8 as usize)
        } else {
            None
        }
    }

    /// The cards in order.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel, value};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert!(game.room().iter().map(value).eq([5, 5, 11, 9]));
    /// ```
    #[inline]
    pub const fn iter(self) -> RoomIter {
        RoomIter(self)
    }

    /// The cards as a set.
    ///
    /// ```
    /// # use scoundrel::{Game, Role, Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.room().cards() & Role::Monster.cards(), "5C JS".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn cards(self) -> CardSet {
        self.iter().collect()
    }

    #[inline]
    pub(crate) const fn holds_more_than(self, cards: usize) -> bool {
        self.0 & 0x80 << (8 * cards) == 0
    }

    /// A mask of the places that have a card.
    #[inline]
    pub(crate) const fn places(self) -> u8 {
        // The multiplication gathers a bit from each byte.
        const GATHER: u32 = u32::from_be_bytes([1, 2, 4, 8]);
        (((!self.0 & GAP_BITS) >> 7).wrapping_mul(GATHER) >> 24) as u8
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
        let differences = self.0 ^ (card.index() as u32 * EACH_BYTE);
        // The lowest bit of `found` is the top bit of the lowest zero byte.
        let found = differences.wrapping_sub(EACH_BYTE) & !differences & GAP_BITS;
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

/// The cards of a [`Room`], in order.
#[derive(Clone, Debug)]
pub struct RoomIter(Room);

impl Iterator for RoomIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.get(0);
        self.0 = Room(self.0.0 >> 8 | Room::EMPTY.0 << 24);
        card
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for RoomIter {}

impl core::iter::FusedIterator for RoomIter {}

impl IntoIterator for Room {
    type Item = Card;
    type IntoIter = RoomIter;

    #[inline]
    fn into_iter(self) -> RoomIter {
        self.iter()
    }
}

impl IntoIterator for &Room {
    type Item = Card;
    type IntoIter = RoomIter;

    #[inline]
    fn into_iter(self) -> RoomIter {
        self.iter()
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

#[test]
fn a_room_is_a_vec_of_cards() {
    use alloc::vec::Vec;

    for seed in 0..500 {
        let mut pack: Vec<Card> = CardSet::ALL.into_iter().collect();
        cards_core::chance::shuffle(&mut cards_core::generator(seed), &mut pack);
        let plain = &pack[..seed as usize % 5];
        let (room, set) = (Room::new(plain).unwrap(), pack.iter().copied().step_by(2).collect());
        assert!(room.len() == plain.len() && room.into_iter().eq(plain.iter().copied()));
        assert_eq!(room.places_in(set), room.places() & 0b0101);
        for &card in &pack[..6] {
            let rest: Vec<Card> = plain.iter().copied().filter(|&other| other != card).collect();
            assert_eq!(room.without(card), Room::new(&rest).filter(|_| plain.contains(&card)));
        }
    }
}
