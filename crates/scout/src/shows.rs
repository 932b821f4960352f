//! Finding the sets in a hand, at all positions at once.
//!
//! Everything here is a mask with one bit a position. Gap `g` is where a card would end up at
//! position `g`.

use crate::Hand;
use crate::planes::{everywhere, first};
use crate::set::Strength;

/// How a set's numbers go on from left to right: matching, rising or falling.
pub(crate) const STEPS: [i8; 3] = [0, 1, -1];

/// The sets of one size in a hand.
#[derive(Clone, Copy)]
pub(crate) struct Sets {
    tops: [u64; 4],
    positions: u64,
    /// For each step, the positions whose right neighbour goes on by it.
    links: [u64; 3],
    size: u8,
    /// For each step, where its sets of `size` start.
    starts: [u64; 3],
}

#[inline]
fn equal(a: [u64; 4], b: [u64; 4]) -> u64 {
    !((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3]))
}

#[inline]
fn plus_one(number: [u64; 4]) -> [u64; 4] {
    let mut carry = u64::MAX;
    number.map(|bit| {
        let sum = bit ^ carry;
        carry &= bit;
        sum
    })
}

impl Sets {
    /// The single cards of `hand`.
    #[inline]
    pub(crate) fn new(hand: &Hand) -> Self {
        let (tops, positions) = (hand.planes.tops(), hand.positions());
        let next = |numbers: [u64; 4]| numbers.map(|plane| plane >> 1);
        let above = plus_one(tops);
        let links = [equal(tops, next(tops)), equal(above, next(tops)), equal(tops, next(above))];
        Self {
            tops,
            positions,
            links: links.map(|link| link & positions >> 1),
            size: 1,
            starts: [positions; 3],
        }
    }

    #[inline]
    pub(crate) const fn size(&self) -> u8 {
        self.size
    }

    /// Where the sets start.
    #[inline]
    pub(crate) const fn starts(&self) -> u64 {
        self.starts[0] | self.starts[1] | self.starts[2]
    }

    /// The sets with one card more.
    #[inline]
    pub(crate) fn longer(self) -> Self {
        let starts = [0, 1, 2].map(|step| self.links[step] & self.starts[step] >> 1);
        Self { size: self.size + 1, starts, ..self }
    }

    /// The sets of `size`, which is no less than these sets' own.
    #[inline]
    pub(crate) fn of_size(self, size: u8) -> Self {
        (self.size..size).fold(self, |sets, _| sets.longer())
    }

    /// Where those sets start that beat `strength`, which is of no larger a set.
    #[inline]
    pub(crate) fn above(&self, strength: Strength) -> u64 {
        let [matching, rising, falling] = self.starts;
        let higher = self.higher_than(strength.lowest());
        if self.size > strength.size() {
            self.starts()
        } else if strength.is_matching() {
            matching & higher
        } else {
            // A falling run's lowest number is its last.
            matching | rising & higher | falling & higher >> (self.size - 1)
        }
    }

    /// Where the shortest sets that can beat `strength` start, and where those of one card more do.
    /// Any longer set contains one of the latter.
    #[inline]
    pub(crate) fn shortest_above(self, strength: Strength) -> [u64; 2] {
        let sets = self.of_size(strength.size());
        [sets.above(strength), sets.longer().starts()]
    }

    /// The gaps at which a new card leaves some set that beats `strength` in one piece.
    #[inline]
    pub(crate) fn gaps_sparing(self, strength: Strength) -> u64 {
        let spared = |starts: u64, size: u8| match starts.checked_ilog2() {
            // Up to the start of the last such set, and from the end of the first.
            Some(last) => first(last as u8 + 1) | !first(starts.trailing_zeros() as u8 + size),
            None => 0,
        };
        let ([shortest, longer], size) = (self.shortest_above(strength), strength.size().max(1));
        (spared(shortest, size) | spared(longer, size + 1)) & self.gaps()
    }

    /// The gaps at which a new card with `number` on top is part of a set that beats `strength`,
    /// which must be a set's.
    #[inline]
    pub(crate) fn gaps_completing(&self, number: u8, strength: Strength) -> u64 {
        let size = strength.size();
        let near = [number, number + 1, number - 1]
            .map(|number| equal(self.tops, everywhere(number)) & self.positions);
        if size == 1 {
            let partners = near[0] | near[1] | near[2];
            return if number > strength.lowest() { self.gaps() } else { partners | partners << 1 };
        }
        let mut gaps = 0;
        for (way, step) in STEPS.into_iter().enumerate() {
            let (link, left_neighbours, right_neighbours) =
                (self.links[way], near[(3 - way) % 3], near[way]);
            // The gaps where that many cards to the right go on from the new one.
            let right = |count: u8| match count {
                0 => u64::MAX,
                _ => (0..count - 1).fold(right_neighbours, |gaps, card| gaps & link >> card),
            };
            // The same for `before` cards to the left.
            let mut left = self.gaps();
            for before in 0..=size {
                gaps |= left & right(size - before);
                if let Some(after) = (size - before).checked_sub(1) {
                    let end = |cards: i8| number.wrapping_add_signed(step * cards);
                    if Strength::new(size, end(-(before as i8)), end(after as i8)) > strength {
                        gaps |= left & right(after);
                    }
                }
                left &= if before == 0 { left_neighbours << 1 } else { link << (before + 1) };
                if left == 0 {
                    break;
                }
            }
        }
        gaps
    }

    /// Every gap.
    #[inline]
    pub(crate) const fn gaps(&self) -> u64 {
        self.positions << 1 | 1
    }

    #[inline]
    fn higher_than(&self, number: u8) -> u64 {
        // From the lowest bit up, so that the highest bit that differs has the last word.
        let bits = self.tops.into_iter().zip(everywhere(number));
        bits.fold(0, |higher, (ours, theirs)| ours & !theirs | higher & !(ours ^ theirs))
    }
}
