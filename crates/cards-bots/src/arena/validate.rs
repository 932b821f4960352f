//! Checks that some games could add up to a tally that has been loaded.

use alloc::vec::Vec;

use cards_core::Game;

use super::forfeit::Forfeit;
use super::moments::Moments;
use super::tally::{FORFEITS_KEPT, Tally, WIN};

/// The lowest and the highest result that an entrant can have in one seed.
#[derive(Clone, Copy)]
struct Bounds {
    low: i128,
    high: i128,
}

/// Returns the first reason why no games could add up to `tally`, if there is one.
pub(super) fn validate<G: Game>(tally: &Tally<G>) -> Result<(), &'static str> {
    let seeds = i128::from(tally.seed_count());
    let seats = tally.seats() as i128;

    let win_bounds = Bounds { low: 0, high: seats * i128::from(WIN) };
    if !moments_are_possible(&tally.wins, seeds, win_bounds) {
        return Err("its wins don't fit its seeds");
    }
    let game_scores = G::score_bounds(&tally.rules);
    let score_bounds = Bounds {
        low: seats * i128::from(*game_scores.start()),
        high: seats * i128::from(*game_scores.end()),
    };
    if !moments_are_possible(&tally.scores, seeds, score_bounds) {
        return Err("its scores don't fit its seeds and its game");
    }
    if !wins_are_whole_shares(&tally.wins, seats) || !wins_fit_the_games(tally, seeds) {
        return Err("its wins are more than its games had to share, or are split as no tie is");
    }
    validate_forfeit_counts(tally, seeds, seats)?;
    if !tally.forfeits.iter().all(|forfeit| forfeit_is_possible(tally, forfeit)) {
        return Err(
            "a forfeit must be of its entrants, rules and seeds, and be a fault or an illegal action",
        );
    }
    Ok(())
}

/// Whether `wins` are made of the shares that a tie among up to `seats` winners can give.
fn wins_are_whole_shares(wins: &Moments, seats: i128) -> bool {
    let win = i128::from(WIN);
    let divides_every_share = |unit: &i128| (1..=seats).all(|winners| (win / winners) % unit == 0);
    let unit = (1..=win).rev().find(divides_every_share).unwrap_or(1);
    wins.sums.iter().all(|sum| sum % unit == 0)
        && wins.products.iter().all(|product| product % (unit * unit) == 0)
}

/// Whether the games had as many wins to give as the entrants have between them.
fn wins_fit_the_games<G: Game>(tally: &Tally<G>, seeds: i128) -> bool {
    let win = i128::from(WIN);
    let wins = &tally.wins;
    let entrants = wins.entrants();
    if tally.seats() == 1 {
        // A solo result is 0 or a whole win, so its square is a win times the result.
        return (0..entrants)
            .all(|entrant| wins.product(entrant, entrant) == win * wins.sums[entrant]);
    }
    if tally.lineup.field.is_some() {
        // The entrants never meet, so one's wins don't limit another's.
        return true;
    }
    // A seed has one game for each entrant, and each game has one win to share.
    let wins_per_seed = win * entrants as i128;
    if wins.sums.iter().sum::<i128>() > seeds * wins_per_seed {
        return false;
    }
    // The limit also holds with each seed weighted by one entrant's result in it.
    (0..entrants).all(|entrant| {
        let weighted_total: i128 = (0..entrants).map(|other| wins.product(entrant, other)).sum();
        weighted_total <= wins_per_seed * wins.sums[entrant]
    })
}

/// Checks the counts of forfeits against the games, the wins and the records that were kept.
fn validate_forfeit_counts<G: Game>(
    tally: &Tally<G>,
    seeds: i128,
    seats: i128,
) -> Result<(), &'static str> {
    let entrants = tally.wins.entrants();
    let games_per_entrant = seeds * seats;
    let mut total: u64 = 0;
    for (entrant, &forfeits) in tally.forfeit_counts.iter().enumerate() {
        // The field fills the other seats of every entrant's games, and its wins are not counted.
        let is_the_field = entrant == entrants;
        let games = if is_the_field {
            games_per_entrant * entrants as i128 * (seats - 1)
        } else {
            games_per_entrant
        };
        let wins = if is_the_field { 0 } else { tally.wins.sums[entrant] };
        if wins > (games - i128::from(forfeits)) * i128::from(WIN) {
            return Err("its wins and forfeits are more than its games");
        }
        let records = tally.forfeits.iter().filter(|forfeit| forfeit.entrant == entrant).count();
        if records as u64 > forfeits {
            return Err("it has records of more forfeits than it counts");
        }
        total = total.saturating_add(forfeits);
    }
    if tally.forfeits.len() as u64 != total.min(FORFEITS_KEPT as u64) {
        return Err("it lacks the records of its forfeits");
    }
    Ok(())
}

