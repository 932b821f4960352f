//! How many Shows a hand needs.

use core::array;

use scout::Hand;

const NEVER: u8 = u8::MAX;

/// Sixteen bytes are one vector register.
pub(super) const LANES: usize = 16;
/// Room for any hand, in whole registers.
const LONGEST: usize = 48;

/// A hand's top numbers, and then zeros.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbers {
    numbers: [u8; LONGEST + LANES],
    len: u8,
}

impl Numbers {
    pub(super) const NONE: Self = Self { numbers: [0; LONGEST + LANES], len: 0 };

    pub(super) fn new(hand: &Hand) -> Self {
        let mut numbers = [0; LONGEST + LANES];
        numbers.iter_mut().zip(hand).for_each(|(number, card)| *number = card.top());
        Self { numbers, len: hand.len() as u8 }
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.numbers[..self.len.into()]
    }

    /// The sum of the numbers.
    #[inline]
    pub(crate) fn height(&self) -> u16 {
        self.numbers[..LONGEST].iter().map(|&number| u32::from(number)).sum::<u32>() as u16
    }

    #[inline]
    pub(super) fn with(&self, number: u8, at: usize) -> Self {
        let mut later = [0; LONGEST];
        later[1..].copy_from_slice(&self.numbers[..LONGEST - 1]);
        let mut with = self.spliced(at, &later, self.len + 1);
        with.numbers[at] = number;
        with
    }

    #[inline]
    pub(super) fn without(&self, first: usize, size: u8) -> Self {
        self.spliced(first, &self.numbers[size.into()..][..LONGEST], self.len - size)
    }

    /// These numbers before `at`, and `later`'s from there on. A fixed length beats a `memmove`.
    #[inline]
    fn spliced(&self, at: usize, later: &[u8], len: u8) -> Self {
        let mut numbers = [0; LONGEST + LANES];
        for place in 0..LONGEST {
            let is_earlier = u8::from((place as u8) < at as u8).wrapping_neg();
            numbers[place] = self.numbers[place] & is_earlier | later[place] & !is_earlier;
        }
        Self { numbers, len }
    }

    pub(super) fn fewest_sets(&self) -> u8 {
        if usize::from(self.len) < LANES {
            fewest::<LANES>(self.as_slice())
        } else {
            fewest::<LONGEST>(self.as_slice())
        }
    }
}

/// A number for each of several hands.
type Lanes = [u8; LANES];

/// Counts the fewest sets of many hands at once. It is [`fewest`] with a lane for each hand rather
/// than for each end, and so without a branch that depends on the cards.
pub(super) struct Counter {
    /// For each start and end, by the step of the first card's set.
    by_step: [[[Lanes; 3]; LANES + 1]; LANES],
}

impl Counter {
    pub(super) const fn new() -> Self {
        Self { by_step: [[[[0; LANES]; 3]; LANES + 1]; LANES] }
    }

