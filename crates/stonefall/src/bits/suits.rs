//! Sets of one rank's cards, and lists of such sets.
//!
//! A [`CardSet`] keeps each rank in four neighbouring bits, so one shift picks a rank out. A rank
//! is given here as its number, which is 1 for an Ace.

use cards_core::{CardSet, Suit};

/// How many bits one rank takes: one for each suit.
const RANK_BITS: usize = Suit::ALL.len();
const RANK_MASK: u8 = (1 << RANK_BITS) - 1;

/// Some of the four cards of one rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Suits(
    /// A bit for each suit, with clubs lowest.
    u8,
);

impl Suits {
    /// How many different sets of suits there are.
    pub(crate) const COUNT: usize = 1 << RANK_BITS;

    /// The set whose bits are `index`, which must be below [`Self::COUNT`].
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The suits in which `cards` have this `rank`.
    #[inline]
    pub(crate) const fn of(cards: CardSet, rank: u8) -> Self {
        Self((cards.bits() >> first_bit_of(rank)) as u8 & RANK_MASK)
    }

    /// The cards of this `rank` in these suits.
    #[inline]
    pub(crate) const fn cards(self, rank: u8) -> CardSet {
        CardSet::from_bits((self.0 as u64) << first_bit_of(rank))
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        // A table is quicker than `count_ones` unless the build targets a processor with `popcnt`.
        const LENS: [u8; Suits::COUNT] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        // The remainder spares a bounds check.
        LENS[self.index() % Self::COUNT]
    }

    pub(crate) const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}

/// Where `rank` begins among the bits of a [`CardSet`].
#[inline]
const fn first_bit_of(rank: u8) -> usize {
    RANK_BITS * (rank as usize - 1)
}

/// A list of up to 14 sets of suits.
#[derive(Clone, Copy)]
pub(crate) struct SuitsList(
    /// Four bits for each item, from the low end. The top byte is the length.
    u64,
);

impl SuitsList {
    pub(crate) const EMPTY: Self = Self(0);
    const LEN_SHIFT: u32 = u64::BITS - u8::BITS;

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        (self.0 >> Self::LEN_SHIFT) as u8
    }

    /// The item at `index`, which must be below the length.
    #[inline]
    pub(crate) const fn get(self, index: u8) -> Suits {
        Suits((self.0 >> (RANK_BITS * index as usize)) as u8 & RANK_MASK)
    }

    pub(crate) const fn push(&mut self, suits: Suits) {
        self.0 |= (suits.0 as u64) << (RANK_BITS * self.len() as usize);
        self.0 += 1 << Self::LEN_SHIFT;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suits_are_the_cards_of_one_rank() {
        for rank in 1..=13 {
            let other_ranks: CardSet =
                <CardSet>::ALL.iter().filter(|card| card.ace_low() != rank).collect();
            for index in 0..Suits::COUNT {
                let suits = Suits::from_index(index);
                let cards = suits.cards(rank);
                assert_eq!(cards.len(), usize::from(suits.len()));
                assert!(cards.is_disjoint(other_ranks));
                assert_eq!(Suits::of(cards | other_ranks, rank), suits);
            }
        }
    }
}
