//! The network against a plain model of its arithmetic, on every kind of vector.

use alloc::vec::Vec;

use cards_core::chance::{Stream, below};
use cards_core::generator;
use cards_core::rand::Rng;

use super::*;
use crate::expert::features::Group;

const INPUTS: Group = Group::first(40);

/// The outputs for these `features`, one weight at a time.
fn plain_outputs(shape: Shape, weights: &[i16], features: &[Feature]) -> [f32; OUTPUTS] {
    let (layer_1, later) = weights.split_at(shape.layer_1_weight_count());
    let (layer_2, output_layer) = later.split_at(shape.layer_2_weight_count());

    let mut sums_2 = [0_i32; HIDDEN_2];
    for unit in 0..shape.width {
        let mut sum = layer_1[shape.first_bias() + unit];
        for feature in features {
            let weight = layer_1[usize::from(feature.index) * shape.width + unit];
            sum = sum.wrapping_add(weight.wrapping_mul(feature.amount));
        }
        let activation = i32::from(sum).clamp(0, (RELU_CLIP * FIXED_POINT_ONE) as i32);
        for (sum, &weight) in sums_2.iter_mut().zip(&layer_2[unit * HIDDEN_2..]) {
            *sum = sum.wrapping_add(activation * i32::from(weight));
        }
    }

    array::from_fn(|output| {
        let mut total = dequantise(output_layer[HIDDEN_2 * OUTPUTS + output]);
        for unit in 0..HIDDEN_2 {
            let bias = dequantise(layer_2[shape.width * HIDDEN_2 + unit]);
            let sum = sums_2[unit] as f32 / (FIXED_POINT_ONE * FIXED_POINT_ONE) + bias;
            total += sum.max(LEAKY_SLOPE * sum) * dequantise(output_layer[unit * OUTPUTS + output]);
        }
        total
    })
}

fn random_features(rng: &mut Stream) -> Features {
    let mut features = Features::default();
    for _ in 0..below(rng, 12) {
        features.add(INPUTS, below(rng, INPUTS.end()), 1 + below(rng, 5) as i16);
    }
    features
}

#[test]
fn every_width_gives_the_plain_models_bits_on_every_kind_of_vector() {
    let rng = &mut generator(0);
    // The small weights are like trained ones, and the large ones make every sum wrap.
    for divisor in [64, 1] {
        for width in (WIDTH_STEP..=MAX_WIDTH).step_by(WIDTH_STEP) {
            let shape = Shape { inputs: INPUTS.end(), width };
            let weights: Vec<i16> =
                (0..shape.weight_count()).map(|_| rng.next_u32() as i16 / divisor).collect();
            let shared = random_features(rng);
            let own = random_features(rng);
            let expected =
                plain_outputs(shape, &weights, &[shared.entries(), own.entries()].concat());

            // The widest are the portable ones again, without the `std` feature or without AVX2.
            for vectors in [Vectors::Portable, Vectors::widest()] {
                let network = Network { vectors, ..Network::new(shape, weights.iter().copied()) };
                let sums = &mut Accumulators::default();
                network.set_position(sums, &shared);
                assert_eq!(network.outputs(sums, &own), expected, "{width} on {vectors:?}");
            }
        }
    }
}
