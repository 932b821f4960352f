//! The quantised network that plays: sparse inputs, two hidden layers and linear outputs.
//!
//! The hidden layers' products are summed in integers. The output layer uses only additions and
//! multiplications in a fixed order, so the network gives the same bits on every target.

use core::{array, fmt};

use wide::{i16x8, i32x4};

use super::features::Features;

/// The number of units in the first hidden layer.
pub(crate) const HIDDEN_1: usize = 192;
/// The number of units in the second hidden layer.
pub(crate) const HIDDEN_2: usize = 24;
pub(crate) const OUTPUTS: usize = 8;

/// Weights and the first layer's sums are fixed-point numbers, in which this stands for 1.
pub(crate) const FIXED_POINT_ONE: f32 = 2048.0;
/// The first layer's activation is a ReLU that is clipped at this value.
pub(crate) const RELU_CLIP: f32 = 4.0;
/// The second layer's activation is a leaky ReLU with this slope below 0.
pub(crate) const LEAKY_SLOPE: f32 = 0.125;

/// The first layer's sums before activation. Features can be added to them in several batches.
pub(crate) type Accumulator = [i16; HIDDEN_1];

/// Each layer's weights are a row for each of its inputs, and then a row of biases.
pub(crate) const fn layer_1_weight_count(inputs: usize) -> usize {
    (inputs + 1) * HIDDEN_1
}
pub(crate) const LAYER_2_WEIGHT_COUNT: usize = (HIDDEN_1 + 1) * HIDDEN_2;
pub(crate) const OUTPUT_WEIGHT_COUNT: usize = (HIDDEN_2 + 1) * OUTPUTS;

/// The number of weights, biases included, in a network with this many `inputs`.
pub(crate) const fn weight_count(inputs: usize) -> usize {
    layer_1_weight_count(inputs) + LAYER_2_WEIGHT_COUNT + OUTPUT_WEIGHT_COUNT
}

/// Weights that the clones of a network share, on every target that can count references atomically.
#[cfg(target_has_atomic = "ptr")]
type Shared<T> = alloc::sync::Arc<[T]>;
#[cfg(not(target_has_atomic = "ptr"))]
type Shared<T> = alloc::boxed::Box<[T]>;

#[derive(Clone)]
pub(crate) struct Network {
    /// Every layer's weights, in their stored order. The first layer is read from here.
    weights: Shared<i16>,
    inputs: usize,
    /// The second layer's weights, transposed so that each unit is one dot product.
    layer_2: Shared<[i16; HIDDEN_1]>,
    layer_2_biases: [f32; HIDDEN_2],
    /// The output layer's weights as floats. The last row holds the biases.
    output_layer: [[f32; OUTPUTS]; HIDDEN_2 + 1],
}

impl Network {
    /// Creates a network from its `weights`, of which there must be [`weight_count`].
    pub(crate) fn new(inputs: usize, weights: impl Iterator<Item = i16>) -> Self {
        let weights: Shared<i16> = weights.collect();
        let later_layers = &weights[layer_1_weight_count(inputs)..];
        let (layer_2, output_layer) = later_layers.split_at(LAYER_2_WEIGHT_COUNT);
        let layer_2 = layer_2.as_chunks::<HIDDEN_2>().0;
        let output_layer = output_layer.as_chunks::<OUTPUTS>().0;
        Self {
            layer_2: (0..HIDDEN_2).map(|unit| array::from_fn(|row| layer_2[row][unit])).collect(),
            layer_2_biases: layer_2[HIDDEN_1].map(dequantise),
            output_layer: array::from_fn(|row| output_layer[row].map(dequantise)),
            weights,
            inputs,
        }
    }

    pub(crate) fn weights(&self) -> &[i16] {
        &self.weights
    }

    /// The first layer's biases, which are its sums before any feature is added.
    pub(crate) fn biases(&self) -> &Accumulator {
        &self.weights.as_chunks().0[self.inputs]
    }

    /// Returns `start` with `features` added. Trained weights stay far from overflow; others wrap.
    pub(crate) fn accumulate(&self, start: &Accumulator, features: &Features) -> Accumulator {
        /// The sums are updated in blocks of this size, which stay in vector registers.
        const BLOCK: usize = HIDDEN_1 / 2;
        let rows = self.weights.as_chunks::<HIDDEN_1>().0;
        let mut accumulator = *start;
        for (block, stored) in accumulator.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = *stored;
            for feature in features.entries() {
                let row = &rows[usize::from(feature.index)].as_chunks::<BLOCK>().0[block];
                for unit in 0..BLOCK {
                    sums[unit] = sums[unit].wrapping_add(row[unit].wrapping_mul(feature.amount));
                }
            }
            *stored = sums;
        }
        accumulator
    }

    /// Runs the rest of the forward pass, from the first layer's sums to the outputs.
    pub(crate) fn outputs(&self, accumulator: &Accumulator) -> [f32; OUTPUTS] {
        let mut hidden_1 = *accumulator;
        for sum in &mut hidden_1 {
            *sum = (*sum).clamp(0, (RELU_CLIP * FIXED_POINT_ONE) as i16);
        }
        let mut outputs = self.output_layer[HIDDEN_2];
        let units = self.layer_2.iter().zip(self.layer_2_biases);
        for ((weights, bias), output_weights) in units.zip(&self.output_layer) {
            let sum = dot(&hidden_1, weights) as f32 / (FIXED_POINT_ONE * FIXED_POINT_ONE) + bias;
            let activation = leaky_relu(sum);
            for (output, weight) in outputs.iter_mut().zip(output_weights) {
                *output += activation * weight;
            }
        }
        outputs
    }
}

/// The real number that a fixed-point weight stands for.
#[inline]
pub(crate) fn dequantise(weight: i16) -> f32 {
    f32::from(weight) / FIXED_POINT_ONE
}

#[inline]
pub(crate) fn leaky_relu(sum: f32) -> f32 {
    // Unlike `f32::max`, which has to handle NaN, this compiles to one instruction.
    let leaked = LEAKY_SLOPE * sum;
    if sum > leaked { sum } else { leaked }
}

#[inline]
fn dot(a: &[i16; HIDDEN_1], b: &[i16; HIDDEN_1]) -> i32 {
    let mut sums = i32x4::ZERO;
    for (&a, &b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        sums += i16x8::new(a).dot(i16x8::new(b));
    }
    sums.reduce_add()
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({} × {HIDDEN_1} × {HIDDEN_2} × {OUTPUTS})", self.inputs)
    }
}
