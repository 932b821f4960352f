//! 128-bit vectors: SSE2, NEON or WebAssembly's, and plain numbers on a target that has none.

use bytemuck::cast;
use wide::{CmpGt, i16x8, i32x4};

use super::simd::Simd;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Simd for Portable {
    type Vector = i16x8;
    const PAIRS: usize = 4;

    #[inline(always)]
    fn splat(self, number: i16) -> i16x8 {
        i16x8::splat(number)
    }

    #[inline(always)]
    fn splat_pair(self, pair: i32) -> i16x8 {
        cast(i32x4::splat(pair))
    }

    #[inline(always)]
    fn multiply_add(self, sums: i16x8, a: i16x8, b: i16x8) -> i16x8 {
        sums + a * b
    }

    #[inline(always)]
    fn clamp(self, numbers: i16x8, limit: i16) -> i16x8 {
        numbers.max(i16x8::ZERO).min(i16x8::splat(limit))
    }

    #[inline(always)]
    fn nonzero_pairs(self, numbers: i16x8) -> u64 {
        let pairs: i32x4 = cast(numbers);
        pairs.cmp_gt(i32x4::ZERO).move_mask() as u64
    }

    #[inline(always)]
    fn add_pair_products(self, sums: i16x8, a: i16x8, b: i16x8) -> i16x8 {
        let sums: i32x4 = cast(sums);
        cast(sums + a.dot(b))
    }
}
