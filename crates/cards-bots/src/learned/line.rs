//! Lines of play, and their values.

use alloc::vec::Vec;

use cards_core::{Game, Player};

use super::network::Network;
use super::{Breadth, Learned};
use crate::agent::{any_action, scratch_game};

/// A whole Stonefall hand, discarded card by card.
const LONGEST_LINE: usize = 8;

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

/// Where a line ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leaf<T> {
    /// With a known result.
    Result(f32),
    /// In a position worth `points` plus whatever the network says of it.
    Open { after: T, points: f32 },
}

#[derive(Clone, Debug)]
pub(crate) struct Line<G: Learned> {
    pub(crate) moves: Moves<G::Action>,
    pub(crate) leaf: Leaf<G::After>,
    pub(crate) value: f32,
}

impl<G: Learned> Line<G> {
    #[inline]
    pub(crate) const fn new(moves: Moves<G::Action>, leaf: Leaf<G::After>) -> Self {
        Self { moves, leaf, value: 0.0 }
    }
}

/// The first of the lines that `value` likes best.
pub(crate) fn best_line<G: Learned>(
    lines: &[Line<G>],
    value: impl Fn(&Line<G>) -> f32,
) -> Option<&Line<G>> {
    let valued = lines.iter().map(|line| (value(line), line));
    valued.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, line)| line)
}

/// The first move of the line whose end has the highest `worth`. Nothing outweighs a win or a loss.
pub(crate) fn best_solo_move<G: Learned>(
    view: &G::View,
    worth: impl Fn(&G::After) -> f32,
) -> G::Action {
    let mut lines = Vec::new();
    if let Some(game) = scratch_game(view) {
        game.lines(Breadth::Promising, &mut lines);
    }
    let best = best_line(&lines, |line| match &line.leaf {
        Leaf::Result(won) => (won - 0.5) * f32::INFINITY,
        Leaf::Open { after, .. } => worth(after),
    });
    best.map_or_else(any_action::<G>, |line| line.moves.first())
}

/// Values lines with a network.
#[derive(Clone, Debug)]
pub(crate) struct Planner<G: Learned> {
    pub(crate) network: Network,
    lines: Vec<Line<G>>,
    /// Many lines end alike, and are valued once.
    valued: Vec<(G::After, f32)>,
}

impl<G: Learned> Planner<G> {
    pub(crate) const fn new(network: Network) -> Self {
        Self { network, lines: Vec::new(), valued: Vec::new() }
    }

    /// The lines of the player to move, with their values.
    pub(crate) fn plan(&mut self, game: &G, breadth: Breadth) -> &[Line<G>] {
        self.lines.clear();
        self.valued.clear();
        game.lines(breadth, &mut self.lines);
        let view = game.view(game.current_player().unwrap_or(Player::FIRST));
        let mut common = self.network.sums();
        G::common_inputs(&view, &mut common);
        let mut estimate = |after: &G::After| {
            if let Some(&(_, value)) = self.valued.iter().rfind(|(known, _)| known == after) {
                return value;
            }
            let mut sums = common.clone();
            G::line_inputs(&view, after, &mut sums);
            let value = G::OUTPUT.value(sums.finish());
            self.valued.push((*after, value));
            value
        };
        for line in &mut self.lines {
            line.value = match &line.leaf {
                Leaf::Result(result) => *result,
                Leaf::Open { after, points } => points + estimate(after),
            };
        }
        &self.lines
    }

    pub(crate) fn best(&mut self, game: &G) -> Option<&Line<G>> {
        best_line(self.plan(game, Breadth::Promising), |line| line.value)
    }
}
