//! Each game's settings for search. The numbers were tuned on seeds below 1,000,000.

use cards_core::chance::Stream;
use cards_core::{CardSet, View};
use scoundrel::{FleeOrder, Scoundrel, ScoundrelView};
use scout::{Scout, ScoutView};
use stonefall::{Difficulty, Stonefall, StonefallView};

use super::forecast::Forecast;
use super::goal::Goal;
use super::model::ValueModel;
use crate::likely::likely_sample;
use crate::lines;
use crate::search::path_key::key;

/// The bits of the card sets that tell apart the chance outcomes of one line.
pub(crate) type ChanceKey = [u64; 2];

/// How an action ends the game, whatever the hidden cards are.
pub(crate) enum SureEnding {
    /// The chance and the margin are both known.
    Exact(Forecast),
    /// The game is lost, by a margin that depends on the hidden cards.
    Loss,
}

/// How an Expert searches in one game.
pub(crate) trait SearchConfig: ValueModel {
    const BUILT_IN_WEIGHTS: &'static [u8];

    /// In the mean of a line's rollouts, the network's own value counts as this many rollouts.
    const NETWORK_WEIGHT: f32;
    /// A line gets rollouts if its log-odds of a win are within this of the best line's.
    const LOG_ODDS_WINDOW: f32;
    /// With [`Goal::Score`], a line gets rollouts if its margin is within this of the best line's.
    const SCORE_WINDOW: f32;
    /// A lookahead may value this many positions for each rollout of the budget.
    const POSITIONS_PER_SAMPLE: u32 = 3;
    /// The softmax temperature, in log-odds, of each level below the Expert, weakest first.
    const LEVEL_TEMPERATURES: [f32; 4];

    /// The most rollouts for one decision, unless the user sets another budget.
    fn default_samples(view: &Self::View) -> u32;

    /// How many of the player's decisions a rollout goes through, at the default budget.
    fn default_depth(view: &Self::View) -> u32;

    /// The standard error of the network's estimate: how far rollouts typically move it.
    fn network_error(forecast: Forecast, goal: Goal) -> f32;

    /// The Expert's own guess at the hidden cards.
    fn default_sample(view: &Self::View, rng: &mut Stream) -> Self {
        view.sample(rng)
    }

    /// What is sure of how `action` ends the game, where the search only estimates that.
    fn sure_ending(_view: &Self::View, _action: Self::Action) -> Option<SureEnding> {
        None
    }

    /// Whether enough of the next cards are known for a lookahead to do better than rollouts.
    fn is_for_lookahead(_view: &Self::View) -> bool {
        false
    }

    /// The number of equally likely chance outcomes of a line, if it can be counted.
    fn chance_outcome_count(_view: &Self::View, _after: &Self::Afterstate) -> Option<u32> {
        None
    }

    /// Which of a line's chance outcomes has led to this position.
    fn chance_key(&self) -> ChanceKey {
        ChanceKey::default()
    }

    /// How much a line's outcomes differ in value, as a share of the variance of a usual deal's.
    fn luck(_after: &Self::Afterstate) -> f32 {
        1.0
    }

    /// A hash that two positions of one game share only if they are worth the same.
    fn position_key(view: &Self::View) -> u64 {
        key(0, view)
    }
}

/// The number of ways to choose `count` of `size` cards, if it fits a `u32`.
fn binomial(size: usize, count: usize) -> Option<u32> {
    let mut ways: u64 = 1;
    for taken in 0..count as u64 {
        ways = ways * (size as u64 - taken) / (taken + 1);
    }
    ways.try_into().ok()
}

/// The number of sets of `count` cards that can be drawn from a deck of shuffled groups, top first.
fn possible_draws(group_sizes: impl Iterator<Item = usize>, mut count: usize) -> Option<u32> {
    for size in group_sizes {
        if count <= size {
            return binomial(size, count);
        }
        count -= size;
    }
    Some(1)
}

/// A solo network's standard error, given as a share of the standard deviation of a game's result.
fn solo_prior_error<G: ValueModel>(forecast: Forecast, goal: Goal, share_of_spread: f32) -> f32 {
    match goal {
        Goal::Win => share_of_spread * forecast.result_deviation(),
        Goal::Score => share_of_spread * G::MARGIN_SPREAD,
    }
}

impl SearchConfig for Scoundrel {
    const BUILT_IN_WEIGHTS: &'static [u8] = include_bytes!("../../weights/scoundrel.bin");

    const NETWORK_WEIGHT: f32 = 20.0;
    const LOG_ODDS_WINDOW: f32 = 0.75;
    const SCORE_WINDOW: f32 = 6.0;
    const POSITIONS_PER_SAMPLE: u32 = 4;
    const LEVEL_TEMPERATURES: [f32; 4] = [1.2, 0.6, 0.33, 0.17];

    fn default_samples(_: &ScoundrelView) -> u32 {
        1400
    }

    fn default_depth(_: &ScoundrelView) -> u32 {
        3
    }

    fn network_error(forecast: Forecast, goal: Goal) -> f32 {
        solo_prior_error::<Self>(forecast, goal, 0.09)
    }

    fn is_for_lookahead(view: &ScoundrelView) -> bool {
        /// Only the top group, of the cards that have never been seen, can be larger than a room.
        const MOST_UNSEEN: usize = 7;
        view.dungeon().groups().next().is_none_or(|top| top.len() <= MOST_UNSEEN)
    }

