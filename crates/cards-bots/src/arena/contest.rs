//! An arena's entrants, and the games that they play.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use cards_core::{Game, Player};

use super::error::ArenaError;
use super::played::PlayedGame;
use super::referee;
use super::seating::{Lineup, Seating};
use super::tally::{Tally, WIN};
use crate::agent::{Agent, Maker, maker};

/// Some entrants, and the rules that they play by. Threads can share one arena.
pub struct Arena<'a, G: Game> {
    rules: G::Rules,
    lineup: Lineup,
    entrant_makers: Vec<Maker<'a, G>>,
    field_maker: Option<Maker<'a, G>>,
}

impl<'a, G: Game> Arena<'a, G> {
    /// Creates an arena with no entrants.
    pub const fn new(rules: G::Rules) -> Self {
        let lineup = Lineup { names: Vec::new(), field: None, seating: Seating::Balanced };
        Self { rules, lineup, entrant_makers: Vec::new(), field_maker: None }
    }

    /// Adds an entrant. `make` creates a fresh agent for each game. It is given a seed for the agent's
    /// own use, which is derived from the game's seed and the seat.
    #[must_use]
    pub fn with_entrant<A: Agent<G> + 'a>(
        mut self,
        name: impl Into<String>,
        make: impl Fn(u64) -> A + Send + Sync + 'a,
    ) -> Self {
        self.lineup.names.push(name.into());
        self.entrant_makers.push(maker(make));
        self
    }

    /// Sets a *field*: an opponent whose copies fill all the other seats. Each entrant then plays the
    /// same seeds and seats against it. The entrants never meet, so their differences come from their
    /// own play alone. A solo game ignores the field.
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
        self.lineup.field = Some(name.into());
        self.field_maker = Some(maker(make));
        self
    }

    /// Sets how the entrants are seated. The default is [`Seating::Balanced`]. To add seeds to a stored
    /// tally with fixed neighbours, use [`Seating::Rotating`].
    #[must_use]
    pub fn with_seating(mut self, seating: Seating) -> Self {
        self.lineup.seating = seating;
        self
    }

    /// Plays `seeds`, and returns the results. However the seeds are split up, the merged tallies are
    /// the same.
    ///
    /// # Errors
    /// If there are more than 64 entrants, or too few: it takes one for each seat, or one and a field.
    ///
    /// # Panics
    /// If an agent panics, or the function that makes one. This crate never catches a panic, so it
    /// passes through: the results of this call are lost, and nothing names the seed. Wrap the agent to
    /// turn its own panics into a [forfeit](super::Forfeit), which has the seed and the moves so far:
    ///
    /// ```
    /// use std::panic::{AssertUnwindSafe, catch_unwind};
    ///
    /// use cards_bots::{Agent, Fault, arena::Arena};
    /// use cards_core::Game;
    /// # use scoundrel::{Action, ActionList, Rules, Scoundrel, ScoundrelView, View};
    ///
    /// struct Guarded<A>(A);
    ///
    /// impl<G: Game, A: Agent<G>> Agent<G> for Guarded<A> {
    ///     fn act(&mut self, view: &G::View) -> G::Action {
    ///         self.0.act(view)
    ///     }
    ///
    ///     fn try_act(&mut self, view: &G::View) -> Result<G::Action, Fault> {
    ///         catch_unwind(AssertUnwindSafe(|| self.0.try_act(view)))
    ///             .map_err(|_| Fault::new("panicked"))?
    ///     }
    ///
    ///     fn try_observe(&mut self, effect: G::Effect) -> Result<(), Fault> {
    ///         catch_unwind(AssertUnwindSafe(|| self.0.try_observe(effect)))
    ///             .map_err(|_| Fault::new("panicked"))?
    ///     }
    ///
    ///     fn observe_end(&mut self, view: &G::View) {
    ///         // The game is over, so there is nothing left to forfeit.
    ///         let _ = catch_unwind(AssertUnwindSafe(|| self.0.observe_end(view)));
    ///     }
    /// }
    /// # struct MyBot;
    /// # impl Agent<Scoundrel> for MyBot {
    /// #     fn act(&mut self, view: &ScoundrelView) -> Action {
    /// #         assert!(view.weapon().is_none());
    /// #         view.legal_actions().get(0).unwrap()
    /// #     }
    /// # }
    ///
    /// // This bot panics once it holds a weapon.
    /// let arena = Arena::new(Rules::default()).with_entrant("mine", |_| Guarded(MyBot));
    /// let tally = arena.play(42..52)?;
    /// let forfeit = &tally.forfeits()[0];
    /// assert_eq!(forfeit.to_string(), "panicked");
    /// assert_eq!(forfeit.record.seed(), Some(42));
    /// assert_eq!(forfeit.record.actions()[0].to_string(), "equip 5D");
    /// # Ok::<(), cards_bots::arena::ArenaError>(())
    /// ```
    pub fn play(&self, seeds: Range<u64>) -> Result<Tally<G>, ArenaError> {
        self.play_with(seeds, |_| {})
    }

    /// The same as [`play`](Self::play), but calls `on_game` after each game, in the order of play.
    ///
    /// ```
    /// use cards_bots::{arena::Arena, scoundrel::Heuristic};
    /// use scoundrel::{Player, Rules, Scoundrel};
    ///
    /// let arena = Arena::<Scoundrel>::new(Rules::default()).with_entrant("", |_| Heuristic::default());
    /// let mut losses = Vec::new();
    /// arena.play_with(0..20, |game| {
    ///     if !game.has_won(Player::FIRST) {
    ///         losses.push(game.record().clone());
    ///     }
    /// })?;
    /// assert!(losses[0].game().health() <= 0);
    /// # Ok::<(), cards_bots::arena::ArenaError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    ///
    /// # Panics
    /// As for [`play`](Self::play), or if `on_game` does.
    pub fn play_with(
        &self,
        seeds: Range<u64>,
        mut on_game: impl FnMut(&PlayedGame<G>),
    ) -> Result<Tally<G>, ArenaError> {
        let mut tally = Tally::new(self.rules.clone(), self.lineup.clone())?;
        for seed in seeds.clone() {
            self.play_seed(seed, &mut tally, &mut on_game);
        }
        if !seeds.is_empty() {
            tally.seeds.push(seeds);
        }
        Ok(tally)
    }

    /// Plays all the games of `seed`, and adds each entrant's totals to `tally` as one observation.
    fn play_seed(&self, seed: u64, tally: &mut Tally<G>, on_game: &mut dyn FnMut(&PlayedGame<G>)) {
        let entrants = self.entrant_makers.len();
        let mut wins = vec![0; entrants];
        let mut scores = vec![0; entrants];
        for table in tally.lineup.tables(seed, tally.seats()) {
            let played = referee::play(self.rules.clone(), seed, table, |entrant, agent_seed| {
                self.maker_of(entrant)(agent_seed)
            });
            // Only a faulty game, which has no legal action or refuses one, is left without an outcome.
            let Some(outcome) = played.record.game().outcome() else { continue };
            for (seat, &score) in Player::all(played.table.len()).zip(outcome.scores()) {
                let entrant = played.table[seat.index()];
                let is_the_field = entrant == entrants;
                if is_the_field {
                    continue;
                }
                scores[entrant] += i64::from(score);
                if played.has_won(seat) {
                    wins[entrant] += WIN / outcome.winners().count() as i64;
                }
            }
            on_game(&played);
            for (_, forfeit) in played.forfeits {
                tally.add_forfeit(forfeit);
            }
        }
        tally.wins.add(&wins);
        tally.scores.add(&scores);
    }

    /// The maker of `entrant`. The field's number is the one after the last entrant's.
    fn maker_of(&self, entrant: usize) -> &Maker<'a, G> {
        match &self.field_maker {
            Some(field_maker) if entrant == self.entrant_makers.len() => field_maker,
            _ => &self.entrant_makers[entrant],
        }
    }
}

impl<G: Game> fmt::Debug for Arena<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("rules", &self.rules).field("lineup", &self.lineup).finish()
    }
}
