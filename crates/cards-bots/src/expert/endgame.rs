//! Solving a solo game's last rooms or last floor exactly, by expectimax.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use cards_core::chance::Stream;
use cards_core::{Player, View};

use super::budget;
use super::candidate::{Candidate, ranked_candidates};
use super::forecast::Forecast;
use super::network::Network;
use super::planner::Planner;
use super::search_config::{ChanceKey, SearchConfig};
use crate::lines::{Breadth, Line};
use crate::search::path_key::key;

/// Chance outcomes are found by sampling, with up to this many samples for each. That misses a
/// given outcome less than once in a million times, and the line then stays unsolved.
const SAMPLES_PER_OUTCOME: u32 = 20;

/// An expectimax search, in which the network only orders the lines.
///
/// It stops at a position's first sure win. So a margin that it reports can be had, but may not be
/// the largest.
pub(super) struct Endgame<'a, G: SearchConfig> {
    network: &'a Network,
    planner: &'a mut Planner<G>,
    rng: &'a mut Stream,
    /// How many more positions the search may visit.
    positions_left: u32,
    /// The value of each position visited, by its view's hash. `None` marks one left unsolved.
    transpositions: BTreeMap<u64, Option<Forecast>>,
}

impl<'a, G: SearchConfig> Endgame<'a, G> {
    /// Creates a search that may do about as much work as `samples` rollouts.
    pub(super) fn new(
        network: &'a Network,
        planner: &'a mut Planner<G>,
        rng: &'a mut Stream,
        samples: u32,
    ) -> Self {
        let positions_left = budget::endgame_positions(samples, G::ROLLOUT_DEPTH);
        Self { network, planner, rng, positions_left, transpositions: BTreeMap::new() }
    }

    /// Gives `candidate` its exact value, if the budget that is left is enough to find it.
    pub(super) fn solve(&mut self, view: &G::View, candidate: &mut Candidate<G>) {
        if !candidate.is_exact
            && let Some(value) = self.line_value(view, &candidate.line)
        {
            candidate.set_exact(value);
        }
    }

    /// A chance node: the mean value of the positions that `line` can lead to.
    fn line_value(&mut self, view: &G::View, line: &Line<G>) -> Option<Forecast> {
        let outcome_count = G::chance_outcome_count(view, line.leaf.open()?)?;
        self.positions_left = self.positions_left.checked_sub(outcome_count)?;
        let outcomes = self.chance_outcomes(view, line, outcome_count)?;
        let mut values = Vec::with_capacity(outcomes.len());
        for game in outcomes.values() {
            values.push(self.position_value(game)?);
        }
        Some(exact_mean(&values))
    }

    /// Plays `line` in sampled games, until all `count` of its chance outcomes have come up.
    fn chance_outcomes(
        &mut self,
        view: &G::View,
        line: &Line<G>,
        count: u32,
    ) -> Option<BTreeMap<ChanceKey, G>> {
        let mut outcomes = BTreeMap::new();
        for _ in 0..SAMPLES_PER_OUTCOME * count {
            let mut game = view.sample(self.rng);
            line.moves.play(&mut game);
            outcomes.entry(game.chance_key()).or_insert(game);
            if outcomes.len() == count as usize {
                return Some(outcomes);
            }
        }
        None
    }

    fn position_value(&mut self, game: &G) -> Option<Forecast> {
        if game.is_over() {
            return Some(game.final_forecast(Player::FIRST));
        }
        let view = game.view(Player::FIRST);
        let hash = key(0, &view);
        if let Some(&value) = self.transpositions.get(&hash) {
            return value;
        }
        let value = self.best_line_value(&view, game);
        self.transpositions.insert(hash, value);
        value
    }

    /// A decision node. Its value is known if one line is a sure win, or if every line is solved.
    fn best_line_value(&mut self, view: &G::View, game: &G) -> Option<Forecast> {
        let mut best: Option<Forecast> = None;
        let mut are_all_solved = true;
        for mut candidate in ranked_candidates(self.planner, self.network, game, Breadth::Promising)
        {
            self.solve(view, &mut candidate);
            let value = candidate.forecast;
            if !candidate.is_exact {
                are_all_solved = false;
            } else if value.is_won() {
                return Some(value);
            } else if best.is_none_or(|best| G::sort_key(value) > G::sort_key(best)) {
                best = Some(value);
            }
        }
        if are_all_solved { best } else { None }
    }
}

/// The mean of equally likely exact `values`. It is a sure win or loss only if all of them are.
fn exact_mean(values: &[Forecast]) -> Forecast {
    let mut chance_sum = 0.0;
    let mut margin_sum = 0.0;
    for value in values {
        chance_sum += value.win_chance;
        margin_sum += value.margin;
    }
    let count = values.len() as f32;
    let mut win_chance = chance_sum / count;
    // Rounding must not hide a small risk, or a small hope.
    if !values.iter().all(|value| value.is_won()) {
        win_chance = win_chance.min(1.0_f32.next_down());
    }
    if !values.iter().all(|value| value.is_lost()) {
        win_chance = win_chance.max(f32::MIN_POSITIVE);
    }
    Forecast { win_chance, margin: margin_sum / count }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use cards_core::generator;
    use scoundrel::Scoundrel;
    use stonefall::Stonefall;

    use super::*;
    use crate::expert::weights;

    fn chance(win_chance: f32) -> Forecast {
        Forecast { win_chance, margin: 0.0 }
    }

    #[test]
    fn a_small_risk_among_many_wins_does_not_round_to_a_sure_win() {
        let mut values = vec![chance(1.0); 5000];
        assert_eq!(exact_mean(&values).win_chance, 1.0);
        values.push(chance(0.9999));
        assert_eq!(exact_mean(&values).win_chance, 0.999_999_94);
    }

    #[test]
    fn a_small_hope_among_many_losses_does_not_round_to_a_sure_loss() {
        let mut values = vec![chance(0.0); 5000];
        assert_eq!(exact_mean(&values).win_chance, 0.0);
        values.push(chance(1e-44));
        assert_eq!(exact_mean(&values).win_chance, f32::MIN_POSITIVE);
    }

    /// An upper bound on the bytes of positions that a search with the largest budget can hold.
    fn most_bytes_of_positions<G: SearchConfig>() -> usize {
        /// A B-tree's nodes are never less than a third full.
        const B_TREE_OVERHEAD: usize = 3;
        let network = weights::load_built_in::<G>(G::BUILT_IN_WEIGHTS);
        let mut planner = Planner::<G>::new();
        let mut rng = generator(0);
        let endgame = Endgame::new(&network, &mut planner, &mut rng, u32::MAX);
        let entry_bytes = size_of::<(ChanceKey, G)>() + size_of::<(u64, Option<Forecast>)>();
        (endgame.positions_left as usize).saturating_mul(B_TREE_OVERHEAD * entry_bytes)
    }

    #[test]
    fn the_largest_budget_holds_positions_well_within_the_stated_64_mb() {
        assert!(most_bytes_of_positions::<Scoundrel>() < 40_000_000);
        assert!(most_bytes_of_positions::<Stonefall>() < 40_000_000);
    }
}
