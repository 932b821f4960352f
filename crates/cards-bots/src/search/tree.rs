//! The search tree below the root's actions.
//!
//! The tree branches on what the searcher can see: its own actions, and everyone's effects. Its nodes
//! are positions and the choices made in them, and each is stored under the key of its path.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use cards_core::chance::{Stream, shuffle};
use cards_core::{Game, Outcome, Player};

use super::evaluator::{Evaluator, outcome_so_far, prior_probabilities};
use super::path_key::key;
use super::payoff::{Objective, Payoff, Spread, Utility};
use crate::lines::first_best;

/// A position is expanded once it has had this many visits for each of its actions.
const VISITS_TO_EXPAND: u32 = 1;
/// The threshold when the evaluator has a policy. A policy is usually right, so the tree needs many
/// more visits to do better than it.
const VISITS_TO_EXPAND_WITH_POLICY: u32 = 16;

/// What stays the same throughout one move's search.
pub(super) struct Settings {
    /// The seat that is searching.
    pub(super) viewer: Player,
    /// The weight of the exploration term in the upper confidence bound.
    pub(super) exploration: f64,
    /// What to maximise in place of the reward and the lead.
    pub(super) objective: Option<Objective>,
    /// Whether the evaluator's prior has one favourite action at the root.
    pub(super) has_policy: bool,
}

/// The iterations that went through a node, with the payoffs of the player who moves there.
#[derive(Clone, Copy, Default)]
struct Node {
    visits: u32,
    total: Payoff,
}

/// An action, and the key of the node that it leads to.
#[derive(Clone, Copy)]
struct Choice<A> {
    key: u64,
    action: A,
}

/// A node that an iteration went through, and the player who moves there.
struct Visit {
    key: u64,
    player: Player,
}

/// Where an iteration left the tree, and how it got there.
struct Descent {
    path: Vec<Visit>,
    /// Whether the evaluator [stopped](Evaluator::stops_at) the game.
    is_stopped: bool,
}

/// One move's search tree.
pub(super) struct Tree<'a, E> {
    evaluator: &'a mut E,
    settings: Settings,
    /// Whether the lead in score counts: there is no objective, and every iteration has had scores.
    counts_lead: bool,
    nodes: BTreeMap<u64, Node>,
    /// The spread of the viewer's payoffs over all iterations.
    spread: Spread,
}

impl<'a, E> Tree<'a, E> {
    pub(super) fn new(evaluator: &'a mut E, settings: Settings) -> Self {
        Self {
            evaluator,
            counts_lead: settings.objective.is_none(),
            settings,
            nodes: BTreeMap::new(),
            spread: Spread::default(),
        }
    }

    /// How payoffs are compared, given the iterations so far.
    pub(super) fn utility(&self) -> Utility {
        if self.counts_lead { Utility::with_lead(&self.spread) } else { Utility::REWARD_ONLY }
    }

    /// Runs one iteration that starts with `first` in the sample `game`, and returns the viewer's
    /// payoff.
    pub(super) fn iterate<G: Game>(
        &mut self,
        mut game: G,
        first: G::Action,
        rng: &mut Stream,
    ) -> Payoff
    where
        E: Evaluator<G>,
    {
        let descent = self.descend(&mut game, first, rng);
        let payoffs = self.evaluate_leaf(game, descent.is_stopped, rng);
        for visit in descent.path {
            let node = self.nodes.entry(visit.key).or_default();
            node.visits += 1;
            node.total.add(payoffs[visit.player.index()]);
        }
        let own = payoffs[self.settings.viewer.index()];
        self.spread.add(own);
        own
    }

    /// Plays `first`, and then the tree's choices until `game` reaches a leaf.
    fn descend<G: Game>(&mut self, game: &mut G, first: G::Action, rng: &mut Stream) -> Descent
    where
        E: Evaluator<G>,
    {
        let mut path = Vec::new();
        let mut choice = Choice { key: key(0, &first), action: first };
        while let Ok(effect) = game.apply(choice.action) {
            if self.evaluator.stops_at(&effect) {
                return Descent { path, is_stopped: true };
            }
            let Some(player) = game.current_player() else { break };
            let position = key(choice.key, &effect);
            path.push(Visit { key: position, player });

            let Some(next) = self.select(position, game, player, rng) else { break };
            path.push(Visit { key: next.key, player });
            choice = next;
        }
        Descent { path, is_stopped: false }
    }

