//! Information-set Monte Carlo tree search, for any game.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use cards_core::chance::Stream;
use cards_core::rand::Rng;
use cards_core::{ActionList, Game, Outcome, Player, View, generator};

use super::evaluator::{Evaluator, RandomRollout, WithPrior};
use super::halving::{heats, stages};
use super::tree::{Payoff, Tree, key, priors};
use crate::agent::{any_action, gumbel};
use crate::estimate::mean_and_error;
use crate::{Agent, Estimate};

/// What an outcome is worth to a player.
pub(super) type Objective = fn(&Outcome, Player) -> f64;

/// The policy's move gives way to one that leads it by one standard error after this many samples.
/// Fewer need a clearer lead and more need less, as the policy's word counts for less beside them.
const TRUST: f32 = 20.0;
/// Two actions whose results have been the same in this many samples are taken to be one.
const ALIKE: usize = 3;

/// Information-set Monte Carlo tree search, for any [`Game`]. It improves on the policy that it is given.
///
/// The root follows Gumbel MuZero (Danihelka and others, 2022). It draws as many actions as the
/// budget can afford, likely ones first. They all meet the same [samples](View::sample), and the worse
/// half drops out after each stage. The policy's own move stays unless the last one left is clearly
/// better. Below the root a tree grows wherever play has come often, and is dropped after the move.
///
/// It maximises the reward and, where rollouts give one, the lead in score. So it tells a near miss
/// from a rout, and finds its way even when every rollout loses.
///
/// ```
/// use cards_bots::{Ismcts, Rollout, scoundrel::Heuristic};
/// use scoundrel::{Game, Player, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// let mut bot = Ismcts::new(1, 50).with_evaluator(Rollout(Heuristic::default()));
/// game.apply(bot.act(&game.view(Player::FIRST)))?;
/// # Ok::<(), scoundrel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ismcts<E = RandomRollout> {
    evaluator: E,
    iterations: u32,
    exploration: f64,
    objective: Option<Objective>,
    rng: Stream,
}

/// An action at the root, and how it did in each sample.
struct Candidate<A> {
    action: A,
    payoffs: Vec<Payoff>,
}

impl Ismcts {
    /// A search of `iterations` a move, with random rollouts.
    pub fn new(seed: u64, iterations: u32) -> Self {
        Self {
            evaluator: RandomRollout,
            iterations,
            exploration: 0.7,
            objective: None,
            rng: generator(seed),
        }
    }
}

impl<E> Ismcts<E> {
    /// This search with another way to judge positions, and that evaluator's prior.
    pub fn with_evaluator<F>(self, evaluator: F) -> Ismcts<F> {
        self.map(|_| evaluator)
    }

    /// This search with `prior(view, action)` as each action's [weight](Evaluator::prior). Give it
    /// after the evaluator.
    ///
    /// ```
    /// use cards_bots::Ismcts;
    /// use scoundrel::{Action, Game, Player, Rules, Scoundrel, ScoundrelView};
    ///
    /// let timid = |_: &ScoundrelView, action: Action| if action == Action::Flee { 9.0 } else { 1.0 };
    /// let view = Scoundrel::new(Rules::default(), 42).view(Player::FIRST);
    /// assert_eq!(Ismcts::new(1, 0).with_prior(timid).act(&view), Action::Flee);
    /// ```
    pub fn with_prior<F>(self, prior: F) -> Ismcts<WithPrior<E, F>> {
        self.map(|evaluator| WithPrior { evaluator, prior })
    }

    fn map<F>(self, change: impl FnOnce(E) -> F) -> Ismcts<F> {
        let Self { evaluator, iterations, exploration, objective, rng } = self;
        Ismcts { evaluator: change(evaluator), iterations, exploration, objective, rng }
    }

    /// This search maximising `objective` of how games end, and nothing else. It takes the reward's
    /// place, so an evaluator that plays no game out has to answer on the same scale.
    ///
    /// ```
    /// use cards_bots::Ismcts;
    /// use cards_core::Outcome;
    ///
    /// let for_the_win_alone = Ismcts::new(1, 100).with_objective(Outcome::reward);
    /// let for_points = Ismcts::new(1, 100).with_objective(|end, seat| end.scores()[seat.index()].into());
    /// ```
    #[must_use]
    pub fn with_objective(self, objective: fn(&Outcome, Player) -> f64) -> Self {
        Self { objective: Some(objective), ..self }
    }

    /// This search with another weight on UCB's exploration term, below the root. The default is 0.7.
    #[must_use]
    pub fn with_exploration(self, exploration: f64) -> Self {
        Self { exploration, ..self }
    }

    /// [`Agent::act`], in a form that tells the game from the view.
    pub fn act<V: View>(&mut self, view: &V) -> <V::Game as Game>::Action
    where
        E: Evaluator<V::Game>,
    {
        let actions = view.legal_actions();
        let best = if actions.len() > 1 {
            self.rank(view).first().map(|best| best.action)
        } else {
            actions.get(0)
        };
        best.unwrap_or_else(any_action::<V::Game>)
    }

