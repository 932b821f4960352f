//! Whether a hand that can't be seen could beat a set, and whether it could fail to.

use alloc::vec::Vec;
use core::array;
use core::iter::repeat_n;

use cards_core::Player;
use cards_core::chance::shuffle;
use cards_core::rand::Rng;

use super::slots::{self, Slot};
use crate::bits::Step;
use crate::card::{Card, CardSet, HIGHEST_NUMBER, SORTED_DECK};
use crate::game::ScoutView;
use crate::set::{LONGEST_SET, Strength};

/// Each number is on one card with each other number.
const CARDS_WITH_A_NUMBER: usize = HIGHEST_NUMBER as usize - 1;

/// All that a viewer knows of a rival's hand. Its cards may lie in any order, and either way up.
#[derive(Clone, Copy)]
pub(crate) struct HiddenHand {
    size: usize,
    /// The cards that it is known to hold.
    known: CardSet,
    /// The cards that the rest of it is drawn from.
    candidates: CardSet,
}

/// The cards of a set from left to right, and then `None`s.
pub(super) type SetCards = [Option<Card>; LONGEST_SET as usize];

/// The numbers of a set, whichever cards make it.
#[derive(Clone, Copy)]
struct Shape {
    size: u8,
    step: Step,
    leftmost: u8,
}

impl ScoutView {
    /// What the viewer knows of `rival`'s hand.
    pub(crate) fn hidden_hand(&self, rival: Player) -> HiddenHand {
        HiddenHand {
            size: self.hand_size(rival),
            known: self.seats[rival.index()].scouted,
            candidates: self.unseen,
        }
    }
}

impl HiddenHand {
    /// This hand, now that `cards` have turned up somewhere else.
    pub(crate) fn without_candidates(self, cards: CardSet) -> Self {
        Self { candidates: self.candidates - cards, ..self }
    }

    /// A random set that beats `strength` and that the hand could hold, if there is any.
    pub(super) fn random_set_above<R: Rng + ?Sized>(
        self,
        strength: Strength,
        rng: &mut R,
    ) -> Option<SetCards> {
        let mut buffer = SORTED_DECK;
        let candidates = self.candidates.write_to(&mut buffer);
        shuffle(rng, candidates);

        let mut shapes = Shape::all_from_size(strength.size());
        shuffle(rng, &mut shapes);
        shapes
            .into_iter()
            .filter(|shape| shape.beats(strength))
            .find_map(|shape| self.build_set(shape, candidates))
    }

    /// A set of this `shape` that the hand could hold, made of its known cards and then of the
    /// earliest `candidates`.
    fn build_set(self, shape: Shape, candidates: &[Card]) -> Option<SetCards> {
        let mut all_slots: [Slot; LONGEST_SET as usize] =
            array::from_fn(|place| Slot::exactly(shape.number_at(place as u8)));
        let set = &mut all_slots[..shape.size.into()];
        // The known cards go first, so the set takes as few candidates as it can.
        let known_used = slots::fill(set, self.known);
        let candidates_used = slots::fill(set, candidates.iter().copied());

        let is_complete = known_used + candidates_used == set.len();
        let fits_in_hand = self.known.len() + candidates_used <= self.size;
        if is_complete && fits_in_hand { Some(all_slots.map(|slot| slot.card)) } else { None }
    }

    /// Whether the hand could be one without any set that beats `strength`. The answer is exact.
    ///
    /// A hand can always be laid out so that its only sets are single cards, and then it can't beat
    /// a set of two or more. To do that, sort the cards by the sum of their numbers, show the low
    /// numbers of the first half and the high numbers of the second, and take from each half in
    /// turn. Neighbours then differ by at least 2.
    ///
    /// Against a lone card the hand must also show no higher number. [`Spread`] describes every way
    /// to do both, and there are at most 180 to try.
    pub(crate) fn could_fail_to_beat(self, strength: Strength) -> bool {
        if strength.size() > 1 {
            return true;
        }
        let highest = strength.lowest();
        let most_at_median = self.size.div_ceil(2).min(CARDS_WITH_A_NUMBER);
        for median in 1..=highest {
            for at_median in 1..=most_at_median {
                for extra_card_side in [Side::Below, Side::Above] {
                    let spread = Spread { median, at_median, extra_card_side };
                    if self.fits(&mut spread.slots(self.size, highest)) {
                        return true;
                    }
                }
            }
        }
        false
    }

    /// Whether the whole hand could be put into `slots`, of which some may stay empty.
    fn fits(self, slots: &mut [Slot]) -> bool {
        let known_used = slots::fill(slots, self.known);
        known_used == self.known.len()
            && known_used + slots::fill(slots, self.candidates) >= self.size
    }
}

impl Shape {
    /// Two sizes, with each step and each leftmost number.
    const COUNT: usize = 2 * Step::ALL.len() * HIGHEST_NUMBER as usize;

    /// The shapes of `size` and of one card more, including some that run past 1 or 10. Any longer
    /// set contains one of these. Their order decides what a generator samples.
    fn all_from_size(size: u8) -> [Self; Self::COUNT] {
        let mut shapes = [Self { size, step: Step::Matching, leftmost: 1 }; Self::COUNT];
        let mut index = 0;
        for leftmost in 1..=HIGHEST_NUMBER {
            for step in Step::ALL {
                for size in [size, size + 1] {
                    shapes[index] = Self { size, step, leftmost };
                    index += 1;
                }
            }
        }
        shapes
    }

    /// The number at `place`, counted from the left.
    fn number_at(self, place: u8) -> u8 {
        self.step.number_at(self.leftmost, place as i8)
    }

