//! Finding the sets in a hand, at all positions at once.

use crate::bits::{Links, Numbers, Places, Step};
use crate::set::Strength;

/// All the sets of one size in a hand.
#[derive(Clone, Copy)]
pub(crate) struct Sets {
    /// The hand's top numbers.
    tops: Numbers,
    /// The positions at which the hand has a card.
    positions: Places,
    /// Where the hand's sets of two start.
    pub(crate) links: Links,
    size: u8,
    /// Where the sets of `size` start.
    starts: Links,
}

/// Where the sets start that decide whether a hand can beat some other set. Any longer set that
/// beats it contains one of `one_longer`.
struct ShortestWinners {
    /// The stronger sets of the same size.
    same_size: Places,
    /// All the sets with one card more.
    one_longer: Places,
}

/// The positions of the cards that could lie beside a new card, in a set with some step.
#[derive(Clone, Copy)]
struct Neighbours {
    on_left: Places,
    on_right: Places,
}

impl Sets {
    /// The single cards of a hand that has `len` cards with these `tops`.
    #[inline]
    pub(super) fn singles(tops: Numbers, len: u8) -> Self {
        let positions = Places::before(len);
        let links = Links::new(tops, positions);
        Self { tops, positions, links, size: 1, starts: Links::for_every_step(positions) }
    }

    /// How many cards each of the sets has.
    #[inline]
    pub(crate) const fn size(&self) -> u8 {
        self.size
    }

    /// Where the sets start.
    #[inline]
    pub(crate) fn starts(&self) -> Places {
        self.starts.any()
    }

    /// The hand's sets with one card more.
    #[inline]
    pub(crate) fn longer(self) -> Self {
        Self { size: self.size + 1, starts: self.links.lengthen(self.starts), ..self }
    }

    /// The hand's sets of `size`, or these sets if they are at least that long.
    #[inline]
    pub(crate) fn lengthened_to(self, size: u8) -> Self {
        let mut sets = self;
        for _ in self.size..size {
            sets = sets.longer();
        }
        sets
    }

    /// Where the sets start that beat `strength`. Its set must be no longer than these.
    #[inline]
    pub(crate) fn starts_above(&self, strength: Strength) -> Places {
        let Links { matching, rising, falling } = self.starts;
        let higher = self.tops.above(strength.lowest());
        if self.size > strength.size() {
            self.starts()
        } else if strength.is_matching() {
            matching & higher
        } else {
            // A falling run's lowest number is its last.
            let ends_higher = higher.towards_start(self.size - 1);
            matching | (rising & higher) | (falling & ends_higher)
        }
    }

    /// Whether the hand has any set that beats `strength`. Call it on the singles.
    #[inline]
    pub(super) fn has_any_above(self, strength: Strength) -> bool {
        debug_assert_eq!(self.size, 1);
        // Against one card a higher one usually settles it, before any neighbours are compared.
        if strength.size() == 1 && !self.starts_above(strength).is_empty() {
            return true;
        }
        let winners = self.shortest_winners(strength);
        !(winners.same_size | winners.one_longer).is_empty()
    }

    #[inline]
    fn shortest_winners(self, strength: Strength) -> ShortestWinners {
        let sets = self.lengthened_to(strength.size());
        ShortestWinners {
            same_size: sets.starts_above(strength),
            one_longer: sets.longer().starts(),
        }
    }

    /// Every gap of the hand: one before each card, and one after the last.
    #[inline]
    pub(crate) fn gaps(&self) -> Places {
        self.positions.towards_end(1) | Places::before(1)
    }

    /// The gaps at which a new card leaves unsplit some set that beats `strength`. Call it on the
    /// singles.
    #[inline]
    pub(crate) fn gaps_sparing_a_winner(self, strength: Strength) -> Places {
        debug_assert_eq!(self.size, 1);
        let winners = self.shortest_winners(strength);
        let size = strength.size().max(1);
        let sparing_same_size = gaps_sparing_a_set(winners.same_size, size);
        let sparing_one_longer = gaps_sparing_a_set(winners.one_longer, size + 1);
        (sparing_same_size | sparing_one_longer) & self.gaps()
    }

    /// The gaps at which a new card with `number` on top becomes part of a set that beats
    /// `strength`. That must be the strength of one card or more.
    #[inline]
    pub(crate) fn gaps_completing_a_winner(&self, number: u8, strength: Strength) -> Places {
        let same = self.positions_of(number);
        let one_higher = self.positions_of(number + 1);
        let one_lower = self.positions_of(number - 1);
        if strength.size() == 1 {
            // A higher card wins by itself, and any other needs a partner on either side.
            let partners = same | one_higher | one_lower;
            return if number > strength.lowest() {
                self.gaps()
            } else {
                partners | partners.towards_end(1)
            };
        }
        let matching = Neighbours { on_left: same, on_right: same };
        let rising = Neighbours { on_left: one_lower, on_right: one_higher };
        let falling = Neighbours { on_left: one_higher, on_right: one_lower };
        self.gaps_completing_by(Step::Matching, matching, number, strength)
            | self.gaps_completing_by(Step::Rising, rising, number, strength)
            | self.gaps_completing_by(Step::Falling, falling, number, strength)
    }

    /// The positions of the cards with `number` on top.
    #[inline]
    fn positions_of(&self, number: u8) -> Places {
        self.tops.equal_to(number) & self.positions
    }

    /// [`gaps_completing_a_winner`](Self::gaps_completing_a_winner), for the sets of one `step`.
    ///
    /// It tries each number of cards that the set could have to the left of the new card.
    #[inline]
    fn gaps_completing_by(
        &self,
        step: Step,
        neighbours: Neighbours,
        number: u8,
        strength: Strength,
    ) -> Places {
        let links = self.links.of(step);
        let size = strength.size();
        let mut gaps = Places::NONE;
        // The gaps whose `left_count` cards to the left lead up to the new card.
        let mut fits_left = self.gaps();
        for left_count in 0..=size {
            // A set with one card more always wins.
            let right_count = size - left_count;
            gaps = gaps | (fits_left & gaps_fitting_right(neighbours, links, right_count));

            // A set of the same size wins if it is stronger.
            if let Some(right_count) = right_count.checked_sub(1) {
                let leftmost = step.number_at(number, -(left_count as i8));
                let rightmost = step.number_at(number, right_count as i8);
                if Strength::new(size, leftmost, rightmost) > strength {
                    gaps = gaps | (fits_left & gaps_fitting_right(neighbours, links, right_count));
                }
            }

            let next_card_fits = if left_count == 0 { neighbours.on_left } else { links };
            fits_left = fits_left & next_card_fits.towards_end(left_count + 1);
            if fits_left.is_empty() {
                break;
            }
        }
        gaps
    }
}

/// The gaps at which a new card leaves unsplit at least one of the sets of `size` that begin at
/// `starts`. The result may run past the end of the hand.
#[inline]
fn gaps_sparing_a_set(starts: Places, size: u8) -> Places {
    let Some(last_start) = starts.last() else { return Places::NONE };
    let before_the_last_set = Places::before(last_start + 1);
    let after_the_first_set = !Places::before(starts.first() + size);
    before_the_last_set | after_the_first_set
}

/// The gaps whose `count` cards to the right go on from a new card, by the step of `links`.
#[inline]
fn gaps_fitting_right(neighbours: Neighbours, links: Places, count: u8) -> Places {
    if count == 0 {
        return Places::ALL;
    }
    let mut gaps = neighbours.on_right;
    for offset in 0..count - 1 {
        gaps = gaps & links.towards_start(offset);
    }
    gaps
}
