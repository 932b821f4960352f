//! Training a network by TD(λ) on its own games.

use alloc::vec::Vec;

use cards_core::Player;
use cards_core::chance::{Stream, below, shuffle};

use super::network::Network;
use super::{Breadth, Leaf, Learned, Planner, best_line};
use cards_core::generator;

/// Positions of one game are much alike, so those of this many are mixed before they are learned.
const GAMES_PER_BATCH: u64 = 64;
/// One line in this many is chosen at random, so that the network sees what it would avoid.
const EXPLORATION: usize = 200;
const REPORTS: u64 = 50;

/// How training is going.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The games played so far.
    pub games: u64,
    /// Their mean result since the last report, in the units of an [`Estimate`](crate::Estimate).
    /// It includes exploring moves and variant rules.
    pub mean_result: f64,
}

struct Lesson {
    inputs: Vec<(usize, f32)>,
    points: f32,
    /// The value of the best line, which is what the position before turned out to be worth.
    best: f32,
    explored: bool,
    target: f32,
}

pub(super) fn train<G: Learned>(
    seed: u64,
    games: u64,
    mut report: impl FnMut(Progress),
) -> Vec<u8> {
    let mut rng = generator(seed);
    let mut planner = Planner::<G>::new(Network::random(G::INPUTS, &mut rng));
    let (mut lessons, mut results, gap) = (Vec::new(), 0.0, games.div_ceil(REPORTS));
    for played in 1..=games {
        let done = played as f32 / games as f32;
        let game = G::training_game(&mut rng, done);
        results += f64::from(play(game, &mut planner, &mut rng, &mut lessons));
        if played % GAMES_PER_BATCH == 0 {
            let rate = G::LEARNING_RATE * (0.01 + (1.0 - done) * (1.0 - done));
            shuffle(&mut rng, &mut lessons);
            for Lesson { inputs, target, .. } in lessons.drain(..) {
                planner.network.learn(&inputs, G::OUTPUT, target, rate);
            }
        }
        if played % gap == 0 {
            report(Progress { games: played, mean_result: results / gap as f64 });
            results = 0.0;
        }
    }
    planner.network.to_bytes()
}

/// Plays `game` out, adds its lessons, and returns its result.
fn play<G: Learned>(
    mut game: G,
    planner: &mut Planner<G>,
    rng: &mut Stream,
    lessons: &mut Vec<Lesson>,
) -> f32 {
    let first = lessons.len();
    let result = loop {
        let lines = planner.plan(&game, Breadth::Promising);
        let Some(best) = best_line(lines, |line| line.value) else { return 0.0 };
        let other = &lines[below(rng, lines.len())];
        let explored = below(rng, EXPLORATION) == 0 && matches!(other.leaf, Leaf::Open { .. });
        let line = if explored { other } else { best };
        if let Leaf::Open { after, points } = &line.leaf {
            let view = game.view(game.current_player().unwrap_or(Player::FIRST));
            let mut inputs = Vec::with_capacity(96);
            G::common_inputs(&view, &mut inputs);
            G::line_inputs(&view, after, &mut inputs);
            lessons.push(Lesson {
                inputs,
                points: *points,
                best: best.value,
                explored,
                target: 0.0,
            });
        }
        if let Some(result) = game.advance(&line.moves, rng) {
            break result;
        }
    };
    let mut future = result;
    for lesson in lessons[first..].iter_mut().rev() {
        lesson.target = future - lesson.points;
        // What followed a random line says nothing of the position before it.
        let lambda = if lesson.explored { 0.0 } else { G::LAMBDA };
        future = lambda * future + (1.0 - lambda) * lesson.best;
    }
    result
}
