//! A SCOUT player's chance in the match, from the standings.

use scout::{Outcome, Player, Table};

pub(crate) const MOST_SEATS: usize = 5;

/// The variance of a player's score in one round among equals.
const ROUND_VARIANCE: f32 = 56.0;
/// A softmax at this many standard deviations is close to the chance of the highest normal draw.
const TEMPERATURE: f32 = 0.78;
/// No open match is quite decided.
const DOUBT: f32 = 1e-6;

/// The match before this round, with the seats in the order of play from one player on.
#[derive(Clone, Copy)]
pub(crate) struct Standings {
    pub(crate) totals: [f32; MOST_SEATS],
    pub(crate) players: usize,
    /// How many rounds follow this one.
    pub(crate) later_rounds: u8,
}

impl Standings {
    pub(crate) fn new(table: &Table, player: Player) -> Self {
        let (players, mut totals) = (table.player_count(), [0.0; MOST_SEATS]);
        for (total, seat) in totals.iter_mut().zip(player.and_after(players)) {
            *total = table.seats()[seat.index()].total() as f32;
        }
        Self { totals, players, later_rounds: table.rules().rounds() - 1 - table.round() }
    }

    /// The player's chance, if each seat's score for this round has this mean and `variance`.
    pub(crate) fn win_chance(&self, scores: &[f32], variance: f32) -> f32 {
        let total = |seat: usize| self.totals[seat] + scores[seat];
        let variance = variance + ROUND_VARIANCE * f32::from(self.later_rounds);
        if variance == 0.0 {
            let totals: [i32; MOST_SEATS] = core::array::from_fn(|seat| total(seat) as i32);
            let outcome = Outcome::highest_wins(&totals[..self.players]);
            return outcome.map_or(0.0, |outcome| outcome.reward(Player::FIRST) as f32);
        }
        let scale = 1.0 / (TEMPERATURE * libm::sqrtf(variance));
        let odds: f32 =
            (1..self.players).map(|rival| libm::expf((total(rival) - total(0)) * scale)).sum();
        (1.0 / (1.0 + odds)).clamp(DOUBT, 1.0 - DOUBT)
    }
}
