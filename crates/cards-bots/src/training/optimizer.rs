//! The network's weights in floating point, and the AdaMax optimizer that updates them.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use cards_core::chance::Stream;
use cards_core::rand::Rng;

use super::backprop::{Backprop, TrainingSample};
use crate::expert::model::{Head, ValueModel};
use crate::expert::network::{FIXED_POINT_ONE, Network, OUTPUT_WEIGHT_COUNT, Shape, dequantise};
use crate::vectors::Vectors;

/// AdaMax's β₁: the decay of the first moment, a moving average of the gradient.
const FIRST_MOMENT_DECAY: f32 = 0.9;
/// AdaMax's β₂: the decay of the second moment, a fading maximum of the gradient's size.
const SECOND_MOMENT_DECAY: f32 = 0.998;
/// Added to each first moment, so that an idle weight's doesn't become subnormal, which is slow.
const SUBNORMAL_GUARD: f32 = 1e-12;
/// The least second moment after a step. It keeps the steps of nearly idle weights small.
pub(super) const MIN_SECOND_MOMENT: f32 = 1e-3;
/// A step clips each weight to this size, so that it can be stored in fixed point.
pub(super) const MAX_WEIGHT: f32 = 4.0;

/// Each layer's initial weights are uniform between minus and plus its bound.
const INITIAL_BOUND_1: f32 = 0.06;
const INITIAL_BOUND_2: f32 = 0.12;
const INITIAL_BOUND_OUTPUT: f32 = 0.15;
/// The first layer's biases start a little above 0, so that most of its units start on.
const INITIAL_BIAS: f32 = 0.1;

/// The weights that are being trained, and AdaMax's state for each, in the order of stored weights.
#[derive(Clone)]
pub(super) struct Optimizer {
    shape: Shape,
    pub(super) weights: Vec<f32>,
    pub(super) first_moments: Vec<f32>,
    pub(super) second_moments: Vec<f32>,
    /// The sum over the current batch, as [`Backprop::add_gradient`] gives it. It is all 0 between steps.
    gradient: Vec<f32>,
    /// For each input, 1 over its typical amount. This scales its initial weights and its learning
    /// rate, as if the input were normalised.
    input_scales: Vec<f32>,
    heads: &'static [Head],
}

impl Optimizer {
    /// Creates an optimizer that starts from `weights`, for a network of this `width`.
    pub(super) fn new<G: ValueModel>(width: usize, weights: Vec<f32>) -> Self {
        let count = weights.len();
        Self {
            shape: G::shape(width),
            weights,
            first_moments: vec![0.0; count],
            second_moments: vec![0.0; count],
            gradient: vec![0.0; count],
            input_scales: input_scales::<G>(),
            heads: G::HEADS,
        }
    }

    /// Creates an optimizer with random weights.
    pub(super) fn random<G: ValueModel>(width: usize, rng: &mut Stream) -> Self {
        Self::new::<G>(width, initial_weights::<G>(width, rng))
    }

    /// Creates an optimizer that starts from `network`'s weights.
    pub(super) fn of_network<G: ValueModel>(network: &Network) -> Self {
        let weights = network.weights().iter().copied().map(dequantise).collect();
        Self::new::<G>(network.shape().width, weights)
    }

    /// The network that plays, with these weights rounded to fixed point.
    pub(super) fn network(&self) -> Network {
        Network::new(self.shape, self.weights.iter().copied().map(quantise))
    }

    /// Takes one step of AdaMax on a batch.
    pub(super) fn step(&mut self, batch: &[TrainingSample], learning_rate: f32) {
        Vectors::widest().vectorize(
            #[inline(always)]
            || {
                let is_input_used = self.sum_gradient(batch);
                self.update_used(&is_input_used, learning_rate);
            },
        );
    }

