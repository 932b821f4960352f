//! The best score of a deal.

use alloc::vec::Vec;

use scoundrel::{Action, Game, Player, Scoundrel};

use super::node::Node;
use super::search::{Goal, Search};

use crate::Agent;
use crate::heuristic::scoundrel::Heuristic;

/// About a hundred times the work of [`solve`](super::solve).
const NODES: u64 = 30_000;
/// Each beam is this many times as wide as the last, up to a width that takes about 100 MB.
const WIDENING: usize = 6;
const WIDEST: usize = 20_000;

/// The best line that a search found, with every card in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Par {
    /// Its score, which is above 0 just for a win.
    pub score: i32,
    /// Its actions, to the end of the game.
    pub actions: Vec<Action>,
    /// Whether no line scores more.
    pub is_proved: bool,
}

/// The best score that about a hundred times the work of [`solve`](super::solve) can find.
///
/// ```
/// use scoundrel::{Game, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// let par = cards_bots::scoundrel::par(&game);
/// for action in par.actions {
///     game.apply(action)?;
/// }
/// assert!(par.score >= 20 && game.outcome().unwrap().scores() == [par.score]);
/// # Ok::<(), scoundrel::Error>(())
/// ```
pub fn par(game: &Scoundrel) -> Par {
    par_within(game, NODES)
}

/// Like [`par`], but looks at up to `nodes` rooms. With enough, it proves its answer.
pub fn par_within(game: &Scoundrel, nodes: u64) -> Par {
    let mut par = heuristic_line(game);
    if game.is_over() {
        return Par { is_proved: true, ..par };
    }
    let (mut search, root) = (Search::new(Goal::Above(par.score), nodes), Node::new(game));
    let layers = 1 + root.depth() as u64 / 3;
    let mut width = 8;
    while !par.is_proved && width > 0 && width <= WIDEST {
        par.is_proved = search.beam(&root, width);

        // The last beam takes all that is left.
        let (most, next) =
            (usize::try_from(search.nodes_left / layers).unwrap_or(usize::MAX), width * WIDENING);
        width = if most > 3 * next {
            next
        } else if most > width {
            most
        } else {
            0
        };
    }
    par.is_proved = par.is_proved || search.exhaust(&root, &mut Vec::new()).is_some();
    search.best.map_or(par.clone(), |actions| Par { score: search.floor, actions, ..par })
}

/// Something to beat, so that even no budget gives a whole line.
fn heuristic_line(game: &Scoundrel) -> Par {
    let (mut game, mut actions) = (game.clone(), Vec::new());
    loop {
        let action = Heuristic.act(&game.view(Player::FIRST));
        if game.apply(action).is_err() {
            break;
        }
        actions.push(action);
    }
    Par { score: game.score_so_far(Player::FIRST), actions, is_proved: false }
}
