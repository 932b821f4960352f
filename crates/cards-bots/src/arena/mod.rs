//! Measuring agents against each other, fairly and repeatably.
//!
//! In a solo game every entrant plays every seed. At a table there is one entrant a seat, and each
//! seed is played once for every rotation of the seats, so all of them hold the same cards. Each
//! keeps its neighbours, which matters in SCOUT: it is hard to follow a strong player. A seed is the
//! unit of every interval, since its games are not independent.
//!
//! ```
//! use cards_bots::arena::Arena;
//! use cards_bots::{Random, scoundrel::Heuristic};
//! use scoundrel::{Rules, Scoundrel};
//!
//! let arena = Arena::<Scoundrel>::new(Rules::default())
//!     .with_entrant("heuristic", |_| Heuristic::default())
//!     .with_entrant("random", Random::new);
//! let mut tally = arena.play(0..20)?;
//! tally.merge(&arena.play(20..50)?)?;
//! assert_eq!(tally, arena.play(0..50)?);
//! assert!(tally.report().differences[0].score.low > 0.0);
//! # Ok::<(), cards_bots::arena::ArenaError>(())
//! ```

mod moments;
mod report;
#[cfg(feature = "serde")]
mod stored;
mod tally;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use cards_core::rand::Rng;
use cards_core::{ActionList, Chance, Game, Player, Record};

pub use report::{Difference, Interval, Report, Standing};
pub use tally::{Forfeit, Tally};

use crate::Agent;
use cards_core::generator;

/// A whole win, in parts that up to eight winners can share exactly.
const WIN: i64 = 840;
const MOST_ENTRANTS: usize = 64;

/// Why an arena can't play, or two tallies can't merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The entrants don't fit the game.
    #[error(
        "there are {entrants} entrants for {seats} seats: a table takes one a seat, and a solo game 1 to {MOST_ENTRANTS}"
    )]
    Entrants {
        /// How many entrants there are.
        entrants: usize,
        /// How many seats the game has.
        seats: usize,
    },
    /// The tallies are of different rules or entrants.
    #[error("the tallies are of different rules or entrants")]
    Mismatch,
    /// A seed would be counted twice.
    #[error("both tallies have played seed {0}")]
    Overlap(u64),
    /// The sums, or the separate ranges of seeds, are more than a tally holds.
    #[error("the merged tally would be too large")]
    TooLarge,
}

type Maker<'a, G> = Box<dyn Fn(u64) -> Box<dyn Agent<G> + 'a> + Send + Sync + 'a>;

/// Entrants and the rules that they play by. It can be shared among threads.
pub struct Arena<'a, G: Game> {
    rules: G::Rules,
    names: Vec<String>,
    makers: Vec<Maker<'a, G>>,
}

impl<'a, G: Game> Arena<'a, G> {
    /// An arena with no entrants yet.
    pub const fn new(rules: G::Rules) -> Self {
        Self { rules, names: Vec::new(), makers: Vec::new() }
    }

    /// Adds an entrant. `make` is called for every game with a seed for the agent's own use, which
    /// follows from the game's seed and the seat.
    #[must_use]
    pub fn with_entrant<A: Agent<G> + 'a>(
        mut self,
        name: impl Into<String>,
        make: impl Fn(u64) -> A + Send + Sync + 'a,
    ) -> Self {
        self.names.push(name.into());
        self.makers.push(Box::new(move |seed| Box::new(make(seed))));
        self
    }

    /// Plays `seeds`. However they are split up, the merged tallies are the same.
    ///
    /// # Errors
    /// If the entrants don't fit the game.
    pub fn play(&self, seeds: Range<u64>) -> Result<Tally<G>, ArenaError> {
        let mut tally = Tally::new(self.rules.clone(), self.names.clone())?;
        let entrants = self.makers.len();
        for seed in seeds.clone() {
            let (mut wins, mut scores) = (vec![0; entrants], vec![0; entrants]);
            for rotation in 0..entrants {
                let entrant = |seat: Player| (seat.index() + rotation) % entrants;
                let (game, forfeited) = self.play_game(seed, entrant, &mut tally);
                let Some(outcome) = game.outcome() else { continue };
                for (seat, &score) in Player::all(game.player_count()).zip(outcome.scores()) {
                    scores[entrant(seat)] += i64::from(score);
                    if outcome.is_winner(seat) && !forfeited.contains(&seat) {
                        wins[entrant(seat)] += WIN / outcome.winners().count() as i64;
                    }
                }
            }
            tally.wins.add(&wins);
            tally.scores.add(&scores);
        }
        tally.seeds.extend(Some(seeds).filter(|seeds| !seeds.is_empty()));
        Ok(tally)
    }

    /// Returns the finished game, and the seats that forfeited it.
    fn play_game(
        &self,
        seed: u64,
        entrant: impl Fn(Player) -> usize,
        tally: &mut Tally<G>,
    ) -> (G, Vec<Player>) {
        let mut record = Record::<G>::new(self.rules.clone(), seed);
        // Handed the game's own seed, an agent could deal itself the hidden cards.
        let mut agent_seeds = Chance::new(seed).deal(u32::MAX - 1);
        let seats = Player::all(record.game().player_count());
        let mut agents: Vec<_> =
            seats.map(|seat| self.makers[entrant(seat)](agent_seeds.next_u64())).collect();
        let (mut forfeited, mut stand_in) = (Vec::new(), generator(seed));
        while let Some(seat) = record.game().current_player() {
            let action = if forfeited.contains(&seat) {
                let Some(action) = record.game().legal_actions().choose(&mut stand_in) else {
                    break;
                };
                action
            } else {
                agents[seat.index()].act(&record.game().view(seat))
            };
            match record.apply(action) {
                Ok(effect) => agents.iter_mut().for_each(|agent| agent.observe(effect)),
                Err(_) if forfeited.contains(&seat) => break,
                Err(_) => {
                    forfeited.push(seat);
                    tally.add_forfeit(Forfeit {
                        entrant: entrant(seat),
                        record: record.clone(),
                        action,
                    });
                }
            }
        }
        (record.game().clone(), forfeited)
    }
}

impl<G: Game> fmt::Debug for Arena<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("rules", &self.rules).field("entrants", &self.names).finish()
    }
}
