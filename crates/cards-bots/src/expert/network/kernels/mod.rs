//! The two loops in which a network spends its time: one for each hidden layer.
//!
//! Both are written once, in the operations of `simd`, which `portable` and `avx2` implement. They
//! use only wrapping integer arithmetic, so vectors of any size give the same bits.
//!
//! The `kernels` benchmark includes this folder and `vectors`, so it uses nothing else of the crate.

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx2;
mod portable;
mod simd;

use bytemuck::{cast_slice, cast_slice_mut};

use self::portable::Portable;
use self::simd::Simd;
use crate::vectors::Vectors;

/// The number of units in the second hidden layer.
pub(crate) const HIDDEN_2: usize = 24;
/// The number of units in the first hidden layer is a multiple of this.
pub(crate) const WIDTH_STEP: usize = 64;

/// Sixteen numbers, aligned for the widest vectors.
pub(crate) type Block = wide::i16x16;
pub(crate) const BLOCK_SIZE: usize = 16;

/// For each unit of the second layer, its weights for two neighbouring units of the first.
pub(crate) type PairWeights = [Block; 2 * HIDDEN_2 / BLOCK_SIZE];

/// One entry of a sparse feature vector.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feature {
    /// The network input that this entry adds to.
    pub(crate) index: u16,
    pub(crate) amount: i16,
}

/// The first layer: sets `sums` to `start`, plus each feature's row of `rows` times its amount. A row
/// is as long as `sums`.
#[inline]
pub(crate) fn first_layer(
    vectors: Vectors,
    rows: &[Block],
    start: &[Block],
    features: &[Feature],
    sums: &mut [Block],
) {
    match vectors {
        Vectors::Portable => accumulate(Portable, rows, start, features, sums),
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        Vectors::Avx2(avx2) => avx2.vectorize(
            #[inline(always)]
            || accumulate(avx2, rows, start, features, sums),
        ),
    }
}

/// The second layer: clamps the first layer's `sums` to the range from 0 to `limit`, and returns each
/// of its own units' weighted sum of them.
#[inline]
pub(crate) fn second_layer(
    vectors: Vectors,
    sums: &mut [Block],
    limit: i16,
    weights: &[PairWeights],
) -> [i32; HIDDEN_2] {
    match vectors {
        Vectors::Portable => propagate(Portable, sums, limit, weights),
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        Vectors::Avx2(avx2) => avx2.vectorize(
            #[inline(always)]
            || propagate(avx2, sums, limit, weights),
        ),
    }
}

#[inline(always)]
fn accumulate<S: Simd>(
    simd: S,
    rows: &[Block],
    start: &[Block],
    features: &[Feature],
    sums: &mut [Block],
) {
    let start: &[S::Vector] = cast_slice(start);
    let sums: &mut [S::Vector] = cast_slice_mut(sums);
    let rows = Rows { vectors: cast_slice(rows), row_length: sums.len() };
    // Each pass over the features takes as many columns as stay in the processor's 16 registers.
    let mut column = 0;
    while column < sums.len() {
        column += match sums.len() - column {
            12.. => add_columns::<S, 12>(simd, &rows, column, start, features, sums),
            8.. => add_columns::<S, 8>(simd, &rows, column, start, features, sums),
            _ => add_columns::<S, 4>(simd, &rows, column, start, features, sums),
        };
    }
}

/// The first layer's weights.
struct Rows<'a, V> {
    vectors: &'a [V],
    row_length: usize,
}

/// Accumulates the `COUNT` vectors from `column` on, and returns `COUNT`.
#[inline(always)]
fn add_columns<S: Simd, const COUNT: usize>(
    simd: S,
    rows: &Rows<'_, S::Vector>,
    column: usize,
    start: &[S::Vector],
    features: &[Feature],
    sums: &mut [S::Vector],
) -> usize {
    let mut registers = [simd.splat(0); COUNT];
    registers.copy_from_slice(&start[column..column + COUNT]);
    for feature in features {
        let first = usize::from(feature.index) * rows.row_length + column;
        let weights = &rows.vectors[first..first + COUNT];
        let amount = simd.splat(feature.amount);
        for place in 0..COUNT {
            registers[place] = simd.multiply_add(registers[place], weights[place], amount);
        }
    }
    sums[column..column + COUNT].copy_from_slice(&registers);
    COUNT
}

/// Most of the first layer's units are clamped to 0, so this visits only the pairs that are not.
#[inline(always)]
fn propagate<S: Simd>(
    simd: S,
    sums: &mut [Block],
    limit: i16,
    weights: &[PairWeights],
) -> [i32; HIDDEN_2] {
    /// A mask has a bit for each pair of this many blocks.
    const BLOCKS_PER_MASK: usize = 8;
    const PAIRS_PER_MASK: usize = BLOCKS_PER_MASK * BLOCK_SIZE / 2;

    let mut totals = [Block::ZERO; 2 * HIDDEN_2 / BLOCK_SIZE];
    for (sums, weights) in sums.chunks_mut(BLOCKS_PER_MASK).zip(weights.chunks(PAIRS_PER_MASK)) {
        let mut mask = 0;
        for vector in cast_slice_mut(sums).iter_mut().rev() {
            *vector = simd.clamp(*vector, limit);
            mask = mask << S::PAIRS | simd.nonzero_pairs(*vector);
        }
        let pairs: &[i32] = cast_slice(sums);
        while mask != 0 {
            let place = mask.trailing_zeros() as usize;
            let pair = simd.splat_pair(pairs[place]);
            let pair_weights: &[S::Vector] = cast_slice(&weights[place]);
            for (total, &weights) in cast_slice_mut(&mut totals).iter_mut().zip(pair_weights) {
                *total = simd.add_pair_products(*total, pair, weights);
            }
            // Clears the lowest bit.
            mask &= mask - 1;
        }
    }
    bytemuck::cast(totals)
}
