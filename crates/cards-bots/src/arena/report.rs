//! A tally worked out as win rates, mean scores and their intervals.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use cards_core::Game;

use super::interval::Interval;
use super::tally::Tally;

/// In a solo game, most of the variance in score comes from the losses. So an entrant that usually
/// wins gets a bounded interval for its score only after this many of them.
const MIN_SOLO_LOSSES: f64 = 10.0;

/// How one entrant did.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Standing {
    /// The entrant's name.
    pub name: String,
    /// Its share of the wins, from 0 to 1, with a modified Wilson interval. Tied winners share a win.
    pub win_rate: Interval,
    /// Its mean score, with Student's t interval. That is unbounded if the score never varied, or if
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

/// The win rates, mean scores and paired differences of a [`Tally`]. It prints as a table.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Report {
    /// How many seeds were played.
    pub seeds: u64,
    /// How many games each entrant played: one for each seed and seat.
    pub games: u64,
    /// Each entrant's results, in the order of entry.
    pub standings: Vec<Standing>,
    /// The difference for each pair of entrants: 0 against 1, 0 against 2, and so on.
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
        let entrants = self.lineup.names.len();
        let mut differences = Vec::new();
        for entrant in 0..entrants {
            for baseline in entrant + 1..entrants {
                differences.push(self.difference(entrant, baseline));
            }
        }
        let mut ranking: Vec<usize> = (0..entrants).collect();
        ranking
            .sort_by_key(|&entrant| Reverse((self.wins.sums[entrant], self.scores.sums[entrant])));
        let field_name = self.lineup.field.clone();

        Report {
            seeds: self.seed_count(),
            games: self.seed_count().saturating_mul(self.seats() as u64),
            standings: (0..entrants).map(|entrant| self.standing(entrant)).collect(),
            differences,
            ranking,
            field: field_name.map(|name| Field { name, forfeits: self.forfeit_counts[entrants] }),
        }
    }

    fn standing(&self, entrant: usize) -> Standing {
        Standing {
            name: self.lineup.names[entrant].clone(),
            win_rate: Interval::of_rate(self.win_rates(entrant, None)),
            score: self.score_interval(entrant, None),
            forfeits: self.forfeit_counts[entrant],
        }
    }

    fn difference(&self, entrant: usize, baseline: usize) -> Difference {
        Difference {
            entrant,
            baseline,
            win_rate: Interval::of_rate_difference(self.win_rates(entrant, Some(baseline))),
            score: self.score_interval(entrant, Some(baseline)),
        }
    }

    /// The interval of `entrant`'s mean score, less `baseline`'s if given.
    fn score_interval(&self, entrant: usize, baseline: Option<usize>) -> Interval {
        let scores = self.mean_scores(entrant, baseline);
        if self.seats() == 1 && self.has_too_few_losses(entrant, baseline) {
            Interval::unbounded(scores)
        } else {
            Interval::of_score(scores)
        }
    }

    /// Whether `entrant` and any `baseline` together mostly won, and lost too seldom to show how their
    /// scores vary.
    fn has_too_few_losses(&self, entrant: usize, baseline: Option<usize>) -> bool {
        let mut wins = 0.0;
        let mut losses = 0.0;
        for compared in [Some(entrant), baseline].into_iter().flatten() {
            let rates = self.win_rates(compared, None);
            wins += rates.sum;
            losses = losses + rates.count - rates.sum;
        }
        losses < wins && losses < MIN_SOLO_LOSSES
    }
}
