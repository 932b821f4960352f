//! What the arena writes beside a game's record.

use cards_core::{Game, Record};
use serde::{Deserialize, Serialize};

use crate::Result;

/// Who had one seat of an arena's game, and how they did.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeatResult {
    /// The entrant's number, or `None` for the field.
    pub(crate) entrant: Option<usize>,
    /// Whether the seat won or shared the win. After a forfeit it has not.
    pub(crate) won: bool,
    pub(crate) name: String,
    pub(crate) score: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) forfeit: Option<SeatForfeit>,
}

/// When and why a seat forfeited.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeatForfeit {
    /// How many moves the game had by then. The seat's later moves are random ones.
    pub(crate) after: usize,
    pub(crate) cause: String,
}

/// Refuses `results` that can't be those of the game in `record`.
pub(super) fn check_seat_results<G: Game>(results: &[SeatResult], record: &Record<G>) -> Result {
    let seat_count = record.game().player_count();
    if results.len() != seat_count {
        return Err(format!("`seats` needs one entry a seat, which is {seat_count}").into());
    }
    let moves = record.actions().len();
    let mut forfeits = results.iter().filter_map(|result| result.forfeit.as_ref());
    if let Some(SeatForfeit { after, .. }) = forfeits.find(|forfeit| forfeit.after > moves) {
        return Err(format!("a forfeit is after move {after}, but the game has {moves}").into());
    }
    Ok(())
}
