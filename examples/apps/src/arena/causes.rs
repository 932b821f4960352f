//! How often each cause of a forfeit came up. A tally keeps the causes of only its first eight.

use std::collections::BTreeMap;

use cards_bots::arena::{Forfeit, Report};
use cards_core::Game;
use serde::{Deserialize, Serialize};

use crate::Result;

/// Past this many different causes, only those that sort first are counted. Which those are doesn't
/// depend on the order of the seeds, so shards still merge exactly.
const MOST_CAUSES: usize = 256;

/// The forfeits that one entrant had for one cause.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CauseCount {
    /// The entrant's number. The field has the one after the last entrant's.
    pub(super) entrant: usize,
    pub(super) cause: String,
    pub(super) count: u64,
    #[serde(with = "cards_core::stored::seed")]
    pub(super) first_seed: u64,
}

/// Forfeits, counted by their cause and their entrant.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<CauseCount>", into = "Vec<CauseCount>")]
pub(super) struct Causes(BTreeMap<(String, usize), CauseCount>);

impl Causes {
    pub(super) fn of<'a, G: Game + 'a>(forfeits: impl IntoIterator<Item = &'a Forfeit<G>>) -> Self {
        let mut causes = Self::default();
        for forfeit in forfeits {
            causes.add(CauseCount {
                entrant: forfeit.entrant,
                cause: forfeit.to_string(),
                count: 1,
                first_seed: forfeit.record.seed().unwrap_or_default(),
            });
        }
        causes
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_values().for_each(|more| self.add(more));
    }

    /// The same counts, with each entrant's under the number that `renumber` gives it.
    pub(super) fn renumbered(&self, renumber: impl Fn(usize) -> usize) -> Self {
        let mut causes = Self::default();
        for counted in self.iter() {
            causes.add(CauseCount { entrant: renumber(counted.entrant), ..counted.clone() });
        }
        causes
    }

    /// Whether there is a count for this cause and entrant.
    pub(super) fn has(&self, cause: &str, entrant: usize) -> bool {
        self.0.contains_key(&(cause.into(), entrant))
    }

    fn add(&mut self, more: CauseCount) {
        let key = (more.cause.clone(), more.entrant);
        let sum = self.0.entry(key).or_insert(CauseCount { count: 0, ..more });
        sum.count = sum.count.saturating_add(more.count);
        sum.first_seed = sum.first_seed.min(more.first_seed);
        if self.0.len() > MOST_CAUSES {
            self.0.pop_last();
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &CauseCount> {
        self.0.values()
    }

    /// Refuses counts from a file that the forfeits in its `report` can't account for.
    pub(super) fn check_against(&self, report: &Report) -> Result {
        let mut left = forfeit_counts(report);
        for &CauseCount { entrant, count, .. } in self.iter() {
            match left.get_mut(entrant) {
                Some(left) if (1..=*left).contains(&count) => *left -= count,
                _ => return Err("`forfeits` doesn't fit the forfeits that the tally has".into()),
            }
        }
        Ok(())
    }
}

/// How many forfeits each entrant has, and then the field, if there is one.
pub(super) fn forfeit_counts(report: &Report) -> Vec<u64> {
    let of_entrants = report.standings.iter().map(|standing| standing.forfeits);
    of_entrants.chain(report.field.as_ref().map(|field| field.forfeits)).collect()
}

impl From<Vec<CauseCount>> for Causes {
    fn from(counts: Vec<CauseCount>) -> Self {
        let mut causes = Self::default();
        counts.into_iter().for_each(|count| causes.add(count));
        causes
    }
}

impl From<Causes> for Vec<CauseCount> {
    fn from(causes: Causes) -> Self {
        causes.0.into_values().collect()
    }
}