    /// Each seat's payoff in `game`, which is a leaf.
    fn evaluate_leaf<G: Game>(&mut self, game: G, is_stopped: bool, rng: &mut Stream) -> Vec<Payoff>
    where
        E: Evaluator<G>,
    {
        let players = game.player_count();
        let outcome = if is_stopped || game.is_over() {
            outcome_so_far(&game)
        } else {
            self.evaluator.play_out(&game, rng)
        };
        if let Some(outcome) = outcome {
            let objective = self.settings.objective.unwrap_or(Outcome::reward);
            let seats = Player::all(players);
            return seats.map(|seat| Payoff::of_outcome(&outcome, seat, objective)).collect();
        }
        // This iteration has no scores, so leads can no longer be compared.
        self.counts_lead = false;
        let mut rewards = vec![0.0; players];
        self.evaluator.evaluate(game, rng, &mut rewards);
        rewards.into_iter().map(Payoff::of_reward).collect()
    }

    /// The choice with the highest upper confidence bound, or `None` if `position` is still a leaf.
    ///
    /// The bound is UCB1's, with each action's exploration term scaled by its prior, as in PUCT.
    fn select<G: Game>(
        &mut self,
        position: u64,
        game: &G,
        player: Player,
        rng: &mut Stream,
    ) -> Option<Choice<G::Action>>
    where
        E: Evaluator<G>,
    {
        let parent = *self.nodes.get(&position)?;
        let mut actions: Vec<G::Action> = game.legal_actions().into_iter().collect();
        if parent.visits / self.visits_to_expand() < actions.len() as u32 {
            return None;
        }
        // The first of equal bounds is taken, so this breaks ties at random.
        shuffle(rng, &mut actions);
        let priors = prior_probabilities::<G>(self.evaluator, &game.view(player), &actions);

        let utility = self.utility();
        // The weight is meant for rewards of 0 and 1 at even odds, whose standard deviation is a half.
        let exploration = self.settings.exploration * 2.0 * utility.of(self.spread.deviations());
        let parent_mean = utility.of(parent.total) / f64::from(parent.visits);
        let log_visits = libm::log(f64::from(parent.visits) + 1.0);
        let upper_bound = |choice: Choice<G::Action>, prior: f64| {
            let child = self.nodes.get(&choice.key).copied().unwrap_or_default();
            // The parent's mean counts as one more visit, which gives an untried choice a value.
            let visits = f64::from(child.visits) + 1.0;
            let mean = (utility.of(child.total) + parent_mean) / visits;
            let relative_prior = prior * actions.len() as f64;
            mean + exploration * libm::sqrt(relative_prior * log_visits / visits)
        };

        let choices = actions
            .iter()
            .zip(priors)
            .filter(|&(_, prior)| prior > 0.0)
            .map(|(&action, prior)| (self.choice(position, game, player, action), prior));
        let (best, _) = first_best(choices, |&(choice, prior)| upper_bound(choice, prior))?;
        Some(best)
    }

    fn visits_to_expand(&self) -> u32 {
        if self.settings.has_policy { VISITS_TO_EXPAND_WITH_POLICY } else { VISITS_TO_EXPAND }
    }

    /// `player`'s choice of `action` in `position`.
    ///
    /// A rival's choice is keyed by its effect. Its action may name places in a hidden hand, and those
    /// hold different cards in each sample.
    fn choice<G: Game>(
        &self,
        position: u64,
        game: &G,
        player: Player,
        action: G::Action,
    ) -> Choice<G::Action> {
        if player == self.settings.viewer {
            return Choice { key: key(position, &action), action };
        }
        let effect = game.clone().apply(action).ok();
        Choice { key: key(position, &effect), action }
    }
}
