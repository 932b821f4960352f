//! Ranges of seeds: cutting them up, and joining them again.

use alloc::vec::Vec;
use core::ops::Range;

use super::error::ArenaError;

/// The most separate ranges of seeds that a tally holds.
pub(super) const MAX_RANGES: usize = 1 << 16;

/// Cuts `seeds` into ranges of nearly equal length, to share among [threads](super#threads) or
/// machines. `parts` is the number of ranges; 0 counts as 1.
///
/// ```
/// assert!(cards_bots::arena::split(10..20, 3).eq([10..13, 13..16, 16..20]));
/// ```
pub fn split(seeds: Range<u64>, parts: usize) -> impl Iterator<Item = Range<u64>> + Clone {
    let parts = parts.max(1) as u128;
    let len = u128::from(seeds.end.saturating_sub(seeds.start));
    let start_of = move |part: u128| seeds.start + (len * part / parts) as u64;
    (0..parts).map(move |part| start_of(part)..start_of(part + 1))
}

/// Sorts `ranges`, drops the empty ones, and joins those that touch.
///
/// # Errors
/// If two ranges overlap, or more than [`MAX_RANGES`] are left.
pub(super) fn join(mut ranges: Vec<Range<u64>>) -> Result<Vec<Range<u64>>, ArenaError> {
    ranges.retain(|range| !range.is_empty());
    ranges.sort_by_key(|range| range.start);
    let mut joined: Vec<Range<u64>> = Vec::new();
    for range in ranges {
        match joined.last_mut() {
            Some(last) if range.start < last.end => return Err(ArenaError::Overlap(range.start)),
            Some(last) if range.start == last.end => last.end = range.end,
            _ => joined.push(range),
        }
    }
    if joined.len() > MAX_RANGES {
        return Err(ArenaError::TooLarge);
    }
    Ok(joined)
}
