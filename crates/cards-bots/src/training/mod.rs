//! Training a network on its own games.

mod checkpoint;
mod episode;
mod optimizer;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use cards_core::chance::{Stream, below, shuffle};
use cards_core::generator;
use cards_core::rand::Rng;

pub use episode::Episode;

use self::episode::Seat;
use self::optimizer::{Lesson, Student};
use crate::agent::{Maker, maker};
use crate::expert::network::Network;
use crate::expert::training_config as course;
use crate::expert::weights::{Kind, seal};
use crate::{Agent, BotGame, WeightsError};

/// The lessons of one step of gradient descent.
const LESSONS_AT_ONCE: usize = 256;
/// The rate falls in a straight line to this share of itself.
const LAST_RATE: f32 = 0.005;
/// Weights that are already good move at this share of the rate.
const FINE_TUNING: f32 = 0.1;
/// A new network's first games are short: this share of the run, up to so many steps.
const BEGINNER_SHARE: u64 = 4;
const BEGINNER_STEPS: u64 = 150;
/// How many earlier versions are kept as opponents, and how many times a run replaces one.
const EARLIER: usize = 3;
const VERSIONS: u64 = 12;
/// Of this many rivals, one is an earlier version and one is the Heuristic.
const RIVALS: usize = 8;
const REPORTS: u64 = 50;

/// How training is going.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The games played so far.
    pub games: u64,
    /// Their mean result since the last report, in the units of an [`Estimate`](crate::Estimate).
    /// It includes exploring moves and variant rules. In self-play at SCOUT it stays near 0.
    pub mean_result: f64,
}

/// Trains an [`Expert`](crate::Expert)'s network, a step at a time.
///
/// Each step plays a few dozen games, and learns from them by TD(λ). The same seed, number of games
/// and settings give the same bytes, on any number of threads and however often the run is
/// [resumed](Self::resuming).
///
/// ```
/// use cards_bots::{Trainer, scoundrel::Expert};
/// use scoundrel::{Rules, Scoundrel};
///
/// let mut trainer = Trainer::<Scoundrel>::new(7, 300).with_rules(Rules::ORIGINAL);
/// while !trainer.is_finished() {
///     trainer.step();
/// }
/// let expert = Expert::from_weights(1, &trainer.weights())?;
/// # Ok::<(), cards_bots::WeightsError>(())
/// ```
pub struct Trainer<'a, G: BotGame> {
    seed: u64,
    games: u64,
    rules: Vec<G::Rules>,
    opponents: Vec<Maker<'a, G>>,
    played: u64,
    is_fine_tuning: bool,
    student: Student,
    network: Network,
    /// The latest last.
    earlier: [Network; EARLIER],
    /// The sum and the number of the results since the last report.
    results: (f64, f64),
}

impl<'a, G: BotGame> Trainer<'a, G> {
    /// A run of so many `games` from nothing. It plays under a mix of all the options, and at a table
    /// against itself, its earlier versions and the Heuristic.
    pub fn new(seed: u64, games: u64) -> Self {
        let student = Student::new::<G>(&mut generator(seed));
        let network = student.network();
        Self {
            seed,
            games,
            rules: Vec::new(),
            opponents: Vec::new(),
            played: 0,
            is_fine_tuning: false,
            earlier: core::array::from_fn(|_| network.clone()),
            student,
            network,
            results: (0.0, 0.0),
        }
    }

    /// Trains under `rules` in place of the mix. Given several, each game takes one at random.
    #[must_use]
    pub fn with_rules(mut self, rules: G::Rules) -> Self {
        self.rules.push(rules);
        self
    }

