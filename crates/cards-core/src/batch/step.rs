//! One step of every game. It is worked out as a draft first, so that one which fails changes nothing.

use alloc::vec::Vec;
use core::mem;

use super::buffers::Row;
use super::table::Table;
use super::{Batch, BatchError, Buffers, Deal, Refusal};
use crate::{BufferError, Encode, Outcome};

/// A game that a step has ended. It comes from [`Batch::endings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The game's row.
    pub row: usize,
    /// The seed that dealt it.
    pub seed: u64,
    /// Its winners and scores. A [forfeited](Batch::with_forfeits) game has no winners.
    pub outcome: Outcome,
}

/// A change that has not been made yet. Its lists have room for every row, and are used again.
pub(super) struct Draft<G: Encode> {
    /// Each row's table after the step's moves.
    tables: Vec<Table<G>>,
    /// The rows whose action is illegal, in order.
    refusals: Vec<(usize, Refusal<G>)>,
    /// The rows that get a new game, in order.
    pub(super) new_tables: Vec<(usize, Table<G>)>,
}

impl<G: Encode> Draft<G> {
    pub(super) fn new(tables: &[Table<G>]) -> Self {
        Self {
            tables: tables.to_vec(),
            refusals: Vec::with_capacity(tables.len()),
            new_tables: Vec::with_capacity(tables.len()),
        }
    }
}

/// Stepping.
impl<G: Encode> Batch<G> {
    /// Makes one move in each game, given by its [index](Encode::action_index), and writes the
    /// results to `out`. The action for a [waiting](Self::waiting) row is not looked at.
    ///
    /// # Errors
    /// If a length is wrong, an index is illegal in a batch without
    /// [forfeits](Self::with_forfeits), or a rival stops. Then no game has moved, and nothing is
    /// written.
    pub fn step<F, B, S>(
        &mut self,
        actions: &[usize],
        out: &mut Buffers<F, B, S>,
    ) -> Result<(), BatchError<G>>
    where
        F: AsMut<[f32]>,
        B: AsMut<[bool]>,
        S: AsMut<[u8]>,
    {
        self.check_action_count(actions)?;
        let out_rows = out.rows::<G>(self.tables.len(), self.settings.players)?;
        // Every action is checked before any rival thinks, which may take long.
        self.draft_actions(actions)?;
        self.draft_answers_and_deals()?;
        Ok(self.commit(out_rows)?)
    }

    /// The games that the last step ended, in the order of their rows.
    ///
    /// ```
    /// use cards_core::batch::Batch;
    /// use scoundrel::{Rules, Scoundrel};
    ///
    /// let mut batch = Batch::<Scoundrel>::new(Rules::default(), 1, 1)?;
    /// let seed = batch.seeds().next().unwrap();
    /// let mut out = batch.buffers();
    /// while batch.endings().is_empty() {
    ///     let first_legal = out.masks.iter().position(|&is_legal| is_legal).unwrap();
    ///     batch.step(&[first_legal], &mut out)?;
    /// }
    /// assert_eq!(batch.endings()[0].seed, seed);
    /// assert_eq!(batch.endings()[0].outcome.winners().count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn endings(&self) -> &[Ending] {
        &self.endings
    }

    /// The games that were [forfeited](Self::with_forfeits) in the last step: each one's row,
    /// and why its action was illegal.
    pub fn refusals(&self) -> impl Iterator<Item = (usize, &Refusal<G>)> {
        self.refusals.iter().map(|(row, refusal)| (*row, refusal))
    }

    fn draft_actions(&mut self, actions: &[usize]) -> Result<(), BatchError<G>> {
        self.draft.refusals.clear();
        for (row, table) in self.draft.tables.iter_mut().enumerate() {
            table.copy_from(&self.tables[row]);
            let Err(refusal) = make_action(table, actions[row]) else { continue };
            if !self.settings.allows_forfeits {
                return Err(BatchError::Refused { game: row, refusal });
            }
            self.draft.refusals.push((row, refusal));
        }
        Ok(())
    }

    fn draft_answers_and_deals(&mut self) -> Result<(), BatchError<G>> {
        self.draft.new_tables.clear();
        for (row, table) in self.draft.tables.iter_mut().enumerate() {
            self.settings.let_rivals_move(table)?;
            if table.has_ended() && self.settings.autoresets {
                let mut new_table = self.settings.new_table(row, table.seeds_used, Deal::Next);
                self.settings.let_rivals_move(&mut new_table)?;
                self.draft.new_tables.push((row, new_table));
            }
        }
        Ok(())
    }

    /// Makes the draft the batch's state, and writes what has happened.
    fn commit<'a>(&mut self, out_rows: impl Iterator<Item = Row<'a>>) -> Result<(), BufferError> {
        mem::swap(&mut self.tables, &mut self.draft.tables);
        mem::swap(&mut self.refusals, &mut self.draft.refusals);
        self.endings.clear();

        let old_tables = &self.draft.tables;
        let mut new_tables = self.draft.new_tables.drain(..).peekable();
        for (row, mut out) in out_rows.enumerate() {
            let before = &old_tables[row];
            let table = &mut self.tables[row];
            *out.ended = table.has_ended() && !before.has_ended();
            let new_outcome = if *out.ended { table.outcome() } else { None };
            self.settings.reward.write(before, table, new_outcome, out.rewards);
            if let Some(outcome) = new_outcome {
                self.endings.push(Ending { row, seed: table.seed, outcome });
                G::write_tensor(&table.game().view(table.observer()), out.last_observation)?;
            }
            if let Some((_, new_table)) = new_tables.next_if(|(new_row, _)| *new_row == row) {
                *table = new_table;
            }
            out.observe(table)?;
        }
        Ok(())
    }
}

/// Makes the action at `index`, unless the game has ended already. An illegal one ends it.
#[inline]
fn make_action<G: Encode>(table: &mut Table<G>, index: usize) -> Result<(), Refusal<G>> {
    if table.has_ended() {
        return Ok(());
    }
    let mover = table.observer();
    table.recent_rival_moves = 0;
    let result = match G::action_at(index) {
        Some(action) => {
            table.apply(action).map_err(|reason| Refusal::Illegal { index, action, reason })
        }
        None => Err(Refusal::NoSuchIndex(index)),
    };
    if result.is_err() || table.game().is_over() {
        table.ended_by = Some(mover);
    }
    result
}
