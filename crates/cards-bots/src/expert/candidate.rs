//! A line that a search is considering, and the statistics of its rollouts.

use alloc::rc::Rc;
use alloc::vec::Vec;

use super::forecast::Forecast;
use super::goal::Goal;
use super::planner::{LineValue, Planner};
use super::search_config::{SearchConfig, SureEnding};
use crate::Estimate;
use crate::estimate::SampleMean;
use crate::lines::Line;

/// A line, and what is known of it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate<G: SearchConfig> {
    pub(super) line: Line<G>,
    /// See [`LineValue::afterstate_key`].
    pub(super) afterstate_key: u64,
    /// The line's value before any search.
    pub(super) network_forecast: Forecast,
    /// The line's value before any rollout: the network's, a lookahead's, or the exact one.
    pub(super) first_forecast: Forecast,
    pub(super) is_exact: bool,
    /// The weighted mean of the first forecast and the rollouts.
    pub(super) forecast: Forecast,
    /// Each rollout's result. Candidates' rollouts at the same index had the same hidden cards.
    /// Clones share them, since a hundred lines may have one afterstate.
    pub(super) samples: Rc<Vec<Forecast>>,
    /// The number of a lookahead's trials that started with the line.
    pub(super) trials: u32,
}

impl<G: SearchConfig> Candidate<G> {
    /// Creates a candidate from one of `planner`'s values.
    pub(super) fn new(planner: &Planner<G>, value: &LineValue) -> Self {
        Self {
            line: planner.line(value).clone(),
            afterstate_key: value.afterstate_key,
            network_forecast: value.forecast,
            first_forecast: value.forecast,
            is_exact: value.is_exact,
            forecast: value.forecast,
            samples: Rc::default(),
            trials: 0,
        }
    }

    /// The line's first action.
    pub(crate) fn action(&self) -> G::Action {
        self.line.moves.first()
    }

    pub(crate) fn forecast(&self) -> Forecast {
        self.forecast
    }

    /// This candidate with no rollout or trial to its credit.
    pub(super) fn without_samples(&self) -> Self {
        Self {
            line: self.line.clone(),
            forecast: self.first_forecast,
            samples: Rc::default(),
            trials: 0,
            ..*self
        }
    }

    /// Takes the `value` that a lookahead has found in so many more `trials`.
    pub(super) fn set_looked_ahead(&mut self, value: Forecast, is_exact: bool, trials: u32) {
        self.first_forecast = value;
        self.forecast = value;
        self.is_exact = is_exact;
        self.trials += trials;
    }

    /// Takes in what is sure of how the line's first action ends the game.
    pub(super) fn check_sure_ending(&mut self, view: &G::View) {
        match G::sure_ending(view, self.action()) {
            Some(SureEnding::Exact(forecast)) => self.set_looked_ahead(forecast, true, 0),
            Some(SureEnding::Loss) => {
                self.first_forecast.win_chance = 0.0;
                self.forecast.win_chance = 0.0;
            }
            None => {}
        }
    }

    /// Makes the forecast an estimate, since another line with the same first action may do better.
    pub(super) fn set_inexact(&mut self) {
        if self.is_exact {
            self.is_exact = false;
            self.forecast = self.forecast.unsure();
        }
    }

    fn is_chance_known(&self) -> bool {
        self.is_exact || self.first_forecast.is_won() || self.first_forecast.is_lost()
    }

    /// Moves the forecast as far as the `winner`'s moved after the rollouts that this line got too.
    /// Most of such a change is in the position and not the line, so the two stay comparable.
    pub(super) fn follow(&mut self, winner: &Self) {
        if self.is_chance_known() || winner.is_chance_known() {
            return;
        }
        let mut earlier = winner.without_samples();
        for &sample in winner.samples.iter().take(self.samples.len()) {
            earlier.add_sample(sample);
        }
        if earlier.forecast != winner.forecast {
            self.forecast = self.forecast.shifted_like(earlier.forecast, winner.forecast);
        }
    }

    /// Adds a rollout's result to the running mean.
    pub(super) fn add_sample(&mut self, sample: Forecast) {
        Rc::make_mut(&mut self.samples).push(sample);
        let share = 1.0 / (G::NETWORK_WEIGHT + self.samples.len() as f32);
        self.forecast = self.forecast.towards(sample, share);
        // A long run of won or lost rollouts proves nothing, though its mean may round to 1 or 0.
        if !self.is_chance_known() {
            self.forecast = self.forecast.unsure();
        }
    }

