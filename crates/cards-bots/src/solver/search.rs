//! What the beam search and the exhaustive one share: the goal, the budget, the best line so far, and
//! the step from one room to the next.

use alloc::vec::Vec;

use scoundrel::{Action, Game, Scoundrel};

use super::node::Node;
use crate::lines::scoundrel::lines_to_any_end;
use crate::lines::{Breadth, Leaf, Line, Lines, Moves};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// The first win that is found.
    AnyWin,
    /// The highest score, if any is above this one.
    ScoreAbove(i32),
}

/// The search has expanded as many nodes as it may.
pub(super) struct OutOfBudget;

/// The start of a later room, and the moves that lead to it from its parent.
pub(super) struct Child {
    pub(super) moves: Moves<Action>,
    pub(super) node: Node,
}

/// The ways on from a node.
#[derive(Default)]
pub(super) struct Expansion {
    /// The best moves that end the game, if they beat the best score so far.
    pub(super) finish: Option<Moves<Action>>,
    /// The next rooms from which that score might still be beaten.
    pub(super) children: Vec<Child>,
}

/// The state of a branch-and-bound search. Several passes share it, and each starts from what the
/// last one found.
pub(super) struct Search {
    goal: Goal,
    /// How many more nodes may be expanded.
    pub(super) budget: u64,
    /// The score of `best_line`, or until there is one, the goal's.
    pub(super) score_to_beat: i32,
    /// The best line so far, from the root to the end of the game.
    pub(super) best_line: Option<Vec<Action>>,
}

impl Search {
    pub(super) const fn new(goal: Goal, budget: u64) -> Self {
        let score_to_beat = match goal {
            // Every win, and only a win, scores above 0.
            Goal::AnyWin => 0,
            Goal::ScoreAbove(score) => score,
        };
        Self { goal, budget, score_to_beat, best_line: None }
    }

    /// Whether any win will do, and one has been found.
    pub(super) fn has_met_goal(&self) -> bool {
        self.goal == Goal::AnyWin && self.best_line.is_some()
    }

    /// Plays `node`'s room in every promising way. If the room can be fled, it also flees and plays the
    /// next, so that every child is free to flee again.
    ///
    /// A finish raises `score_to_beat`, and the caller must then record its line as `best_line`.
    pub(super) fn expand(&mut self, node: &Node) -> Result<Expansion, OutOfBudget> {
        self.budget = self.budget.checked_sub(1).ok_or(OutOfBudget)?;
        let mut expansion = Expansion::default();
        let mut lines = Vec::new();
        self.play_room(&node.game, None, &mut lines, &mut expansion);

        let mut fled = node.game.clone();
        if fled.apply(Action::Flee).is_ok() {
            self.play_room(&fled, Some(Moves::new(Action::Flee)), &mut lines, &mut expansion);
        }
        Ok(expansion)
    }

    /// Adds the ways through `game`'s room to `expansion`, each after the moves `before`. `lines` is
    /// an empty buffer, and is left empty.
    fn play_room(
        &mut self,
        game: &Scoundrel,
        before: Option<Moves<Action>>,
        lines: &mut Vec<Line<Scoundrel>>,
        expansion: &mut Expansion,
    ) {
        // While the score to beat is a loss, a later death can be an improvement.
        if self.score_to_beat < 0 {
            lines_to_any_end(game, lines);
        } else {
            game.lines(Breadth::Promising, lines);
        }
        for line in lines.drain(..) {
            match line.leaf {
                Leaf::Over(finish) if i32::from(finish.margin) > self.score_to_beat => {
                    self.score_to_beat = finish.margin.into();
                    expansion.finish = Some(concatenate(before, line.moves));
                }
                Leaf::Open(after) if !after.fled => {
                    let mut next = game.clone();
                    line.moves.play(&mut next);
                    let node = Node::new(&next);
                    if node.upper_bound > self.score_to_beat {
                        let moves = concatenate(before, line.moves);
                        expansion.children.push(Child { moves, node });
                    }
                }
                _ => {}
            }
        }
    }
}

/// The moves `before`, if there are any, and then `moves`.
fn concatenate(before: Option<Moves<Action>>, moves: Moves<Action>) -> Moves<Action> {
    let Some(mut all) = before else { return moves };
    for &action in moves.actions() {
        all = Moves::after(Some(&all), action);
    }
    all
}
