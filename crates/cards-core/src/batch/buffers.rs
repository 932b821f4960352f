//! Where a batch writes.

use alloc::vec;
use alloc::vec::Vec;

use crate::{BufferError, Encode, Player};

/// What a [`Batch`](super::Batch) writes: a row for each game, one after another.
///
/// [`Batch::buffers`](super::Batch::buffers) makes them as vectors. Slices will do as well, so a batch
/// can write straight into another library's arrays, or each thread into its part of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Buffers<F = Vec<f32>, B = Vec<bool>, S = Vec<u8>> {
    /// The [tensor](Encode::write_tensor) of the seat to move. After an ending it is the new game's.
    pub observations: F,
    /// That seat's [mask](Encode::write_mask).
    pub masks: B,
    /// That seat.
    pub to_move: S,
    /// What the step paid each seat.
    pub rewards: F,
    /// Whether the step ended the game.
    pub ended: B,
    /// The last tensor of the seat whose action ended the game. A row is written only when its game
    /// ends, and stays until the next one there does.
    pub last_observations: F,
}

/// One game's part of the buffers.
pub(super) struct Row<'a> {
    observation: &'a mut [f32],
    mask: &'a mut [bool],
    to_move: &'a mut u8,
    pub(super) rewards: &'a mut [f32],
    pub(super) ended: &'a mut bool,
    pub(super) last_observation: &'a mut [f32],
}

impl Buffers {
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
    pub(super) fn rows<G: Encode>(
        &mut self,
        games: usize,
        players: usize,
    ) -> Result<impl Iterator<Item = Row<'_>>, BufferError> {
        fn checked<T>(
            buffer: &mut [T],
            games: usize,
            width: usize,
        ) -> Result<&mut [T], BufferError> {
            BufferError::check(games * width, buffer.len()).map(|()| buffer)
        }
        let size = G::LAYOUT.size();
        let mut observations = checked(self.observations.as_mut(), games, size)?;
        let mut masks = checked(self.masks.as_mut(), games, G::ACTION_COUNT)?;
        let mut rewards = checked(self.rewards.as_mut(), games, players)?;
        let mut last_observations = checked(self.last_observations.as_mut(), games, size)?;
        let singles = checked(self.to_move.as_mut(), games, 1)?.iter_mut().zip(checked(
            self.ended.as_mut(),
            games,
            1,
        )?);
        Ok(singles.map_while(move |(to_move, ended)| {
            Some(Row {
                observation: observations.split_off_mut(..size)?,
                mask: masks.split_off_mut(..G::ACTION_COUNT)?,
                to_move,
                rewards: rewards.split_off_mut(..players)?,
                ended,
                last_observation: last_observations.split_off_mut(..size)?,
            })
        }))
    }
}

impl Row<'_> {
    #[inline]
    pub(super) fn observe<G: Encode>(&mut self, game: &G) -> Result<(), BufferError> {
        let player = game.current_player().unwrap_or(Player::FIRST);
        *self.to_move = player.index() as u8;
        G::write_mask(&game.legal_actions(), self.mask)?;
        G::write_tensor(&game.view(player), self.observation)
    }
}
