//! Putting a new game in a row.

use super::table::{Play, Table};
use super::{Batch, BatchError, Buffers, Settings, seed_of};
use crate::{Encode, Game, Record};

/// The game that [`Batch::deal`] puts in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deal<G: Game> {
    /// The row's next game, which it would have got when the current one ended.
    Next,
    /// The game that [`Game::new`] deals from this seed. The row's later games stay the same.
    Seed(u64),
    /// A game from where it stands. The row's later games stay the same.
    Record {
        /// The game.
        record: Record<G>,
        /// What counts as the seed that dealt it. The rivals' seeds and a random seat follow from it.
        seed: u64,
    },
}

impl<G: Encode> Settings<G> {
    /// The table for `deal` in `row`, which has used `seeds_used` of its seeds. No rival has moved.
    #[inline]
    pub(super) fn new_table(&self, row: usize, seeds_used: u64, deal: Deal<G>) -> Table<G> {
        match deal {
            Deal::Next => {
                let place = self.first_place.wrapping_add(row as u64);
                let seed = seed_of(self.seed, place, seeds_used);
                Table::new(self.dealt(seed), seed, seeds_used.wrapping_add(1))
            }
            Deal::Seed(seed) => Table::new(self.dealt(seed), seed, seeds_used),
            Deal::Record { record, seed } => {
                let play = match self.keeps_records {
                    true => Play::Record(record),
                    false => Play::Position(record.game().clone()),
                };
                Table::new(play, seed, seeds_used)
            }
        }
    }

    #[inline]
    fn dealt(&self, seed: u64) -> Play<G> {
        match self.keeps_records {
            true => Play::Record(Record::new(self.rules.clone(), seed)),
            false => Play::Position(G::new(self.rules.clone(), seed)),
        }
    }
}

/// Choosing the games yourself.
impl<G: Encode> Batch<G> {
    /// Replaces the game in each row for which `deal_for(row)` gives a deal, whether or not that
    /// game has ended. Any rivals then move until it is the learner's turn.
    ///
    /// It writes those rows' observations, masks and seats to move. The rest of `out`, and the
    /// [`endings`](Self::endings), still tell of the last step.
    ///
    /// ```
    /// use cards_core::batch::{Batch, Deal};
    /// use scoundrel::{Rules, Scoundrel};
    ///
    /// // Plays the games of seeds 40, 41 and 42 once each.
    /// let mut batch = Batch::<Scoundrel>::new(Rules::default(), 0, 3)?.without_autoreset();
    /// let mut out = batch.buffers();
    /// batch.deal(|row| Some(Deal::Seed(40 + row as u64)), &mut out)?;
    /// assert_eq!(batch.games().last().unwrap().room().to_string(), "5D 5C JS 9D");
    ///
    /// let mut rng = cards_core::generator(7);
    /// let mut actions = [0; 3];
    /// let mut outcomes = Vec::new();
    /// while batch.waiting().any(|is_waiting| !is_waiting) {
    ///     batch.try_choose(&mut rng, &mut actions)?;
    ///     batch.step(&actions, &mut out)?;
    ///     outcomes.extend(batch.endings().iter().map(|ending| ending.outcome));
    /// }
    /// assert_eq!(outcomes.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a buffer has the wrong length, a record has other rules than the batch or leaves the learner
    /// no move, or a rival stops. Then no game is replaced, and nothing is written.
    pub fn deal<F, B, S>(
        &mut self,
        mut deal_for: impl FnMut(usize) -> Option<Deal<G>>,
        out: &mut Buffers<F, B, S>,
    ) -> Result<(), BatchError<G>>
    where
        F: AsMut<[f32]>,
        B: AsMut<[bool]>,
        S: AsMut<[u8]>,
    {
        let out_rows = out.rows::<G>(self.tables.len(), self.settings.players)?;

        let new_tables = &mut self.draft.new_tables;
        new_tables.clear();
        for (row, old) in self.tables.iter().enumerate() {
            let Some(deal) = deal_for(row) else { continue };
            let mut table = self.settings.new_table(row, old.seeds_used, deal);
            if table.game().rules() != self.settings.rules {
                return Err(BatchError::OtherRules { row });
            }
            self.settings.let_rivals_move(&mut table)?;
            if table.game().is_over() {
                return Err(BatchError::NoMove { row });
            }
            new_tables.push((row, table));
        }

        let mut new_tables = new_tables.drain(..).peekable();
        for (row, mut out_row) in out_rows.enumerate() {
            if let Some((_, table)) = new_tables.next_if(|(new_row, _)| *new_row == row) {
                self.tables[row] = table;
                out_row.observe(&self.tables[row])?;
            }
        }
        Ok(())
    }
}
