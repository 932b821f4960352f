//! Times what bots spend their time on. `README.md` beside this file has the method and the figures.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use cards_core::batch::Batch;
use cards_core::rand::SeedableRng;
use cards_core::{ActionList, Encode, Player, View, perft};
use rand_chacha::ChaCha8Rng;
use scoundrel::Scoundrel;
use scout::Scout;
use stonefall::Stonefall;

const POSITIONS: usize = 2048;
const ROUNDS: usize = 21;
const JOBS: usize = 10;
const SLICE: Duration = Duration::from_millis(30);

/// A name, and work that returns how many operations it did.
type Job<'a> = (&'static str, Box<dyn FnMut() -> usize + 'a>);

fn main() -> io::Result<()> {
    let out = &mut io::stdout().lock();
    writeln!(out, "{:<10} {:<22} {:>10} {:>7}", "game", "work", "median ns", "spread")?;
    measure::<Scoundrel>(out, 8)?;
    measure::<Stonefall>(out, 4)?;
    measure::<Scout>(out, 7)
}

/// Positions from random games, each with a legal action.
fn positions<G: Encode>() -> Vec<(G, G::Action)> {
    let (mut rng, mut positions) = (ChaCha8Rng::seed_from_u64(0), Vec::new());
    while positions.len() < POSITIONS {
        let mut game = G::new(G::Rules::default(), positions.len() as u64);
        while let Some(action) = game.legal_actions().choose(&mut rng) {
            positions.push((game.clone(), action));
            assert!(game.apply(action).is_ok());
        }
    }
    positions
}

fn each<'a, T, R>(
    name: &'static str,
    items: &'a [T],
    mut work: impl FnMut(&T) -> R + 'a,
) -> Job<'a> {
    let job = move || {
        for item in items {
            black_box(&work(black_box(item)));
        }
        items.len()
    };
    (name, Box::new(job))
}

fn playouts<G: Encode>() -> impl FnMut() -> usize {
    let (mut rng, mut seeds) = (ChaCha8Rng::seed_from_u64(0), 0..);
    move || {
        let mut moves = 0;
        for seed in seeds.by_ref().take(100) {
            let mut game = G::new(G::Rules::default(), seed);
            while let Some(action) = game.legal_actions().choose(&mut rng) {
                moves += usize::from(game.apply(action).is_ok());
            }
        }
        moves
    }
}

/// Steps a batch by random moves, with every observation and mask.
fn batch_steps<G: Encode>() -> impl FnMut() -> usize {
    let mut batch = Batch::<G>::new(G::Rules::default(), 0, 256).expect("the batch is small");
    let (mut out, mut actions, mut rng) = (batch.buffers(), [0; 256], ChaCha8Rng::seed_from_u64(0));
    move || {
        batch.choose(&mut rng, &mut actions);
        assert!(batch.step(&actions, black_box(&mut out)).is_ok());
        actions.len()
    }
}

fn measure<G: Encode>(out: &mut dyn Write, perft_depth: u32) -> io::Result<()> {
    let (seeds, positions): (Vec<u64>, _) = ((0..POSITIONS as u64).collect(), positions::<G>());
    let mover = |game: &G| game.current_player().unwrap_or(Player::FIRST);
    let views: Vec<G::View> = positions.iter().map(|(game, _)| game.view(mover(game))).collect();
    let (mut mask, mut tensor) = (vec![false; G::ACTION_COUNT], vec![0.0; G::LAYOUT.size()]);
    let (mut rng, start) = (ChaCha8Rng::seed_from_u64(0), G::new(G::Rules::default(), 0));
    let mut jobs: [Job<'_>; JOBS] = [
        each("deal", &seeds, |&seed| G::new(black_box(G::Rules::default()), seed)),
        each("view and sample", &positions, |(game, _)| {
            black_box(&game.view(mover(game))).sample(&mut rng)
        }),
        each("list", &positions, |(game, _)| game.legal_actions()),
        each("clone", &positions, |(game, _)| game.clone()),
        each("clone and apply", &positions, |(game, action)| {
            black_box(&mut game.clone()).apply(*action).is_ok()
        }),
        ("playout, a move", Box::new(playouts::<G>())),
        ("perft, a leaf", Box::new(|| perft(black_box(&start), perft_depth) as usize)),
        each("list and mask", &views, |view| {
            G::write_mask(&view.legal_actions(), black_box(&mut mask))
        }),
        each("tensor", &views, |view| G::write_tensor(view, black_box(&mut tensor))),
        ("batch of 256, a step", Box::new(batch_steps::<G>())),
    ];
    // The jobs take turns, so that a noisy moment falls on all of them alike.
    let rounds: Vec<[f64; JOBS]> =
        (0..ROUNDS).map(|_| jobs.each_mut().map(|(_, job)| nanoseconds(job))).collect();
    for (column, (name, _)) in jobs.iter().enumerate() {
        print_row(out, G::NAME, name, rounds.iter().map(|round| round[column]))?;
    }
    print_row(
        out,
        G::NAME,
        "view and sample / deal",
        rounds.iter().map(|round| round[1] / round[0]),
    )?;
    writeln!(out, "{:<10} {:<22} {:>10}\n", G::NAME, "bytes in a state", size_of::<G>())
}

fn nanoseconds(job: &mut dyn FnMut() -> usize) -> f64 {
    let (start, mut operations) = (Instant::now(), 0);
    while start.elapsed() < SLICE {
        operations += job();
    }
    start.elapsed().as_nanos() as f64 / operations as f64
}

/// The spread is the interquartile range, as a share of the median.
fn print_row(
    out: &mut dyn Write,
    game: &str,
    work: &str,
    values: impl Iterator<Item = f64>,
) -> io::Result<()> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let [low, median, high] = [1, 2, 3].map(|quarter| values[quarter * (ROUNDS - 1) / 4]);
    writeln!(out, "{game:<10} {work:<22} {median:>10.2} {:>6.1}%", 100.0 * (high - low) / median)
}
