//! A game's turns and rooms as whole *lines*: the moves from one decision up to the next unknown
//! card or opponent's move.
//!
//! A line ends in the end of the game or in an *afterstate*: what the player knows once the moves are
//! made, before any new card is seen. Bots compare afterstates, and not single moves.

pub(crate) mod scoundrel;
pub(crate) mod scout;
pub(crate) mod stonefall;

use alloc::vec::Vec;
use core::fmt::Debug;

use cards_core::Game;

/// The most moves in a line: a whole Stonefall hand, discarded card by card.
pub(crate) const MAX_MOVES: usize = 8;

/// A game that can be cut into lines.
pub(crate) trait Lines: Game {
    /// The afterstate: what a line leaves, as far as the player can know before playing it.
    type Afterstate: Copy + Debug + Send + Sync + Unpin;

    /// Appends the lines of the player to move to `lines`.
    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>);
}

/// Which lines are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breadth {
    /// Only a few of the shortlist, which leave different things to the other players. That is enough
    /// for a rival's move in a rollout.
    Reply,
    /// Only the lines that are likely to be best. That is enough for the player's own move in a
    /// rollout.
    Shortlist,
    /// Only the lines that might be best. That is enough for choosing a move.
    Promising,
    /// At least one line for every legal action, as a ranking needs.
    EveryAction,
}

/// A player's moves, and where they lead.
#[derive(Clone, Debug)]
pub(crate) struct Line<G: Lines> {
    pub(crate) moves: Moves<G::Action>,
    pub(crate) leaf: Leaf<G::Afterstate>,
}

/// Where a line ends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Leaf<T> {
    /// The game is over.
    Over(Finish),
    /// The game goes on, from this afterstate.
    Open(T),
}

impl<T> Leaf<T> {
    /// The afterstate, if the game goes on.
    #[inline]
    pub(crate) const fn open(&self) -> Option<&T> {
        match self {
            Self::Open(after) => Some(after),
            Self::Over(_) => None,
        }
    }
}

/// How a solo game ended. A better finish compares as greater: any win beats any loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Finish {
    pub(crate) won: bool,
    /// By how much the game was won, or as a negative number, lost.
    pub(crate) margin: i16,
}

/// One or more moves in a row by one player, stored without allocating.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moves<A> {
    actions: [A; MAX_MOVES],
    len: u8,
}

impl<A: Copy> Moves<A> {
    #[inline]
    pub(crate) const fn new(first: A) -> Self {
        Self { actions: [first; MAX_MOVES], len: 1 }
    }

    /// The moves `before`, if there are any, and then `action`.
    #[inline]
    pub(crate) fn after(before: Option<&Self>, action: A) -> Self {
        let Some(before) = before else { return Self::new(action) };
        let mut moves = *before;
        moves.actions[usize::from(moves.len)] = action;
        moves.len += 1;
        moves
    }

    #[inline]
    pub(crate) const fn first(&self) -> A {
        self.actions[0]
    }

    #[inline]
    pub(crate) fn actions(&self) -> &[A] {
        &self.actions[..self.len.into()]
    }

    /// Makes the moves until one is refused, and returns the effect of the last that was made.
    #[inline]
    pub(crate) fn play<G: Game<Action = A>>(&self, game: &mut G) -> Option<G::Effect> {
        let mut last_effect = None;
        for &action in self.actions() {
            let Ok(effect) = game.apply(action) else { break };
            last_effect = Some(effect);
        }
        last_effect
    }
}

/// The item with the highest `worth`. Unlike `Iterator::max_by`, it keeps the first of equals.
#[inline]
pub(crate) fn first_best<T, W: PartialOrd>(
    items: impl IntoIterator<Item = T>,
    worth: impl Fn(&T) -> W,
) -> Option<T> {
    let mut items = items.into_iter();
    let mut best = items.next()?;
    let mut best_worth = worth(&best);
    for item in items {
        let item_worth = worth(&item);
        if item_worth > best_worth {
            best = item;
            best_worth = item_worth;
        }
    }
    Some(best)
}
