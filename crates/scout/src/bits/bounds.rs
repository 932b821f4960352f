//! How one long row is cut into segments.

use core::ops::Range;

use super::places::Places;

/// The boundaries of up to seven segments that lie end to end. Segment `s` has the positions from
/// entry `s` up to entry `s + 1`.
///
/// Indices are taken modulo the array's length, which spares a bounds check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bounds([u8; 8]);

/// A 1 in each entry that is the end of a segment, which is all but the first.
const ONE_AT_EACH_END: i64 = i64::from_le_bytes([0, 1, 1, 1, 1, 1, 1, 1]);

impl Bounds {
    #[inline]
    pub(crate) const fn start(&self, segment: usize) -> u8 {
        self.0[segment % self.0.len()]
    }

    #[inline]
    const fn end(&self, segment: usize) -> u8 {
        self.0[(segment + 1) % self.0.len()]
    }

    #[inline]
    pub(crate) const fn len(&self, segment: usize) -> u8 {
        self.end(segment) - self.start(segment)
    }

    /// The segment's positions, as a range.
    #[inline]
    pub(crate) const fn range(&self, segment: usize) -> Range<usize> {
        self.start(segment) as usize..self.end(segment) as usize
    }

    /// The segment's positions, as a mask.
    #[inline]
    pub(crate) fn places(&self, segment: usize) -> Places {
        Places::before(self.end(segment)) & !Places::before(self.start(segment))
    }

    /// Makes `segment` longer or shorter by `change`. One addition moves all the later boundaries.
    #[inline]
    pub(crate) const fn resize(&mut self, segment: usize, change: i8) {
        let later_ends = ONE_AT_EACH_END << (8 * segment);
        self.0 = (i64::from_le_bytes(self.0) + later_ends * change as i64).to_le_bytes();
    }
}
