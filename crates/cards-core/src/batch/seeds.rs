//! The seeds of a batch's deals and of its rivals' moves, and the learner's seat. They are frozen.

use crate::Player;

/// No batch has a game at this place, which keeps the rivals' seeds unrelated to those of the deals.
const UNUSED_PLACE: u64 = u64::MAX;

/// The seed of a batch's game, given the batch's `seed`, the game's `place` in the batch, and the
/// number of earlier `deals` at that place.
///
/// It is `mix(mix(mix(seed) + place) + deals)`, with sums that wrap, where `mix(x)` is the first
/// output of SplitMix64 from the state `x`. It will never change.
///
/// ```
/// use cards_core::{Game, batch::{Batch, seed_of}};
/// use scoundrel::{Rules, Scoundrel};
///
/// let batch = Batch::<Scoundrel>::at(Rules::default(), 7, 100..104).unwrap();
/// assert_eq!(batch.games().next(), Some(&Scoundrel::new(Rules::default(), seed_of(7, 100, 0))));
/// ```
#[inline]
pub const fn seed_of(seed: u64, place: u64, deals: u64) -> u64 {
    mix(mix(mix(seed).wrapping_add(place)).wrapping_add(deals))
}

/// The seed for a rival's move in the game dealt from `game_seed`, after `earlier_moves` by rivals.
#[inline]
pub(super) const fn rival_seed(game_seed: u64, earlier_moves: u64) -> u64 {
    seed_of(game_seed, UNUSED_PLACE, earlier_moves)
}

/// The learner's [random seat](super::LearnerSeat::Random) in the game dealt from `game_seed`.
#[inline]
pub(super) const fn random_seat(game_seed: u64, players: usize) -> Player {
    /// No game has this many moves, so no rival is given this number.
    const UNUSED_MOVE: u64 = u64::MAX;
    let draw = seed_of(game_seed, UNUSED_PLACE, UNUSED_MOVE);
    Player::new((draw % players as u64) as u8)
}

/// One step of SplitMix64.
#[inline]
const fn mix(state: u64) -> u64 {
    const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;
    const FIRST_MULTIPLIER: u64 = 0xBF58_476D_1CE4_E5B9;
    const SECOND_MULTIPLIER: u64 = 0x94D0_49BB_1331_11EB;
    let bits = state.wrapping_add(GAMMA);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(FIRST_MULTIPLIER);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(SECOND_MULTIPLIER);
    bits ^ (bits >> 31)
}

#[test]
fn the_mix_is_splitmix64() {
    assert_eq!(mix(0), 0xE220_A839_7B1D_CDAF);
    assert_eq!(mix(1_234_567), 6_457_827_717_110_365_317);
}
