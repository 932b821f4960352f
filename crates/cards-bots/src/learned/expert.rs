//! The network's best lines, checked in sampled games.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use cards_core::chance::Stream;
use cards_core::rand::Rng;
use cards_core::{ActionList, View};

use super::network::Network;
use super::{Breadth, Leaf, Learned, Line, Planner, Progress, training};
use crate::Agent;
use crate::agent::any_action;
use cards_core::generator;

/// How many lines get samples at first. Half of them drop out after each stage.
const CONTENDERS: usize = 8;
const STAGES: u32 = CONTENDERS.ilog2();
/// The network's own opinion of a line counts as this many samples.
const PRIOR: f32 = 8.0;

/// An action, and what a bot expects of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate<A> {
    /// The action.
    pub action: A,
    /// Higher is better. For a solo game's [`Expert`] it is the chance to win, and for SCOUT's the
    /// round's score less the mean of the others'.
    pub value: f32,
}

/// The strongest bot here, for each of the three games: [`scoundrel::Expert`](crate::scoundrel::Expert),
/// [`stonefall::Expert`](crate::stonefall::Expert) and [`scout::Expert`](crate::scout::Expert).
///
/// A small trained network values what each way of playing the room or turn would leave. The best
/// few are then played on in sampled games. The budget counts samples and never time, so the same
/// seed and views give the same moves.
///
/// ```
/// use cards_bots::stonefall::Expert;
/// use stonefall::{ActionList, Game, Player, Rules, Stonefall};
///
/// let game = Stonefall::new(Rules::default(), 42);
/// let hints = Expert::new(1).rank(&game.view(Player::FIRST));
/// assert_eq!(hints.len(), game.legal_actions().len());
/// println!("{} wins {:.0}% of the time", hints[0].action, 100.0 * hints[0].value);
/// ```
#[derive(Clone)]
#[expect(private_bounds, reason = "only this crate's three games have an Expert")]
pub struct Expert<G: Learned> {
    planner: Planner<G>,
    rng: Stream,
    samples: u32,
}

/// A line that is being sampled.
struct Contender<G: Learned> {
    line: Line<G>,
    total: f32,
}

#[expect(private_bounds, reason = "only this crate's three games have an Expert")]
impl<G: Learned> Expert<G> {
    /// How many games of [`train`](Self::train), from seed 0, made the built-in weights.
    pub const TRAINING_GAMES: u64 = G::TRAINING_GAMES;

    /// An Expert whose samples follow from `seed`.
    pub fn new(seed: u64) -> Self {
        let planner = Planner::new(Network::from_bytes(G::INPUTS, G::WEIGHTS));
        Self { planner, rng: generator(seed), samples: G::SAMPLES }
    }

    /// This Expert with another budget of sampled games a move. With 0 it trusts the network alone,
    /// which is far faster and a little weaker.
    #[must_use]
    pub fn with_samples(self, samples: u32) -> Self {
        Self { samples, ..self }
    }

    /// Every legal action with its estimate, best first. It is empty off turn.
    pub fn rank(&mut self, view: &G::View) -> Vec<Estimate<G::Action>> {
        let mut ranking: Vec<Estimate<G::Action>> = Vec::new();
        let mut ceiling = f32::INFINITY;
        for line in self.search(view) {
            let action = line.moves.first();
            // A line that dropped out early is known less well, and can't outrank one that stayed.
            ceiling = ceiling.min(line.value);
            if ranking.iter().all(|known| known.action != action) {
                ranking.push(Estimate { action, value: ceiling });
            }
        }
        ranking
    }

    /// Trains a network from nothing on `games` games, and returns its weights as they are stored in
    /// this crate's `weights` directory. The same arguments give the same bytes.
    pub fn train(seed: u64, games: u64, report: impl FnMut(Progress)) -> Vec<u8> {
        training::train::<G>(seed, games, report)
    }

    /// The viewer's lines, best first.
    fn search(&mut self, view: &G::View) -> Vec<Line<G>> {
        if !view.is_to_move() {
            return Vec::new();
        }
        let game = view.sample(&mut self.rng);
        let mut lines = self.planner.plan(&game, Breadth::EveryAction).to_vec();
        if game.player_count() == 1 {
            // All wins are worth the same, and so are all losses. The score breaks those ties.
            lines.sort_by_cached_key(|line| Reverse(final_score(&game, line)));
        }
        lines.sort_by(|a, b| b.value.total_cmp(&a.value));
        let mut contenders: Vec<Contender<G>> = Vec::new();
        for line in lines.iter().take_while(|line| line.value >= lines[0].value - G::MARGIN) {
            let is_new = contenders.iter().all(|known| known.line.leaf != line.leaf);
            if is_new && contenders.len() < CONTENDERS {
                contenders.push(Contender { line: line.clone(), total: PRIOR * line.value });
            }
        }
        self.race(view, &mut contenders);
        let place =
            |line: &Line<G>| contenders.iter().position(|known| known.line.leaf == line.leaf);
        for line in &mut lines {
            line.value = place(line).map_or(line.value, |place| contenders[place].line.value);
        }
        lines.sort_by_cached_key(|line| place(line).unwrap_or(CONTENDERS));
        lines
    }

    /// Sorts `contenders` by successive halving. All of them meet the same sampled games.
    fn race(&mut self, view: &G::View, contenders: &mut [Contender<G>]) {
        let mut weight = PRIOR;
        for stage in 0..STAGES {
            let left = contenders.len().min(CONTENDERS >> stage);
            let racing = &mut contenders[..left];
            if racing.iter().all(|other| other.line.moves.first() == racing[0].line.moves.first()) {
                return;
            }
            for _ in 0..self.samples / STAGES / left as u32 {
                let (game, replies) = (view.sample(&mut self.rng), self.rng.next_u64());
                weight += 1.0;
                for contender in racing.iter_mut() {
                    contender.total += self.play_on(game.clone(), &contender.line, replies);
                    contender.line.value = contender.total / weight;
                }
            }
            racing.sort_by(|a, b| b.line.value.total_cmp(&a.line.value));
        }
    }

    fn play_on(&mut self, mut game: G, line: &Line<G>, replies: u64) -> f32 {
        if let Leaf::Result(result) = line.leaf {
            return result;
        }
        let (mut moves, mut value, mut rng) = (line.moves, line.value, generator(replies));
        for _ in 0..G::DEPTH {
            if let Some(result) = game.advance(&moves, &mut rng) {
                return result;
            }
            let Some(best) = self.planner.best(&game) else { break };
            (moves, value) = (best.moves, best.value);
        }
        value
    }
}

/// The score of a solo game that `line` is sure to end.
fn final_score<G: Learned>(game: &G, line: &Line<G>) -> Option<i32> {
    let mut game = matches!(line.leaf, Leaf::Result(_)).then(|| game.clone())?;
    line.moves.play(&mut game);
    game.outcome()?.scores().first().copied()
}

impl<G: Learned> Agent<G> for Expert<G> {
    fn act(&mut self, view: &G::View) -> G::Action {
        let actions = view.legal_actions();
        let best = if actions.len() > 1 {
            self.search(view).first().map(|line| line.moves.first())
        } else {
            actions.get(0)
        };
        best.unwrap_or_else(any_action::<G>)
    }
}

impl<G: Learned> fmt::Debug for Expert<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Expert").field("game", &G::NAME).field("samples", &self.samples).finish()
    }
}
