//! What makes a hand look like a real one: the patterns in its top numbers, such as pairs and runs.

use wide::{CmpEq, CmpGt, CmpLt, i8x16};

/// Only this many of a hand's cards are looked at, from the left. Few hands have more.
pub(super) const MAX_CARDS: usize = 16;
/// A hand's top numbers, and then any two more, so that every card has two after it.
pub(super) type Tops = [i8; MAX_CARDS + 2];

pub(super) const PATTERNS: usize = 14;

/// How much of each pattern a hand of `size` cards has, in the order of the model's columns. `scouted`
/// has a bit for each place that holds a scouted card.
#[inline(always)]
pub(super) fn patterns(tops: &Tops, size: usize, scouted: u32) -> [f32; PATTERNS] {
    let from = |first: usize| i8x16::new(core::array::from_fn(|place| tops[first + place]));
    let number = from(0);
    let next = from(1);
    let after_next = from(2);

    // Each mask has a bit for each place at which its pattern starts.
    let cards = (1_u32 << size.min(MAX_CARDS)) - 1;
    let steps_by = |step: i8| (number + step).cmp_eq(next).move_mask() as u32 & cards >> 1;
    let matching = steps_by(0);
    let rising = steps_by(1);
    let falling = steps_by(-1);
    let longer = |starts: u32| starts & starts >> 1;

    let running = rising | falling;
    let matching_threes = longer(matching);
    let running_threes = longer(rising) | longer(falling);
    let twos = matching | running;
    let threes = matching_threes | running_threes;
    let fours = longer(matching_threes) | longer(longer(rising)) | longer(longer(falling));
    let split_pairs = number.cmp_eq(after_next).move_mask() as u32 & cards >> 2 & !matching;
    let high = number.cmp_gt(i8x16::splat(6)).move_mask() as u32 & cards;
    let low = number.cmp_lt(i8x16::splat(5)).move_mask() as u32 & cards;

    let count = |mask: u32| mask.count_ones() as f32;
    let any = |mask: u32| f32::from(mask != 0);
    [
        count(matching),
        count(running),
        count(matching_threes),
        count(running_threes),
        count(fours),
        any(matching),
        any(twos),
        any(threes),
        any(fours),
        count(split_pairs),
        count(high) - count(low),
        count(matching & high) - count(matching & low),
        count(scouted & (twos | twos << 1)),
        count(scouted & (threes | threes << 1 | threes << 2)),
    ]
}
