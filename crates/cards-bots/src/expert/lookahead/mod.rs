//! Looking ahead in a solo game whose next cards are mostly known: best-first expectimax.
//!
//! The search grows a graph of positions. A position is worth its best line, and a line the mean of
//! its chance outcomes; the network values the lines that have not been tried. Each *trial* follows
//! the most promising lines down to one that lacks an outcome, adds that, and updates the values on
//! its way back. Where the graph reaches the end of the game, the values become exact.
//!
//! Playing to win, a position is solved by its first sure win. So a margin that the search reports
//! can be had, but may not be the largest.

mod config;
mod node;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use cards_core::rand::Rng;
use cards_core::{Player, View, generator};

pub(crate) use self::config::LookaheadConfig;
use self::node::{ChanceOutcome, Edge, MAX_OUTCOMES, Node};
use super::budget::{self, MAX_LOOKAHEAD_ENTRIES};
use super::candidate::Candidate;
use super::goal::Goal;
use super::search::Searcher;
use super::search_config::SearchConfig;
use crate::lines::{Breadth, first_best};
use crate::search::stop::Stop;

/// The weight of exploration in [`Node::line_to_try`]. The root needs only to find its best line,
/// and not that line's value, so it spreads its trials more widely.
const ROOT_EXPLORATION: f32 = 0.6;
const EXPLORATION: f32 = 0.3;
/// A line with up to this many chance outcomes gets them all at its first trial.
const FEW_OUTCOMES: u32 = 6;
/// Any other gets one more whenever it has fewer than its trials to this power.
const WIDENING_EXPONENT: f32 = 0.7;
/// Outcomes are found by sampling, with up to this many samples for each that a line has.
const SAMPLES_PER_OUTCOME: u32 = 20;
/// Work is counted in trials. Valuing a new position takes about as long as this many.
const WORK_PER_POSITION: u32 = 4;
/// A choice gets at least this share of the budget, however clear it is.
const LEAST_EFFORT: f32 = 0.03;
/// A choice gets the whole budget only if the result's spread is at least this share of its largest.
const FULL_EFFORT_SPREAD: f32 = 0.6;
/// The effort falls by a factor of e for each lead of the best line of this share of the spread.
const EFFORT_LEAD: f32 = 0.3;

pub(super) struct Lookahead<'a, G: SearchConfig> {
    searcher: &'a mut Searcher<G>,
    goal: Goal,
    nodes: Vec<Node<G>>,
    /// The index of each position's node, by its [key](LookaheadConfig::position_key).
    transpositions: BTreeMap<u64, usize>,
    /// The work that one call may do.
    budget: u32,
    work_done: u32,
    /// The number of lines and outcomes in the graph, which its memory is in proportion to.
    entries: usize,
}

impl<'a, G: SearchConfig> Lookahead<'a, G> {
    /// Creates a search in which each call may take about as long as `samples` rollouts.
    pub(super) fn new(searcher: &'a mut Searcher<G>, samples: u32) -> Self {
        Self {
            goal: searcher.planner.goal,
            searcher,
            nodes: Vec::new(),
            transpositions: BTreeMap::new(),
            budget: budget::lookahead_positions::<G>(samples) * WORK_PER_POSITION,
            work_done: 0,
            entries: 0,
        }
    }

    /// Looks for the best of the viewer's `lines`, and gives each the value that it finds. It stops
    /// early where the choice is clear or matters little.
    pub(super) fn choose(&mut self, view: &G::View, lines: &mut [Candidate<G>], stop: &mut Stop) {
        let root = self.add_root(view, lines);
        while self.may_go_on(self.effort(root), stop) {
            let Some(line) = self.nodes[root].line_to_try(self.goal, ROOT_EXPLORATION) else {
                break;
            };
            self.try_line(root, line);
        }
        self.report(root, lines);
    }

    /// Gives each of the viewer's `lines` as many trials as the others, and the value that it finds.
    pub(super) fn measure(&mut self, view: &G::View, lines: &mut [Candidate<G>], stop: &mut Stop) {
        let root = self.add_root(view, lines);
        while self.may_go_on(1.0, stop) {
            let edges = self.nodes[root].edges.iter().enumerate();
            let unsolved = edges.filter(|(_, edge)| !edge.is_exact);
            let Some((line, _)) = unsolved.min_by_key(|(_, edge)| edge.trials) else { break };
            self.try_line(root, line);
        }
        self.report(root, lines);
    }

    fn may_go_on(&self, effort: f32, stop: &mut Stop) -> bool {
        (self.work_done as f32) < effort * self.budget as f32
            && self.entries < MAX_LOOKAHEAD_ENTRIES
            && !stop.is_due()
    }

    /// The share of the budget that the choice at the `root` deserves, as its values stand.
    fn effort(&self, root: usize) -> f32 {
        let root = &self.nodes[root];
        let mut best = f32::MIN;
        let mut second = f32::MIN;
        for edge in &root.edges {
            let utility = self.goal.utility::<G>(edge.value);
            second = second.max(best.min(utility));
            best = best.max(utility);
        }
        let spread = self.goal.spread::<G>(root.value);
        let stakes = spread / (FULL_EFFORT_SPREAD * self.goal.largest_spread::<G>());
        let closeness = libm::expf((second - best) / (EFFORT_LEAD * spread));
        (stakes.min(1.0) * closeness).max(LEAST_EFFORT)
    }

    fn add_root(&mut self, view: &G::View, lines: &[Candidate<G>]) -> usize {
        self.work_done = 0;
        let edge = |line: &Candidate<G>| {
            // What an earlier call found stands only until the line's first trial finds it again.
            let mut edge = Edge::new(view, &line.line, line.network_forecast, line.is_exact);
            edge.value = line.forecast;
            edge
        };
        self.add_node(view.clone(), lines.iter().map(edge).collect())
    }

