//! One of an arena's games, once it has been played.

use alloc::vec::Vec;

use cards_core::{Game, Player, Record};

use super::forfeit::Forfeit;

/// A game that an arena has played. [`Arena::play_with`](super::Arena::play_with) hands over each.
#[derive(Clone, Debug)]
pub struct PlayedGame<G: Game> {
    pub(super) record: Record<G>,
    /// The entrant in each seat.
    pub(super) table: Vec<usize>,
    /// The seats that forfeited, in the order in which they did.
    pub(super) forfeits: Vec<(Player, Forfeit<G>)>,
}

impl<G: Game> PlayedGame<G> {
    /// The whole game, with the random moves that were made for a seat after its forfeit.
    pub const fn record(&self) -> &Record<G> {
        &self.record
    }

    /// The entrant in each seat, counted from 0. A field has the number after the last entrant's.
    pub fn entrants(&self) -> &[usize] {
        &self.table
    }

    /// The forfeit of the agent in `seat`, if it forfeited.
    pub fn forfeit(&self, seat: Player) -> Option<&Forfeit<G>> {
        let (_, forfeit) = self.forfeits.iter().find(|(forfeiter, _)| *forfeiter == seat)?;
        Some(forfeit)
    }

    /// Whether `seat` is credited with the win, or a share of it. After a forfeit it never is, whatever
    /// the record's outcome says.
    pub fn has_won(&self, seat: Player) -> bool {
        let outcome = self.record.game().outcome();
        outcome.is_some_and(|outcome| outcome.is_winner(seat)) && self.forfeit(seat).is_none()
    }
}
