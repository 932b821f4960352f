//! How many Shows a hand needs.

use core::array;

use scout::Hand;

const NEVER: u8 = u8::MAX;

/// A hand's top numbers.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    numbers: [u8; 48],
    len: usize,
}

impl Numbers {
    pub(super) fn new(hand: &Hand) -> Self {
        let mut numbers = [0; 48];
        numbers.iter_mut().zip(hand.iter()).for_each(|(number, card)| *number = card.top());
        Self { numbers, len: hand.len() }
    }

    pub(super) fn as_slice(&self) -> &[u8] {
        &self.numbers[..self.len]
    }

    pub(super) fn with(mut self, number: u8, at: usize) -> Self {
        self.numbers.copy_within(at..self.len, at + 1);
        self.numbers[at] = number;
        self.len += 1;
        self
    }

    pub(super) fn without(mut self, first: usize, last: usize) -> Self {
        self.numbers.copy_within(last + 1..self.len, first);
        self.len -= last + 1 - first;
        self
    }

    pub(super) fn fewest_sets(&self) -> u8 {
        // Sixteen lanes are one vector register, and hold nearly every hand.
        if self.len < 16 { fewest::<16>(self.as_slice()) } else { fewest::<48>(self.as_slice()) }
    }
}

/// The fewest sets that empty `hand`, counting those that form when the cards between them leave.
///
/// ```
/// use cards_bots::scout::fewest_sets;
/// use scout::Hand;
///
/// let cards = ["4/1", "9/2", "5/3", "6/1"].map(|name| name.parse().unwrap());
/// assert_eq!(fewest_sets(&Hand::new(&cards).unwrap()), 2);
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