    /// Every legal action with its mean reward: its choice first, then the most visited. An action
    /// that it didn't try has the value 0. It is empty off turn.
    pub fn rank<V: View>(&mut self, view: &V) -> Vec<Estimate<<V::Game as Game>::Action>>
    where
        E: Evaluator<V::Game>,
    {
        let Some(viewer) = view.player().filter(|_| view.is_to_move()) else { return Vec::new() };
        let (mut candidates, likely, has_policy) = self.draw::<V::Game>(view);
        let mut tree =
            Tree::new(&mut self.evaluator, viewer, self.exploration, self.objective, has_policy);
        let mut budget = self.iterations;
        let is_affordable = |&count: &usize| count as u32 * stages(count) <= budget;
        let mut left = (3..=likely).take_while(is_affordable).last().unwrap_or(likely.min(2));
        while budget as usize >= left.max(1) {
            for _ in 0..heats(budget, left) {
                let (game, luck) = (view.sample(&mut self.rng), self.rng.next_u64());
                for Candidate { action, payoffs } in &mut candidates[..left] {
                    payoffs.push(tree.iterate(game.clone(), *action, &mut generator(luck)));
                }
                budget -= left as u32;
            }
            // The policy's move keeps its place to the end, to be measured against.
            let utility = tree.utility();
            let total = |candidate: &Candidate<_>| {
                candidate.payoffs.iter().copied().map(utility).sum::<f64>()
            };
            candidates[has_policy.into()..left].sort_by(|a, b| total(b).total_cmp(&total(a)));
            let distinct = set_twins_aside(&mut candidates[..left]);
            if left <= 2 || distinct == 1 {
                break;
            }
            left = left.div_ceil(2).min(distinct);
        }
        if let (true, [own, rival, ..]) = (has_policy, &mut candidates[..]) {
            let (utility, pairs) = (tree.utility(), rival.payoffs.iter().zip(&own.payoffs));
            let (gain, error) = mean_and_error(
                pairs.map(|(&theirs, &ours)| (utility(theirs) - utility(ours)) as f32),
            );
            if gain > libm::sqrtf(TRUST / own.payoffs.len() as f32) * error {
                core::mem::swap(own, rival);
            }
        }
        candidates.iter().map(Candidate::estimate).collect()
    }

    /// The actions in the order to try them in, how many have any chance, and whether the first is a
    /// policy's own move.
    fn draw<G: Game>(&mut self, view: &G::View) -> (Vec<Candidate<G::Action>>, usize, bool)
    where
        E: Evaluator<G>,
    {
        let actions: Vec<G::Action> = view.legal_actions().into_iter().collect();
        let priors = priors::<G>(&mut self.evaluator, view, &actions);
        let likely = priors.iter().filter(|&&prior| prior > 0.0).count();
        let highest = priors.iter().copied().fold(0.0, f64::max);
        let has_policy = priors.iter().filter(|&&prior| prior == highest).count() == 1;
        // Actions that look the same to the table share their chance, or they would crowd out the rest.
        let game = view.sample(&mut self.rng);
        let looks: Vec<u64> =
            actions.iter().map(|&action| key(0, &game.clone().apply(action).ok())).collect();
        let mut alike: BTreeMap<u64, f64> = BTreeMap::new();
        looks.iter().for_each(|&look| *alike.entry(look).or_default() += 1.0);
        let mut drawn: Vec<(f64, G::Action)> = Vec::new();
        for ((action, prior), look) in actions.into_iter().zip(priors).zip(looks) {
            let luck = libm::log(prior / alike[&look]) + f64::from(gumbel(&mut self.rng));
            drawn.push((if has_policy && prior == highest { f64::INFINITY } else { luck }, action));
        }
        drawn.sort_by(|a, b| b.0.total_cmp(&a.0));
        (
            drawn
                .into_iter()
                .map(|(_, action)| Candidate { action, payoffs: Vec::new() })
                .collect(),
            likely,
            has_policy,
        )
    }
}

/// Moves each candidate that only repeats an earlier one's results to the back, and counts the others.
/// Such a one makes the same moves in another order, say.
fn set_twins_aside<A>(candidates: &mut [Candidate<A>]) -> usize {
    let mut distinct = 0;
    for place in 0..candidates.len() {
        let payoffs = &candidates[place].payoffs;
        // Results that never vary say too little: a deeper tree may yet tell those apart.
        let is_telling =
            payoffs.len() >= ALIKE && payoffs.iter().any(|payoff| *payoff != payoffs[0]);
        if !is_telling || candidates[..distinct].iter().all(|earlier| earlier.payoffs != *payoffs) {
            candidates[distinct..=place].rotate_right(1);
            distinct += 1;
        }
    }
    distinct
}

impl<A: Copy> Candidate<A> {
    fn estimate(&self) -> Estimate<A> {
        let (value, uncertainty) =
            mean_and_error(self.payoffs.iter().map(|payoff| payoff.reward as f32));
        let (margin, _) = mean_and_error(self.payoffs.iter().map(|payoff| payoff.lead as f32));
        // Samples that all agree leave room for one that wouldn't.
        let uncertainty = uncertainty.max(1.0 / self.payoffs.len() as f32);
        Estimate { margin, ..Estimate::new(self.action, value).with_uncertainty(uncertainty) }
    }
}

impl<G: Game, E: Evaluator<G>> Agent<G> for Ismcts<E> {
    fn act(&mut self, view: &G::View) -> G::Action {
        Self::act(self, view)
    }
}
