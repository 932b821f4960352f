//! The sets that a hand will come to hold, as other cards leave it.

use super::fewest::{Costs, FALLING, Intervals, MATCHING, RISING, step};
use super::numbers::LANES;

/// Only this many of a hand's cards are looked at, from the left. Few hands have more.
const MAX_CARDS: usize = LANES - 1;
/// The number of sets counts most. Of equally short ways, the best has the most matching sets, and
/// the fewest gaps. The most sets, one for each card, still cost less than a byte holds.
const COSTS: Costs = Costs { set: 16, run_link: 1, gap: 1 };

/// The numbers of a set, whose cards need not be neighbours yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SetShape {
    pub(crate) size: usize,
    pub(crate) leftmost: u8,
    pub(crate) rightmost: u8,
}

/// One of the sets in the best way to empty a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlannedSet {
    pub(crate) shape: SetShape,
    /// Whether other cards have to leave before it can be shown.
    pub(crate) is_blocked: bool,
    /// Whether it lies in a gap of another planned set.
    pub(crate) is_blocker: bool,
}

/// A set that forms when the cards in its one gap have left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FormingSet {
    pub(crate) shape: SetShape,
    /// The fewest Shows that clear the gap.
    pub(crate) shows_needed: u8,
    /// The cards in the gap. They are a set if one Show is needed.
    pub(crate) gap: SetShape,
}

/// What a hand's top numbers can become.
pub(crate) struct Prospects<'a> {
    numbers: &'a [u8],
    intervals: Intervals<LANES>,
}

impl<'a> Prospects<'a> {
    #[inline]
    pub(crate) fn new(hand: &'a [u8]) -> Self {
        let numbers = &hand[..hand.len().min(MAX_CARDS)];
        Self { numbers, intervals: Intervals::new(numbers, COSTS) }
    }

    /// Visits each set of the best way to empty the hand, in an order in which they can be shown.
    #[inline]
    pub(crate) fn for_each_planned(&self, mut visit: impl FnMut(PlannedSet)) {
        self.plan(0, self.numbers.len(), false, &mut visit);
    }

    /// Reads the best way to empty the cards `start..end` back out of the tables.
    fn plan(&self, mut start: usize, end: usize, is_gap: bool, visit: &mut impl FnMut(PlannedSet)) {
        while start < end {
            let least = self.intervals.cost(start, end);
            let is_best = |&step: &usize| self.intervals.cost_by_step(start, end, step) == least;
            let step = [MATCHING, FALLING].into_iter().find(is_best).unwrap_or(RISING);

            let mut last = start;
            let mut size = 1;
            let mut is_blocked = false;
            while let Some(partner) = self.best_partner(last, end, step) {
                if partner > last + 1 {
                    is_blocked = true;
                    self.plan(last + 1, partner, true, visit);
                }
                last = partner;
                size += 1;
            }
            let shape = self.shape(start, last, size);
            visit(PlannedSet { shape, is_blocked, is_blocker: is_gap });
            start = last + 1;
        }
    }

    /// The card before `end` that best follows the one at `last` in a set, unless the set ends there.
    #[inline]
    fn best_partner(&self, last: usize, end: usize, set_step: usize) -> Option<usize> {
        let intervals = &self.intervals;
        let least = intervals.cost_by_step(last, end, set_step);
        intervals.partners(last, end).find(|&partner| {
            let joining = intervals.cost(last + 1, partner) + COSTS.link(last, partner, set_step);
            let cost = joining.saturating_add(intervals.cost_by_step(partner, end, set_step));
            step(self.numbers[last], self.numbers[partner]) == set_step && cost == least
        })
    }

    /// Visits each longest set with one gap that at most `most_shows` would clear.
    #[inline]
    pub(crate) fn for_each_forming(&self, most_shows: u8, mut visit: impl FnMut(FormingSet)) {
        let numbers = self.numbers;
        for left in 0..numbers.len() {
            for right in self.intervals.partners(left, numbers.len()) {
                let shows_needed = self.intervals.cost(left + 1, right) / COSTS.set;
                if !(1..=most_shows).contains(&shows_needed) {
                    continue;
                }
                let gap_step = step(numbers[left], numbers[right]);
                let continues = |pair: &&[u8]| step(pair[0], pair[1]) == gap_step;
                let before = numbers[..=left].windows(2).rev().take_while(continues).count();
                let after = numbers[right..].windows(2).take_while(continues).count();
                visit(FormingSet {
                    shape: self.shape(left - before, right + after, before + 2 + after),
                    shows_needed,
                    gap: self.shape(left + 1, right - 1, right - left - 1),
                });
            }
        }
    }

    #[inline]
    const fn shape(&self, first: usize, last: usize, size: usize) -> SetShape {
        SetShape { size, leftmost: self.numbers[first], rightmost: self.numbers[last] }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use cards_core::chance::below;
    use cards_core::generator;

    use super::*;

    const fn set(size: usize, leftmost: u8, rightmost: u8) -> SetShape {
        SetShape { size, leftmost, rightmost }
    }

    fn planned(hand: &[u8]) -> Vec<PlannedSet> {
        let mut sets = Vec::new();
        Prospects::new(hand).for_each_planned(|set| sets.push(set));
        sets
    }

    fn forming(hand: &[u8], most_shows: u8) -> Vec<FormingSet> {
        let mut sets = Vec::new();
        Prospects::new(hand).for_each_forming(most_shows, |set| sets.push(set));
        sets
    }

    #[test]
    fn a_pair_in_the_middle_of_a_run_has_to_be_shown_first() {
        let expected = [
            PlannedSet { shape: set(2, 9, 9), is_blocked: false, is_blocker: true },
            PlannedSet { shape: set(3, 4, 6), is_blocked: true, is_blocker: false },
            PlannedSet { shape: set(1, 1, 1), is_blocked: false, is_blocker: false },
        ];
        assert_eq!(planned(&[4, 9, 9, 5, 6, 1]), expected);
    }

    #[test]
    fn a_set_forms_across_a_gap_that_few_enough_shows_clear() {
        let run = FormingSet { shape: set(4, 3, 6), shows_needed: 1, gap: set(2, 9, 9) };
        assert_eq!(forming(&[3, 4, 9, 9, 5, 6], 1), [run]);

        let pair = FormingSet { shape: set(2, 5, 5), shows_needed: 2, gap: set(2, 1, 9) };
        assert_eq!(forming(&[5, 1, 9, 5], 1), []);
        assert_eq!(forming(&[5, 1, 9, 5], 2), [pair]);
    }

    #[test]
    fn a_plan_has_every_card_in_the_fewest_sets() {
        let rng = &mut generator(0);
        for _ in 0..2000 {
            let hand: Vec<u8> = (0..below(rng, LANES)).map(|_| 1 + below(rng, 6) as u8).collect();
            let sets = planned(&hand);
            let fewest = Intervals::<LANES>::new(&hand, Costs::SETS).cost(0, hand.len());
            assert_eq!(sets.len(), usize::from(fewest), "{hand:?}");
            assert_eq!(sets.iter().map(|set| set.shape.size).sum::<usize>(), hand.len());
        }
    }
}
