//! The Expert's search: the network ranks the lines, and a lookahead or rollouts check the best.

use alloc::vec::Vec;

use cards_core::chance::Stream;

use super::candidate::{Candidate, sort};
use super::controls::Controls;
use super::goal::Goal;
use super::lookahead::Lookahead;
use super::network::Network;
use super::planner::Planner;
use super::search_config::SearchConfig;
use crate::lines::Breadth;

/// A network, and what it takes to search with it.
#[derive(Clone, Debug)]
pub(super) struct Searcher<G: SearchConfig> {
    pub(super) network: Network,
    pub(super) planner: Planner<G>,
    pub(super) rng: Stream,
}

impl<G: SearchConfig> Searcher<G> {
    pub(super) const fn goal(&self) -> Goal {
        self.planner.goal
    }

    /// The lines of the player to move, best first, as the network alone ranks them.
    pub(super) fn network_ranking(&mut self, game: &G, breadth: Breadth) -> Vec<Candidate<G>> {
        let planner = &mut self.planner;
        planner.evaluate(&self.network, game, breadth);
        planner.sort();
        planner.values().iter().map(|value| Candidate::new(planner, value)).collect()
    }

    /// The viewer's promising lines, best first, after a search. `game` is any game that fits the view.
    pub(super) fn search(
        &mut self,
        view: &G::View,
        game: &G,
        controls: &mut Controls<'_, G>,
    ) -> Vec<Candidate<G>> {
        let goal = self.goal();
        let mut lines = self.network_ranking(game, Breadth::Promising);
        if controls.samples == 0 || lines.len() == 1 {
            return lines;
        }
        if G::is_for_lookahead(view) {
            Lookahead::new(self, controls.samples).choose(view, &mut lines, &mut controls.stop);
            sort(&mut lines, goal);
        } else {
            for line in &mut lines {
                line.check_sure_ending(view);
            }
            sort(&mut lines, goal);
            self.race(view, &mut lines, controls);
        }
        lines
    }
}
