//! SCOUT's value model.
//!
//! The network predicts one round: each seat's score, and how far off the player's lead is likely
//! to be. The match's standings turn that into a chance to win the match.

mod ending;
mod features;
mod prospects;
mod standings;

use scout::{Effect, Game, Player, Scout, ScoutView};

use self::features::TableSummary;
use self::standings::{LEAD_ERROR, Standings, lead};
use super::{FeatureScale, Head, Prediction, ValueModel};
use crate::expert::features::Features;
use crate::expert::forecast::Forecast;
use crate::lines::Line;
use crate::lines::scout::Afterstate;

impl ValueModel for Scout {
    const INPUT_COUNTS: &'static [usize] =
        &[features::VERSION_1_END.end(), prospects::VERSION_2_END.end()];
    const FEATURE_SCALES: &'static [FeatureScale] = features::FEATURE_SCALES;
    const HEADS: &'static [Head] = &[Head::Amount { unit: 6.0, loss_weight: 1.0 }; LEAD_ERROR + 1];
    const MARGIN_WEIGHT: f32 = 3e-4;
    const MARGIN_SPREAD: f32 = 6.0;

    type PositionSummary = TableSummary;
    type MatchStandings = Standings;

    fn position_features(view: &ScoutView, features: &mut Features) -> TableSummary {
        features::add_position(view, features)
    }

    fn afterstate_features(
        view: &ScoutView,
        summary: &TableSummary,
        after: &Afterstate,
        features: &mut Features,
    ) -> Prediction {
        let baseline = features::add_afterstate(view, summary, after, features);
        prospects::add_prospects(after, features);
        baseline
    }

    fn result_after(&self, effect: Effect, player: Player) -> Option<Prediction> {
        ending::round_result(self, effect, player)
    }

    fn exact_result(&self, line: &Line<Self>) -> Option<Prediction> {
        ending::exact_result(self, line)
    }

    #[inline]
    fn hidden_ending_forecast(&self, view: &ScoutView, line: &Line<Self>) -> Option<Forecast> {
        if ending::is_last_turn(self) { ending::last_show_forecast(self, view, line) } else { None }
    }

    fn final_forecast(&self, player: Player) -> Forecast {
        let Some(outcome) = self.outcome() else { return Forecast::LOST };
        let win_chance = outcome.reward(player) as f32;
        // A finished position can be loaded without its last round's breakdown.
        let Some(round) = self.last_round() else { return Forecast { win_chance, margin: 0.0 } };
        let scores = round.scores().map(|score| score.total() as f32);
        let own = scores.clone().nth(player.index()).unwrap_or(0.0);
        let mean_of_others = (scores.sum::<f32>() - own) / (self.player_count() - 1) as f32;
        Forecast { win_chance, margin: own - mean_of_others }
    }

    fn match_standings(&self, player: Player) -> Standings {
        Standings::new(self, player)
    }

    fn forecast(standings: &Standings, prediction: &Prediction) -> Forecast {
        standings.forecast(prediction)
    }

    fn estimate_value(forecast: Forecast) -> f32 {
        forecast.margin
    }

    fn set_error_target(
        &self,
        target: &mut Prediction,
        predicted: &Prediction,
        result: &Prediction,
    ) {
        let players = self.player_count();
        target[LEAD_ERROR] = (lead(result, players) - lead(predicted, players)).abs();
    }
}
