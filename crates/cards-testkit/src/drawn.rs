//! Games for property tests. The moves are what is drawn, so a failure shrinks to a short game.

use std::fmt;
use std::ops::Range;

use cards_core::chance::below;
use cards_core::{ActionList, Record};
use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

use crate::random_play::applies;
use crate::{Subject, choose, for_all, json, rng};

/// Runs `test` on whole games under every option, half of them from a deal and half from a
/// [rare](Subject::rare) position.
///
/// While a failure shrinks, `test` also gets unfinished games, and must not fail for that alone.
pub fn for_all_games<G: Subject>(cases: u32, test: impl Fn(Record<G>)) {
    for_all(cases, games::<G>(), |game| test(game.record()));
}

/// [`for_all_games`] for a test that needs each game to start from a deal.
pub fn for_all_dealt_games<G: Subject>(cases: u32, test: impl Fn(Record<G>)) {
    for_all(cases, dealt_games::<G>(), |game| test(game.record()));
}

/// Runs `test` on one position from anywhere in each of the games of [`for_all_games`].
pub fn for_all_positions<G: Subject>(cases: u32, test: impl Fn(G)) {
    for_all(cases, positions::<G>(), |game| test(game.position()));
}

/// The strategy behind [`for_all_games`].
pub fn games<G: Subject>() -> Games<G> {
    Games { rules: G::every_rules(), has_rare_starts: true, stops_anywhere: false }
}

/// The strategy behind [`for_all_dealt_games`].
pub fn dealt_games<G: Subject>() -> Games<G> {
    Games { has_rare_starts: false, ..games() }
}

/// The strategy behind [`for_all_positions`].
pub fn positions<G: Subject>() -> Games<G> {
    Games { stops_anywhere: true, ..games() }
}

/// A start, and the moves made from it. It prints in notation.
#[derive(Clone)]
pub struct DrawnGame<G: Subject> {
    /// A record with no moves yet.
    start: Record<G>,
    moves: Vec<G::Action>,
}

impl<G: Subject> DrawnGame<G> {
    pub fn record(&self) -> Record<G> {
        let mut record = self.start.clone();
        record.replay(self.moves.iter().copied()).unwrap();
        record
    }

    /// The game after the last move.
    pub fn position(&self) -> G {
        self.record().game().clone()
    }

    /// This game without the moves in `cut`, and without the later ones that are then illegal.
    fn without(&self, cut: Range<usize>) -> Self {
        let mut game = self.start.game().clone();
        let mut moves = Vec::new();
        for &action in self.moves[..cut.start].iter().chain(&self.moves[cut.end..]) {
            if !game.legal_actions().contains(action) {
                continue;
            }
            moves.push(action);
            if !applies(&mut game, action) {
                break;
            }
        }
        Self { start: self.start.clone(), moves }
    }
}

impl<G: Subject> fmt::Debug for DrawnGame<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.start.game();
        match self.start.seed() {
            Some(seed) => writeln!(f, "seed {seed} under the rules {}", json(&start.rules()))?,
            None => writeln!(f, "the position {}", json(start))?,
        }
        let moves: Vec<String> = self.moves.iter().map(ToString::to_string).collect();
        write!(f, "{} moves: {}", moves.len(), moves.join(", "))
    }
}

/// A strategy that draws a start and then each move.
#[derive(Debug)]
pub struct Games<G: Subject> {
    rules: Vec<G::Rules>,
    has_rare_starts: bool,
    stops_anywhere: bool,
}

impl<G: Subject> Strategy for Games<G> {
    type Tree = Shrinker<G>;
    type Value = DrawnGame<G>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let seed = any::<u64>().new_tree(runner)?.current();
        let mut rng = rng(seed);
        let rules = self.rules[below(&mut rng, self.rules.len())];
        let start = if self.has_rare_starts && below(&mut rng, 2) == 0 {
            Record::from_position(G::rare(rules, seed))
        } else {
            Record::new(rules, seed)
        };

        let mut game = start.game().clone();
        let mut moves = Vec::new();
        while let Some(action) = choose(&game, &mut rng) {
            moves.push(action);
            assert!(moves.len() <= G::MAX_LENGTH, "the game doesn't end");
            // A move that fails stays as the last, so that the test meets the bug and can shrink it.
            if !applies(&mut game, action) {
                break;
            }
        }
        if self.stops_anywhere {
            moves.truncate(below(&mut rng, moves.len() + 1));
        }
        Ok(Shrinker::new(DrawnGame { start, moves }))
    }
}

/// Shrinks a failing game by cutting moves out of it, until no cut leaves it failing.
pub struct Shrinker<G: Subject> {
    /// The shortest game that is known to fail.
    failing: DrawnGame<G>,
    /// A shorter game that is being tested.
    candidate: Option<DrawnGame<G>>,
    /// The cuts of `failing` that are still to be tried, the next one last. They are listed only
    /// once the test has failed.
    cuts: Option<Vec<Range<usize>>>,
}

impl<G: Subject> Shrinker<G> {
    fn new(game: DrawnGame<G>) -> Self {
        Self { failing: game, candidate: None, cuts: None }
    }

    /// Makes the next cut's game the candidate, and says whether there was a cut left.
    fn try_next_cut(&mut self) -> bool {
        let cuts = self.cuts.get_or_insert_with(|| cuts_of(self.failing.moves.len()));
        self.candidate = cuts.pop().map(|cut| self.failing.without(cut));
        self.candidate.is_some()
    }
}

impl<G: Subject> ValueTree for Shrinker<G> {
    type Value = DrawnGame<G>;

    fn current(&self) -> DrawnGame<G> {
        self.candidate.as_ref().unwrap_or(&self.failing).clone()
    }

    /// proptest calls this when the current game has failed.
    fn simplify(&mut self) -> bool {
        if let Some(shorter) = self.candidate.take() {
            *self = Self::new(shorter);
        }
        self.try_next_cut()
    }

    /// proptest calls this when the candidate has passed.
    fn complicate(&mut self) -> bool {
        self.try_next_cut()
    }
}

/// The cuts to try in a game of `length` moves, the first to try coming last: every tail, longest
/// first, and then stretches from the middle, of half the game, a quarter, and so on to one move.
fn cuts_of(length: usize) -> Vec<Range<usize>> {
    let mut cuts: Vec<Range<usize>> = (0..length).map(|kept| kept..length).collect();
    let mut size = length / 2;
    while size > 0 {
        cuts.extend((0..length - size).step_by(size).map(|start| start..start + size));
        size /= 2;
    }
    cuts.reverse();
    cuts
}
