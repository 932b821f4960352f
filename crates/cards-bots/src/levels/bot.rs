//! The bot that plays at a level.

use alloc::vec::Vec;

use cards_core::View;
use cards_core::chance::Stream;

use super::level::Level;
use crate::expert::RankedLine;
use crate::lines::{Moves, first_best};
use crate::search::gumbel::gumbel;
use crate::{Agent, BotGame, Expert};

/// A weaker level chooses among this many of the network's best lines.
const PLAUSIBLE_LINES: usize = 6;
/// The number of sampled games in which a weaker line is checked for a risk of losing at once.
const SAFETY_SAMPLES: usize = 12;

/// A bot that plays at a [`Level`].
///
/// Below the top level it picks one of the best few moves of the Expert's network at random, by a
/// softmax whose temperature is higher at lower levels. So it confuses moves that are close more
/// often than moves that are far apart. It never passes up a sure win that the network has found,
/// walks into a sure loss, or risks dying on the spot where the network wouldn't.
///
/// ```
/// use cards_bots::{Agent, Level, LevelBot};
/// use scout::{Game, Player, Rules, Scout};
///
/// let mut game = Scout::new(Rules::default(), 42);
/// let mut bot = LevelBot::<Scout>::new(Level::Casual, 1);
/// game.apply(bot.act(&game.view(Player::FIRST)))?;
/// # Ok::<(), scout::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LevelBot<G: BotGame> {
    level: Level,
    expert: Expert<G>,
}

impl<G: BotGame> LevelBot<G> {
    /// Creates a bot whose mistakes and samples follow from `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self::from_expert(level, Expert::new(seed))
    }

    /// Creates a bot with `expert`'s network and generator, and at the top level its budget.
    pub(crate) fn from_expert(level: Level, expert: Expert<G>) -> Self {
        Self { level, expert }
    }

    /// The Expert that holds this bot's generator and plan.
    pub(crate) const fn expert_mut(&mut self) -> &mut Expert<G> {
        &mut self.expert
    }

    /// Changes the level. The bot's generator goes on from where it is.
    pub(crate) fn set_level(&mut self, level: Level) {
        self.level = level;
    }
}

impl<G: BotGame> Agent<G> for LevelBot<G> {
    fn act(&mut self, view: &G::View) -> G::Action {
        if self.level == Level::Expert {
            return self.expert.act(view);
        }
        let temperature = G::LEVEL_TEMPERATURES[self.level as usize];
        self.expert
            .act_on_ranking(view, |ranking, rng| choose_line::<G>(view, ranking, temperature, rng))
    }
}

/// Draws a line from the top of `ranking`, but falls back on the best if that would be a blunder.
fn choose_line<G: BotGame>(
    view: &G::View,
    ranking: &[RankedLine<G::Action>],
    temperature: f32,
    rng: &mut Stream,
) -> Option<Moves<G::Action>> {
    let best = ranking.first()?;
    if best.forecast.is_won() {
        return Some(best.moves);
    }
    match softmax_draw(ranking, temperature, rng) {
        Some(drawn) if is_as_safe::<G>(view, &drawn, &best.moves, rng) => Some(drawn),
        _ => Some(best.moves),
    }
}

/// Draws one of the plausible lines that is no sure loss, by a softmax over their log-odds of a win.
fn softmax_draw<A: Copy>(
    ranking: &[RankedLine<A>],
    temperature: f32,
    rng: &mut Stream,
) -> Option<Moves<A>> {
    // The Gumbel-max trick: the highest score, once each has Gumbel noise, is a softmax draw.
    let mut scored = Vec::with_capacity(PLAUSIBLE_LINES);
    for line in ranking.iter().take(PLAUSIBLE_LINES) {
        if !line.forecast.is_lost() {
            let score = line.forecast.log_odds() + temperature * gumbel(rng);
            scored.push(ScoredLine { score, moves: line.moves });
        }
    }
    first_best(scored, |line| line.score).map(|line| line.moves)
}

struct ScoredLine<A> {
    score: f32,
    moves: Moves<A>,
}

/// Whether, in sampled games, `moves` lose at once only where the `best` moves do too.
fn is_as_safe<G: BotGame>(
    view: &G::View,
    moves: &Moves<G::Action>,
    best: &Moves<G::Action>,
    rng: &mut Stream,
) -> bool {
    if moves.actions() == best.actions() {
        return true;
    }
    for _ in 0..SAFETY_SAMPLES {
        let game = view.sample(rng);
        if loses_at_once(&game, moves) && !loses_at_once(&game, best) {
            return false;
        }
    }
    true
}

fn loses_at_once<G: BotGame>(game: &G, moves: &Moves<G::Action>) -> bool {
    let Some(player) = game.current_player() else { return false };
    let mut next = game.clone();
    moves.play(&mut next);
    next.outcome().is_some_and(|outcome| !outcome.is_winner(player))
}
