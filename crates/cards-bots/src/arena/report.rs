//! A tally as rates and intervals.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use cards_core::Game;

use super::{Interval, Tally};

/// A solo game's mean score turns on its losses, so an entrant that mostly wins needs this many.
const FEWEST_LOSSES: f64 = 10.0;

/// How one entrant did.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Standing {
    /// The entrant's name.
    pub name: String,
    /// Its share of the wins, from 0 to 1, with a modified Wilson interval. A tie is split.
    pub win_rate: Interval,
    /// Its mean score, with a Student interval. That is unbounded if the score never varied, or if
    /// the entrant won most of its solo games and lost fewer than ten.
    pub score: Interval,
    /// How many games it forfeited.
    pub forfeits: u64,
}

/// How much better one entrant did than a later one, seed by seed.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Difference {
    /// The entrant, counted from 0.
    pub entrant: usize,
    /// The entrant that it is compared with.
    pub baseline: usize,
    /// The difference in win rate, with Bonett and Price's interval for paired proportions.
    pub win_rate: Interval,
    /// The difference in mean score, with an interval like a [`Standing`]'s.
    pub score: Interval,
}

/// The opponent whose copies each entrant sat among.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Field {
    /// Its name.
    pub name: String,
    /// How often one of its copies forfeited.
    pub forfeits: u64,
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
    /// The entrants from best to worst, by win rate and then by score.
    pub ranking: Vec<usize>,
    /// The field, if there was one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub field: Option<Field>,
}

impl<G: Game> Tally<G> {
    /// Win rates, mean scores and paired differences, with their 95% intervals.
    pub fn report(&self) -> Report {
        let (names, seeds) = (&self.lineup.names, self.seed_count());
        let standing = |(entrant, name): (usize, &String)| Standing {
            name: name.clone(),
            win_rate: Interval::of_rate(self.win_rates(entrant, None)),
            score: self.score_interval(entrant, None),
            forfeits: self.forfeit_counts[entrant],
        };
        let standings: Vec<Standing> = names.iter().enumerate().map(standing).collect();
        let pairs = (0..names.len()).flat_map(|entrant| {
            (entrant + 1..names.len()).map(move |baseline| (entrant, baseline))
        });
        let differences = pairs.map(|(entrant, baseline)| Difference {
            entrant,
            baseline,
            win_rate: Interval::of_rate_difference(self.win_rates(entrant, Some(baseline))),
            score: self.score_interval(entrant, Some(baseline)),
        });
        let mut ranking: Vec<usize> = (0..names.len()).collect();
        ranking.sort_by_key(|&entrant| {
            core::cmp::Reverse((self.wins.sums[entrant], self.scores.sums[entrant]))
        });
        let field = self
            .lineup
            .field
            .clone()
            .map(|name| Field { name, forfeits: self.forfeit_counts[names.len()] });
        let games = seeds.saturating_mul(self.seats() as u64);
        Report { seeds, games, standings, differences: differences.collect(), ranking, field }
    }

    fn score_interval(&self, entrant: usize, baseline: Option<usize>) -> Interval {
        let scores = self.scores.sample(entrant, baseline, self.seed_count(), self.seats() as f64);
        let rates =
            [entrant].into_iter().chain(baseline).map(|entrant| self.win_rates(entrant, None));
        let (wins, losses) = rates.fold((0.0, 0.0), |(wins, losses), rate| {
            (wins + rate.sum, losses + rate.count - rate.sum)
        });
        if self.seats() == 1 && losses < FEWEST_LOSSES.min(wins) {
            Interval::unbounded(scores)
        } else {
            Interval::of_score(scores)
        }
    }
}

fn describe(interval: Interval, scale: f64, unit: &str) -> String {
    let [mean, low, high] = [interval.mean, interval.low, interval.high].map(|value| scale * value);
    if interval.is_bounded() {
        format!("{mean:.1}{unit} ({low:.1} to {high:.1})")
    } else {
        format!("{mean:.1}{unit} (too little to go on)")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |entrant: usize| {
            format!(
                "{entrant} {}",
                self.standings.get(entrant).map_or("", |standing| &standing.name)
            )
        };
        let standings = self.standings.iter().enumerate();
        let rows = standings
            .clone()
            .map(|(entrant, standing)| (label(entrant), standing.win_rate, standing.score));
        let rows = rows.chain(self.differences.iter().map(|pair| {
            (
                format!("{} - {}", label(pair.entrant), label(pair.baseline)),
                pair.win_rate,
                pair.score,
            )
        }));
        let width = rows.clone().map(|(label, ..)| label.chars().count()).fold(26, usize::max);

        write!(f, "{} seeds, {} games each, 95% intervals", self.seeds, self.games)?;
        if let Some(field) = &self.field {
            write!(f, ", each alone in a field of {}", field.name)?;
        }
        write!(f, "\n\n{:<width$} {:<25} score", "", "wins")?;
        for (label, wins, score) in rows {
            write!(
                f,
                "\n{label:<width$} {:<25} {}",
                describe(wins, 100.0, "%"),
                describe(score, 1.0, "")
            )?;
        }
        if self.ranking.len() > 2 {
            let ranked: Vec<String> = self.ranking.iter().map(|&entrant| label(entrant)).collect();
            write!(f, "\nRanking: {}", ranked.join(", "))?;
        }
        let forfeits = standings.map(|(entrant, standing)| (label(entrant), standing.forfeits));
        let forfeits =
            forfeits.chain(self.field.iter().map(|field| ("the field".into(), field.forfeits)));
        forfeits
            .filter(|&(_, count)| count > 0)
            .try_for_each(|(label, count)| write!(f, "\nForfeits by {label}: {count}"))
    }
}
