//! Five strengths of opponent.

use alloc::vec::Vec;
use core::fmt;

use cards_core::View;

use crate::agent::gumbel;
use crate::expert::search::Judge;
use crate::lines::{Breadth, Moves, first_best};
use crate::{Agent, BotGame, Expert};

/// A weaker level chooses among so many of the network's best lines.
const PLAUSIBLE: usize = 6;
/// A slip is tried in so many samples, to see that it risks no death on the spot.
const SAFETY_CHECKS: usize = 12;

/// How well a [`LevelBot`] plays. Each level is clearly stronger than the last, in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Level 1, for someone who has just read the rules.
    Beginner,
    /// Level 2.
    Casual,
    /// Level 3.
    Skilled,
    /// Level 4.
    Strong,
    /// Level 5: the [`Expert`] itself.
    Expert,
}

impl Level {
    /// The levels, weakest first.
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Casual, Self::Skilled, Self::Strong, Self::Expert];

    /// The level with this number, from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// From 1 to 5.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["beginner", "casual", "skilled", "strong", "expert"][*self as usize])
    }
}

/// A bot that plays at a [`Level`].
///
/// Below the top level it judges as the Expert's network does, but with a blur. So it confuses moves
/// that are close, more often than ones that are far apart. It never passes up a sure win, walks into
/// a sure loss, or risks dying on the spot where the network wouldn't.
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
    pub(crate) level: Level,
    pub(crate) expert: Expert<G>,
}

impl<G: BotGame> LevelBot<G> {
    /// A bot whose slips and samples follow from `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, expert: Expert::new(seed) }
    }
}

impl<G: BotGame> Agent<G> for LevelBot<G> {
    fn act(&mut self, view: &G::View) -> G::Action {
        match G::BLURS.get(self.level as usize) {
            Some(&blur) => {
                self.expert.follow(view, |judge, game| blurred_choice(judge, view, game, blur))
            }
            None => self.expert.act(view),
        }
    }
}

fn blurred_choice<G: BotGame>(
    judge: &mut Judge<G>,
    view: &G::View,
    game: &G,
    blur: f32,
) -> Option<Moves<G::Action>> {
    let lines = judge.opinions(game, Breadth::Promising);
    let best = lines.first()?;
    let is_plausible = |chance: f32| !best.forecast.is_won() && chance > 0.0;
    let plausible =
        lines.iter().take(PLAUSIBLE).filter(|line| is_plausible(line.forecast.win_chance));
    let blurred: Vec<_> = plausible
        .map(|line| (line.forecast.log_odds() + blur * gumbel(&mut judge.rng), line.moves))
        .collect();
    let slip = first_best(blurred, |&(odds, _)| odds).map(|(_, moves)| moves);
    let is_safe = |slip: &Moves<G::Action>| {
        slip.actions() == best.moves.actions()
            || (0..SAFETY_CHECKS).all(|_| {
                let sample = view.sample(&mut judge.rng);
                !dies(&sample, slip) || dies(&sample, &best.moves)
            })
    };
    slip.filter(is_safe).or(Some(best.moves))
}

/// Whether `moves` lose the game on the spot.
fn dies<G: BotGame>(game: &G, moves: &Moves<G::Action>) -> bool {
    let mut next = game.clone();
    moves.play(&mut next);
    next.outcome()
        .zip(game.current_player())
        .is_some_and(|(outcome, player)| !outcome.is_winner(player))
}