    fn report(&self, root: usize, lines: &mut [Candidate<G>]) {
        for (line, edge) in lines.iter_mut().zip(&self.nodes[root].edges) {
            line.set_looked_ahead(edge.value, edge.is_exact, edge.trials);
        }
    }

    /// Runs a trial that starts with one `line` of a `node`.
    fn try_line(&mut self, node: usize, line: usize) {
        self.work_done += 1;
        let edge = &self.nodes[node].edges[line];
        match self.outcome_to_deepen(edge) {
            Some(next) if !wants_another_outcome(edge) => {
                if let Some(next_line) = self.nodes[next].line_to_try(self.goal, EXPLORATION) {
                    self.try_line(next, next_line);
                }
            }
            _ => self.add_outcomes(node, line),
        }

        let edge = &self.nodes[node].edges[line];
        let (value, is_exact) = edge.backed_up(&self.nodes);
        let node = &mut self.nodes[node];
        let edge = &mut node.edges[line];
        edge.value = value;
        edge.is_exact = is_exact;
        edge.trials += 1;
        node.trials += 1;
        node.update(self.goal);
    }

    /// The unsolved outcome of a line that has had the fewest trials for how open its result is.
    fn outcome_to_deepen(&self, edge: &Edge<G>) -> Option<usize> {
        let reached = edge.outcomes.iter().map(|outcome| outcome.node);
        let unsolved = reached.filter(|&node| !self.nodes[node].is_exact);
        first_best(unsolved, |&node| {
            let node = &self.nodes[node];
            self.goal.spread::<G>(node.value) / (1.0 + node.trials as f32)
        })
    }

    /// Plays one `line` of a `node` in sampled games, until it has one more outcome, or all of a few.
    fn add_outcomes(&mut self, node: usize, line: usize) {
        let edge = &self.nodes[node].edges[line];
        let moves = edge.moves;
        let count = edge.outcome_count;
        let found = edge.outcomes.len();
        let wanted = match count {
            Some(count) if count <= FEW_OUTCOMES => count as usize,
            _ if edge.has_every_outcome() => found,
            _ => (found + 1).min(MAX_OUTCOMES),
        };
        let mut rng = generator(self.nodes[node].seed ^ u64::from(edge.trials));
        for _ in 0..SAMPLES_PER_OUTCOME as usize * wanted {
            if self.nodes[node].edges[line].outcomes.len() >= wanted {
                break;
            }
            let mut game = self.nodes[node].view.sample(&mut rng);
            moves.play(&mut game);
            let key = game.chance_key();
            let outcomes = &self.nodes[node].edges[line].outcomes;
            // Outcomes that can't be counted can't be told apart either, and may come twice.
            if count.is_none() || outcomes.iter().all(|outcome| outcome.key != key) {
                let reached = self.node_of(&game);
                self.nodes[node].edges[line].outcomes.push(ChanceOutcome { key, node: reached });
                self.entries += 1;
            }
        }
    }

    /// The index of `game`'s node, which is added if it is new.
    fn node_of(&mut self, game: &G) -> usize {
        let view = game.view(Player::FIRST);
        let key = G::position_key(&view);
        if let Some(&index) = self.transpositions.get(&key) {
            return index;
        }
        self.work_done += WORK_PER_POSITION;
        let Searcher { network, planner, .. } = &mut *self.searcher;
        planner.evaluate(network, game, Breadth::Promising);
        let values = planner.values().iter();
        let edges = values
            .map(|value| Edge::new(&view, planner.line(value), value.forecast, value.is_exact))
            .collect();
        let index = self.add_node(view, edges);
        if game.is_over() {
            let node = &mut self.nodes[index];
            node.value = game.final_forecast(Player::FIRST);
            node.first_value = node.value;
        }
        self.transpositions.insert(key, index);
        index
    }

    fn add_node(&mut self, view: G::View, edges: Vec<Edge<G>>) -> usize {
        self.entries += 1 + edges.len();
        self.nodes.push(Node::new(view, edges, self.goal, self.searcher.rng.next_u64()));
        self.nodes.len() - 1
    }
}

/// Whether a line's next trial should find it a new outcome, and not go on from one that it has.
fn wants_another_outcome<G: SearchConfig>(edge: &Edge<G>) -> bool {
    let found = edge.outcomes.len();
    !edge.has_every_outcome()
        && found < MAX_OUTCOMES
        && (found as f32) < libm::powf(1.0 + edge.trials as f32, WIDENING_EXPONENT)
}

#[cfg(test)]
mod tests {
    use cards_core::Game;
    use scoundrel::Scoundrel;

    use super::*;
    use crate::Expert;

    #[test]
    fn what_an_earlier_search_gained_is_not_counted_again() {
        let game = Scoundrel::new(scoundrel::Rules::default(), 1);
        let measure_after_gain = |gain: f32| -> Vec<_> {
            let mut searcher = Expert::<Scoundrel>::new(0).searcher;
            let mut lines = searcher.network_ranking(&game, Breadth::Promising);
            for line in &mut lines {
                let mut looked_ahead = line.forecast;
                looked_ahead.margin += gain;
                line.set_looked_ahead(looked_ahead, false, 0);
            }
            let mut stop = Stop::NEVER;
            Lookahead::new(&mut searcher, 50).measure(
                &game.view(Player::FIRST),
                &mut lines,
                &mut stop,
            );
            lines.iter().map(Candidate::forecast).collect()
        };
        assert_eq!(measure_after_gain(10.0), measure_after_gain(0.0));
    }
}
