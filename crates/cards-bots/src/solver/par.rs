//! The best score of a deal.

use alloc::vec::Vec;

use scoundrel::{Action, Game, Player, Scoundrel};

use super::beam::beam_search;
use super::exhaustive::exhaustive_search;
use super::node::Node;
use super::search::{Goal, Search};
use crate::agent::Agent;
use crate::heuristic::scoundrel::Heuristic;

/// The budget of [`par`], in rooms.
const DEFAULT_BUDGET: u64 = 30_000;

const FIRST_WIDTH: usize = 8;
/// Each beam is this many times as wide as the last.
const WIDTH_FACTOR: usize = 6;
/// A beam of this width takes about 100 MB.
const MAX_WIDTH: usize = 20_000;
/// A room usually takes three cards from the dungeon.
const CARDS_PER_ROOM: u64 = 3;

/// The best line that a search found, with every card in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Par {
    /// The line's score. It is above 0 exactly if the line wins.
    pub score: i32,
    /// The line's actions, to the end of the game.
    pub actions: Vec<Action>,
    /// Whether the search proved that no line scores more.
    pub is_proved: bool,
}

/// The best score that a search of 30,000 rooms finds for `game`. That is about a hundred times the
/// usual work of [`solve`](crate::scoundrel::solve).
///
/// ```
/// use scoundrel::{Game, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// let par = cards_bots::scoundrel::par(&game);
/// assert!(par.score >= 20);
/// for action in par.actions {
///     game.apply(action)?;
/// }
/// assert_eq!(game.outcome().unwrap().scores(), [par.score]);
/// # Ok::<(), scoundrel::Error>(())
/// ```
pub fn par(game: &Scoundrel) -> Par {
    par_within(game, DEFAULT_BUDGET)
}

/// Like [`par`], but looks at up to `nodes` rooms. With a large enough budget, it proves its answer.
pub fn par_within(game: &Scoundrel, nodes: u64) -> Par {
    let baseline = heuristic_line(game);
    if game.is_over() {
        return Par { is_proved: true, ..baseline };
    }
    let root = Node::new(game);
    let mut search = Search::new(Goal::ScoreAbove(baseline.score), nodes);
    let is_proved = widening_beams(&mut search, &root) || exhaustive_search(&mut search, &root);
    match search.best_line {
        Some(actions) => Par { score: search.score_to_beat, actions, is_proved },
        None => Par { is_proved, ..baseline },
    }
}

/// Runs ever wider beams while the budget allows. Returns whether one of them proved its result.
fn widening_beams(search: &mut Search, root: &Node) -> bool {
    /// The next beam has the usual width only if the budget would pay for this many of them.
    /// Otherwise it is the last, and takes all that is left.
    const RESERVE: usize = 3;

    let layers = 1 + root.dungeon_size() as u64 / CARDS_PER_ROOM;
    let mut width = FIRST_WIDTH;
    while width <= MAX_WIDTH {
        if beam_search(search, root, width) {
            return true;
        }
        let affordable_width = usize::try_from(search.budget / layers).unwrap_or(usize::MAX);
        if affordable_width <= width {
            break;
        }
        let usual_width = width * WIDTH_FACTOR;
        width =
            if affordable_width > RESERVE * usual_width { usual_width } else { affordable_width };
    }
    false
}

/// The Heuristic's line. It gives the search a score to beat, and a whole line on any budget.
fn heuristic_line(game: &Scoundrel) -> Par {
    let mut game = game.clone();
    let mut actions = Vec::new();
    while let Ok(action) = Heuristic.try_act(&game.view(Player::FIRST))
        && game.apply(action).is_ok()
    {
        actions.push(action);
    }
    Par { score: game.score_so_far(Player::FIRST), actions, is_proved: false }
}
