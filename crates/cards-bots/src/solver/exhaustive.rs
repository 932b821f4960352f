//! An exhaustive depth-first search, with a transposition table.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use scoundrel::Action;

use super::node::{Node, TranspositionKey};
use super::search::{Child, OutOfBudget, Search};
use crate::lines::scoundrel::Resources;

/// The table is emptied when it has this many keys, which take about 100 MB.
const MAX_KEYS: usize = 1 << 20;
/// How many positions' resources the table keeps under each key.
const RESOURCES_PER_KEY: usize = 4;

/// Tries every line from `root` that could beat the best score. Returns whether the result is final,
/// which it is unless the budget runs out.
pub(super) fn exhaustive_search(search: &mut Search, root: &Node) -> bool {
    let mut walk = DepthFirst { search, line: Vec::new(), table: TranspositionTable::default() };
    walk.visit(root).is_ok()
}

struct DepthFirst<'a> {
    search: &'a mut Search,
    /// The actions from the root to the node that is being visited.
    line: Vec<Action>,
    table: TranspositionTable,
}

impl DepthFirst<'_> {
    fn visit(&mut self, node: &Node) -> Result<(), OutOfBudget> {
        let mut expansion = self.search.expand(node)?;
        if let Some(finish) = expansion.finish {
            self.search.best_line = Some([&self.line[..], finish.actions()].concat());
        }
        expansion.children.sort_by(|a, b| b.node.priority.total_cmp(&a.node.priority));

        let line_length = self.line.len();
        for Child { moves, node: child } in &expansion.children {
            if self.search.has_met_goal() {
                break;
            }
            if child.upper_bound <= self.search.score_to_beat || self.table.dominates(child) {
                continue;
            }
            self.line.extend(moves.actions());
            self.visit(child)?;
            self.line.truncate(line_length);
            self.table.insert(child);
        }
        Ok(())
    }
}

/// Positions that have been searched in full, and so can't beat the best score any more.
#[derive(Default)]
struct TranspositionTable {
    /// The latest resources under each key, newest first. Unused slots have no health, so they dominate
    /// nothing.
    searched: BTreeMap<TranspositionKey, [Resources; RESOURCES_PER_KEY]>,
}

impl TranspositionTable {
    /// Whether a position at least as good as `node` has been searched.
    fn dominates(&self, node: &Node) -> bool {
        let Some(slots) = self.searched.get(&node.key) else { return false };
        slots.iter().any(|resources| resources.dominates(node.resources))
    }

    /// Records `node`, in place of the first resources that it dominates, or else of the oldest.
    fn insert(&mut self, node: &Node) {
        if self.searched.len() == MAX_KEYS {
            self.searched.clear();
        }
        let slots = self.searched.entry(node.key).or_default();
        let dominated = slots.iter().position(|&resources| node.resources.dominates(resources));
        let replaced = dominated.unwrap_or(RESOURCES_PER_KEY - 1);
        slots[..=replaced].rotate_right(1);
        slots[0] = node.resources;
    }
}

#[cfg(test)]
mod tests {
    use scoundrel::{FourthCard, Game, Rules, Scoundrel, Setup};

    use super::*;
    use crate::solver::beam::beam_search;
    use crate::solver::search::Goal;

    /// A dungeon of twelve cards, with little health.
    fn short_deal(seed: u64) -> Node {
        let rules = match seed % 2 {
            0 => Rules::default(),
            _ => Rules::ORIGINAL.with_fourth_card(FourthCard::Optional),
        };
        let mut setup = Setup::from(&Scoundrel::new(rules, seed));
        setup.dungeon.truncate(12);
        setup.health = 1 + (seed % 9) as i8;
        Node::new(&setup.try_into().unwrap())
    }

    /// The beams settle nearly every short dungeon, so the public tests seldom reach this search.
    #[test]
    fn the_exhaustive_search_agrees_with_an_unbounded_beam() {
        let mut wins = 0;
        let mut losses = 0;
        for seed in 0..200 {
            let root = short_deal(seed);
            for goal in [Goal::AnyWin, Goal::ScoreAbove(-999)] {
                let mut beam = Search::new(goal, u64::MAX);
                let mut exhaustive = Search::new(goal, u64::MAX);
                assert!(beam_search(&mut beam, &root, usize::MAX));
                assert!(exhaustive_search(&mut exhaustive, &root));

                assert_eq!(beam.best_line.is_some(), exhaustive.best_line.is_some(), "seed {seed}");
                if goal != Goal::AnyWin {
                    assert_eq!(beam.score_to_beat, exhaustive.score_to_beat, "seed {seed}");
                }
                if beam.score_to_beat > 0 {
                    wins += 1;
                } else {
                    losses += 1;
                }
            }
        }
        assert!(wins > 60, "{wins}");
        assert!(losses > 60, "{losses}");
    }
}
