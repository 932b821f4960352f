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
/// // Four cards and a flight, and then what each of them leaves.
/// assert_eq!([1, 2].map(|depth| perft(&game, depth)), [5, 20]);
/// ```
pub fn perft<G: Game>(game: &G, depth: u32) -> u64 {
    let Some(last) = (depth as usize).checked_sub(1) else { return 1 };
    if last == 0 {
        return game.legal_actions().len() as u64;
    }
    // A stack of our own, since a long game could overflow the call stack.
    let mut path = vec![(game.clone(), game.legal_actions().into_iter())];
    let mut leaves = 0;
    while let Some((parent, actions)) = path.last_mut() {
        let Some(action) = actions.next() else {
            path.pop();
            continue;
        };
        let mut child = parent.clone();
        if child.apply(action).is_err() {
            continue;
        }
        let actions = child.legal_actions();
        if path.len() == last {
            leaves += actions.len() as u64;
        } else {
            path.push((child, actions.into_iter()));
        }
    }
    leaves
}
