//! Finding the sets in a hand, at all positions at once.

use crate::Hand;
use crate::bits::numbers::Numbers;
use crate::bits::places::Places;
use crate::set::Strength;

/// How a set's numbers go on from left to right: matching, rising or falling.
pub(crate) const STEPS: [i8; 3] = [0, 1, -1];

/// For each of the [`STEPS`], the positions whose right neighbour goes on by it.
#[derive(Clone, Copy)]
pub(crate) struct Links([Places; STEPS.len()]);

impl Links {
    pub(crate) const NONE: Self = Self([Places::NONE; STEPS.len()]);

    /// Given where sets of each step start, where those of one card more do.
    #[inline]
    fn lengthen(self, starts: [Places; STEPS.len()]) -> [Places; STEPS.len()] {
        [0, 1, 2].map(|step| self.0[step] & starts[step].left(1))
    }

    /// Where the sets of `size` start, for two or more cards.
    #[inline]
    pub(crate) fn starts(self, size: u8) -> Places {
        let [matching, rising, falling] = (2..size).fold(self.0, |starts, _| self.lengthen(starts));
        matching | rising | falling
    }
}

/// The sets of one size in a hand.
#[derive(Clone, Copy)]
pub(crate) struct Sets {
    tops: Numbers,
    positions: Places,
    pub(crate) links: Links,
    size: u8,
    /// For each step, where its sets of `size` start.
    starts: [Places; STEPS.len()],
}

impl Sets {
    /// The single cards of `hand`.
    #[inline]
    pub(crate) fn new(hand: &Hand) -> Self {
        let (tops, positions) = (hand.planes.tops(), Places::before(hand.len));
        let (next, above) = (tops.neighbours(), tops.plus_one());
        let links = [tops.same_as(next), above.same_as(next), tops.same_as(above.neighbours())];
        let links = Links(links.map(|link| link & positions.left(1)));
        Self { tops, positions, links, size: 1, starts: [positions; STEPS.len()] }
    }

    #[inline]
    pub(crate) const fn size(&self) -> u8 {
        self.size
    }

    /// Where the sets start.
    #[inline]
    pub(crate) fn starts(&self) -> Places {
        self.starts[0] | self.starts[1] | self.starts[2]
    }

    /// The sets with one card more.
    #[inline]
    pub(crate) fn longer(self) -> Self {
        Self { size: self.size + 1, starts: self.links.lengthen(self.starts), ..self }
    }

    /// The sets of `size`, which is no less than these sets' own.
    #[inline]
    pub(crate) fn of_size(self, size: u8) -> Self {
        (self.size..size).fold(self, |sets, _| sets.longer())
    }

    /// Where those sets start that beat `strength`, which is of no larger a set.
    #[inline]
    pub(crate) fn above(&self, strength: Strength) -> Places {
        let [matching, rising, falling] = self.starts;
        let higher = self.tops.above(strength.lowest());
        if self.size > strength.size() {
            self.starts()
        } else if strength.is_matching() {
            matching & higher
        } else {
            // A falling run's lowest number is its last.
            matching | rising & higher | falling & higher.left(self.size - 1)
        }
    }

    /// Where the shortest sets that can beat `strength` start, and where those of one card more do.
    /// Any longer set contains one of the latter.
    #[inline]
    pub(crate) fn shortest_above(self, strength: Strength) -> [Places; 2] {
        let sets = self.of_size(strength.size());
        [sets.above(strength), sets.longer().starts()]
    }

    /// Every gap.
    #[inline]
    pub(crate) fn gaps(&self) -> Places {
        self.positions.right(1) | Places::before(1)
    }

    /// The gaps at which a new card leaves some set that beats `strength` in one piece.
    #[inline]
    pub(crate) fn gaps_sparing(self, strength: Strength) -> Places {
        let spared = |starts: Places, size: u8| match starts.ends() {
            // Up to the start of the last such set, and from the end of the first.
            Some((first, last)) => Places::before(last + 1) | !Places::before(first + size),
            None => Places::NONE,
        };
        let ([shortest, longer], size) = (self.shortest_above(strength), strength.size().max(1));
        (spared(shortest, size) | spared(longer, size + 1)) & self.gaps()
    }

    /// The gaps at which a new card with `number` on top is part of a set that beats `strength`,
    /// which must be a set's.
    #[inline]
    pub(crate) fn gaps_completing(&self, number: u8, strength: Strength) -> Places {
        let [same, higher, lower] = [number, number + 1, number - 1]
            .map(|number| self.tops.same_as(Numbers::everywhere(number)) & self.positions);
        if strength.size() == 1 {
            let partners = same | higher | lower;
            return if number > strength.lowest() {
                self.gaps()
            } else {
                partners | partners.right(1)
            };
        }
        let neighbours = [(same, same), (lower, higher), (higher, lower)];
        (0..STEPS.len()).fold(Places::NONE, |gaps, way| {
            gaps | self.gaps_by_step(way, neighbours[way], number, strength)
        })
    }

    /// The same for the sets of one step, given the cards that could lie on each side of the new one.
    #[inline]
    fn gaps_by_step(
        &self,
        way: usize,
        (on_left, on_right): (Places, Places),
        number: u8,
        strength: Strength,
    ) -> Places {
        let (link, size) = (self.links.0[way], strength.size());
        let number_at = |offset: i8| number.wrapping_add_signed(STEPS[way] * offset);
        // The gaps where that many cards to the right go on from the new one.
        let right = |cards: u8| match cards {
            0 => Places::ALL,
            _ => (0..cards - 1).fold(on_right, |gaps, card| gaps & link.left(card)),
        };
        // The same for `before` cards to the left.
        let (mut left, mut gaps) = (self.gaps(), Places::NONE);
        for before in 0..=size {
            // A longer set always beats it, and one as long may.
            gaps = gaps | left & right(size - before);
            if let Some(after) = (size - before).checked_sub(1)
                && Strength::new(size, number_at(-(before as i8)), number_at(after as i8))
                    > strength
            {
                gaps = gaps | left & right(after);
            }
            left = left & if before == 0 { on_left.right(1) } else { link.right(before + 1) };
            if left.is_empty() {
                break;
            }
        }
        gaps
    }
}
