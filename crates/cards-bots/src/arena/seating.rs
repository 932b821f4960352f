//! Who sits where. Stored tallies depend on it, so it is frozen.

use alloc::string::String;
use alloc::vec::Vec;

use cards_core::Chance;
use cards_core::chance::shuffle;

use super::{ArenaError, MOST_ENTRANTS};

/// Up to this many entrants go through all their orders in turn, in at most 120 seeds.
const MOST_IN_TURN: usize = 6;
/// Steps through the orders so that a short run of seeds has a fair spread of them. It shares no
/// factor with 120.
const STRIDE: u64 = 77;
/// The round whose stream shuffles more entrants than that. No game lasts that long.
const SHUFFLED_ORDER: u32 = u32::MAX - 2;

/// How entrants who meet each other are seated.
///
/// For each seed they stand in a circle, and each of them starts a table that the next ones fill.
/// So a seed costs a game an entrant, and each plays it from every seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Seating {
    /// The circle's order changes from seed to seed, so every entrant meets every neighbour equally
    /// often: exactly so in any 2, 6, 24 or 120 seeds in a row, for three to six entrants. More
    /// than six are shuffled.
    #[default]
    Balanced,
    /// The circle keeps its order, as it did in the first release. That is unfair in SCOUT, where it
    /// is hard to follow a strong player.
    Rotating,
}

/// Who plays, and how they are seated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Lineup {
    pub(super) names: Vec<String>,
    pub(super) field: Option<String>,
    pub(super) seating: Seating,
}

impl Lineup {
    /// This lineup without what makes no difference at a table of `seats`, so that tallies of the
    /// same games merge.
    pub(super) fn fitted(mut self, seats: usize) -> Result<Self, ArenaError> {
        let entrants = self.names.len();
        let fewest = if self.field.is_some() { 1 } else { seats };
        if !(fewest..=MOST_ENTRANTS).contains(&entrants) {
            return Err(ArenaError::Entrants { entrants, seats });
        }
        self.field.take_if(|_| seats == 1);
        if seats == 1 || entrants <= 2 || self.field.is_some() {
            self.seating = Seating::Rotating;
        }
        Ok(self)
    }

    /// For each game of `seed`, the entrant in each seat. The field comes after the last entrant.
    pub(super) fn tables(&self, seed: u64, seats: usize) -> Vec<Vec<usize>> {
        let entrants = self.names.len();
        if self.field.is_some() {
            let alone = |game: usize| {
                (0..seats)
                    .map(|seat| if seat == game % seats { game / seats } else { entrants })
                    .collect()
            };
            return (0..entrants * seats).map(alone).collect();
        }
        let circle = self.circle(seed);
        (0..entrants)
            .map(|first| circle.iter().copied().cycle().skip(first).take(seats).collect())
            .collect()
    }

    fn circle(&self, seed: u64) -> Vec<usize> {
        let mut circle: Vec<usize> = (0..self.names.len()).collect();
        match self.seating {
            Seating::Rotating => {}
            Seating::Balanced if circle.len() > MOST_IN_TURN => {
                shuffle(&mut Chance::new(seed).deal(SHUFFLED_ORDER), &mut circle);
            }
            Seating::Balanced => {
                // The first entrant stays put, and the order's number picks each next one.
                let mut orders: u64 = (1..circle.len() as u64).product();
                let number = seed % orders * STRIDE;
                for place in 1..circle.len() {
                    let choices = (circle.len() - place) as u64;
                    orders /= choices;
                    circle[place..=place + (number / orders % choices) as usize].rotate_right(1);
                }
            }
        }
        circle
    }
}
