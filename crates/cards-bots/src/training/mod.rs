//! Training an Expert's network on its own games, by TD(λ).

mod backprop;
mod checkpoint;
mod episode;
mod optimizer;
mod progress;
mod settings;
mod test_games;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use cards_core::chance::{Stream, below, shuffle};
use cards_core::generator;
use cards_core::rand::Rng;

pub use episode::Episode;
pub use progress::Progress;
pub use settings::SettingError;

use self::backprop::TrainingSample;
use self::episode::Seat;
use self::optimizer::Optimizer;
use self::progress::ResultTotals;
use crate::agent::Maker;
use crate::expert::network::Network;
use crate::expert::weights;
use crate::{BotGame, Expert};

/// The most training samples in one step of the optimizer.
const MAX_BATCH_SIZE: usize = 256;
/// The learning rate falls linearly over a run, but not below this share of its first value.
const MIN_LEARNING_RATE_SHARE: f32 = 0.005;
/// Fine-tuning multiplies the learning rate by this.
const FINE_TUNING_FACTOR: f32 = 0.1;
/// A new network plays shortened games for the first quarter of its run, or for this many steps if
/// that is less.
const MAX_SHORTENED_STEPS: u64 = 150;
/// The number of earlier snapshots of the network that are kept as opponents.
const SNAPSHOTS: usize = 3;
/// How many times in a run a new snapshot replaces the oldest.
const SNAPSHOTS_PER_RUN: u64 = 12;
/// Of this many rivals, one is the Heuristic, one is a snapshot, and the rest are the learner. With
/// more weak rivals, the network would expect too much against strong ones.
const RIVAL_MIX: usize = 32;
/// The most regular reports in a run.
const REPORTS_PER_RUN: u64 = 50;
/// One regular report in this many measures the network's wins.
const REPORTS_PER_TEST: u64 = 5;

impl<G: BotGame> Expert<G> {
    /// The number of games with which [`train`](Self::train), from seed 0, made the built-in weights.
    pub const TRAINING_GAMES: u64 = G::BUILT_IN_GAMES;

    /// Trains a network from nothing on `games` games, and returns its weights. The same arguments
    /// give the same bytes. A [`Trainer`] adds other rules and opponents, threads and checkpoints.
    pub fn train(seed: u64, games: u64, mut report: impl FnMut(Progress)) -> Vec<u8> {
        let mut trainer = Trainer::<G>::new(seed, games);
        while !trainer.is_finished() {
            if let Some(progress) = trainer.step() {
                report(progress);
            }
        }
        trainer.weights()
    }
}

/// Trains an [`Expert`]'s network, a step at a time.
///
/// Each step plays 32 games, or 128 of Scoundrel, and learns from them by TD(λ). The same seed,
/// number of games and settings give the same bytes, on any number of threads and however often the
/// run is [resumed](Self::resuming).
///
/// ```
/// use cards_bots::{Trainer, scoundrel::Expert};
/// use scoundrel::{Rules, Scoundrel};
///
/// let mut trainer = Trainer::<Scoundrel>::new(7, 300).with_rules(Rules::ORIGINAL);
/// while !trainer.is_finished() {
///     trainer.step();
/// }
/// assert_eq!(trainer.played(), 300);
/// let expert = Expert::from_weights(1, &trainer.weights())?;
/// # Ok::<(), cards_bots::WeightsError>(())
/// ```
pub struct Trainer<'a, G: BotGame> {
    seed: u64,
    /// The length of the whole run.
    games: u64,
    /// The user's rules. With none, each game has random rules.
    rules: Vec<G::Rules>,
    /// The user's opponents. With none, the rivals are the default mix.
    opponents: Vec<Maker<'a, G>>,
    /// The user's learning rate. With none, it is the game's.
    learning_rate: Option<f32>,
    /// Whether the user chose the width. If not, it gives way to that of a stored network.
    is_width_fixed: bool,
    played: u64,
    is_fine_tuning: bool,
    optimizer: Optimizer,
    /// The optimizer's weights in fixed point, which play the games.
    network: Network,
    /// Earlier versions of the network, oldest first.
    snapshots: [Network; SNAPSHOTS],
    results: ResultTotals,
}

