//! Winning a deal with every card in sight.
//!
//! Most deals fall to a narrow beam search. The rest get an exhaustive one, which is the only way
//! to prove a loss.

use alloc::vec::Vec;

use scoundrel::{Action, Game, Rules, Scoundrel};

use super::node::Node;
use super::search::{Goal, Search};

const BEAM_WIDTHS: [usize; 4] = [4, 16, 64, 256];

/// What a search with a budget found out.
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
/// position under any rules, and looks for a win. For the best score, see [`par`](super::par()).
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
    if game.current_player().is_none() {
        return if game.health() > 0 { Verdict::Winnable(Vec::new()) } else { Verdict::Lost };
    }
    let (mut search, root) = (Search::new(Goal::AnyWin, nodes), Node::new(game));
    let is_settled =
        BEAM_WIDTHS.into_iter().any(|width| search.beam(&root, width) || search.best.is_some());
    let is_settled = is_settled || search.exhaust(&root, &mut Vec::new()).is_some();
    search.best.map_or(if is_settled { Verdict::Lost } else { Verdict::Unknown }, Verdict::Winnable)
}

/// The first seed from `first` on whose deal can be won, with every card in sight. Nearly all can: for a
/// deal that is fair to a player, see [`daily_seed`](crate::daily_seed). It is `None` only if the
/// seeds run out.
pub fn next_winnable_seed(rules: Rules, first: u64) -> Option<u64> {
    (first..=u64::MAX).find(|&seed| solve(&Scoundrel::new(rules, seed)).is_some())
}
