//! SCOUT's prediction for a round, and the chance to win the match that follows from it.

use core::f32::consts::FRAC_PI_2;

use scout::{Outcome, Player, Table};

use crate::expert::forecast::{Forecast, unsure_chance};
use crate::expert::model::Prediction;

/// A prediction starts with each seat's score for the round: the player's, and then the others' in
/// the order of play.
pub(super) const MAX_PLAYERS: usize = 5;
/// The place of the player's own score in a prediction.
pub(super) const OWN_SCORE: usize = 0;
/// The place in a prediction of the mean absolute error of the player's [`lead`]. That error is 0
/// exactly when the round is over.
pub(super) const LEAD_ERROR: usize = MAX_PLAYERS;

/// While a round goes on, the lead's error counts as at least this many points.
const LEAST_LEAD_ERROR: f32 = 1.0;
/// A normal variable's variance is this multiple of the square of its mean absolute error.
const VARIANCE_PER_SQUARED_ERROR: f32 = FRAC_PI_2;
/// The variance of a player's score in one round among equals.
const ROUND_VARIANCE: f32 = 56.0;
/// The temperature, in standard deviations, at which a softmax over normal variables' means comes
/// close to each one's chance of being the highest.
const TEMPERATURE: f32 = 0.78;

/// The player's score for the round, less the mean of the others'.
pub(super) fn lead(prediction: &Prediction, players: usize) -> f32 {
    let others: f32 = prediction[OWN_SCORE + 1..players].iter().sum();
    prediction[OWN_SCORE] - others / (players - 1) as f32
}

/// The match as it stood before this round, seen by one player.
#[derive(Clone, Copy)]
pub(crate) struct Standings {
    /// Each seat's total from earlier rounds, in the order of a prediction's scores.
    totals: [f32; MAX_PLAYERS],
    players: usize,
    /// The number of rounds after this one.
    later_rounds: u8,
}

impl Standings {
    pub(super) fn new(table: &Table, player: Player) -> Self {
        let players = table.player_count();
        let mut totals = [0.0; MAX_PLAYERS];
        for (total, seat) in totals.iter_mut().zip(player.and_after(players)) {
            *total = table.seats()[seat.index()].total() as f32;
        }
        Self { totals, players, later_rounds: table.rules().rounds() - 1 - table.round() }
    }

    /// The player's forecast for the match, given a `prediction` for this round.
    pub(super) fn forecast(&self, prediction: &Prediction) -> Forecast {
        let variance =
            self.score_variance(prediction) + ROUND_VARIANCE * f32::from(self.later_rounds);
        let win_chance = if variance == 0.0 {
            self.final_reward(prediction)
        } else {
            self.softmax_chance(prediction, variance)
        };
        Forecast { win_chance, margin: lead(prediction, self.players) }
    }

    /// The variance of one seat's score for this round.
    fn score_variance(&self, prediction: &Prediction) -> f32 {
        if prediction[LEAD_ERROR] == 0.0 {
            return 0.0;
        }
        let error = prediction[LEAD_ERROR].max(LEAST_LEAD_ERROR);
        let lead_variance = VARIANCE_PER_SQUARED_ERROR * error * error;
        // The lead varies with the player's own score, and also with the mean of the others'.
        let players = self.players as f32;
        lead_variance * (players - 1.0) / players
    }

    fn total(&self, prediction: &Prediction, place: usize) -> f32 {
        self.totals[place] + prediction[place]
    }

    /// The player's share of the win, once the last round has this `result`.
    fn final_reward(&self, result: &Prediction) -> f32 {
        let totals: [i32; MAX_PLAYERS] =
            core::array::from_fn(|place| self.total(result, place) as i32);
        match Outcome::highest_wins(&totals[..self.players]) {
            Some(outcome) => outcome.reward(Player::FIRST) as f32,
            None => 0.0,
        }
    }

    /// The player's chance of the highest total, if each seat's total has this `variance`.
    fn softmax_chance(&self, prediction: &Prediction, variance: f32) -> f32 {
        let scale = 1.0 / (TEMPERATURE * libm::sqrtf(variance));
        let own_total = self.total(prediction, OWN_SCORE);
        let mut odds_against = 0.0;
        for rival in OWN_SCORE + 1..self.players {
            odds_against += libm::expf((self.total(prediction, rival) - own_total) * scale);
        }
        unsure_chance(1.0 / (1.0 + odds_against))
    }
}
