//! The cards of one rank, and the combos that they make.

use cards_core::{CardSet, Suit};

/// A combo totals at most this.
const COMBO_LIMIT: u8 = 10;
/// The values that make combos. Aces make none, and two 6s are too much.
pub(crate) const COMBO_VALUES: [u8; 4] = [2, 3, 4, 5];

const SUITS: usize = Suit::ALL.len();
const SUBSETS: usize = 1 << SUITS;

/// Some of one rank's four cards, a bit for each suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Suits(u8);

impl Suits {
    /// Those of `cards` that are worth `value`.
    #[inline]
    pub(crate) const fn of(cards: CardSet, value: u8) -> Self {
        Self((cards.bits() >> (SUITS * (value as usize - 1))) as u8 % SUBSETS as u8)
    }

    /// These suits' cards of `value`.
    #[inline]
    pub(crate) const fn cards(self, value: u8) -> CardSet {
        CardSet::from_bits((self.0 as u64) << (SUITS * (value as usize - 1)))
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        // Cheaper than `count_ones` on a processor that isn't known to have it.
        const LENS: [u8; SUBSETS] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        LENS[self.0 as usize % SUBSETS]
    }

    /// Whether these cards, each worth `value`, are a combo.
    #[inline]
    pub(crate) const fn are_combo(self, value: u8) -> bool {
        self.len() > 1 && self.len() * value <= COMBO_LIMIT
    }
}

/// The combos that some cards make of one value, in the order of their masks.
#[derive(Clone, Copy)]
pub(crate) struct Combos(
    /// A nibble for each combo's suits from the low end, and their number in the top byte.
    u64,
);

const LEN_SHIFT: u32 = u64::BITS - 8;

/// For each of the [`COMBO_VALUES`], and the suits held of it.
const COMBOS: [[Combos; SUBSETS]; COMBO_VALUES.len()] = {
    let (mut table, mut entry) = ([[Combos(0); SUBSETS]; COMBO_VALUES.len()], 0);
    while entry < COMBO_VALUES.len() * SUBSETS * SUBSETS {
        let (row, held, suits) =
            (entry / SUBSETS / SUBSETS, entry / SUBSETS % SUBSETS, entry % SUBSETS);
        if suits & !held == 0 && Suits(suits as u8).are_combo(COMBO_VALUES[row]) {
            table[row][held].push(Suits(suits as u8));
        }
        entry += 1;
    }
    table
};

impl Combos {
    /// Those of `cards` that are worth `value`, which is one of the [`COMBO_VALUES`].
    #[inline]
    pub(crate) const fn of(cards: CardSet, value: u8) -> Self {
        COMBOS[(value - COMBO_VALUES[0]) as usize][Suits::of(cards, value).0 as usize]
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        (self.0 >> LEN_SHIFT) as u8
    }

    /// The combo at `index`, which is below the length.
    #[inline]
    pub(crate) const fn get(self, index: u8) -> Suits {
        Suits((self.0 >> (SUITS * index as usize)) as u8 % SUBSETS as u8)
    }

    const fn push(&mut self, suits: Suits) {
        self.0 += 1 << LEN_SHIFT | (suits.0 as u64) << (SUITS * self.len() as usize);
    }
}

#[test]
fn combos_are_a_vec_of_the_subsets_that_total_ten_or_less() {
    for (value, held) in
        COMBO_VALUES.into_iter().flat_map(|value| (0..16).map(move |held| (value, held)))
    {
        let hand = Suits(held).cards(value);
        assert!(
            hand.len() == Suits(held).len().into()
                && hand.iter().all(|card| card.ace_low() == value)
        );
        let subsets =
            (0..16).map(|suits| Suits(suits).cards(value)).filter(|cards| cards.is_subset(hand));
        let plain: alloc::vec::Vec<CardSet> = subsets
            .filter(|cards| cards.len() > 1 && cards.len() * usize::from(value) <= 10)
            .collect();
        let combos = Combos::of(hand | !Suits(15).cards(value), value);
        assert!((0..combos.len()).map(|index| combos.get(index).cards(value)).eq(plain));
    }
}