    /// The fewest sets of each of at most [`LANES`] `hands`.
    #[inline]
    pub(super) fn count<'a>(
        &mut self,
        hands: impl ExactSizeIterator<Item = &'a Numbers> + Clone,
    ) -> Lanes {
        /// So few are quicker one by one.
        const FEW: usize = 2;
        let (mut counts, mut columns) = ([0; LANES], [[0; LANES]; LANES]);
        let longest = hands.clone().map(|hand| usize::from(hand.len)).max().unwrap_or(0);
        if longest > LANES || hands.len() <= FEW {
            counts.iter_mut().zip(hands).for_each(|(count, hand)| *count = hand.fewest_sets());
            return counts;
        }
        for (lane, hand) in (0..LANES).zip(hands.clone()) {
            columns.iter_mut().zip(hand.numbers).for_each(|(column, number)| column[lane] = number);
        }
        let by_end = self.prefixes(&columns[..longest]);
        (0..LANES)
            .zip(hands)
            .for_each(|(lane, hand)| counts[lane] = by_end[usize::from(hand.len)][lane]);
        counts
    }

    /// The fewest sets of each hand's first cards, by how many those are.
    fn prefixes(&mut self, columns: &[Lanes]) -> [Lanes; LANES + 1] {
        let lesser = |a: Lanes, b: Lanes| -> Lanes { array::from_fn(|lane| a[lane].min(b[lane])) };
        let sum = |a: Lanes, b: Lanes| -> Lanes {
            array::from_fn(|lane| a[lane].saturating_add(b[lane]))
        };
        let len = columns.len().min(LANES);
        // The stretches from the start that was done last, by their end.
        let mut any = [[0; LANES]; LANES + 1];
        // For each later card and step, the cost of clearing the way to it, if it goes on by that step.
        let mut joins = [[[0; LANES]; 3]; LANES];
        for start in (0..len).rev() {
            for partner in start + 1..len {
                for (step, join) in (0..).zip(&mut joins[partner]) {
                    let goes_on = |lane: usize| {
                        columns[partner][lane].wrapping_add(1)
                            == columns[start][lane].wrapping_add(step)
                    };
                    *join = array::from_fn(|lane| {
                        any[partner][lane] | (NEVER * u8::from(!goes_on(lane)))
                    });
                }
            }
            #[expect(
                clippy::needless_range_loop,
                reason = "the indices are places in the hand, and index several tables"
            )]
            for end in start + 1..=len {
                let mut best = [sum(any[end], [1; LANES]); 3];
                for partner in start + 1..end {
                    for step in 0..3 {
                        best[step] = lesser(
                            best[step],
                            sum(joins[partner][step], self.by_step[partner][end][step]),
                        );
                    }
                }
                self.by_step[start][end] = best;
                any[end] = lesser(lesser(best[0], best[1]), best[2]);
            }
        }
        any
    }
}

/// The fewest sets that empty `hand`, counting those that form when the cards between them leave.
///
/// ```
/// use cards_bots::scout::fewest_sets;
///
/// // Once the 9 has been shown, the rest is a run.
/// assert_eq!(fewest_sets(&"4/1 9/2 5/3 6/1".parse()?), 2);
/// # Ok::<(), scout::ParseError>(())
/// ```
pub fn fewest_sets(hand: &Hand) -> usize {
    Numbers::new(hand).fewest_sets().into()
}

/// The first card of a stretch either leaves alone, or joins a later card once everything between
/// the two has gone. Each row holds the stretches from one start, with a lane for each end.
fn fewest<const LANES: usize>(numbers: &[u8]) -> u8 {
    let only_empty =
        |start: usize| array::from_fn(|end| if end as u8 == start as u8 { 0 } else { NEVER });
    let lesser = |a: [u8; LANES], b: [u8; LANES], plus: u8| {
        array::from_fn(|end| a[end].min(b[end].saturating_add(plus)))
    };
    let mut any = [[NEVER; LANES]; LANES];
    // The same, given that the first card's set falls, matches or rises.
    let mut by_step = [[[NEVER; LANES]; 3]; LANES];
    // For each number, a mask of the later positions that hold it.
    let mut later = [0_u64; 16];
    any[numbers.len()] = only_empty(numbers.len());
    for (start, &number) in numbers.iter().enumerate().rev() {
        let (rest, number) = (any[start + 1], usize::from(number));
        let mut best = rest.map(|sets| sets.saturating_add(1));
        by_step[start] = [best; 3];
        let mut partners = later[(number - 1) % 16] | later[number % 16] | later[(number + 1) % 16];
        while partners != 0 {
            let partner = partners.trailing_zeros() as usize;
            let step = usize::from(numbers[partner]) + 1 - number;
            by_step[start][step] =
                lesser(by_step[start][step], by_step[partner][step], rest[partner]);
            best = lesser(best, by_step[partner][step], rest[partner]);
            partners &= partners - 1;
        }
        any[start] = lesser(best, only_empty(start), 0);
        later[number % 16] |= 1 << start;
    }
    any[0][numbers.len()]
}