    /// Whether a set of this shape, if cards can make one, beats `strength`.
    fn beats(self, strength: Strength) -> bool {
        (1..=LONGEST_SET).contains(&self.size)
            && Strength::new(self.size, self.leftmost, self.number_at(self.size - 1)) > strength
    }
}

/// One way to spread a hand's top numbers so that it can be laid out with no set of two.
///
/// A *group* is the cards that show `n` or `n + 1`. No two of them can be neighbours, so a group can
/// take at most every other position. A layout exists exactly when no group has more than half the
/// hand, except that in a hand of odd size one group may have the extra card too. Only a group that
/// includes the median can be too large, so it is enough to limit the cards at the median, next to
/// it, and on each side.
#[derive(Clone, Copy)]
struct Spread {
    /// The median of the top numbers.
    median: u8,
    /// How many cards may show the median.
    at_median: usize,
    /// Which of the median's two groups may have the extra card.
    extra_card_side: Side,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Below,
    Above,
}

impl Spread {
    /// Slots that allow just this spread, for a hand of `size` with no number above `highest`.
    fn slots(self, size: usize, highest: u8) -> Vec<Slot> {
        let half = size / 2;
        let next_below = self.most_next_to_median(Side::Below, size);
        let next_above = self.most_next_to_median(Side::Above, size);
        let median = self.median;

        let mut slots = Vec::new();
        slots.extend(repeat_n(Slot::exactly(median), self.at_median));
        // Each side has up to half the hand, but only some of that may be next to the median.
        slots.extend(repeat_n(Slot::between(1, median - 1), next_below));
        slots.extend(repeat_n(Slot::between(1, median.saturating_sub(2)), half - next_below));
        slots.extend(repeat_n(Slot::between(median + 1, highest), next_above));
        slots.extend(repeat_n(Slot::between(median + 2, highest), half - next_above));
        slots
    }

    /// How many cards of a hand of `size` may show the number next to the median on this `side`.
    fn most_next_to_median(self, side: Side, size: usize) -> usize {
        let largest_group = if side == self.extra_card_side { size.div_ceil(2) } else { size / 2 };
        largest_group.saturating_sub(self.at_median)
    }
}

#[cfg(test)]
mod tests {
    use cards_core::chance::below;

    use super::*;
    use crate::{Hand, Position, Set};

    /// Whether `start` can be extended to a hand that fits `hidden` and doesn't beat `active`, by
    /// trying every card that could come next, either way up.
    fn by_brute_force(hidden: HiddenHand, active: Set, start: Hand) -> bool {
        if start.can_beat(active) {
            return false;
        }
        if start.len() == hidden.size {
            return hidden.known.is_subset(start.cards());
        }
        let right_end = Position::new(start.len() as u8);
        let unused = (hidden.known | hidden.candidates) - start.cards();
        unused
            .iter()
            .flat_map(|card| [card, card.flipped()])
            .any(|card| by_brute_force(hidden, active, start.with(card, right_end).unwrap()))
    }

    /// A hand of up to seven cards. They are drawn from those with one of a few numbers, since only
    /// cards that are much alike are hard to keep apart.
    fn random_hidden_hand(rng: &mut impl Rng) -> HiddenHand {
        let lowest = 1 + below(rng, 3) as u8;
        let numbers = lowest..=lowest + below(rng, 5) as u8;
        let mut cards: Vec<Card> =
            SORTED_DECK.into_iter().filter(|card| numbers.contains(&card.top())).collect();
        shuffle(rng, &mut cards);
        let size = 1 + below(rng, 7);
        cards.truncate(size + below(rng, 3));
        let (known, candidates) = cards.split_at(below(rng, size + 1));
        HiddenHand {
            size,
            known: known.iter().copied().collect(),
            candidates: candidates.iter().copied().collect(),
        }
    }

    #[test]
    fn failing_to_beat_a_lone_card_is_decided_as_by_brute_force() {
        let mut rng = cards_core::generator(0);
        let mut could_fail = 0;
        let cases = 6000;
        for _ in 0..cases {
            let hidden = random_hidden_hand(&mut rng);
            let number = 1 + below(&mut rng, 10) as u8;
            let active = Set::new(&[Card::new(number, number % 10 + 1).unwrap()]).unwrap();
            let expected = by_brute_force(hidden, active, Hand::default());
            let HiddenHand { size, known, candidates } = hidden;
            assert_eq!(
                hidden.could_fail_to_beat(active.strength()),
                expected,
                "{size} cards, with {known}, from {candidates}, against {active}"
            );
            could_fail += usize::from(expected);
        }
        assert!((cases / 4..3 * cases / 4).contains(&could_fail), "{could_fail}");
    }

    #[test]
    fn any_cards_can_fail_to_beat_the_weakest_set_of_two() {
        let mut rng = cards_core::generator(0);
        let weakest: Set = "1/10 2/10".parse().unwrap();
        for _ in 0..300 {
            let hidden = random_hidden_hand(&mut rng);
            assert!(by_brute_force(hidden, weakest, Hand::default()));
            assert!(hidden.could_fail_to_beat(weakest.strength()));
        }
    }

    #[test]
    fn the_largest_hands_are_decided_too() {
        let hidden = HiddenHand { size: 44, known: CardSet::EMPTY, candidates: CardSet::ALL };
        assert!(hidden.could_fail_to_beat(Strength::new(1, 10, 10)));
        // Three cards have no number below 8.
        assert!(!hidden.could_fail_to_beat(Strength::new(1, 7, 7)));
    }
}
