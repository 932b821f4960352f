//! The vector operations that the kernels are written in.

use bytemuck::Pod;

/// Operations on vectors of 16-bit numbers. Two neighbouring numbers are a *pair*, and take up the
/// same lane as one 32-bit sum. All arithmetic wraps.
pub(super) trait Simd: Copy {
    type Vector: Pod;
    /// The number of pairs in a vector.
    const PAIRS: usize;

    /// A vector with `number` everywhere.
    fn splat(self, number: i16) -> Self::Vector;

    /// A vector with the bits of `pair` in every lane.
    fn splat_pair(self, pair: i32) -> Self::Vector;

    /// `sums + a * b`, number by number.
    fn multiply_add(self, sums: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Each of `numbers`, brought into the range from 0 to `limit`.
    fn clamp(self, numbers: Self::Vector, limit: i16) -> Self::Vector;

    /// A bit for each pair of `numbers` that is not two zeros. No number may be negative.
    fn nonzero_pairs(self, numbers: Self::Vector) -> u64;

    /// Adds to each of the 32-bit `sums` the dot product of that lane's pairs in `a` and `b`.
    fn add_pair_products(
        self,
        sums: Self::Vector,
        a: Self::Vector,
        b: Self::Vector,
    ) -> Self::Vector;
}