    /// Takes the [rollouts' optimism](SearchConfig::rollout_optimism) off the chance to win, as far as
    /// the forecast rests on them. Do this once, after the last rollout.
    pub(super) fn remove_optimism(&mut self, view: &G::View) {
        let rollouts = self.samples.len() as f32;
        let optimism = G::rollout_optimism(view) * rollouts / (G::NETWORK_WEIGHT + rollouts);
        if optimism > 0.0 && !self.is_chance_known() {
            self.forecast = self.forecast.with_log_odds(self.forecast.log_odds() - optimism);
        }
    }

    /// The hint for this line's first action.
    pub(super) fn estimate(&self, goal: Goal) -> Estimate<G::Action> {
        Estimate {
            action: self.action(),
            value: goal.estimate_value::<G>(self.forecast),
            uncertainty: self.standard_error(goal),
            win_chance: self.forecast.win_chance,
            margin: self.forecast.margin,
        }
    }

    /// The standard error of the estimate's value, from the network's error and the rollouts' spread.
    pub(super) fn standard_error(&self, goal: Goal) -> f32 {
        if self.is_exact {
            return 0.0;
        }
        let mean = goal.estimate_value::<G>(self.forecast);
        let mut sum_of_squares = 0.0;
        for &sample in self.samples.iter() {
            let deviation = goal.estimate_value::<G>(sample) - mean;
            sum_of_squares += deviation * deviation;
        }
        // Every sixteen times as many of a lookahead's trials halve the network's error.
        let share_left = 1.0 / libm::sqrtf(libm::sqrtf(1.0 + self.trials as f32));
        let network_error = G::NETWORK_WEIGHT * share_left * G::network_error(self.forecast, goal);
        let total_weight = G::NETWORK_WEIGHT + self.samples.len() as f32;
        libm::hypotf(network_error, libm::sqrtf(sum_of_squares)) / total_weight
    }

    /// The standard error of the mean difference in `measure` between this candidate's rollouts and
    /// `other`'s, paired by their hidden cards.
    pub(super) fn paired_error(&self, other: &Self, measure: impl Fn(Forecast) -> f32) -> f32 {
        let pairs = self.samples.iter().zip(other.samples.iter());
        let differences = pairs.map(|(&ours, &theirs)| measure(ours) - measure(theirs));
        SampleMean::of(differences).standard_error
    }
}

/// Puts `candidates` in order, best first. Equals keep their order.
pub(super) fn sort<G: SearchConfig>(candidates: &mut [Candidate<G>], goal: Goal) {
    let key = |candidate: &Candidate<G>| goal.sort_key::<G>(candidate.forecast);
    candidates.sort_by(|a, b| key(b).total_cmp(&key(a)));
}

#[cfg(test)]
mod tests {
    use cards_core::Game;
    use scout::Scout;

    use super::*;
    use crate::Expert;
    use crate::lines::Breadth;

    /// A line that the network values at an even chance and no margin, with rollouts of these `margins`.
    fn line_with_rollouts(margins: &[f32]) -> Candidate<Scout> {
        let even = Forecast { win_chance: 0.5, margin: 0.0 };
        let game = Scout::new(scout::Rules::default(), 0);
        let mut lines = Expert::<Scout>::new(0).searcher.network_ranking(&game, Breadth::Promising);
        let mut line = lines.remove(0);
        line.set_looked_ahead(even, false, 0);
        for &margin in margins {
            line.add_sample(Forecast { margin, ..even });
        }
        line
    }

    #[test]
    fn a_dropped_line_follows_the_winner_from_where_it_was_dropped() {
        // The network counts as six rollouts, so the winner's margin goes to 1 and then to 3.
        let winner = line_with_rollouts(&[7.0, 17.0]);
        for (rollouts, margin) in [(&[][..], 3.0), (&[-7.0], 1.0), (&[-7.0, -1.0], -1.0)] {
            let mut line = line_with_rollouts(rollouts);
            line.follow(&winner);
            assert!((line.forecast.margin - margin).abs() < 1e-5, "{:?}", line.forecast);
        }
    }

    #[test]
    fn a_sure_result_follows_nothing() {
        let mut lost = line_with_rollouts(&[]);
        lost.set_looked_ahead(Forecast::LOST, true, 0);
        lost.follow(&line_with_rollouts(&[7.0]));
        assert_eq!(lost.forecast, Forecast::LOST);
    }

    #[test]
    fn many_copies_of_a_line_take_no_more_memory_for_its_rollouts() {
        let line = line_with_rollouts(&[7.0]);
        assert_eq!(line.clone().samples.as_ptr(), line.samples.as_ptr());
    }
}
