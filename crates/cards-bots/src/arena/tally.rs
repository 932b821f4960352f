//! What an arena has counted.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use cards_core::Game;

use super::error::ArenaError;
use super::forfeit::Forfeit;
use super::moments::Moments;
use super::sample::Sample;
use super::seating::Lineup;
use super::seeds::join;

/// What one win counts as. Every number from 1 to 8 divides it, so tied winners get whole shares.
pub(super) const WIN: i64 = 840;

/// Every forfeit is counted, but only this many are kept with their records.
pub(super) const FORFEITS_KEPT: usize = 8;

/// The results of some seeds. They are kept as whole numbers, so tallies [merge](Self::merge) exactly.
///
/// With serde, a tally is stored like a game's other documents, under the game's name and a format
/// number. It is written in format 1 unless it has something that needs format 2: a balanced seating
/// of three or more entrants, entrants who sit out, a field, or a fault. Loading refuses sums that no
/// games could add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally<G: Game> {
    pub(super) rules: G::Rules,
    pub(super) lineup: Lineup,
    /// The seeds that were played. The ranges are in order and not empty, and no two touch.
    pub(super) seeds: Vec<Range<u64>>,
    /// The moments of each entrant's wins in a seed's games, where a whole win is [`WIN`].
    pub(super) wins: Moments,
    /// The moments of each entrant's total score in a seed's games.
    pub(super) scores: Moments,
    /// How many forfeits each entrant has, and then the field, if there is one.
    pub(super) forfeit_counts: Vec<u64>,
    /// The forfeits of the lowest seeds, in order.
    pub(super) forfeits: Vec<Forfeit<G>>,
}

impl<G: Game> Tally<G> {
    /// Creates a tally of no seeds, if `lineup` fits the game.
    pub(super) fn new(rules: G::Rules, lineup: Lineup) -> Result<Self, ArenaError> {
        let lineup = lineup.normalised(G::player_count_under(&rules))?;
        let entrants = lineup.names.len();
        Ok(Self {
            rules,
            seeds: Vec::new(),
            wins: Moments::new(entrants),
            scores: Moments::new(entrants),
            forfeit_counts: vec![0; entrants + usize::from(lineup.field.is_some())],
            forfeits: Vec::new(),
            lineup,
        })
    }

    /// How many seats the game has. That is also how many games of a seed each entrant plays.
    pub(super) fn seats(&self) -> usize {
        G::player_count_under(&self.rules)
    }

    pub(super) fn seed_count(&self) -> u64 {
        self.seeds.iter().map(|range| range.end - range.start).sum()
    }

    /// The sample of `entrant`'s win rate in each seed's games, less `baseline`'s if given.
    pub(super) fn win_rates(&self, entrant: usize, baseline: Option<usize>) -> Sample {
        self.wins.sample(entrant, baseline, self.seed_count(), WIN as f64 * self.seats() as f64)
    }

    /// The sample of `entrant`'s mean score in each seed's games, less `baseline`'s if given.
    pub(super) fn mean_scores(&self, entrant: usize, baseline: Option<usize>) -> Sample {
        self.scores.sample(entrant, baseline, self.seed_count(), self.seats() as f64)
    }

    /// The rules that the games were played by.
    pub fn rules(&self) -> G::Rules {
        self.rules.clone()
    }

    /// The seeds that were played, in order.
    pub fn seeds(&self) -> &[Range<u64>] {
        &self.seeds
    }

    /// The forfeits of the lowest seeds, at most eight. The [report](Self::report) counts them all.
    pub fn forfeits(&self) -> &[Forfeit<G>] {
        &self.forfeits
    }

    /// Adds the results of `other`. The order of merging makes no difference.
    ///
    /// # Errors
    /// If the tallies differ in rules, entrants, field or seating, if they share a seed, or if the
    /// result would be too large. This tally is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), ArenaError> {
        let is_same_contest = self.rules == other.rules
            && self.lineup.names == other.lineup.names
            && self.lineup.field == other.lineup.field;
        if !is_same_contest {
            return Err(ArenaError::Mismatch);
        }
        if self.lineup.seating != other.lineup.seating {
            return Err(ArenaError::Seating);
        }

        // Everything that can fail comes before the first change.
        let seeds = join([&self.seeds[..], &other.seeds].concat())?;
        let wins = self.wins.checked_add(&other.wins).ok_or(ArenaError::TooLarge)?;
        let scores = self.scores.checked_add(&other.scores).ok_or(ArenaError::TooLarge)?;
        let mut forfeit_counts = self.forfeit_counts.clone();
        for (count, &more) in forfeit_counts.iter_mut().zip(&other.forfeit_counts) {
            *count = count.checked_add(more).ok_or(ArenaError::TooLarge)?;
        }

        self.seeds = seeds;
        self.wins = wins;
        self.scores = scores;
        self.forfeit_counts = forfeit_counts;
        self.forfeits.extend_from_slice(&other.forfeits);
        self.keep_earliest_forfeits();
        Ok(())
    }

    pub(super) fn add_forfeit(&mut self, forfeit: Forfeit<G>) {
        self.forfeit_counts[forfeit.entrant] += 1;
        self.forfeits.push(forfeit);
        self.keep_earliest_forfeits();
    }

    /// Keeps the forfeits of the lowest seeds, which don't depend on the order of playing or merging.
    fn keep_earliest_forfeits(&mut self) {
        self.forfeits.sort_by_key(|forfeit| forfeit.record.seed());
        self.forfeits.truncate(FORFEITS_KEPT);
    }
}