    /// Sums the gradient over `batch`, and returns which inputs that uses.
    #[inline(always)]
    fn sum_gradient(&mut self, batch: &[TrainingSample]) -> Vec<bool> {
        let mut backprop = Backprop::new(self.shape, self.heads);
        let mut is_input_used = vec![false; self.shape.inputs];
        for sample in batch {
            backprop.add_gradient(&self.weights, sample, &mut self.gradient);
            for feature in sample.features.entries() {
                is_input_used[usize::from(feature.index)] = true;
            }
        }
        is_input_used
    }

    /// The update is sparse: an input that the batch doesn't use keeps its weights and moments.
    #[inline(always)]
    fn update_used(&mut self, is_input_used: &[bool], learning_rate: f32) {
        let width = self.shape.width;
        for (input, &is_used) in is_input_used.iter().enumerate() {
            if is_used {
                let row = input * width..(input + 1) * width;
                self.update(row, learning_rate * self.input_scales[input]);
            }
        }
        // The first layer's biases and the later layers take part in every sample.
        self.update(self.shape.first_bias()..self.weights.len(), learning_rate);
    }

    /// Applies the gradient to the weights in `range`, and clears it.
    #[inline(always)]
    fn update(&mut self, range: Range<usize>, learning_rate: f32) {
        let weights = &mut self.weights[range.clone()];
        let first_moments = &mut self.first_moments[range.clone()];
        let second_moments = &mut self.second_moments[range.clone()];
        let gradients = &mut self.gradient[range];
        let moments = first_moments.iter_mut().zip(second_moments);
        for ((weight, gradient), (first, second)) in weights.iter_mut().zip(gradients).zip(moments)
        {
            *first = FIRST_MOMENT_DECAY * *first
                + (1.0 - FIRST_MOMENT_DECAY) * *gradient
                + SUBNORMAL_GUARD;
            let largest_gradient = max(SECOND_MOMENT_DECAY * *second, gradient.abs());
            *second = max(largest_gradient, MIN_SECOND_MOMENT);
            let moved = *weight + learning_rate * *first / *second;
            *weight = min(max(moved, -MAX_WEIGHT), MAX_WEIGHT);
            *gradient = 0.0;
        }
    }
}

fn input_scales<G: ValueModel>() -> Vec<f32> {
    let mut scales = vec![1.0; G::INPUT_COUNT];
    for scale in G::FEATURE_SCALES {
        scales[scale.group.indices()].fill(1.0 / scale.typical_amount);
    }
    scales
}

fn initial_weights<G: ValueModel>(width: usize, rng: &mut Stream) -> Vec<f32> {
    let shape = G::shape(width);
    let mut uniform = |bound: f32| {
        let between_minus_1_and_1 = rng.next_u32() as i32 as f32 / i32::MAX as f32;
        between_minus_1_and_1 * bound
    };
    let mut weights = Vec::with_capacity(shape.weight_count());
    for scale in input_scales::<G>() {
        weights.extend((0..width).map(|_| uniform(scale * INITIAL_BOUND_1)));
    }
    weights.extend(core::iter::repeat_n(INITIAL_BIAS, width));
    weights.extend((0..shape.layer_2_weight_count()).map(|_| uniform(INITIAL_BOUND_2)));
    weights.extend((0..OUTPUT_WEIGHT_COUNT).map(|_| uniform(INITIAL_BOUND_OUTPUT)));
    weights
}

/// Rounds a weight to the nearest fixed-point number.
#[inline]
fn quantise(weight: f32) -> i16 {
    /// Floats near 1.5 × 2²³ are 1 apart. So adding this rounds a small number to an integer, and
    /// leaves that in the sum's low bits. Unlike a call to `roundf`, this vectorises.
    const ROUNDING_OFFSET: f32 = (3 << 22) as f32;
    (weight * FIXED_POINT_ONE + ROUNDING_OFFSET).to_bits() as i16
}

/// Unlike `f32::max`, which has to handle NaN, this compiles to one instruction.
#[inline]
fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
