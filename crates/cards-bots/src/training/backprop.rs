//! The gradient of the loss on one training sample, by backpropagation in floating point.
//!
//! It uses only `libm` and the four basic operations in a fixed order, so it gives the same bits on
//! every target. Weights and their gradients are both in the order of stored weights.

use core::array;

use crate::expert::features::Features;
use crate::expert::model::{Head, Prediction};
use crate::expert::network::{
    Feature, HIDDEN_2, LEAKY_SLOPE, MAX_WIDTH, OUTPUTS, RELU_CLIP, Shape, WIDTH_STEP, leaky_relu,
};

/// The network that plays holds the first layer's sums in 16 bits, which wrap at ±16. One that gets
/// there plays nonsense and then learns from it, so the loss has a term for any sum beyond this.
const LARGEST_FREE_SUM: f32 = 8.0;
/// The weight in the loss of the square of that excess.
const EXCESS_LOSS_WEIGHT: f32 = 0.001;

/// The first layer is worked through in blocks of this many units, which stay in vector registers.
const BLOCK: usize = WIDTH_STEP;

/// An afterstate's features, and what the network should have said of it.
#[derive(Clone, Debug)]
pub(super) struct TrainingSample {
    pub(super) features: Features,
    pub(super) target: Prediction,
}

/// The weights of each layer, in rows. A layer's last row holds its biases.
struct Layers<'a> {
    /// Each row is cut into blocks.
    first: &'a [[f32; BLOCK]],
    second: &'a [[f32; HIDDEN_2]],
    output: &'a [[f32; OUTPUTS]],
}

/// The same layout as [`Layers`], for adding to the gradient.
struct LayersMut<'a> {
    first: &'a mut [[f32; BLOCK]],
    second: &'a mut [[f32; HIDDEN_2]],
    output: &'a mut [[f32; OUTPUTS]],
}

impl<'a> Layers<'a> {
    #[inline(always)]
    fn of(shape: Shape, weights: &'a [f32]) -> Self {
        let (first, later) = weights.split_at(shape.layer_1_weight_count());
        let (second, output) = later.split_at(shape.layer_2_weight_count());
        Self {
            first: first.as_chunks().0,
            second: second.as_chunks().0,
            output: output.as_chunks().0,
        }
    }
}

impl<'a> LayersMut<'a> {
    #[inline(always)]
    fn of(shape: Shape, gradient: &'a mut [f32]) -> Self {
        let (first, later) = gradient.split_at_mut(shape.layer_1_weight_count());
        let (second, output) = later.split_at_mut(shape.layer_2_weight_count());
        Self {
            first: first.as_chunks_mut().0,
            second: second.as_chunks_mut().0,
            output: output.as_chunks_mut().0,
        }
    }
}

/// Backpropagation's working memory, with an entry for each unit of the first layer.
pub(super) struct Backprop {
    shape: Shape,
    heads: &'static [Head],
    sums_1: [f32; MAX_WIDTH],
    errors_1: [f32; MAX_WIDTH],
    /// It has one entry to spare: see [`list_active_units`].
    active_units: [usize; MAX_WIDTH + 1],
}

impl Backprop {
    pub(super) const fn new(shape: Shape, heads: &'static [Head]) -> Self {
        Self {
            shape,
            heads,
            sums_1: [0.0; MAX_WIDTH],
            errors_1: [0.0; MAX_WIDTH],
            active_units: [0; MAX_WIDTH + 1],
        }
    }

