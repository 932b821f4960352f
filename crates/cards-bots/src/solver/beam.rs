//! A beam search, whose layers are the positions with the same number of cards in the dungeon.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use scoundrel::Action;

use super::node::{Node, TranspositionKey};
use super::search::Search;
use crate::lines::Moves;
use crate::lines::scoundrel::Resources;

/// The last step of a path from the root.
#[derive(Clone, Copy)]
struct Step {
    moves: Moves<Action>,
    /// The index of the step before it among those that were taken, or `None` after the root.
    previous: Option<usize>,
}

/// A position that is waiting in a layer.
#[derive(Clone)]
struct Entry {
    /// How it was reached, or `None` for the root.
    step: Option<Step>,
    node: Node,
}

/// Searches from `root`, and expands only the `width` most promising positions of each layer.
///
/// Returns whether the result is final: the goal was met, or no position that was cut could have
/// beaten the best score.
pub(super) fn beam_search(search: &mut Search, root: &Node, width: usize) -> bool {
    // The step to each position that was expanded.
    let mut steps: Vec<Step> = Vec::new();
    // Indexed by the dungeon's size, so the last layer is the next to search.
    let mut layers: Vec<Vec<Entry>> = vec![Vec::new(); root.dungeon_size() + 1];
    layers[root.dungeon_size()].push(Entry { step: None, node: root.clone() });
    // The highest upper bound of any position that was cut for lack of width.
    let mut best_cut = i32::MIN;

    while let Some(layer) = layers.pop() {
        let mut beam = Beam::default();
        for Entry { step, node } in by_priority(&layer) {
            if node.upper_bound <= search.score_to_beat {
                continue;
            }
            if beam.len == width {
                if node.upper_bound > best_cut && !beam.dominates(node) {
                    best_cut = node.upper_bound;
                }
                continue;
            }
            if beam.dominates(node) {
                continue;
            }
            beam.insert(node);

            let mut previous = None;
            if let Some(step) = step {
                previous = Some(steps.len());
                steps.push(*step);
            }
            let Ok(expansion) = search.expand(node) else { return false };
            for child in expansion.children {
                let step = Some(Step { moves: child.moves, previous });
                layers[child.node.dungeon_size()].push(Entry { step, node: child.node });
            }
            if let Some(moves) = expansion.finish {
                search.best_line = Some(trace_back(&steps, Step { moves, previous }));
            }
            if search.has_met_goal() {
                return true;
            }
        }
    }
    best_cut <= search.score_to_beat
}

/// The positions of one layer that have been expanded.
#[derive(Default)]
struct Beam {
    resources: BTreeMap<TranspositionKey, Vec<Resources>>,
    len: usize,
}

impl Beam {
    /// Whether one of these positions has `node`'s cards ahead of it, and resources at least as good.
    fn dominates(&self, node: &Node) -> bool {
        let Some(rivals) = self.resources.get(&node.key) else { return false };
        rivals.iter().any(|rival| rival.dominates(node.resources))
    }

    fn insert(&mut self, node: &Node) {
        self.resources.entry(node.key).or_default().push(node.resources);
        self.len += 1;
    }
}

/// The entries of `layer`, highest priority first.
fn by_priority(layer: &[Entry]) -> impl Iterator<Item = &Entry> {
    // An entry is large, so it is quicker to sort priorities with references.
    let mut order: Vec<(f32, &Entry)> =
        layer.iter().map(|entry| (entry.node.priority, entry)).collect();
    order.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    order.into_iter().map(|(_, entry)| entry)
}

/// The actions of the whole path that ends with the step `last`.
fn trace_back(steps: &[Step], last: Step) -> Vec<Action> {
    let mut path = vec![last.moves];
    let mut previous = last.previous;
    while let Some(index) = previous {
        path.push(steps[index].moves);
        previous = steps[index].previous;
    }
    path.iter().rev().flat_map(Moves::actions).copied().collect()
}
