//! Whether a deal can be won.

use alloc::vec::Vec;

use scoundrel::{Action, Game, Rules, Scoundrel};

use super::beam::beam_search;
use super::exhaustive::exhaustive_search;
use super::node::Node;
use super::search::{Goal, Search};

/// The beams that are tried before the exhaustive search.
const BEAM_WIDTHS: [usize; 4] = [4, 16, 64, 256];

/// What [`solve_within`] found out about a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These actions win.
    Winnable(Vec<Action>),
    /// No actions win.
    Lost,
    /// The budget ran out.
    Unknown,
}

/// A line that wins `game`, or `None` if there is none.
///
/// The solver sees the dungeon's order, and how each fled room will be shuffled. It works from any
/// position under any rules, and stops at the first win. For the best score, see
/// [`par`](crate::scoundrel::par). The memory of either is capped at about 100 MB.
///
/// ```
/// use scoundrel::{Game, Player, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// for action in cards_bots::scoundrel::solve(&game).expect("most deals can be won") {
///     game.apply(action)?;
/// }
/// assert!(game.outcome().unwrap().is_winner(Player::FIRST));
/// # Ok::<(), scoundrel::Error>(())
/// ```
pub fn solve(game: &Scoundrel) -> Option<Vec<Action>> {
    match solve_within(game, u64::MAX) {
        Verdict::Winnable(line) => Some(line),
        Verdict::Lost | Verdict::Unknown => None,
    }
}

/// Like [`solve`], but gives up after looking at `nodes` rooms.
pub fn solve_within(game: &Scoundrel, nodes: u64) -> Verdict {
    if game.is_over() {
        return if game.health() > 0 { Verdict::Winnable(Vec::new()) } else { Verdict::Lost };
    }
    let root = Node::new(game);
    let mut search = Search::new(Goal::AnyWin, nodes);
    let is_final = BEAM_WIDTHS.into_iter().any(|width| beam_search(&mut search, &root, width))
        || exhaustive_search(&mut search, &root);
    match search.best_line {
        Some(line) => Verdict::Winnable(line),
        None if is_final => Verdict::Lost,
        None => Verdict::Unknown,
    }
}

/// The first seed from `first` on whose deal can be won with every card in sight. It is `None` only if
/// the seeds run out.
///
/// Nearly every deal can be won that way. For a deal that is fair to a player who can't see the
/// dungeon, use [`daily_seed`](crate::daily_seed).
pub fn next_winnable_seed(rules: Rules, first: u64) -> Option<u64> {
    (first..=u64::MAX).find(|&seed| solve(&Scoundrel::new(rules, seed)).is_some())
}