impl<'a, G: BotGame> Trainer<'a, G> {
    /// Creates a run of `games` games, which starts from random weights.
    ///
    /// It plays under a mix of all the options. In SCOUT its rivals are itself, its earlier versions
    /// and the Heuristic. In the solo games, up to the first quarter of the run is played on
    /// shortened games, which are easier to win and to learn from.
    pub fn new(seed: u64, games: u64) -> Self {
        let optimizer = Optimizer::random::<G>(G::WIDTH, &mut generator(seed));
        let network = optimizer.network();
        Self {
            seed,
            games,
            rules: Vec::new(),
            opponents: Vec::new(),
            learning_rate: None,
            is_width_fixed: false,
            played: 0,
            is_fine_tuning: false,
            snapshots: core::array::from_fn(|_| network.clone()),
            optimizer,
            network,
            results: ResultTotals::default(),
        }
    }

    /// The number of games played so far.
    pub const fn played(&self) -> u64 {
        self.played
    }

    /// Whether all the run's games have been played.
    pub const fn is_finished(&self) -> bool {
        self.played >= self.games
    }

    /// The weights as they stand, for [`Expert::from_weights`].
    pub fn weights(&self) -> Vec<u8> {
        weights::save::<G>(&self.network)
    }

    /// Plays the next games and learns from them.
    ///
    /// It returns a regular report up to fifty times a run, the last at the run's end. It also
    /// reports after any step with a [spoiled game](Progress::spoiled_games).
    pub fn step(&mut self) -> Option<Progress> {
        self.step_with(|games, play| games.map(play).collect())
    }

    /// Takes a [`step`](Self::step) on your own threads.
    ///
    /// `run` gets the games' numbers and a function that plays one, and returns the episodes in any
    /// order. Any that it leaves out are played here. With rayon, `run` is
    /// `|games, play| games.into_par_iter().map(play).collect()`.
    pub fn step_with(
        &mut self,
        run: impl FnOnce(Range<u64>, &(dyn Fn(u64) -> Episode + Sync)) -> Vec<Episode>,
    ) -> Option<Progress> {
        if self.is_finished() {
            return None;
        }
        let games = self.played..self.games.min(self.played.saturating_add(G::GAMES_PER_STEP));
        let mut episodes = run(games.clone(), &|number| self.play(number));

        let mut samples = Vec::new();
        let mut spoiled_games = 0;
        for number in games.clone() {
            let episode = self.take_or_play(&mut episodes, number);
            self.results.add(&episode.results);
            samples.extend(episode.samples);
            spoiled_games += u64::from(episode.is_spoiled);
        }
        self.learn(samples);
        self.played = games.end;

        if passes_milestone(&games, self.games.div_ceil(SNAPSHOTS_PER_RUN)) {
            self.snapshots.rotate_left(1);
            self.snapshots[SNAPSHOTS - 1] = self.network.clone();
        }
        self.report(&games, spoiled_games)
    }

    /// The report that is due after a step that played `games`, if one is.
    fn report(&mut self, games: &Range<u64>, spoiled_games: u64) -> Option<Progress> {
        let spacing = self.games.div_ceil(REPORTS_PER_RUN);
        let is_regular_report = passes_milestone(games, spacing) || self.is_finished();
        let is_test = passes_milestone(games, REPORTS_PER_TEST * spacing) || self.is_finished();
        let progress = Progress {
            games: self.played,
            win_rate: is_test.then(|| self.win_rate()),
            mean_result: self.results.mean(),
            spoiled_games,
        };
        if is_regular_report {
            self.results = ResultTotals::default();
        }
        // A checkpoint has no place for spoiled games, so they can't wait for a regular report.
        (is_regular_report || spoiled_games > 0).then_some(progress)
    }