    fn chance_outcome_count(
        view: &ScoundrelView,
        after: &lines::scoundrel::Afterstate,
    ) -> Option<u32> {
        const ROOM_SIZE: usize = 4;
        let dungeon = view.dungeon();
        let group_sizes = dungeon.groups().map(CardSet::len);
        let drawn = ROOM_SIZE - usize::from(after.carried.is_some());
        if view.rules().flee_order() == FleeOrder::Shuffled {
            let fled_room = after.fled.then_some(ROOM_SIZE);
            return possible_draws(group_sizes.chain(fled_room), drawn);
        }
        // A fled room keeps its order, so the order matters, and counting sets of cards won't do.
        let may_be_fled = !after.fled && dungeon.len() > drawn;
        let is_order_known = group_sizes.clone().take(drawn).all(|size| size == 1);
        if may_be_fled && !is_order_known {
            return None;
        }
        possible_draws(group_sizes, drawn)
    }

    fn chance_key(&self) -> ChanceKey {
        [self.room().cards().bits(), 0]
    }

    /// It leaves out which cards the weapon and its last kill are, and mostly the room's order.
    fn position_key(view: &ScoundrelView) -> u64 {
        let room = view.room();
        let does_order_matter = view.rules().flee_order() == FleeOrder::Kept && !view.fled();
        let mut hash = if does_order_matter { key(0, &room) } else { key(0, &room.cards()) };
        hash = key(hash, &lines::scoundrel::Resources::of(view));
        hash = key(hash, &(view.fled(), view.potion_used(), view.bonus()));
        view.dungeon().groups().fold(hash, |hash, group| key(hash, &group))
    }
}

impl SearchConfig for Stonefall {
    const BUILT_IN_WEIGHTS: &'static [u8] = include_bytes!("../../weights/stonefall.bin");

    const NETWORK_WEIGHT: f32 = 3.0;
    const LOG_ODDS_WINDOW: f32 = 1.1;
    const SCORE_WINDOW: f32 = 8.0;
    const LEVEL_TEMPERATURES: [f32; 4] = [2.1, 1.2, 0.7, 0.35];

    fn default_samples(view: &StonefallView) -> u32 {
        // Outside Hard Mode, the network alone wins nearly every game.
        if view.rules().difficulty() == Difficulty::Hard { 64 } else { 32 }
    }

    fn default_depth(_: &StonefallView) -> u32 {
        4
    }

    fn network_error(forecast: Forecast, goal: Goal) -> f32 {
        solo_prior_error::<Self>(forecast, goal, 0.08)
    }

    fn is_for_lookahead(view: &StonefallView) -> bool {
        view.monsters().is_empty()
    }

    fn chance_outcome_count(
        view: &StonefallView,
        after: &lines::stonefall::Afterstate,
    ) -> Option<u32> {
        if after.is_on_new_floor() {
            return None;
        }
        let healed = usize::from(after.healed);
        let heals = binomial(view.discard().len(), healed)?;
        // The healed cards go under the Tavern as a group, before any card is drawn.
        let group_sizes = view.tavern().groups().map(CardSet::len).chain([healed]);
        let draws = possible_draws(group_sizes, after.drawn.into())?;
        heals.checked_mul(draws)
    }

    fn chance_key(&self) -> ChanceKey {
        [self.hand().bits(), self.discard().bits()]
    }

    fn luck(after: &lines::stonefall::Afterstate) -> f32 {
        // Which cards are healed makes little difference until they are drawn.
        if after.is_on_new_floor() || after.drawn > 0 { 1.0 } else { 0.03 }
    }
}

impl SearchConfig for Scout {
    const BUILT_IN_WEIGHTS: &'static [u8] = include_bytes!("../../weights/scout.bin");

    const NETWORK_WEIGHT: f32 = 6.0;
    const LOG_ODDS_WINDOW: f32 = 2.5;
    const SCORE_WINDOW: f32 = 1.5;
    const LEVEL_TEMPERATURES: [f32; 4] = [0.33, 0.2, 0.12, 0.07];

    fn default_samples(view: &ScoutView) -> u32 {
        // A rollout takes longer at a larger table.
        if view.player_count() <= 3 { 64 } else { 48 }
    }

    fn default_depth(view: &ScoutView) -> u32 {
        if view.player_count() == 2 { 3 } else { 1 }
    }

    fn network_error(_: Forecast, _: Goal) -> f32 {
        // SCOUT's estimates are in points.
        0.6
    }

    fn default_sample(view: &ScoutView, rng: &mut Stream) -> Self {
        likely_sample(view, rng)
    }

    /// With two players, a Show ends the round if the rival can't beat it. The search samples their
    /// hand for that, but a preview knows when every hand that they could hold does the same.
    fn sure_ending(view: &ScoutView, action: scout::Action) -> Option<SureEnding> {
        let is_last_round = view.round() + 1 == view.rules().rounds();
        if view.player_count() != 2 || !is_last_round {
            return None;
        }
        let preview = view.preview(action).ok()?;
        let Some(outcome) = preview.outcome else {
            return preview.loses.then_some(SureEnding::Loss);
        };
        let player = view.player()?;
        let scores = preview.changes.scores?;
        let lead = scores[player.index()].score - scores[player.next(2).index()].score;
        Some(SureEnding::Exact(Forecast {
            win_chance: outcome.reward(player) as f32,
            margin: lead as f32,
        }))
    }
}
