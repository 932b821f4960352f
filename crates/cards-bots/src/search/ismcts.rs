//! The search as a bot: its settings, and successive halving at the root.

use alloc::vec::Vec;

use cards_core::chance::Stream;
use cards_core::rand::Rng;
use cards_core::{ActionList, Game, Outcome, Player, View, generator};

use super::candidates::{Candidate, Candidates};
use super::evaluator::{Evaluator, WithPrior};
use super::halving::{affordable_candidates, samples_per_candidate};
use super::payoff::{Objective, sanitise};
use super::rollout::RandomRollout;
use super::sampler::{Sampler, UniformSampler, checked_sample};
use super::stop::Stop;
use super::tree::{Settings, Tree};
use crate::agent::{Agent, placeholder_action};
use crate::estimate::Estimate;

const DEFAULT_EXPLORATION: f64 = 0.7;

/// Information-set Monte Carlo tree search, for any [`Game`]. Give it a policy, and it improves on it.
///
/// The root follows Gumbel MuZero (Danihelka and others, 2022). It draws as many actions from the
/// prior as the budget can afford, and runs successive halving: the actions are all tried on the same
/// [samples](View::sample), and the worse half drops out after each stage. The policy's own move is
/// kept unless the last challenger is clearly better on those samples: a small gain will do if it is
/// steady. Below the root, a tree grows at the positions that are visited often. The tree is
/// dropped after each move.
///
/// The search maximises the reward and, where rollouts give scores, the lead in score. So it prefers
/// a narrow loss to a heavy one, and still plays sensibly when every rollout loses.
///
/// ```
/// use cards_bots::{Ismcts, Rollout, scoundrel::Heuristic};
/// use scoundrel::{Game, Player, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// let mut bot = Ismcts::new(1, 50).with_evaluator(Rollout(Heuristic::default()));
/// let action = bot.act(&game.view(Player::FIRST));
/// assert!(game.apply(action).is_ok());
/// ```
///
/// # Numbers out of range
/// Whatever numbers your code gives it, the search makes a legal move and ranks every legal action.
/// Every number in the ranking is finite, except the `uncertainty` of an action with fewer than two
/// samples.
///
/// | Number | NaN | Negative | Huge or infinite |
/// |---|---|---|---|
/// | An evaluator's reward, or an objective's | Counts as 0 | Used as it is | Clamped to ±10¹² |
/// | A weight in a prior | Counts as 0 | Counts as 0 | Clamped to `f32::MAX` |
/// | The exploration weight | Counts as 0 | Counts as 0 | Clamped to 10¹² |
///
/// A prior with no positive weight makes all actions equally likely.
///
/// ```
/// use cards_bots::Ismcts;
/// use scoundrel::{Game, Player, Rules, Scoundrel};
///
/// let view = Scoundrel::new(Rules::default(), 42).view(Player::FIRST);
/// let ranking = Ismcts::new(1, 20).with_evaluator(|_: &Scoundrel, _| f64::NAN).rank(&view);
/// assert_eq!(ranking[0].value, 0.0);
/// ```
#[derive(Clone, Debug)]
pub struct Ismcts<E = RandomRollout, S = UniformSampler> {
    evaluator: E,
    sampler: S,
    iterations: u32,
    exploration: f64,
    objective: Option<Objective>,
    rng: Stream,
}

impl Ismcts {
    /// Creates a search with random rollouts, and a budget of `iterations` for each move. Its time
    /// and its memory grow in proportion to the budget.
    pub fn new(seed: u64, iterations: u32) -> Self {
        Self {
            evaluator: RandomRollout,
            sampler: UniformSampler,
            iterations,
            exploration: DEFAULT_EXPLORATION,
            objective: None,
            rng: generator(seed),
        }
    }
}

impl<E, S> Ismcts<E, S> {
    /// The generator, which is all that the search itself carries from move to move.
    pub(crate) const fn rng_mut(&mut self) -> &mut Stream {
        &mut self.rng
    }

    /// Sets the evaluator, which judges the leaves and gives the prior.
    pub fn with_evaluator<F>(self, evaluator: F) -> Ismcts<F, S> {
        self.map_evaluator(|_| evaluator)
    }

