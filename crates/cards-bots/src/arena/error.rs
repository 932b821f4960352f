//! What an arena or a tally refuses.

/// The most entrants that an arena takes.
pub(super) const MAX_ENTRANTS: usize = 64;

/// Why an arena can't play, or two tallies can't merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// There are too few entrants to fill the seats, or too many.
    #[error(
        "there are {entrants} entrants for {seats} seats: it takes one a seat, or one and a field, and at most {MAX_ENTRANTS}"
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
    /// Both tallies have played this seed, so it would be counted twice.
    #[error("both tallies have played seed {0}")]
    Overlap(u64),
    /// A sum would overflow, or there would be more than 65,536 separate ranges of seeds.
    #[error("the merged tally would be too large")]
    TooLarge,
    /// One tally's seating is balanced, and the other's is rotating.
    #[error(
        "the tallies differ in seating: in one the seats only rotated, so each entrant kept its neighbours, and in the other it met them all"
    )]
    Seating,
}
