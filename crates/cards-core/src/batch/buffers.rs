//! The flat arrays that a batch writes.

use alloc::vec;
use alloc::vec::Vec;

use super::table::Table;
use crate::{BufferError, Encode};

/// The arrays that a [`Batch`](super::Batch) writes. Each has one row for each game, in order.
///
/// [`Batch::buffers`](super::Batch::buffers) makes them as vectors. Slices will do as well, so a
/// batch can write straight into another library's arrays, or each thread into its part of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Buffers<F = Vec<f32>, B = Vec<bool>, S = Vec<u8>> {
    /// The [tensor](Encode::write_tensor) of the seat to move. If the step ended the game and
    /// another replaced it, it is the first tensor of that other.
    pub observations: F,
    /// The [mask](Encode::write_mask) of that seat's legal actions.
    pub masks: B,
    /// The number of the seat to move.
    pub to_move: S,
    /// Each seat's [reward](super::Reward) for the step.
    pub rewards: F,
    /// Whether the step ended the game.
    pub ended: B,
    /// The finished game's tensor, for the seat whose action ended it. A row is written only when
    /// its game ends, and keeps its values until the next game in that row ends.
    pub last_observations: F,
}

impl Buffers {
    /// Zeroed buffers for `games` games of `players` seats each.
    pub(super) fn new<G: Encode>(games: usize, players: usize) -> Self {
        Self {
            observations: vec![0.0; games * G::LAYOUT.size()],
            masks: vec![false; games * G::ACTION_COUNT],
            to_move: vec![0; games],
            rewards: vec![0.0; games * players],
            ended: vec![false; games],
            last_observations: vec![0.0; games * G::LAYOUT.size()],
        }
    }
}

impl<F: AsMut<[f32]>, B: AsMut<[bool]>, S: AsMut<[u8]>> Buffers<F, B, S> {
    /// Checks every buffer's length, and then cuts them into one row for each game.
    pub(super) fn rows<G: Encode>(
        &mut self,
        games: usize,
        players: usize,
    ) -> Result<impl Iterator<Item = Row<'_>>, BufferError> {
        let tensor_size = G::LAYOUT.size();
        let mut observations = of_length(self.observations.as_mut(), games * tensor_size)?;
        let mut masks = of_length(self.masks.as_mut(), games * G::ACTION_COUNT)?;
        let mut rewards = of_length(self.rewards.as_mut(), games * players)?;
        let mut last_observations =
            of_length(self.last_observations.as_mut(), games * tensor_size)?;
        let mut to_move = of_length(self.to_move.as_mut(), games)?;
        let mut ended = of_length(self.ended.as_mut(), games)?;
        Ok(core::iter::from_fn(move || {
            Some(Row {
                observation: observations.split_off_mut(..tensor_size)?,
                mask: masks.split_off_mut(..G::ACTION_COUNT)?,
                to_move: to_move.split_off_first_mut()?,
                rewards: rewards.split_off_mut(..players)?,
                ended: ended.split_off_first_mut()?,
                last_observation: last_observations.split_off_mut(..tensor_size)?,
            })
        }))
    }
}

fn of_length<T>(buffer: &mut [T], length: usize) -> Result<&mut [T], BufferError> {
    BufferError::check(length, buffer.len())?;
    Ok(buffer)
}

/// One game's part of the [`Buffers`].
pub(super) struct Row<'a> {
    observation: &'a mut [f32],
    mask: &'a mut [bool],
    to_move: &'a mut u8,
    pub(super) rewards: &'a mut [f32],
    pub(super) ended: &'a mut bool,
    pub(super) last_observation: &'a mut [f32],
}

impl Row<'_> {
    /// Writes the seat that observes `table`, with its mask and its tensor.
    #[inline]
    pub(super) fn observe<G: Encode>(&mut self, table: &Table<G>) -> Result<(), BufferError> {
        let player = table.observer();
        *self.to_move = player.index() as u8;
        if table.has_ended() {
            self.mask.fill(false);
        } else {
            G::write_mask(&table.game().legal_actions(), self.mask)?;
        }
        G::write_tensor(&table.game().view(player), self.observation)
    }
}
