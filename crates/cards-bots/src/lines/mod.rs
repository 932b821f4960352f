//! A game's turns and rooms as whole *lines*: the moves from one decision up to the next unknown
//! card or opponent's move.

pub(crate) mod fewest;
pub(crate) mod scoundrel;
pub(crate) mod scout;
pub(crate) mod stonefall;

use alloc::vec::Vec;
use core::fmt::Debug;

use cards_core::Game;

/// A whole Stonefall hand, discarded card by card.
const LONGEST_LINE: usize = 8;

/// A game that can be cut into lines.
pub(crate) trait Lines: Game {
    /// What a line leaves, as far as the player can know before it is played.
    type After: Copy + Debug + Send + Sync + Unpin;

    /// Adds the lines of the player to move.
    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>);
}

/// Which lines are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breadth {
    /// Those that might be best.
    Promising,
    /// At least one for every legal action.
    EveryAction,
}

#[derive(Clone, Debug)]
pub(crate) struct Line<G: Lines> {
    pub(crate) moves: Moves<G::Action>,
    pub(crate) leaf: Leaf<G::After>,
}

/// Where a line ends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Leaf<T> {
    Over(Finish),
    Open(T),
}

impl<T> Leaf<T> {
    #[inline]
    pub(crate) const fn open(&self) -> Option<&T> {
        if let Self::Open(after) = self { Some(after) } else { None }
    }
}

/// How a solo game ended. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Finish {
    pub(crate) won: bool,
    /// By how much it was won or, below 0, lost.
    pub(crate) margin: i16,
}

/// One or more moves in a row by one player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moves<A> {
    actions: [A; LONGEST_LINE],
    len: u8,
}

impl<A: Copy> Moves<A> {
    #[inline]
    pub(crate) const fn new(first: A) -> Self {
        Self { actions: [first; LONGEST_LINE], len: 1 }
    }

    /// The moves `before`, if there are any, and then `action`.
    #[inline]
    pub(crate) fn after(before: Option<&Self>, action: A) -> Self {
        let Some(&(mut moves)) = before else { return Self::new(action) };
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

    /// Makes the moves, and returns the effect of the last.
    #[inline]
    pub(crate) fn play<G: Game<Action = A>>(&self, game: &mut G) -> Option<G::Effect> {
        self.actions().iter().map_while(|&action| game.apply(action).ok()).last()
    }
}

/// The first of the `items` that `worth` likes best.
#[inline]
pub(crate) fn first_best<T, W: PartialOrd>(
    items: impl IntoIterator<Item = T>,
    worth: impl Fn(&T) -> W,
) -> Option<T> {
    let valued = items.into_iter().map(|item| (worth(&item), item));
    valued.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
