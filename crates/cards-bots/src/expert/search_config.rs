//! Each game's settings for search. The numbers were tuned on seeds below 1,000,000.

use cards_core::View;
use cards_core::chance::Stream;
use scoundrel::{Scoundrel, ScoundrelView};
use scout::{Scout, ScoutView};
use stonefall::{Difficulty, Stonefall, StonefallView};

use super::forecast::Forecast;
use super::goal::Goal;
use super::lookahead::LookaheadConfig;
use super::model::ValueModel;
use crate::likely::likely_sample;

/// How an action ends the game, whatever the hidden cards are.
pub(crate) enum SureEnding {
    /// The chance and the margin are both known.
    Exact(Forecast),
    /// The game is lost, by a margin that depends on the hidden cards.
    Loss,
}

/// How an Expert searches in one game.
pub(crate) trait SearchConfig: LookaheadConfig {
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

    /// How much too hopeful rollouts are against an equal rival, in log-odds of a win. Their rivals
    /// don't search, and hold hands that are a little weaker than real ones.
    fn rollout_optimism(_view: &Self::View) -> f32 {
        0.0
    }

    /// The Expert's own guess at the hidden cards.
    fn default_sample(view: &Self::View, rng: &mut Stream) -> Self {
        view.sample(rng)
    }

    /// What is sure of how `action` ends the game, where the search only estimates that.
    fn sure_ending(_view: &Self::View, _action: Self::Action) -> Option<SureEnding> {
        None
    }
}

/// A solo network's standard error, given as a share of the standard deviation of a game's result.
fn solo_network_error<G: ValueModel>(forecast: Forecast, goal: Goal, share_of_spread: f32) -> f32 {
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
    const LEVEL_TEMPERATURES: [f32; 4] = [1.2, 0.63, 0.36, 0.185];

    fn default_samples(_: &ScoundrelView) -> u32 {
        1400
    }

    fn default_depth(_: &ScoundrelView) -> u32 {
        3
    }

    fn network_error(forecast: Forecast, goal: Goal) -> f32 {
        solo_network_error::<Self>(forecast, goal, 0.09)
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
        solo_network_error::<Self>(forecast, goal, 0.08)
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

    fn rollout_optimism(view: &ScoutView) -> f32 {
        if view.player_count() == 2 { 0.3 } else { 0.15 }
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
