//! The actions at the root of a search, and the order that they stand in.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use cards_core::chance::Stream;
use cards_core::{Game, View};

use super::evaluator::{Evaluator, prior_probabilities};
use super::gumbel::gumbel;
use super::path_key::key;
use super::payoff::{Payoff, Utility};
use crate::estimate::{Estimate, SampleMean};

/// After this many samples, a challenger has to lead the policy's move by one standard error. After
/// fewer it needs a clearer lead, and after more a smaller one.
const POLICY_WEIGHT_IN_SAMPLES: f32 = 20.0;

/// Two actions count as duplicates once their payoffs have been equal in this many samples.
const SAMPLES_TO_FIND_DUPLICATES: usize = 3;

/// An action at the root, and its payoff in each sample that it was tried on.
pub(super) struct Candidate<A> {
    pub(super) action: A,
    pub(super) payoffs: Vec<Payoff>,
}

impl<A: Copy> Candidate<A> {
    fn total(&self, utility: Utility) -> f64 {
        self.payoffs.iter().map(|&payoff| utility.of(payoff)).sum()
    }

    /// Whether this has the same payoffs as one of `others`, as when two actions begin the same moves
    /// in different orders.
    fn duplicates_any(&self, others: &[Self]) -> bool {
        // Payoffs that never vary say too little: a deeper tree may yet tell such actions apart.
        self.payoffs.len() >= SAMPLES_TO_FIND_DUPLICATES
            && self.payoffs.iter().any(|payoff| *payoff != self.payoffs[0])
            && others.iter().any(|other| other.payoffs == self.payoffs)
    }

    fn estimate(&self) -> Estimate<A> {
        let rewards = self.payoffs.iter().map(|payoff| payoff.reward as f32);
        let leads = self.payoffs.iter().map(|payoff| payoff.lead as f32);
        let SampleMean { mean: value, standard_error } = SampleMean::of(rewards);
        let margin = SampleMean::of(leads).mean;
        // Samples that all agree have a standard error of 0, though the next one might differ.
        let uncertainty = standard_error.max(1.0 / self.payoffs.len() as f32);
        Estimate { margin, ..Estimate::new(self.action, value).with_uncertainty(uncertainty) }
    }
}

/// Every legal action at the root, the most promising first.
pub(super) struct Candidates<A> {
    pub(super) list: Vec<Candidate<A>>,
    /// How many of them have a prior above 0. They come first, and only they are ever tried.
    pub(super) eligible: usize,
    /// Whether one action has the highest prior alone. That is the policy's move, and it stays first
    /// until the search ends.
    pub(super) has_policy: bool,
}

impl<A: Copy> Candidates<A> {
    /// Draws the viewer's actions from the prior without replacement, by sorting them on their log
    /// prior plus Gumbel noise.
    pub(super) fn draw<G: Game<Action = A>>(
        evaluator: &mut impl Evaluator<G>,
        view: &G::View,
        rng: &mut Stream,
    ) -> Self {
        struct Drawn<A> {
            action: A,
            priority: f64,
        }

        let actions: Vec<A> = view.legal_actions().into_iter().collect();
        let priors = prior_probabilities::<G>(evaluator, view, &actions);
        let eligible = priors.iter().filter(|&&prior| prior > 0.0).count();
        let highest_prior = priors.iter().copied().fold(0.0, f64::max);
        let has_policy = priors.iter().filter(|&&prior| prior == highest_prior).count() == 1;
        let lookalikes = count_lookalikes(&view.sample(rng), &actions);

        let mut drawn = Vec::with_capacity(actions.len());
        for (index, &action) in actions.iter().enumerate() {
            let noise = f64::from(gumbel(rng));
            let priority = if has_policy && priors[index] == highest_prior {
                f64::INFINITY
            } else {
                // Actions that look alike share one prior, or they would crowd out the rest.
                libm::log(priors[index] / f64::from(lookalikes[index])) + noise
            };
            drawn.push(Drawn { action, priority });
        }
        drawn.sort_by(|a, b| b.priority.total_cmp(&a.priority));
        let list =
            drawn.iter().map(|drawn| Candidate { action: drawn.action, payoffs: Vec::new() });
        Self { list: list.collect(), eligible, has_policy }
    }

    /// Sorts the first `count` candidates, best first. The policy's move keeps its place, so that the
    /// last challenger can be measured against it.
    pub(super) fn sort_first(&mut self, count: usize, utility: Utility) {
        let first_challenger = usize::from(self.has_policy);
        self.list[first_challenger..count]
            .sort_by(|a, b| b.total(utility).total_cmp(&a.total(utility)));
    }

    /// Among the first `count` candidates, moves each duplicate of an earlier one behind the distinct
    /// ones. Returns how many are distinct.
    pub(super) fn demote_duplicates(&mut self, count: usize) -> usize {
        let mut distinct = 0;
        for index in 0..count {
            if !self.list[index].duplicates_any(&self.list[..distinct]) {
                self.list[distinct..=index].rotate_right(1);
                distinct += 1;
            }
        }
        distinct
    }

    /// Puts the best challenger ahead of the policy's move, if it was clearly better on the same
    /// samples.
    pub(super) fn challenge_policy(&mut self, utility: Utility) {
        if !self.has_policy {
            return;
        }
        let [policy, challenger, ..] = &mut self.list[..] else { return };
        let pairs = challenger.payoffs.iter().zip(&policy.payoffs);
        let gains = pairs.map(|(&new, &old)| (utility.of(new) - utility.of(old)) as f32);
        let SampleMean { mean: mean_gain, standard_error } = SampleMean::of(gains);
        let errors_needed = libm::sqrtf(POLICY_WEIGHT_IN_SAMPLES / policy.payoffs.len() as f32);
        if mean_gain > errors_needed * standard_error {
            core::mem::swap(policy, challenger);
        }
    }

    pub(super) fn estimates(&self) -> Vec<Estimate<A>> {
        self.list.iter().map(Candidate::estimate).collect()
    }
}

/// For each of `actions`, how many of them have the same effect in `game`, itself included. In SCOUT,
/// for example, the table can't see where in the hand a scouted card goes.
fn count_lookalikes<G: Game>(game: &G, actions: &[G::Action]) -> Vec<u32> {
    let effect_keys: Vec<u64> =
        actions.iter().map(|&action| key(0, &game.clone().apply(action).ok())).collect();
    let mut counts: BTreeMap<u64, u32> = BTreeMap::new();
    for &effect_key in &effect_keys {
        *counts.entry(effect_key).or_default() += 1;
    }
    effect_keys.iter().map(|effect_key| counts[effect_key]).collect()
}
