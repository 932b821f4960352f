//! The quantised network that plays: sparse inputs, two hidden layers and linear outputs.
//!
//! The hidden layers' products are summed in integers, by the `kernels`. The output layer uses only
//! additions and multiplications in a fixed order, so the network gives the same bits on every target.

mod kernels;
mod shape;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::{array, fmt, iter};

use bytemuck::{cast_slice, cast_slice_mut};

use self::kernels::{BLOCK_SIZE, Block, PairWeights, first_layer, second_layer};
pub(crate) use self::kernels::{Feature, HIDDEN_2, WIDTH_STEP};
pub(crate) use self::shape::{MAX_WIDTH, OUTPUT_WEIGHT_COUNT, OUTPUTS, Shape};
use super::features::Features;
use crate::vectors::Vectors;

/// Weights and the first layer's sums are fixed-point numbers, in which this stands for 1.
pub(crate) const FIXED_POINT_ONE: f32 = 2048.0;
/// The first layer's activation is a ReLU that is clipped at this value.
pub(crate) const RELU_CLIP: f32 = 4.0;
/// The second layer's activation is a leaky ReLU with this slope below 0.
pub(crate) const LEAKY_SLOPE: f32 = 0.125;

/// Weights that the clones of a network share, on every target that can count references atomically.
#[cfg(target_has_atomic = "ptr")]
type Shared<T> = alloc::sync::Arc<[T]>;
#[cfg(not(target_has_atomic = "ptr"))]
type Shared<T> = alloc::boxed::Box<[T]>;

/// The first layer's sums, kept between evaluations so that those allocate nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Accumulators {
    /// The biases, plus the features that all of a position's afterstates share.
    position: Vec<Block>,
    afterstate: Vec<Block>,
}

#[derive(Clone)]
pub(crate) struct Network {
    shape: Shape,
    /// Every layer's weights in their stored order, and then zeros to fill the last block. The first
    /// layer is read from here.
    weights: Shared<Block>,
    layer_2: Shared<PairWeights>,
    layer_2_biases: [f32; HIDDEN_2],
    /// The output layer's weights as floats. The last row holds the biases.
    output_layer: [[f32; OUTPUTS]; HIDDEN_2 + 1],
    vectors: Vectors,
}

impl Network {
    /// Creates a network from its `weights`, in their stored order. Any that are missing are 0.
    pub(crate) fn new(shape: Shape, weights: impl Iterator<Item = i16>) -> Self {
        let block_count = shape.weight_count().div_ceil(BLOCK_SIZE);
        let mut blocks: Vec<Block> = iter::repeat_n(Block::ZERO, block_count).collect();
        let numbers: &mut [i16] = cast_slice_mut(&mut blocks);
        for (number, weight) in numbers.iter_mut().zip(weights) {
            *number = weight;
        }

        let later_layers = &numbers[shape.layer_1_weight_count()..];
        let (layer_2, output_layer) = later_layers.split_at(shape.layer_2_weight_count());
        let layer_2 = layer_2.as_chunks::<HIDDEN_2>().0;
        let output_layer = output_layer.as_chunks::<OUTPUTS>().0;
        Self {
            shape,
            layer_2: layer_2[..shape.width].as_chunks().0.iter().map(pair_weights).collect(),
            layer_2_biases: layer_2[shape.width].map(dequantise),
            output_layer: array::from_fn(|row| output_layer[row].map(dequantise)),
            weights: blocks.into(),
            vectors: Vectors::widest(),
        }
    }

    pub(crate) const fn shape(&self) -> Shape {
        self.shape
    }

    /// The weights in their stored order.
    pub(crate) fn weights(&self) -> &[i16] {
        &cast_slice(&self.weights)[..self.shape.weight_count()]
    }

    /// Takes the `features` that all of a position's afterstates share through the first layer.
    /// Trained weights stay far from overflow; others wrap.
    pub(crate) fn set_position(&self, sums: &mut Accumulators, features: &Features) {
        let row_length = self.shape.width / BLOCK_SIZE;
        sums.position.resize(row_length, Block::ZERO);
        sums.afterstate.resize(row_length, Block::ZERO);
        let biases = &self.weights[self.shape.first_bias() / BLOCK_SIZE..][..row_length];
        first_layer(self.vectors, &self.weights, biases, features.entries(), &mut sums.position);
    }

    /// The outputs for an afterstate of the position that was [set](Self::set_position) last, given
    /// the `features` that it adds.
    pub(crate) fn outputs(&self, sums: &mut Accumulators, features: &Features) -> [f32; OUTPUTS] {
        const LIMIT: i16 = (RELU_CLIP * FIXED_POINT_ONE) as i16;
        let Accumulators { position, afterstate } = sums;
        first_layer(self.vectors, &self.weights, position, features.entries(), afterstate);
        let sums_2 = second_layer(self.vectors, afterstate, LIMIT, &self.layer_2);
        self.vectors.vectorize(
            #[inline(always)]
            || self.output_layer(&sums_2),
        )
    }

    #[inline(always)]
    fn output_layer(&self, sums_2: &[i32; HIDDEN_2]) -> [f32; OUTPUTS] {
        let mut hidden_2 = self.layer_2_biases;
        for (unit, &sum) in hidden_2.iter_mut().zip(sums_2) {
            *unit = leaky_relu(sum as f32 / (FIXED_POINT_ONE * FIXED_POINT_ONE) + *unit);
        }
        let mut outputs = self.output_layer[HIDDEN_2];
        for (activation, weights) in hidden_2.iter().zip(&self.output_layer) {
            for (output, weight) in outputs.iter_mut().zip(weights) {
                *output += activation * weight;
            }
        }
        outputs
    }
}

/// Interleaves the second layer's `rows` for two units of the first.
fn pair_weights(rows: &[[i16; HIDDEN_2]; 2]) -> PairWeights {
    let pairs: [[i16; 2]; HIDDEN_2] = array::from_fn(|unit| [rows[0][unit], rows[1][unit]]);
    bytemuck::cast(pairs)
}

/// The real number that a fixed-point weight stands for.
#[inline]
pub(crate) fn dequantise(weight: i16) -> f32 {
    f32::from(weight) / FIXED_POINT_ONE
}

#[inline(always)]
pub(crate) fn leaky_relu(sum: f32) -> f32 {
    // Unlike `f32::max`, which has to handle NaN, this compiles to one instruction.
    let leaked = LEAKY_SLOPE * sum;
    if sum > leaked { sum } else { leaked }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shape { inputs, width } = self.shape;
        write!(f, "Network({inputs} × {width} × {HIDDEN_2} × {OUTPUTS})")
    }
}
