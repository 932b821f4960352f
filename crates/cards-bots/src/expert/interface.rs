//! What an Expert does for levels, reviews and named bots alone.

use alloc::vec::Vec;
use core::mem;

use cards_core::chance::Stream;

use super::candidate::Candidate;
use super::controls::Controls;
use super::lookahead::Lookahead;
use super::{BotGame, Expert, Forecast, Goal, Plan};
use crate::lines::{Breadth, Moves};
use crate::search::stop::Stop;

/// A line, and the network's value of it.
#[derive(Clone, Copy)]
pub(crate) struct RankedLine<A> {
    pub(crate) moves: Moves<A>,
    pub(crate) forecast: Forecast,
}

/// Two lines, measured on the same sampled games.
pub(crate) struct Comparison {
    pub(crate) first: Forecast,
    pub(crate) second: Forecast,
    /// Whether the Expert would choose the first line over the second.
    pub(crate) is_first_better: bool,
    /// The standard error, from the search, of the difference between the two chances to win.
    pub(crate) standard_error: f32,
    /// Whether both forecasts are exact.
    pub(crate) is_exact: bool,
}

impl<G: BotGame, S: FnMut(&G::View, &mut Stream) -> G> Expert<G, S> {
    /// Exchanges all that this Expert carries from move to move.
    pub(crate) fn swap_memory(&mut self, rng: &mut Stream, plan: &mut Plan<G>) {
        mem::swap(&mut self.searcher.rng, rng);
        mem::swap(&mut self.plan, plan);
    }

    /// Makes a move without a search, as part of a line that `choose` picks.
    ///
    /// `choose` gets the network's ranking of the promising lines, best first, and this Expert's
    /// generator. It isn't called in the middle of a line, or for a forced move.
    pub(crate) fn act_on_ranking(
        &mut self,
        view: &G::View,
        choose: impl FnOnce(&[RankedLine<G::Action>], &mut Stream) -> Option<Moves<G::Action>>,
    ) -> G::Action {
        self.next_action(view, |Self { searcher, .. }, game| {
            let ranking: Vec<_> = searcher
                .network_ranking(game, Breadth::Promising)
                .iter()
                .map(|line| RankedLine { moves: line.line.moves, forecast: line.forecast })
                .collect();
            choose(&ranking, &mut searcher.rng)
        })
    }

    /// Measures two lines from [`search_actions`](Self::search_actions) again, each with as much work
    /// as `samples` rollouts. Their earlier rollouts don't count.
    pub(crate) fn compare(
        &mut self,
        view: &G::View,
        first: &Candidate<G>,
        second: &Candidate<G>,
        samples: u32,
    ) -> Comparison {
        let mut controls = Controls { samples, sampler: &mut self.sampler, stop: Stop::NEVER };
        let mut pair = [first.without_samples(), second.without_samples()];
        let standard_error = if G::is_for_lookahead(view) {
            let mut lookahead = Lookahead::new(&mut self.searcher, 2 * samples);
            lookahead.measure(view, &mut pair, &mut controls.stop);
            libm::hypotf(pair[0].standard_error(Goal::Win), pair[1].standard_error(Goal::Win))
        } else {
            for _ in 0..samples {
                self.searcher.sample_round(view, &mut pair, &mut controls);
            }
            pair.iter_mut().for_each(|line| line.remove_optimism(view));
            pair[0].paired_error(&pair[1], |sample| sample.win_chance)
        };
        let [first, second] = pair;
        let goal = self.searcher.goal();
        Comparison {
            first: first.forecast,
            second: second.forecast,
            is_first_better: goal.sort_key::<G>(first.forecast)
                > goal.sort_key::<G>(second.forecast),
            standard_error,
            is_exact: first.is_exact && second.is_exact,
        }
    }
}