    /// Trains against this opponent in place of the usual ones. Given several, each rival's seat
    /// takes one at random. A game in which one makes an illegal move ends there.
    #[must_use]
    pub fn with_opponent<A: Agent<G> + 'a>(
        mut self,
        make: impl Fn(u64) -> A + Send + Sync + 'a,
    ) -> Self {
        self.opponents.push(maker(make));
        self
    }

    /// Starts from `weights`, such as [`Expert::WEIGHTS`](crate::Expert::WEIGHTS), in smaller steps.
    ///
    /// # Errors
    /// As [`Expert::from_weights`](crate::Expert::from_weights).
    pub fn starting_from(mut self, weights: &[u8]) -> Result<Self, WeightsError> {
        self.network = Network::load::<G>(weights)?;
        self.student.start_from(&self.network);
        self.earlier.fill(self.network.clone());
        self.is_fine_tuning = true;
        Ok(self)
    }

    /// How many games have been played.
    pub const fn played(&self) -> u64 {
        self.played
    }

    /// Whether that is all of them.
    pub const fn is_finished(&self) -> bool {
        self.played >= self.games
    }

    /// The weights as they stand, for [`Expert::from_weights`](crate::Expert::from_weights).
    pub fn weights(&self) -> Vec<u8> {
        seal::<G>(Kind::Weights, self.network.body())
    }

    /// Plays the next games and learns from them. Up to fifty times a run, and at its end, it reports.
    pub fn step(&mut self) -> Option<Progress> {
        self.step_with(|games, play| games.map(play).collect())
    }

    /// [`step`](Self::step) on your own threads. `run` gets the games' numbers and a function that
    /// plays one, and returns what it made of them in any order. Any that it leaves out are played
    /// here. With rayon, that is `|games, play| games.into_par_iter().map(play).collect()`.
    pub fn step_with(
        &mut self,
        run: impl FnOnce(Range<u64>, &(dyn Fn(u64) -> Episode + Sync)) -> Vec<Episode>,
    ) -> Option<Progress> {
        let games = self.played..self.games.min(self.played.saturating_add(G::GAMES_PER_STEP));
        if games.is_empty() {
            return None;
        }
        let (mut episodes, mut lessons) =
            (run(games.clone(), &|number| self.play(number)), Vec::<Lesson>::new());
        for number in games.clone() {
            let given = episodes.iter().position(|episode| episode.number == number);
            let episode =
                given.map_or_else(|| self.play(number), |place| episodes.swap_remove(place));
            self.results.0 += episode.results.iter().copied().map(f64::from).sum::<f64>();
            self.results.1 += episode.results.len() as f64;
            lessons.extend(episode.lessons);
        }
        shuffle(&mut self.generator(!games.start), &mut lessons);
        let left = 1.0 - games.start as f32 / self.games as f32;
        let rate =
            G::RATE * left.max(LAST_RATE) * if self.is_fine_tuning { FINE_TUNING } else { 1.0 };
        let steps = lessons.len().div_ceil(LESSONS_AT_ONCE).max(1);
        lessons
            .chunks(lessons.len().div_ceil(steps).max(1))
            .for_each(|lessons| self.student.learn(lessons, rate));
        (self.network, self.played) = (self.student.network(), games.end);

        let passes = |parts: u64| {
            games.start / self.games.div_ceil(parts) < games.end / self.games.div_ceil(parts)
        };
        if passes(VERSIONS) {
            self.earlier.rotate_left(1);
            self.earlier[EARLIER - 1] = self.network.clone();
        }
        (passes(REPORTS) || self.is_finished()).then(|| {
            let (sum, count) = core::mem::take(&mut self.results);
            Progress { games: self.played, mean_result: sum / count.max(1.0) }
        })
    }

    fn generator(&self, number: u64) -> Stream {
        generator(generator(self.seed).next_u64() ^ number)
    }

    fn play(&self, number: u64) -> Episode {
        let mut rng = self.generator(number);
        let is_beginner = !self.is_fine_tuning
            && number < (self.games / BEGINNER_SHARE).min(BEGINNER_STEPS * G::GAMES_PER_STEP);
        let game: G = course::deal(&self.rules, is_beginner, &mut rng);
        let own = below(&mut rng, game.player_count());
        let seat = |seat: usize| match (
            self.opponents.get(below(&mut rng, self.opponents.len())),
            below(&mut rng, RIVALS),
        ) {
            _ if seat == own => Seat::Learner(&self.network),
            (Some(make), _) => Seat::Other(make(rng.next_u64())),
            (None, 0) => Seat::Other(Box::new(G::Heuristic::default())),
            (None, 1) => Seat::Earlier(&self.earlier[below(&mut rng, EARLIER)]),
            (None, _) => Seat::Learner(&self.network),
        };
        let mut seats: Vec<Seat<'_, G>> = (0..game.player_count()).map(seat).collect();
        Episode::play(number, game, &mut seats, &mut rng)
    }
}

impl<G: BotGame> fmt::Debug for Trainer<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, games, played, .. } = self;
        write!(f, "Trainer({}, seed {seed}, {played} of {games} games)", G::NAME)
    }
}
