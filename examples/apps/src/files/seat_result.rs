//! What the arena writes beside a game's record.

use serde::{Deserialize, Serialize};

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