    /// Replaces the evaluator's [prior](Evaluator::prior): `prior(view, action)` is each action's
    /// weight. Call it after [`with_evaluator`](Self::with_evaluator), which would replace it again.
    ///
    /// An action whose weight is 0 or less is never tried, unless no weight is positive. So turn a
    /// score that can be negative into a weight, as `(score / 4.0).exp()` does. The policy's move is now
    /// the one with the highest weight, and there is none if several share it. A closure needs its
    /// arguments' types written out.
    ///
    /// ```
    /// use cards_bots::Ismcts;
    /// use scoundrel::{Action, Game, Player, Rules, Scoundrel, ScoundrelView};
    ///
    /// let timid = |_: &ScoundrelView, action: Action| if action == Action::Flee { 9.0 } else { 1.0 };
    /// let view = Scoundrel::new(Rules::default(), 42).view(Player::FIRST);
    /// assert_eq!(Ismcts::new(1, 0).with_prior(timid).act(&view), Action::Flee);
    /// ```
    pub fn with_prior<F>(self, prior: F) -> Ismcts<WithPrior<E, F>, S> {
        self.map_evaluator(|evaluator| WithPrior { evaluator, prior })
    }

    fn map_evaluator<F>(self, change: impl FnOnce(E) -> F) -> Ismcts<F, S> {
        let Self { evaluator, sampler, iterations, exploration, objective, rng } = self;
        Ismcts { evaluator: change(evaluator), sampler, iterations, exploration, objective, rng }
    }

    /// Takes the search's guesses at the hidden cards from `sampler(view, rng)`, in place of
    /// [`View::sample`]. A game that doesn't fit the view is passed over for a uniform sample.
    ///
    /// ```
    /// use cards_bots::Ismcts;
    /// use cards_bots::scout::{Expert, likely_sample};
    /// use scout::{Game, Player, Rules, Scout};
    ///
    /// let mut bot = Ismcts::new(1, 20).with_evaluator(Expert::new(1)).with_sampler(likely_sample);
    /// let mut game = Scout::new(Rules::default(), 42);
    /// game.apply(bot.act(&game.view(Player::FIRST)))?;
    /// # Ok::<(), scout::Error>(())
    /// ```
    ///
    /// A closure needs its arguments' types written out:
    ///
    /// ```
    /// use cards_bots::{Ismcts, scout::likely_sample};
    /// use cards_core::chance::Stream;
    /// use scout::{Game, Player, Rules, Scout, ScoutView, View};
    ///
    /// // In the first round, we expect our rivals to play like beginners.
    /// let sampler = |view: &ScoutView, rng: &mut Stream| match view.round() {
    ///     0 => view.sample(rng),
    ///     _ => likely_sample(view, rng),
    /// };
    /// let view = Scout::new(Rules::default(), 42).view(Player::FIRST);
    /// assert_eq!(Ismcts::new(1, 20).with_sampler(sampler).rank(&view).len(), 2);
    /// ```
    #[must_use]
    pub fn with_sampler<V: View, F>(self, sampler: F) -> Ismcts<E, F>
    where
        F: FnMut(&V, &mut Stream) -> V::Game,
    {
        let Self { evaluator, iterations, exploration, objective, rng, .. } = self;
        Ismcts { evaluator, sampler, iterations, exploration, objective, rng }
    }

    /// Maximises `objective(outcome, seat)` in place of the reward and the lead in score. An evaluator
    /// that doesn't play games out must give its rewards on the same scale.
    ///
    /// ```
    /// use cards_bots::Ismcts;
    /// use scoundrel::{Game, Outcome, Player, Rules, Scoundrel};
    ///
    /// let points = |outcome: &Outcome, seat: Player| f64::from(outcome.scores()[seat.index()]);
    /// let view = Scoundrel::new(Rules::default(), 42).view(Player::FIRST);
    /// let best = Ismcts::new(1, 100).with_objective(points).rank(&view)[0];
    /// // Random rollouts die early, with most of the dungeon's monsters counting against them.
    /// assert!(best.value < -100.0);
    /// ```
    #[must_use]
    pub fn with_objective(self, objective: fn(&Outcome, Player) -> f64) -> Self {
        Self { objective: Some(objective), ..self }
    }

    /// Sets the weight of the exploration term in the upper confidence bound that chooses moves below
    /// the root. The default is 0.7. NaN and negative weights count as 0.
    #[must_use]
    pub fn with_exploration(self, exploration: f64) -> Self {
        Self { exploration: sanitise(exploration).max(0.0), ..self }
    }

    /// The same as [`Agent::act`], but the game's type is inferred from the view.
    pub fn act<V: View>(&mut self, view: &V) -> <V::Game as Game>::Action
    where
        E: Evaluator<V::Game>,
        S: Sampler<V::Game>,
    {
        let actions = view.legal_actions();
        let best = if actions.len() > 1 {
            self.rank(view).first().map(|best| best.action)
        } else {
            actions.get(0)
        };
        best.unwrap_or_else(placeholder_action::<V::Game>)
    }

