//! AVX2's 256-bit vectors. A [`V3`] can be made only on a processor that has them, so its methods
//! are safe to call.

use core::arch::x86_64::__m256i;

use pulp::x86::V3;

use super::simd::Simd;

impl Simd for V3 {
    type Vector = __m256i;
    const PAIRS: usize = 8;

    #[inline(always)]
    fn splat(self, number: i16) -> __m256i {
        self.avx._mm256_set1_epi16(number)
    }

    #[inline(always)]
    fn splat_pair(self, pair: i32) -> __m256i {
        self.avx._mm256_set1_epi32(pair)
    }

    #[inline(always)]
    fn multiply_add(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
        let products = self.avx2._mm256_mullo_epi16(a, b);
        self.avx2._mm256_add_epi16(sums, products)
    }

    #[inline(always)]
    fn clamp(self, numbers: __m256i, limit: i16) -> __m256i {
        let at_least_zero = self.avx2._mm256_max_epi16(numbers, self.splat(0));
        self.avx2._mm256_min_epi16(at_least_zero, self.splat(limit))
    }

    #[inline(always)]
    fn nonzero_pairs(self, numbers: __m256i) -> u64 {
        let is_nonzero = self.avx2._mm256_cmpgt_epi32(numbers, self.splat(0));
        self.avx._mm256_movemask_ps(self.avx._mm256_castsi256_ps(is_nonzero)) as u64
    }

    #[inline(always)]
    fn add_pair_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
        let products = self.avx2._mm256_madd_epi16(a, b);
        self.avx2._mm256_add_epi32(sums, products)
    }
}