fn forfeit_is_possible<G: Game>(tally: &Tally<G>, forfeit: &Forfeit<G>) -> bool {
    let was_played = |seed: u64| tally.seeds.iter().any(|range| range.contains(&seed));
    forfeit.entrant < tally.forfeit_counts.len()
        && forfeit.record.game().rules() == tally.rules
        && forfeit.record.seed().is_some_and(was_played)
        && (forfeit.fault.is_some() || forfeit.reason().is_some())
}

/// Whether `moments` could be the sums over `seeds` of whole results within `bounds`.
fn moments_are_possible(moments: &Moments, seeds: i128, bounds: Bounds) -> bool {
    let entrants = moments.entrants();
    let mut covariances = Vec::with_capacity(entrants * entrants);
    for first in 0..entrants {
        for second in 0..entrants {
            let pair = PairSums {
                seeds,
                first: moments.sums[first],
                second: moments.sums[second],
                product: moments.product(first, second),
            };
            let Some(covariance) = pair.scaled_covariance() else { return false };
            let is_symmetric = pair.product == moments.product(second, first);
            // One seed can't vary.
            let has_enough_seeds = seeds > 1 || covariance == 0;
            if !is_symmetric || !has_enough_seeds || !pair.is_within(bounds) {
                return false;
            }
            if first == second {
                // A whole number is odd exactly if its square is, and so is a sum of them.
                let has_same_parity = pair.first & 1 == pair.product & 1;
                if covariance < 0 || !has_same_parity {
                    return false;
                }
            }
            covariances.push(covariance as f64);
        }
    }
    is_positive_semidefinite(covariances, entrants)
}

/// The sums of two entrants' results, and of their products. They come from a document, so arithmetic
/// on them is checked, and an overflow shows that they are impossible.
struct PairSums {
    seeds: i128,
    first: i128,
    second: i128,
    product: i128,
}

impl PairSums {
    /// The covariance, times the square of the number of seeds.
    fn scaled_covariance(&self) -> Option<i128> {
        self.product.checked_mul(self.seeds)?.checked_sub(self.first.checked_mul(self.second)?)
    }

    /// Whether the sums fit results within `bounds`. A result less `low` is never negative, and a
    /// result less `high` is never positive, which fixes the sign of each product of two such terms.
    fn is_within(&self, bounds: Bounds) -> bool {
        let Bounds { low, high } = bounds;
        (self.seeds * low..=self.seeds * high).contains(&self.first)
            && self.shifted_product(low, low).is_some_and(|sum| sum >= 0)
            && self.shifted_product(high, high).is_some_and(|sum| sum >= 0)
            && self.shifted_product(low, high).is_some_and(|sum| sum <= 0)
            && self.shifted_product(high, low).is_some_and(|sum| sum <= 0)
    }

    /// The sum over all seeds of (the first's result - `x`) × (the second's result - `y`).
    fn shifted_product(&self, x: i128, y: i128) -> Option<i128> {
        let cross_terms = self.second.checked_mul(x)?.checked_add(self.first.checked_mul(y)?)?;
        self.product.checked_sub(cross_terms)?.checked_add(self.seeds.checked_mul(x * y)?)
    }
}

/// Whether a symmetric `matrix` is positive semidefinite, as every covariance matrix is. It is if
/// Cholesky elimination meets no negative pivot. The matrix is stored by rows, of length `size`.
fn is_positive_semidefinite(mut matrix: Vec<f64>, size: usize) -> bool {
    /// Entrants with identical results give a pivot of 0, which rounding must not turn negative.
    const RELATIVE_TOLERANCE: f64 = 1e-9;

    let tolerance = RELATIVE_TOLERANCE * matrix.iter().copied().fold(1.0, f64::max);
    for step in 0..size {
        let pivot = matrix[step * size + step] + tolerance;
        if pivot <= 0.0 {
            return false;
        }
        for row in step + 1..size {
            let factor = matrix[row * size + step] / pivot;
            for column in step + 1..size {
                matrix[row * size + column] -= factor * matrix[step * size + column];
            }
        }
    }
    true
}
