//! What an arena has counted.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use cards_core::{Game, Record};

use super::moments::Moments;
use super::{ArenaError, MOST_ENTRANTS};

/// Every forfeit is counted, but only so many records are kept.
pub(super) const FORFEITS_KEPT: usize = 8;
pub(super) const MOST_RANGES: usize = 1 << 16;

/// An illegal action by an agent.
///
/// The agent can't win that game. Random moves finish it for the seat, so that it still has scores.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit<G: Game> {
    /// Which entrant it was, counted from 0.
    pub entrant: usize,
    /// The game up to that moment.
    pub record: Record<G>,
    /// The action that the record's game refuses.
    pub action: G::Action,
}

impl<G: Game> Forfeit<G> {
    /// The rule that the action breaks.
    pub fn reason(&self) -> Option<G::Error> {
        self.record.game().clone().apply(self.action).err()
    }
}

/// The results of some seeds, as whole numbers, so that tallies [merge](Self::merge) exactly.
///
/// With serde it is stored like a game's other documents, under its name and a format number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally<G: Game> {
    pub(super) rules: G::Rules,
    pub(super) names: Vec<String>,
    /// In order, none empty, and with gaps between them.
    pub(super) seeds: Vec<Range<u64>>,
    pub(super) wins: Moments,
    pub(super) scores: Moments,
    pub(super) forfeit_counts: Vec<u64>,
    pub(super) forfeits: Vec<Forfeit<G>>,
}

impl<G: Game> Tally<G> {
    pub(super) fn new(rules: G::Rules, names: Vec<String>) -> Result<Self, ArenaError> {
        let (entrants, seats) = (names.len(), G::new(rules.clone(), 0).player_count());
        if entrants != seats && !(seats == 1 && (1..=MOST_ENTRANTS).contains(&entrants)) {
            return Err(ArenaError::Entrants { entrants, seats });
        }
        let (wins, scores) = (Moments::new(entrants), Moments::new(entrants));
        Ok(Self {
            rules,
            names,
            seeds: Vec::new(),
            wins,
            scores,
            forfeit_counts: vec![0; entrants],
            forfeits: Vec::new(),
        })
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
    /// If the tallies differ in rules or entrants, or share a seed. This one is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), ArenaError> {
        if self.rules != other.rules || self.names != other.names {
            return Err(ArenaError::Mismatch);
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
