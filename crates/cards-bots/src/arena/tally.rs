//! What an arena has counted.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use cards_core::Game;

use super::moments::{Moments, Sample};
use super::seating::Lineup;
use super::{ArenaError, Forfeit, WIN};

/// Every forfeit is counted, but only so many records are kept.
pub(super) const FORFEITS_KEPT: usize = 8;
pub(super) const MOST_RANGES: usize = 1 << 16;

/// The results of some seeds, as whole numbers, so that tallies [merge](Self::merge) exactly.
///
/// With serde it is stored like a game's other documents, under its name and a format number. That is 1
/// unless it has a balanced seating of three or more, spare entrants, a field or a fault, which need
/// format 2. Loading refuses sums that no games could add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally<G: Game> {
    pub(super) rules: G::Rules,
    pub(super) lineup: Lineup,
    /// In order, none empty, and with gaps between them.
    pub(super) seeds: Vec<Range<u64>>,
    pub(super) wins: Moments,
    pub(super) scores: Moments,
    /// For each entrant, and then the field.
    pub(super) forfeit_counts: Vec<u64>,
    pub(super) forfeits: Vec<Forfeit<G>>,
}

impl<G: Game> Tally<G> {
    pub(super) fn new(rules: G::Rules, lineup: Lineup) -> Result<Self, ArenaError> {
        let lineup = lineup.fitted(G::player_count_under(&rules))?;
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

    /// How many games each entrant plays of a seed.
    pub(super) fn seats(&self) -> usize {
        G::player_count_under(&self.rules)
    }

    pub(super) fn seed_count(&self) -> u64 {
        self.seeds.iter().map(|range| range.end - range.start).sum()
    }

    /// `entrant`'s share of each seed's games, less `baseline`'s if given.
    pub(super) fn win_rates(&self, entrant: usize, baseline: Option<usize>) -> Sample {
        self.wins.sample(entrant, baseline, self.seed_count(), WIN as f64 * self.seats() as f64)
    }

    /// The rules that were played by.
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
    /// If the tallies differ in rules, entrants or seating, or share a seed. This one is then
    /// unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), ArenaError> {
        let (ours, theirs) = (&self.lineup, &other.lineup);
        if self.rules != other.rules || ours.names != theirs.names || ours.field != theirs.field {
            return Err(ArenaError::Mismatch);
        }
        if ours.seating != theirs.seating {
            return Err(ArenaError::Seating);
        }
        let seeds = join([&self.seeds[..], &other.seeds].concat())?;
        let counts =
            self.forfeit_counts.iter().zip(&other.forfeit_counts).map(|(a, &b)| a.checked_add(b));
        let sums = (self.wins.plus(&other.wins), self.scores.plus(&other.scores), counts.collect());
        let (Some(wins), Some(scores), Some(counts)) = sums else {
            return Err(ArenaError::TooLarge);
        };
        (self.seeds, self.wins, self.scores, self.forfeit_counts) = (seeds, wins, scores, counts);
        self.keep(other.forfeits.iter().cloned());
        Ok(())
    }

    pub(super) fn add_forfeit(&mut self, forfeit: Forfeit<G>) {
        self.forfeit_counts[forfeit.entrant] += 1;
        self.keep([forfeit]);
    }

    fn keep(&mut self, forfeits: impl IntoIterator<Item = Forfeit<G>>) {
        self.forfeits.extend(forfeits);
        self.forfeits.sort_by_key(|forfeit| forfeit.record.seed());
        self.forfeits.truncate(FORFEITS_KEPT);
    }
}

/// Sorts `ranges`, and joins those that touch.
pub(super) fn join(mut ranges: Vec<Range<u64>>) -> Result<Vec<Range<u64>>, ArenaError> {
    ranges.sort_by_key(|range| range.start);
    let mut joined: Vec<Range<u64>> = Vec::new();
    for range in ranges.into_iter().filter(|range| !range.is_empty()) {
        match joined.last_mut() {
            Some(last) if range.start < last.end => return Err(ArenaError::Overlap(range.start)),
            Some(last) if range.start == last.end => last.end = range.end,
            _ => joined.push(range),
        }
    }
    if joined.len() <= MOST_RANGES { Ok(joined) } else { Err(ArenaError::TooLarge) }
}
