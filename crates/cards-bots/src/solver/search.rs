//! A beam search and an exhaustive one, over whole rooms.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use scoundrel::{Action, Game};

use super::node::{Future, Node};
use crate::lines::scoundrel::{Means, lines_to_any_end};
use crate::lines::{Breadth, Leaf, Line, Lines, Moves};

/// The memory of lost positions starts afresh at this size, which is about 100 MB.
const MOST_REMEMBERED: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    AnyWin,
    /// The highest score, if any is above this one.
    Above(i32),
}

/// The ways on from a room: the best that ends the game above the floor, and the positions worth trying.
#[derive(Default)]
struct Ways {
    end: Option<Moves<Action>>,
    rooms: Vec<(Moves<Action>, Node)>,
}

pub(super) struct Search {
    goal: Goal,
    pub(super) nodes_left: u64,
    /// The score to beat, and the actions that reached it.
    pub(super) floor: i32,
    pub(super) best: Option<Vec<Action>>,
    /// For each future, the last few means that were not enough.
    lost: BTreeMap<Future, [Means; 4]>,
}

impl Search {
    pub(super) const fn new(goal: Goal, nodes: u64) -> Self {
        let floor = if let Goal::Above(score) = goal { score } else { 0 };
        Self { goal, nodes_left: nodes, floor, best: None, lost: BTreeMap::new() }
    }

    fn is_content(&self) -> bool {
        self.goal == Goal::AnyWin && self.best.is_some()
    }

    /// Plays the room, or flees it and plays the next. It is `None` if the budget has run out.
    fn expand(&mut self, node: &Node) -> Option<Ways> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (mut ways, mut lines, mut fled) = (Ways::default(), Vec::new(), node.game.clone());
        let flight = fled.apply(Action::Flee).ok().map(|_| (&fled, Some(Moves::new(Action::Flee))));
        for (game, before) in [(&node.game, None)].into_iter().chain(flight) {
            if self.floor < 0 {
                lines_to_any_end(game, &mut lines)
            } else {
                game.lines(Breadth::Promising, &mut lines)
            }
            for Line { moves: room, leaf } in lines.drain(..) {
                let whole = room
                    .actions()
                    .iter()
                    .fold(before, |moves, &action| Some(Moves::after(moves.as_ref(), action)));
                match leaf {
                    Leaf::Over(finish) if i32::from(finish.margin) > self.floor => {
                        (self.floor, ways.end) = (finish.margin.into(), whole)
                    }
                    Leaf::Open(after) if !after.fled => {
                        let mut next = game.clone();
                        room.play(&mut next);
                        ways.rooms.extend(
                            whole.zip(
                                Some(Node::new(&next)).filter(|node| node.ceiling > self.floor),
                            ),
                        );
                    }
                    _ => {}
                }
            }
        }
        Some(ways)
    }

    /// Goes through the dungeon keeping only the `width` best positions of each size. Returns whether
    /// that left out none that could matter.
    pub(super) fn beam(&mut self, root: &Node, width: usize) -> bool {
        // The moves to each position that was expanded, and the one before it.
        let mut trail: Vec<(Moves<Action>, Option<usize>)> = Vec::new();
        let mut layers = alloc::vec![Vec::new(); root.depth() + 1];
        layers[root.depth()].push((None, root.clone()));
        // The highest score that a position which was left out might reach.
        let mut left_out = i32::MIN;
        while let Some(layer) = layers.pop() {
            let mut order: Vec<(f32, usize)> =
                layer.iter().map(|(_, node)| node.promise).zip(0..).collect();
            order.sort_by(|a, b| b.0.total_cmp(&a.0));
            let (mut kept, mut count) = (BTreeMap::<Future, Vec<Means>>::new(), 0);
            for (way, node) in order.into_iter().map(|(_, place)| &layer[place]) {
                let is_outdone = || {
                    kept.get(&node.future)
                        .is_some_and(|kept| kept.iter().any(|means| means.covers(node.means)))
                };
                if node.ceiling <= self.floor.max(if count == width { left_out } else { i32::MIN })
                    || is_outdone()
                {
                    continue;
                }
                if count == width {
                    left_out = node.ceiling;
                    continue;
                }
                kept.entry(node.future).or_default().push(node.means);
                count += 1;
                trail.extend(*way);
                let here = way.map(|_| trail.len() - 1);
                let Some(Ways { end, rooms }) = self.expand(node) else { return false };
                rooms.into_iter().for_each(|(moves, next)| {
                    layers[next.depth()].push((Some((moves, here)), next))
                });
                if let Some(last) = end {
                    let back: Vec<_> = core::iter::successors(Some((last, here)), |(_, before)| {
                        Some(trail[(*before)?])
                    })
                    .collect();
                    self.best = Some(
                        back.iter().rev().flat_map(|(moves, _)| moves.actions()).copied().collect(),
                    );
                }
                if self.is_content() {
                    return true;
                }
            }
        }
        left_out <= self.floor
    }

    /// Tries every way on from `node`, which `line` leads to. It is `None` if the budget runs out first.
    pub(super) fn exhaust(&mut self, node: &Node, line: &mut Vec<Action>) -> Option<()> {
        let Ways { end, mut rooms } = self.expand(node)?;
        if let Some(last) = end {
            self.best = Some(line.iter().chain(last.actions()).copied().collect());
        }
        rooms.sort_by(|(_, a), (_, b)| b.promise.total_cmp(&a.promise));
        let length = line.len();
        for (moves, next) in rooms {
            let is_lost = |lost: &[Means; 4]| lost.iter().any(|means| means.covers(next.means));
            if !self.is_content()
                && next.ceiling > self.floor
                && !self.lost.get(&next.future).is_some_and(is_lost)
            {
                line.extend(moves.actions());
                self.exhaust(&next, line)?;
                line.truncate(length);
                self.remember_lost(&next);
            }
        }
        Some(())
    }

    fn remember_lost(&mut self, node: &Node) {
        if self.lost.len() == MOST_REMEMBERED {
            self.lost.clear();
        }
        let lost = self.lost.entry(node.future).or_default();
        let replaced =
            lost.iter().position(|&means| node.means.covers(means)).unwrap_or(lost.len() - 1);
        lost[..=replaced].rotate_right(1);
        lost[0] = node.means;
    }
}

/// On a short dungeon the beams settle nearly everything, so the public tests seldom get to `exhaust`.
#[test]
fn the_exhaustive_search_agrees_with_an_unbounded_beam() {
    use scoundrel::{FourthCard, Rules, Scoundrel, Setup};

    let mut verdicts = [0, 0];
    for seed in 0..200 {
        let rules = [Rules::default(), Rules::ORIGINAL.with_fourth_card(FourthCard::Optional)];
        let mut setup = Setup::from(&Scoundrel::new(rules[seed % 2], seed as u64));
        setup.dungeon.truncate(12);
        setup.health = 1 + (seed % 9) as i8;
        let root = Node::new(&setup.try_into().unwrap());
        for goal in [Goal::AnyWin, Goal::Above(-999)] {
            let [mut wide, mut deep] = [0, 1].map(|_| Search::new(goal, u64::MAX));
            assert!(wide.beam(&root, usize::MAX) && deep.exhaust(&root, &mut Vec::new()).is_some());
            assert!(
                wide.best.is_some() == deep.best.is_some()
                    && (goal == Goal::AnyWin || wide.floor == deep.floor)
            );
            verdicts[usize::from(wide.floor > 0)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 60));
}