    /// Takes game `number` out of `episodes`, or plays it if it isn't there.
    fn take_or_play(&self, episodes: &mut Vec<Episode>, number: u64) -> Episode {
        // Another game's episode has features that this network doesn't have.
        let is_wanted = |episode: &Episode| episode.number == number && episode.game == G::NAME;
        match episodes.iter().position(is_wanted) {
            Some(index) => episodes.swap_remove(index),
            None => self.play(number),
        }
    }

    /// Shuffles one step's samples, and learns from them in batches of nearly equal size.
    fn learn(&mut self, mut samples: Vec<TrainingSample>) {
        // Games use the streams from 0 up, so shuffles use those from the top down.
        shuffle(&mut self.stream(u64::MAX - self.played), &mut samples);
        let learning_rate = self.current_learning_rate();
        let batch_count = samples.len().div_ceil(MAX_BATCH_SIZE).max(1);
        let batch_size = samples.len().div_ceil(batch_count).max(1);
        for batch in samples.chunks(batch_size) {
            self.optimizer.step(batch, learning_rate);
        }
        self.network = self.optimizer.network();
    }

    fn current_learning_rate(&self) -> f32 {
        let share_left = 1.0 - self.played as f32 / self.games as f32;
        let share = share_left.max(MIN_LEARNING_RATE_SHARE);
        match self.learning_rate {
            Some(rate) => rate * share,
            None if self.is_fine_tuning => G::LEARNING_RATE * share * FINE_TUNING_FACTOR,
            None => G::LEARNING_RATE * share,
        }
    }

    /// One of the run's independent random streams.
    fn stream(&self, number: u64) -> Stream {
        generator(generator(self.seed).next_u64() ^ number)
    }

    /// Plays game `number` of the run. It has a stream of its own, so any thread can play it.
    fn play(&self, number: u64) -> Episode {
        let mut rng = self.stream(number);
        let game = self.deal(number, &mut rng);
        let learner_seat = below(&mut rng, game.player_count());
        let mut seats: Vec<Seat<'_, G>> = (0..game.player_count())
            .map(|seat| self.fill_seat(seat == learner_seat, &mut rng))
            .collect();
        Episode::play(number, game, &mut seats, &mut rng)
    }

    fn deal(&self, number: u64, rng: &mut Stream) -> G {
        // This draw is made even if the list is empty. The trained weights depend on it.
        let rules = match self.rules.get(below(rng, self.rules.len())) {
            Some(rules) => rules.clone(),
            None => G::random_rules(rng),
        };
        let game = G::new(rules, rng.next_u64());
        let shortened_games = (self.games / 4).min(MAX_SHORTENED_STEPS * G::GAMES_PER_STEP);
        if !self.is_fine_tuning && number < shortened_games { game.shortened(rng) } else { game }
    }

    /// Chooses who plays a seat. One seat of each game is reserved for the learner.
    fn fill_seat(&self, is_reserved: bool, rng: &mut Stream) -> Seat<'_, G> {
        // Both draws are made for every seat, used or not. The trained weights depend on them.
        let opponent = self.opponents.get(below(rng, self.opponents.len()));
        let place_in_mix = below(rng, RIVAL_MIX);
        if is_reserved {
            return Seat::Learner(&self.network);
        }
        if let Some(make) = opponent {
            return Seat::Agent(make(rng.next_u64()));
        }
        match place_in_mix {
            0 => Seat::Agent(Box::new(G::Heuristic::default())),
            1 => Seat::Snapshot(&self.snapshots[below(rng, SNAPSHOTS)]),
            _ => Seat::Learner(&self.network),
        }
    }
}

/// Whether a step's `games` reach a multiple of `spacing`.
const fn passes_milestone(games: &Range<u64>, spacing: u64) -> bool {
    games.start / spacing < games.end / spacing
}

impl<G: BotGame> fmt::Debug for Trainer<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, games, played, .. } = self;
        write!(f, "Trainer({}, seed {seed}, {played} of {games} games)", G::NAME)
    }
}
