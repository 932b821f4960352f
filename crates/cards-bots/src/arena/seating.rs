//! Who sits where. Stored tallies depend on the seating of each seed, so it must never change.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use cards_core::Chance;
use cards_core::chance::shuffle;

use super::error::{ArenaError, MAX_ENTRANTS};

/// Up to this many entrants go through all their circular orders in turn, which takes at most 120
/// seeds. More entrants are shuffled.
const MAX_ENUMERATED: usize = 6;
/// Each seed moves on by this many orders, so that even a few seeds get a good spread of them. It
/// shares no factor with 120, so every order is reached.
const ORDER_STRIDE: u64 = 77;
/// The shuffle uses the random stream that would deal this round. No game has that many.
const SHUFFLE_ROUND: u32 = u32::MAX - 2;

/// How entrants who play each other are seated.
///
/// For each seed, the entrants stand in a circle. Each in turn takes the first seat of a game, and
/// those after it in the circle fill the other seats. So a seed has one game for each entrant, and
/// every entrant plays it once from every seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Seating {
    /// The circle's order changes from seed to seed, so every entrant has every neighbour equally
    /// often. For three, four, five or six entrants, that holds exactly over any 2, 6, 24 or 120 seeds
    /// in a row. More than six are shuffled, and it holds on average.
    #[default]
    Balanced,
    /// The circle keeps its order, so every entrant has fixed neighbours. That is unfair in SCOUT,
    /// where it is a handicap to move after a strong player. Tallies stored in format 1 have this
    /// seating.
    Rotating,
}

/// Who plays, and how they are seated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Lineup {
    /// The entrants' names.
    pub(super) names: Vec<String>,
    /// The field's name, if there is a field.
    pub(super) field: Option<String>,
    pub(super) seating: Seating,
}

impl Lineup {
    /// Checks the lineup against a game's number of `seats`, and resets the settings that make no
    /// difference there. Tallies of the same games then have equal lineups, and merge.
    pub(super) fn normalised(mut self, seats: usize) -> Result<Self, ArenaError> {
        let entrants = self.names.len();
        let min_entrants = if self.field.is_some() { 1 } else { seats };
        if !(min_entrants..=MAX_ENTRANTS).contains(&entrants) {
            return Err(ArenaError::Entrants { entrants, seats });
        }
        let is_solo = seats == 1;
        if is_solo {
            self.field = None;
        }
        let neighbours_can_vary = !is_solo && entrants > 2 && self.field.is_none();
        if !neighbours_can_vary {
            self.seating = Seating::Rotating;
        }
        Ok(self)
    }

    /// For each game of `seed`, the entrant in each seat. The field has the number after the last
    /// entrant's.
    pub(super) fn tables(&self, seed: u64, seats: usize) -> Vec<Vec<usize>> {
        let entrants = self.names.len();
        if self.field.is_some() {
            return tables_in_a_field(entrants, seats);
        }
        let circle = self.circle(seed);
        let table_from =
            |first: usize| (0..seats).map(|seat| circle[(first + seat) % entrants]).collect();
        (0..entrants).map(table_from).collect()
    }

    /// The order in which the entrants stand for `seed`.
    fn circle(&self, seed: u64) -> Vec<usize> {
        let mut circle: Vec<usize> = (0..self.names.len()).collect();
        match self.seating {
            Seating::Rotating => {}
            Seating::Balanced if circle.len() > MAX_ENUMERATED => {
                shuffle(&mut Chance::new(seed).deal(SHUFFLE_ROUND), &mut circle);
            }
            // A circle has no start, so the first entrant can stay where it is.
            Seating::Balanced => permute(&mut circle[1..], seed),
        }
        circle
    }
}

/// The tables at which each entrant takes each seat, with the field in all the others.
fn tables_in_a_field(entrants: usize, seats: usize) -> Vec<Vec<usize>> {
    let field = entrants;
    let mut tables = Vec::new();
    for entrant in 0..entrants {
        for seat in 0..seats {
            let mut table = vec![field; seats];
            table[seat] = entrant;
            tables.push(table);
        }
    }
    tables
}

/// Puts `items` into the order that belongs to `seed`.
///
/// The order's number is read as a Lehmer code: each of its digits, in the factorial number system,
/// picks the next item from those that are left.
fn permute(items: &mut [usize], seed: u64) {
    let orders: u64 = (1..=items.len() as u64).product();
    let order_number = (seed % orders) * ORDER_STRIDE % orders;
    let mut place_value = orders;
    for index in 0..items.len() {
        let items_left = (items.len() - index) as u64;
        place_value /= items_left;
        let digit = (order_number / place_value % items_left) as usize;
        items[index..=index + digit].rotate_right(1);
    }
}
