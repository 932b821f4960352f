//! Times the network's two kernels on 128-bit vectors, and on the widest that this processor has.
//!
//! The kernels are private, so their source is included here. The weights are random, but the sizes
//! and the share of active units are those of the built-in networks in play.

#[path = "../src/expert/network/kernels/mod.rs"]
mod kernels;
#[expect(dead_code, reason = "the kernels use only a part of it")]
#[path = "../src/vectors.rs"]
mod vectors;

use std::array;
use std::hint::black_box;
use std::time::Instant;

use cards_core::chance::{Stream, below};
use cards_core::generator;

use self::kernels::{
    BLOCK_SIZE, Block, Feature, PairWeights, WIDTH_STEP, first_layer, second_layer,
};
use self::vectors::Vectors;

/// Enough for a round to last milliseconds. In shorter ones, AVX2's times are erratic.
const AFTERSTATES: usize = 20_000;
const ROUNDS: usize = 41;
/// The first layer's sums are clamped to this.
const LIMIT: i16 = 8192;

/// What one game's network has to do for an afterstate.
struct Load {
    game: &'static str,
    inputs: usize,
    width: usize,
    features: usize,
    /// The share of the first layer's units whose sum is above 0, in percent.
    active_units: usize,
}

const LOADS: [Load; 3] = [
    Load { game: "scoundrel", inputs: 788, width: 320, features: 10, active_units: 18 },
    Load { game: "stonefall", inputs: 550, width: 384, features: 23, active_units: 16 },
    Load { game: "scout", inputs: 1136, width: 256, features: 30, active_units: 15 },
];

/// A network with random weights, and afterstates for it to value.
struct Work {
    rows: Vec<Block>,
    biases: Vec<Block>,
    layer_2: Vec<PairWeights>,
    afterstates: Vec<Vec<Feature>>,
}

impl Work {
    fn new(load: &Load, rng: &mut Stream) -> Self {
        assert!(load.width.is_multiple_of(WIDTH_STEP));
        let row_length = load.width / BLOCK_SIZE;
        let feature = |rng: &mut _| Feature { index: below(rng, load.inputs) as u16, amount: 1 };
        let mut work = Self {
            rows: (0..load.inputs * row_length).map(|_| random_block(rng)).collect(),
            biases: vec![Block::ZERO; row_length],
            layer_2: (0..load.width / 2).map(|_| array::from_fn(|_| random_block(rng))).collect(),
            afterstates: (0..AFTERSTATES)
                .map(|_| (0..load.features).map(|_| feature(rng)).collect())
                .collect(),
        };
        work.set_biases(load.active_units);
        work
    }

    /// Lowers the first layer's biases until only `percent` of its sums are above 0.
    fn set_biases(&mut self, percent: usize) {
        let mut all_sums: Vec<i16> = Vec::new();
        let mut sums = self.biases.clone();
        for features in &self.afterstates {
            first_layer(Vectors::Portable, &self.rows, &self.biases, features, &mut sums);
            all_sums.extend(bytemuck::cast_slice(&sums));
        }
        all_sums.sort_unstable();
        let highest_inactive = all_sums[all_sums.len() * (100 - percent) / 100];
        self.biases.fill(Block::splat(-highest_inactive));
    }

    /// The nanoseconds that both kernels take for one afterstate.
    fn time(&self, vectors: Vectors) -> f64 {
        let mut sums = self.biases.clone();
        let start = Instant::now();
        for features in &self.afterstates {
            first_layer(vectors, &self.rows, &self.biases, black_box(features), &mut sums);
            black_box(second_layer(vectors, &mut sums, LIMIT, &self.layer_2));
        }
        start.elapsed().as_nanos() as f64 / AFTERSTATES as f64
    }
}

fn random_block(rng: &mut Stream) -> Block {
    Block::new(array::from_fn(|_| below(rng, 401) as i16 - 200))
}

fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[quarter * (values.len() - 1) / 4])
}

fn main() {
    let widest = Vectors::widest();
    if matches!(widest, Vectors::Portable) {
        println!("This processor has no AVX2, so both columns time the same code.");
    }
    println!("{:<10} {:>10} {:>10} {:>9}", "game", "128-bit ns", "widest ns", "speed-up");
    for load in &LOADS {
        let work = Work::new(load, &mut generator(0));
        // The two take turns, so that a noisy moment falls on both alike.
        let rounds: Vec<[f64; 2]> =
            (0..ROUNDS).map(|_| [work.time(Vectors::Portable), work.time(widest)]).collect();
        let [_, narrow, _] = quartiles(rounds.iter().map(|[narrow, _]| *narrow).collect());
        let [_, wide, _] = quartiles(rounds.iter().map(|[_, wide]| *wide).collect());
        let [low, ratio, high] =
            quartiles(rounds.iter().map(|[narrow, wide]| narrow / wide).collect());
        let game = load.game;
        println!("{game:<10} {narrow:>10.1} {wide:>10.1} {ratio:>9.2} ({low:.2} to {high:.2})");
    }
}
