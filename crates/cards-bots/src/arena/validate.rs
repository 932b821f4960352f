//! Whether any games could add up to a tally that has been loaded.

use alloc::vec::Vec;

use cards_core::Game;

use super::moments::Moments;
use super::tally::FORFEITS_KEPT;
use super::{Forfeit, Tally, WIN};

fn require(holds: bool, cause: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(cause) }
}

impl<G: Game> Tally<G> {
    /// What is wrong with the tally, if anything.
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let (seeds, seats) = (i128::from(self.seed_count()), self.seats() as i128);
        let (win, bounds) = (i128::from(WIN), G::score_bounds(&self.rules));
        let scores = [*bounds.start(), *bounds.end()].map(|bound| seats * i128::from(bound));
        require(self.wins.could_be(seeds, [0, seats * win]), "its wins don't fit its seeds")?;
        require(
            self.scores.could_be(seeds, scores),
            "its scores don't fit its seeds and its game",
        )?;
        require(
            self.wins_can_be_shared(seeds, seats),
            "its wins are more than its games had to share, or are split as no tie is",
        )?;

        let entrants = self.wins.sums.len() as i128;
        for (entrant, &forfeits) in self.forfeit_counts.iter().enumerate() {
            let wins = self.wins.sums.get(entrant);
            let games = seeds * seats * wins.map_or(entrants * (seats - 1), |_| 1);
            let unforfeited = games - i128::from(forfeits);
            let kept = self.forfeits.iter().filter(|forfeit| forfeit.entrant == entrant).count();
            require(
                wins.map_or(0, |&wins| wins) <= unforfeited * win,
                "its wins and forfeits are more than its games",
            )?;
            require(kept as u64 <= forfeits, "it has records of more forfeits than it counts")?;
        }
        let forfeits =
            self.forfeit_counts.iter().fold(0, |sum: u64, &count| sum.saturating_add(count));
        require(
            self.forfeits.len() as u64 == forfeits.min(FORFEITS_KEPT as u64),
            "it lacks the records of its forfeits",
        )?;
        require(
            self.forfeits.iter().all(|forfeit| self.could_have(forfeit)),
            "a forfeit must be of its entrants, rules and seeds, and be a fault or an illegal action",
        )
    }

    fn wins_can_be_shared(&self, seeds: i128, seats: i128) -> bool {
        let (win, wins) = (i128::from(WIN), &self.wins);
        // The largest part of a win that every tie's share is made of.
        let part = (1..=win)
            .rfind(|part| (1..=seats).all(|winners| (win / winners) % part == 0))
            .unwrap_or(1);
        let in_parts = wins.sums.iter().all(|sum| sum % part == 0)
            && wins.products.iter().all(|product| product % (part * part) == 0);
        let entrants = 0..wins.sums.len();
        if seats == 1 {
            return in_parts
                && entrants
                    .into_iter()
                    .all(|entrant| wins.product(entrant, entrant) == win * wins.sums[entrant]);
        }
        // Entrants who meet share one win a game, and play a game each.
        let each_seed = win * entrants.len() as i128;
        let shares = |entrant: usize| {
            entrants.clone().map(|other| wins.product(entrant, other)).sum::<i128>()
                <= each_seed * wins.sums[entrant]
        };
        let are_shared =
            wins.sums.iter().sum::<i128>() <= seeds * each_seed && entrants.clone().all(shares);
        in_parts && (self.lineup.field.is_some() || are_shared)
    }

    fn could_have(&self, forfeit: &Forfeit<G>) -> bool {
        let is_played = |seed: u64| self.seeds.iter().any(|range| range.contains(&seed));
        forfeit.entrant < self.forfeit_counts.len()
            && forfeit.record.game().rules() == self.rules
            && forfeit.record.seed().is_some_and(is_played)
            && (forfeit.fault.is_some() || forfeit.reason().is_some())
    }
}

impl Moments {
    /// Whether these could be the sums over `seeds` of whole results within `bounds`.
    fn could_be(&self, seeds: i128, bounds: [i128; 2]) -> bool {
        let entrants = 0..self.sums.len();
        let pairs =
            entrants.clone().flat_map(|ours| entrants.clone().map(move |theirs| (ours, theirs)));
        let covariances: Option<Vec<f64>> =
            pairs.map(|pair| self.covariance(pair, seeds, bounds)).collect();
        covariances.is_some_and(|matrix| is_semidefinite(matrix, self.sums.len()))
    }

    /// Two entrants' covariance times the square of `seeds`, if their sums are possible.
    fn covariance(
        &self,
        (ours, theirs): (usize, usize),
        seeds: i128,
        [low, high]: [i128; 2],
    ) -> Option<f64> {
        let (a, b, product) = (self.sums[ours], self.sums[theirs], self.product(ours, theirs));
        // The sum of (our result - x) × (their result - y).
        let about = |x: i128, y: i128| {
            let crossed = b.checked_mul(x)?.checked_add(a.checked_mul(y)?)?;
            product.checked_sub(crossed)?.checked_add(seeds.checked_mul(x * y)?)
        };
        let is_within = (seeds * low..=seeds * high).contains(&a)
            && about(low, low)?.min(about(high, high)?) >= 0
            && about(low, high)?.max(about(high, low)?) <= 0;
        let covariance = product.checked_mul(seeds)?.checked_sub(a.checked_mul(b)?)?;
        // A whole number is as odd as its square, and a single seed can't vary.
        let is_whole = (ours != theirs || covariance >= 0 && (product ^ a) & 1 == 0)
            && (seeds > 1 || covariance == 0);
        (is_within && is_whole && product == self.product(theirs, ours))
            .then_some(covariance as f64)
    }
}

/// Whether no mix of the entrants has a negative variance, by Cholesky's elimination.
fn is_semidefinite(mut matrix: Vec<f64>, size: usize) -> bool {
    // Twins make the matrix singular, and rounding must not tip it over.
    let slack = 1e-9 * matrix.iter().copied().fold(1.0, f64::max);
    for pivot in 0..size {
        let variance = matrix[pivot * size + pivot] + slack;
        if variance <= 0.0 {
            return false;
        }
        for row in pivot + 1..size {
            let share = matrix[row * size + pivot] / variance;
            for column in pivot + 1..size {
                matrix[row * size + column] -= share * matrix[pivot * size + column];
            }
        }
    }
    true
}
