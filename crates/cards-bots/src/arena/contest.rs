//! An arena's entrants, and the games that they play.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use cards_core::{Game, Player};

use super::referee::{self, Forfeit};
use super::seating::{Lineup, Seating};
use super::tally::Tally;
use crate::Agent;
use crate::agent::{Maker, maker};

/// A whole win, in parts that up to eight winners can share exactly.
pub(super) const WIN: i64 = 840;
pub(super) const MOST_ENTRANTS: usize = 64;

/// Why an arena can't play, or two tallies can't merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The entrants don't fit the game.
    #[error(
        "there are {entrants} entrants for {seats} seats: it takes one a seat, or one and a field, and at most {MOST_ENTRANTS}"
    )]
    Entrants {
        /// How many entrants there are.
        entrants: usize,
        /// How many seats the game has.
        seats: usize,
    },
    /// The tallies are of different rules, entrants or fields.
    #[error("the tallies are of different rules or entrants")]
    Mismatch,
    /// A seed would be counted twice.
    #[error("both tallies have played seed {0}")]
    Overlap(u64),
    /// The sums, or the separate ranges of seeds, are more than a tally holds.
    #[error("the merged tally would be too large")]
    TooLarge,
    /// One tally's [`Seating`] is balanced, and the other's is rotating.
    #[error(
        "the tallies differ in seating: in one the seats only rotated, so each entrant kept its neighbours, and in the other it met them all"
    )]
    Seating,
}

/// Entrants and the rules that they play by. It can be shared among threads.
pub struct Arena<'a, G: Game> {
    rules: G::Rules,
    lineup: Lineup,
    makers: Vec<Maker<'a, G>>,
    field: Option<Maker<'a, G>>,
}

impl<'a, G: Game> Arena<'a, G> {
    /// An arena with no entrants yet.
    pub const fn new(rules: G::Rules) -> Self {
        let lineup = Lineup { names: Vec::new(), field: None, seating: Seating::Balanced };
        Self { rules, lineup, makers: Vec::new(), field: None }
    }

    /// Adds an entrant. `make` is called for every game with a seed for the agent's own use, which
    /// follows from the game's seed and the seat.
    #[must_use]
    pub fn with_entrant<A: Agent<G> + 'a>(
        mut self,
        name: impl Into<String>,
        make: impl Fn(u64) -> A + Send + Sync + 'a,
    ) -> Self {
        self.lineup.names.push(name.into());
        self.makers.push(maker(make));
        self
    }

    /// Seats each entrant alone among copies of one opponent, on the same seeds and seats. The
    /// entrants never meet, so their differences are down to their own play. A solo game has no use
    /// for a field, and passes it over.
    ///
    /// ```
    /// use cards_bots::{Random, arena::Arena, scout::Heuristic};
    /// use scout::{Rules, Scout};
    ///
    /// let arena = Arena::<Scout>::new(Rules::new(3)?.with_rounds(1)?)
    ///     .with_entrant("new", |_| Heuristic::default())
    ///     .with_entrant("old", Random::new)
    ///     .with_field("random", Random::new);
    /// assert!(arena.play(0..20)?.report().differences[0].win_rate.low > 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_field<A: Agent<G> + 'a>(
        mut self,
        name: impl Into<String>,
        make: impl Fn(u64) -> A + Send + Sync + 'a,
    ) -> Self {
        (self.lineup.field, self.field) = (Some(name.into()), Some(maker(make)));
        self
    }

    /// Seats the entrants another way, such as to add to a tally of the first release.
    #[must_use]
    pub fn with_seating(mut self, seating: Seating) -> Self {
        self.lineup.seating = seating;
        self
    }

    /// Plays `seeds`. However they are split up, the merged tallies are the same.
    ///
    /// # Errors
    /// If the entrants don't fit the game.
    pub fn play(&self, seeds: Range<u64>) -> Result<Tally<G>, ArenaError> {
        let mut tally = Tally::new(self.rules.clone(), self.lineup.clone())?;
        let (entrants, seats) = (self.makers.len(), tally.seats());
        let makers: Vec<&Maker<'a, G>> = self.makers.iter().chain(&self.field).collect();
        for seed in seeds.clone() {
            // The field's results come last, and are not kept.
            let (mut wins, mut scores) = (vec![0; makers.len()], vec![0; makers.len()]);
            for table in tally.lineup.tables(seed, seats) {
                let make = |seat: Player, seed: u64| makers[table[seat.index()]](seed);
                let (game, forfeits) = referee::play(self.rules.clone(), seed, make);
                let Some(outcome) = game.outcome() else { continue };
                for ((seat, &entrant), &score) in
                    Player::all(seats).zip(&table).zip(outcome.scores())
                {
                    scores[entrant] += i64::from(score);
                    if outcome.is_winner(seat)
                        && forfeits.iter().all(|known| known.entrant != seat.index())
                    {
                        wins[entrant] += WIN / outcome.winners().count() as i64;
                    }
                }
                for forfeit in forfeits {
                    tally.add_forfeit(Forfeit { entrant: table[forfeit.entrant], ..forfeit });
                }
            }
            tally.wins.add(&wins[..entrants]);
            tally.scores.add(&scores[..entrants]);
        }
        tally.seeds.extend(Some(seeds).filter(|seeds| !seeds.is_empty()));
        Ok(tally)
    }
}

impl<G: Game> fmt::Debug for Arena<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("rules", &self.rules).field("lineup", &self.lineup).finish()
    }
}

/// Cuts `seeds` into so many `parts` of nearly equal length, for [threads](super#threads) or machines.
///
/// ```
/// assert!(cards_bots::arena::split(10..20, 3).eq([10..13, 13..16, 16..20]));
/// ```
pub fn split(seeds: Range<u64>, parts: usize) -> impl Iterator<Item = Range<u64>> + Clone {
    let (parts, len) = (parts.max(1) as u128, u128::from(seeds.end.saturating_sub(seeds.start)));
    let start = move |part: u128| seeds.start + (len * part / parts) as u64;
    (0..parts).map(move |part| start(part)..start(part + 1))
}
