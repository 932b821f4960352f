//! All that levels and reviews may ask of an Expert, beyond its public API.

use alloc::vec::Vec;

use cards_core::chance::Stream;

use super::candidate::Candidate;
use super::{BotGame, Expert, Forecast, budget, hints};
use crate::lines::{Breadth, Moves};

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
    /// The standard error, from sampling, of the difference between the two chances to win.
    pub(crate) standard_error: f32,
    /// Whether both forecasts are exact.
    pub(crate) is_exact: bool,
}

impl<G: BotGame> Expert<G> {
    /// Makes a move without a search, as part of a line that `choose` picks.
    ///
    /// `choose` gets the network's ranking of the promising lines, best first, and this Expert's
    /// generator. It isn't called in the middle of a line, or for a forced move.
    pub(crate) fn act_on_ranking(
        &mut self,
        view: &G::View,
        choose: impl FnOnce(&[RankedLine<G::Action>], &mut Stream) -> Option<Moves<G::Action>>,
    ) -> G::Action {
        self.next_action(view, |searcher, game| {
            let ranking: Vec<_> = searcher
                .network_ranking(game, Breadth::Promising)
                .iter()
                .map(|line| RankedLine { moves: line.line.moves, forecast: line.forecast })
                .collect();
            choose(&ranking, &mut searcher.rng)
        })
    }

    /// The number of rollouts for a search that works `effort` times as hard as this Expert's play.
    /// It is never above the cap that bounds a search's memory.
    pub(crate) fn sample_budget(&self, view: &G::View, effort: u32) -> u32 {
        let samples = self.samples.unwrap_or_else(|| G::default_samples(view));
        budget::rollouts(samples, effort)
    }

    /// Each legal action's best line, best first, after a search of at most `samples` rollouts.
    /// Take `samples` from [`sample_budget`](Self::sample_budget). It is empty off turn.
    pub(crate) fn search_actions(&mut self, view: &G::View, samples: u32) -> Vec<Candidate<G>> {
        hints::best_line_per_action(&mut self.searcher, view, samples)
    }

    /// Measures two lines from [`search_actions`](Self::search_actions) again, on `rounds` fresh
    /// samples of the hidden cards. Their earlier rollouts don't count.
    pub(crate) fn compare(
        &mut self,
        view: &G::View,
        first: &Candidate<G>,
        second: &Candidate<G>,
        rounds: u32,
    ) -> Comparison {
        let mut pair = [first.without_samples(), second.without_samples()];
        for _ in 0..rounds {
            self.searcher.sample_round(view, &mut pair);
        }
        let [first, second] = pair;
        Comparison {
            first: first.forecast,
            second: second.forecast,
            is_first_better: G::utility(first.forecast) > G::utility(second.forecast),
            standard_error: first.paired_error(&second, |sample| sample.win_chance),
            is_exact: first.is_exact && second.is_exact,
        }
    }
}

#[cfg(test)]
mod tests {
    use scoundrel::{Game, Player, Rules, Scoundrel};

    use crate::scoundrel::Expert;

    #[test]
    fn no_budget_or_effort_passes_the_stated_cap() {
        let view = Scoundrel::new(Rules::default(), 0).view(Player::FIRST);
        let budget =
            |samples, effort| Expert::new(0).with_samples(samples).sample_budget(&view, effort);
        assert_eq!(budget(1000, 4), 4000);
        assert_eq!(budget(100_000, 4), 250_000);
        assert_eq!(budget(u32::MAX, 1), 250_000);
        assert_eq!(budget(u32::MAX, 4), 250_000);
    }
}