    /// Adds to `gradient` the direction in which each of the `weights` lowers the loss on `sample`.
    /// That is the negative of the loss's gradient, so a step adds it to the weights.
    #[inline(always)]
    pub(super) fn add_gradient(
        &mut self,
        weights: &[f32],
        sample: &TrainingSample,
        gradient: &mut [f32],
    ) {
        let Shape { inputs, width } = self.shape;
        let weights = Layers::of(self.shape, weights);
        let gradient = LayersMut::of(self.shape, gradient);
        let sums_1 = &mut self.sums_1[..width];
        let errors_1 = &mut self.errors_1[..width];

        // The forward pass.
        first_layer_sums(weights.first, inputs, &sample.features, sums_1);
        let active_units = list_active_units(sums_1, &mut self.active_units);
        let mut sums_2 = weights.second[width];
        for &unit in active_units {
            add_scaled(&mut sums_2, &weights.second[unit], sums_1[unit].min(RELU_CLIP));
        }
        let hidden_2 = sums_2.map(leaky_relu);
        let mut outputs = weights.output[HIDDEN_2];
        for (row, &activation) in weights.output.iter().zip(&hidden_2) {
            add_scaled(&mut outputs, row, activation);
        }

        // Back through the output layer.
        let output_errors = output_errors(self.heads, &outputs, &sample.target);
        for (row, &activation) in gradient.output.iter_mut().zip(&hidden_2) {
            add_scaled(row, &output_errors, activation);
        }
        add_scaled(&mut gradient.output[HIDDEN_2], &output_errors, 1.0);

        // Back through the second layer.
        let errors_2: [f32; HIDDEN_2] = array::from_fn(|unit| {
            let slope = if sums_2[unit] > 0.0 { 1.0 } else { LEAKY_SLOPE };
            dot(&weights.output[unit], &output_errors) * slope
        });
        add_scaled(&mut gradient.second[width], &errors_2, 1.0);
        for (error, &sum) in errors_1.iter_mut().zip(&*sums_1) {
            *error = EXCESS_LOSS_WEIGHT * (sum.clamp(-LARGEST_FREE_SUM, LARGEST_FREE_SUM) - sum);
        }
        for &unit in active_units {
            add_scaled(&mut gradient.second[unit], &errors_2, sums_1[unit].min(RELU_CLIP));
            let is_clipped = sums_1[unit] >= RELU_CLIP;
            errors_1[unit] += if is_clipped { 0.0 } else { dot(&weights.second[unit], &errors_2) };
        }

        // Back through the first layer. Its biases act as the weights of one more input, always 1.
        let bias = Feature { index: inputs as u16, amount: 1 };
        let blocks_per_row = width / BLOCK;
        for (block, &errors) in errors_1.as_chunks::<BLOCK>().0.iter().enumerate() {
            for feature in sample.features.entries().iter().chain([&bias]) {
                let row = &mut gradient.first[usize::from(feature.index) * blocks_per_row + block];
                add_scaled(row, &errors, feature.amount.into());
            }
        }
    }
}

/// Writes the first layer's `sums`. Its biases are the row after those of the `inputs`.
#[inline(always)]
fn first_layer_sums(rows: &[[f32; BLOCK]], inputs: usize, features: &Features, sums: &mut [f32]) {
    let blocks_per_row = sums.len() / BLOCK;
    for (block, stored) in sums.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let mut sums = rows[inputs * blocks_per_row + block];
        for feature in features.entries() {
            let row = &rows[usize::from(feature.index) * blocks_per_row + block];
            add_scaled(&mut sums, row, feature.amount.into());
        }
        *stored = sums;
    }
}

/// Lists the first layer's units whose ReLU is on.
///
/// Most are off, and which can't be predicted. So every unit is written to the list, and the count
/// decides without a branch whether the next one overwrites it.
#[inline(always)]
fn list_active_units<'a>(sums: &[f32], buffer: &'a mut [usize]) -> &'a [usize] {
    let mut count = 0;
    for (unit, &sum) in sums.iter().enumerate() {
        buffer[count] = unit;
        count += usize::from(sum > 0.0);
    }
    &buffer[..count]
}

/// The direction in which each output lowers the loss: the cross-entropy for a chance to win, and
/// the squared error for an amount.
fn output_errors(heads: &[Head], outputs: &[f32; OUTPUTS], target: &Prediction) -> [f32; OUTPUTS] {
    array::from_fn(|index| match heads.get(index) {
        Some(Head::WinChance) => target[index] - Head::WinChance.decode(outputs[index]),
        Some(Head::Amount { unit, loss_weight }) => {
            loss_weight * (target[index] / unit - outputs[index])
        }
        None => 0.0,
    })
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for unit in 0..N {
        sums[unit] += scale * row[unit];
    }
}

/// A dot product in four lanes, which the compiler turns into vector instructions.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        lanes = array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

    #[test]
    fn only_a_sum_on_its_way_to_overflow_is_pushed_back() {
        // With no weights but the first layer's biases, the outputs are 0 and have no error.
        let shape = Shape { inputs: 1, width: WIDTH_STEP };
        let biases = shape.first_bias()..shape.first_bias() + 4;
        let mut weights = vec![0.0; shape.weight_count()];
        weights[biases.clone()].copy_from_slice(&[10.0, 8.0, -8.0, -12.0]);
        let sample = TrainingSample { features: Features::default(), target: [0.0; OUTPUTS] };

        let mut gradient = vec![0.0; shape.weight_count()];
        Backprop::new(shape, &[]).add_gradient(&weights, &sample, &mut gradient);
        assert_eq!(gradient[biases], [-0.002, 0.0, 0.0, 0.004]);
    }
}
