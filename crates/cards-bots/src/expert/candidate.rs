//! A line that a search is considering, and the statistics of its rollouts.

use alloc::vec::Vec;

use super::forecast::Forecast;
use super::network::Network;
use super::planner::{LineValue, Planner};
use super::search_config::SearchConfig;
use crate::Estimate;
use crate::estimate::SampleMean;
use crate::lines::{Breadth, Line};

/// A line, and what is known of it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate<G: SearchConfig> {
    pub(super) line: Line<G>,
    /// See [`LineValue::afterstate_key`].
    pub(super) afterstate_key: u64,
    /// The line's value before any rollout: the network's, or the exact one.
    pub(super) first_forecast: Forecast,
    pub(super) is_exact: bool,
    /// The weighted mean of the first forecast and the rollouts.
    pub(super) forecast: Forecast,
    /// Each rollout's result. Candidates' rollouts at the same index had the same hidden cards.
    pub(super) samples: Vec<Forecast>,
}

impl<G: SearchConfig> Candidate<G> {
    /// Creates a candidate from one of `planner`'s values.
    pub(super) fn new(planner: &Planner<G>, value: &LineValue) -> Self {
        Self {
            line: planner.line(value).clone(),
            afterstate_key: value.afterstate_key,
            first_forecast: value.forecast,
            is_exact: value.is_exact,
            forecast: value.forecast,
            samples: Vec::new(),
        }
    }

    /// The line's first action.
    pub(crate) fn action(&self) -> G::Action {
        self.line.moves.first()
    }

    pub(crate) fn forecast(&self) -> Forecast {
        self.forecast
    }

    /// This candidate as it was before any rollout.
    pub(super) fn without_samples(&self) -> Self {
        Self {
            line: self.line.clone(),
            forecast: self.first_forecast,
            samples: Vec::new(),
            ..*self
        }
    }

    /// Replaces the network's estimate with the line's exact value.
    pub(super) fn set_exact(&mut self, value: Forecast) {
        self.first_forecast = value;
        self.forecast = value;
        self.is_exact = true;
    }

    /// Makes the line a sure loss. Its margin stays an estimate.
    pub(super) fn set_lost(&mut self) {
        self.first_forecast.win_chance = 0.0;
        self.forecast.win_chance = 0.0;
    }

    /// Adds a rollout's result to the running mean.
    pub(super) fn add_sample(&mut self, sample: Forecast) {
        self.samples.push(sample);
        let share = 1.0 / (G::NETWORK_WEIGHT + self.samples.len() as f32);
        self.forecast = self.forecast.towards(sample, share);
        // A long run of won or lost rollouts proves nothing, though its mean may round to 1 or 0.
        let is_chance_known =
            self.is_exact || self.first_forecast.is_won() || self.first_forecast.is_lost();
        if !is_chance_known {
            self.forecast = self.forecast.unsure();
        }
    }

    /// The hint for this line's first action.
    pub(super) fn estimate(&self) -> Estimate<G::Action> {
        Estimate {
            action: self.action(),
            value: G::estimate_value(self.forecast),
            uncertainty: if self.is_exact { 0.0 } else { self.standard_error() },
            win_chance: self.forecast.win_chance,
            margin: self.forecast.margin,
        }
    }

    /// The standard error of the estimate's value, from the network's error and the rollouts' spread.
    fn standard_error(&self) -> f32 {
        let mean = G::estimate_value(self.forecast);
        let mut sum_of_squares = 0.0;
        for &sample in &self.samples {
            let deviation = G::estimate_value(sample) - mean;
            sum_of_squares += deviation * deviation;
        }
        let network_error = G::NETWORK_WEIGHT * G::network_error(self.forecast);
        let total_weight = G::NETWORK_WEIGHT + self.samples.len() as f32;
        libm::hypotf(network_error, libm::sqrtf(sum_of_squares)) / total_weight
    }

    /// The standard error of the mean difference in `measure` between this candidate's rollouts and
    /// `other`'s, paired by their hidden cards.
    pub(super) fn paired_error(&self, other: &Self, measure: impl Fn(Forecast) -> f32) -> f32 {
        let pairs = self.samples.iter().zip(&other.samples);
        let differences = pairs.map(|(&ours, &theirs)| measure(ours) - measure(theirs));
        SampleMean::of(differences).standard_error
    }
}

/// Values the lines of the player to move in `game`, and returns them best first.
pub(super) fn ranked_candidates<G: SearchConfig>(
    planner: &mut Planner<G>,
    network: &Network,
    game: &G,
    breadth: Breadth,
) -> Vec<Candidate<G>> {
    planner.evaluate(network, game, breadth);
    planner.sort();
    planner.values().iter().map(|value| Candidate::new(planner, value)).collect()
}