    /// Searches, and returns every legal action with its mean reward. The search's choice comes first,
    /// and then the actions that it tried most often. The list is empty if the viewer is not to move.
    ///
    /// [`Estimate`](Estimate#from-ismcts) says what the numbers do and don't mean.
    pub fn rank<V: View>(&mut self, view: &V) -> Vec<Estimate<<V::Game as Game>::Action>>
    where
        E: Evaluator<V::Game>,
        S: Sampler<V::Game>,
    {
        self.rank_while(view, || true)
    }

    /// As [`rank`](Self::rank), but it asks `keep_going` before each iteration, and stops at the first
    /// `false`. However soon that comes, every legal action is ranked.
    ///
    /// The budget still holds, and the search plans its stages by it. So set it to about the
    /// iterations that you expect to have time for, and let the clock be the safeguard.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// use cards_bots::Ismcts;
    /// use scoundrel::{ActionList, Game, Player, Rules, Scoundrel};
    ///
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let clock = Instant::now();
    /// let has_time = || clock.elapsed() < Duration::from_millis(20);
    /// let ranking = Ismcts::new(1, 10_000).rank_while(&game.view(Player::FIRST), has_time);
    /// assert_eq!(ranking.len(), game.legal_actions().len());
    /// ```
    pub fn rank_while<V: View>(
        &mut self,
        view: &V,
        mut keep_going: impl FnMut() -> bool,
    ) -> Vec<Estimate<<V::Game as Game>::Action>>
    where
        E: Evaluator<V::Game>,
        S: Sampler<V::Game>,
    {
        let viewer = match view.player() {
            Some(viewer) if view.is_to_move() => viewer,
            _ => return Vec::new(),
        };
        let mut candidates = Candidates::draw::<V::Game>(&mut self.evaluator, view, &mut self.rng);
        let settings = Settings {
            viewer,
            exploration: self.exploration,
            objective: self.objective,
            has_policy: candidates.has_policy,
        };
        let mut tree = Tree::new(&mut self.evaluator, settings);
        let mut deal = || {
            let sample = checked_sample(&mut self.sampler, view, &mut self.rng);
            Deal { sample, rollout_seed: self.rng.next_u64() }
        };
        let stop = &mut Stop::unless(&mut keep_going);
        successive_halving(&mut candidates, &mut tree, self.iterations, &mut deal, stop);
        candidates.challenge_policy(tree.utility());
        candidates.estimates()
    }
}

impl<G: Game, E: Evaluator<G>, S: Sampler<G>> Agent<G> for Ismcts<E, S> {
    fn act(&mut self, view: &G::View) -> G::Action {
        Self::act(self, view)
    }
}

/// Common random numbers: the cards and the rollout seed that every candidate gets in one round.
struct Deal<G> {
    sample: G,
    rollout_seed: u64,
}

/// Spends up to `budget` iterations on the candidates, and leaves the best of them first.
fn successive_halving<G: Game>(
    candidates: &mut Candidates<G::Action>,
    tree: &mut Tree<'_, impl Evaluator<G>>,
    mut budget: u32,
    deal: &mut impl FnMut() -> Deal<G>,
    stop: &mut Stop<'_>,
) {
    let mut survivors = affordable_candidates(budget, candidates.eligible);
    while budget as usize >= survivors.max(1) {
        let mut is_stopped = false;
        for _ in 0..samples_per_candidate(budget, survivors) {
            is_stopped = !play_round(&mut candidates.list[..survivors], tree, &deal(), stop);
            if is_stopped {
                break;
            }
            budget -= survivors as u32;
        }
        candidates.sort_first(survivors, tree.utility());
        let distinct = candidates.demote_duplicates(survivors);
        if is_stopped || survivors <= 2 || distinct == 1 {
            break;
        }
        survivors = survivors.div_ceil(2).min(distinct);
    }
}

/// Gives each of the `survivors` an iteration, and returns whether it could. A round that is stopped
/// halfway is taken back, since the candidates are compared on the same deals.
fn play_round<G: Game>(
    survivors: &mut [Candidate<G::Action>],
    tree: &mut Tree<'_, impl Evaluator<G>>,
    deal: &Deal<G>,
    stop: &mut Stop<'_>,
) -> bool {
    for place in 0..survivors.len() {
        if stop.is_due() {
            for candidate in &mut survivors[..place] {
                candidate.payoffs.pop();
            }
            return false;
        }
        let candidate = &mut survivors[place];
        let mut rollout_rng = generator(deal.rollout_seed);
        let payoff = tree.iterate(deal.sample.clone(), candidate.action, &mut rollout_rng);
        candidate.payoffs.push(payoff);
    }
    true
}
