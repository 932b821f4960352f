//! Counting move sequences.

use alloc::vec;

use crate::{ActionList, Game};

/// Counts the sequences of exactly `depth` legal actions from `game`.
///
/// Two implementations of the same rules agree on these counts, which makes them a sharp test. The
/// time grows exponentially with `depth`.
///
/// ```
/// # use cards_core::{Game, perft};
/// # use scoundrel::{Rules, Scoundrel};
/// let game = Scoundrel::new(Rules::default(), 42);
/// // The player can take any of four cards, or flee.
/// assert_eq!(perft(&game, 1), 5);
/// assert_eq!(perft(&game, 2), 20);
/// ```
pub fn perft<G: Game>(game: &G, depth: u32) -> u64 {
    match depth {
        0 => return 1,
        1 => return game.legal_actions().len() as u64,
        _ => {}
    }
    // The walk has a stack of its own, since a long game could overflow the call stack.
    let mut path = vec![Node { game: game.clone(), untried: game.legal_actions().into_iter() }];
    let mut leaves = 0;
    while let Some(parent) = path.last_mut() {
        let Some(action) = parent.untried.next() else {
            path.pop();
            continue;
        };
        let mut child = parent.game.clone();
        if child.apply(action).is_err() {
            continue;
        }
        let actions = child.legal_actions();
        let childs_depth = path.len();
        if childs_depth + 1 == depth as usize {
            // The last moves are only counted, and not made.
            leaves += actions.len() as u64;
        } else {
            path.push(Node { game: child, untried: actions.into_iter() });
        }
    }
    leaves
}

/// A position on the path that is being walked.
struct Node<G: Game> {
    game: G,
    untried: <G::Actions as IntoIterator>::IntoIter,
}
