//! Fits the model to the hands in the built-in network's self-play, and prints it:
//!
//! ```sh
//! cargo test --release -p cards-bots --lib fit_the_model -- --ignored --nocapture
//! ```
//!
//! It is maximum likelihood by stochastic gradient ascent. Each weight rises while real hands have
//! more of its pattern than sampled hands have, in the positions that have its clue.

extern crate std;

use std::println;

use cards_core::chance::{Stream, below};
use cards_core::generator;
use cards_core::rand::Rng;
use scout::{Game, Player, Rules, Scout};

use super::model::{CLUES, Model, clues};
use super::patterns::PATTERNS;
use super::sample_by;
use super::swaps::HiddenCards;
use crate::{Agent, Expert};

const STEPS: u32 = 6000;
const MATCHES_PER_STEP: usize = 4;
const LEARNING_RATE: f32 = 0.03;
/// The decay of the moving average of each squared gradient, which scales its steps as in RMSProp.
const DECAY: f32 = 0.99;
/// Each weight is pulled towards 0 by this much, or those of rare patterns would grow without end.
const WEIGHT_DECAY: f32 = 0.3;
const ZERO: Model = [[0.0; PATTERNS]; CLUES];

/// Adds the gradient for every position of one match, as its mover sees it.
fn add_match(model: &Model, network: &mut Expert<Scout>, rng: &mut Stream, gradient: &mut Model) {
    // A match of two players has the fewest hidden hands, so it takes more of them.
    const PLAYERS: [u8; 11] = [2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 5];
    let rules = Rules::new(PLAYERS[below(rng, PLAYERS.len())]).unwrap();
    let mut game = Scout::new(rules, rng.next_u64());
    while let Some(mover) = game.current_player() {
        let view = game.view(mover);
        let real = HiddenCards::new(model, &view, &game);
        let sampled = HiddenCards::new(model, &view, &sample_by(model, &view, rng));
        let seats = real.hands().map(|(seat, _): (Player, _)| seat);
        for (index, seat) in seats.enumerate() {
            let real_patterns = real.patterns(index);
            let sampled_patterns = sampled.patterns(index);
            for (row, clue) in gradient.iter_mut().zip(clues(&view, seat)) {
                for column in 0..PATTERNS {
                    row[column] += clue * (real_patterns[column] - sampled_patterns[column]);
                }
            }
        }
        game.apply(network.act(&view)).unwrap();
    }
}

pub(crate) fn fit(mut network: Expert<Scout>) -> Model {
    let mut rng = generator(0);
    let mut model = ZERO;
    let mut mean_squares = [1.0_f32; CLUES * PATTERNS];
    for step in 0..STEPS {
        let mut gradient = ZERO;
        for _ in 0..MATCHES_PER_STEP {
            add_match(&model, &mut network, &mut rng, &mut gradient);
        }
        let rate = LEARNING_RATE * (1.0 - step as f32 / STEPS as f32);
        let slopes = gradient.as_flattened().iter().zip(&mut mean_squares);
        for (weight, (slope, mean_square)) in model.as_flattened_mut().iter_mut().zip(slopes) {
            let slope = slope - WEIGHT_DECAY * *weight;
            *mean_square = DECAY * *mean_square + (1.0 - DECAY) * slope * slope;
            *weight += rate * slope / (mean_square.sqrt() + 1.0);
        }
    }
    model
}

#[test]
#[ignore = "it takes minutes, and prints the table for `model.rs`"]
fn fit_the_model() {
    for row in fit(Expert::new(0).with_samples(0)) {
        println!("    {row:5.2?},");
    }
}
