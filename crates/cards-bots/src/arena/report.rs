//! A tally as rates and intervals.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use cards_core::Game;

use super::moments::Moments;
use super::{Tally, WIN};

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

/// A mean with its 95% confidence interval, which is unbounded where one seed can't give one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Interval {
    /// The mean that was measured.
    pub mean: f64,
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

/// How one entrant did.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Standing {
    /// The entrant's name.
    pub name: String,
    /// Its share of the wins, from 0 to 1, with a Wilson interval. A tie is split.
    pub win_rate: Interval,
    /// Its mean score, with a Student interval.
    pub score: Interval,
    /// How many games it forfeited.
    pub forfeits: u64,
}

/// How much better one entrant did than a later one, seed by seed, with Student intervals.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Difference {
    /// The entrant, counted from 0.
    pub entrant: usize,
    /// The entrant that it is compared with.
    pub baseline: usize,
    /// The difference in win rate.
    pub win_rate: Interval,
    /// The difference in mean score.
    pub score: Interval,
}

/// A [`Tally`] worked out. It prints as a table.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Report {
    /// How many seeds were played.
    pub seeds: u64,
    /// How many games each entrant played: one for each seed and seat.
    pub games: u64,
    /// One for each entrant, in order.
    pub standings: Vec<Standing>,
    /// One for each two entrants.
    pub differences: Vec<Difference>,
}

impl Interval {
    fn student((mean, variance): (f64, f64), seeds: f64) -> Self {
        let freedom = seeds - 1.0;
        let t = match freedom as u64 {
            0 => return Self { mean, low: f64::NEG_INFINITY, high: f64::INFINITY },
            few @ 1..=5 => [12.706, 4.303, 3.182, 2.776, 2.571][few as usize - 1],
            // Within 0.1% of the true percentile.
            _ => Z + 2.372 / freedom + 3.2 / (freedom * freedom),
        };
        let half = t * libm::sqrt(variance / seeds);
        Self { mean, low: mean - half, high: mean + half }
    }

    fn wilson((mean, variance): (f64, f64), seeds: f64) -> Self {
        if seeds == 0.0 {
            return Self { mean, low: 0.0, high: 1.0 };
        }
        // A seed of several games counts as the number of coin tosses that would vary as much.
        let spread = (mean * (1.0 - mean)).max(0.0);
        let tosses = if variance > 1e-12 { (seeds * spread / variance).max(seeds) } else { seeds };
        let pull = Z * Z / tosses;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let half = libm::sqrt(pull * (spread + pull / 4.0)) / (1.0 + pull);
        Self {
            mean,
            low: (centre - half).max(0.0).min(mean),
            high: (centre + half).min(1.0).max(mean),
        }
    }

    fn describe(self, scale: f64, unit: &str) -> String {
        format!(
            "{:.1}{unit} ({:.1} to {:.1})",
            scale * self.mean,
            scale * self.low,
            scale * self.high
        )
    }
}

impl<G: Game> Tally<G> {
    /// Win rates, mean scores and paired differences, with their 95% intervals.
    pub fn report(&self) -> Report {
        let seeds: u64 = self.seeds.iter().map(|range| range.end - range.start).sum();
        let (count, seats) = (seeds as f64, G::new(self.rules(), 0).player_count());
        let per_game = |moments: &Moments, unit: i64, entrant: usize, baseline: Option<usize>| {
            let (mean, variance) = moments.mean_and_variance(entrant, baseline, count);
            let unit = unit as f64 * seats as f64;
            (mean / unit, variance / (unit * unit))
        };
        let standings = self.names.iter().enumerate().map(|(entrant, name)| Standing {
            name: name.clone(),
            win_rate: Interval::wilson(per_game(&self.wins, WIN, entrant, None), count),
            score: Interval::student(per_game(&self.scores, 1, entrant, None), count),
            forfeits: self.forfeit_counts[entrant],
        });
        let pairs = (0..self.names.len()).flat_map(|entrant| {
            (entrant + 1..self.names.len()).map(move |baseline| (entrant, baseline))
        });
        let differences = pairs.map(|(entrant, baseline)| Difference {
            entrant,
            baseline,
            win_rate: Interval::student(per_game(&self.wins, WIN, entrant, Some(baseline)), count),
            score: Interval::student(per_game(&self.scores, 1, entrant, Some(baseline)), count),
        });
        Report {
            seeds,
            games: seeds.saturating_mul(seats as u64),
            standings: standings.collect(),
            differences: differences.collect(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} seeds, {} games each, 95% intervals\n\n{:<26} {:<25} score",
            self.seeds, self.games, "", "wins"
        )?;
        let mut row = |label: String, wins: Interval, score: Interval| {
            write!(f, "\n{label:<26} {:<25} {}", wins.describe(100.0, "%"), score.describe(1.0, ""))
        };
        let label = |entrant: usize| {
            format!(
                "{entrant} {}",
                self.standings.get(entrant).map_or("", |standing| &standing.name)
            )
        };
        for (entrant, standing) in self.standings.iter().enumerate() {
            row(label(entrant), standing.win_rate, standing.score)?;
        }
        for difference in &self.differences {
            row(
                format!("{} - {}", label(difference.entrant), label(difference.baseline)),
                difference.win_rate,
                difference.score,
            )?;
        }
        let mut forfeiters =
            self.standings.iter().enumerate().filter(|(_, standing)| standing.forfeits > 0);
        forfeiters.try_for_each(|(entrant, standing)| {
            write!(f, "\nForfeits by {}: {}", label(entrant), standing.forfeits)
        })
    }
}
