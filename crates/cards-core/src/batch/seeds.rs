//! Which game a place deals next. This is frozen.

/// The seed of the game that `place` deals after so many `deals`, in a batch with this `seed`.
///
/// It is `mix(mix(mix(seed) + place) + deals)`, with sums that wrap, where `mix(x)` is the first output
/// of SplitMix64 from the state `x`. It will never change.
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

#[inline]
const fn mix(state: u64) -> u64 {
    const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;
    const MULTIPLIERS: [u64; 2] = [0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB];
    let bits = state.wrapping_add(GAMMA);
    let bits = (bits ^ bits >> 30).wrapping_mul(MULTIPLIERS[0]);
    let bits = (bits ^ bits >> 27).wrapping_mul(MULTIPLIERS[1]);
    bits ^ bits >> 31
}

#[test]
fn the_mix_is_splitmix64() {
    assert_eq!((mix(0), mix(1_234_567)), (0xE220_A839_7B1D_CDAF, 6_457_827_717_110_365_317));
}
