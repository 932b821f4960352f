//! Gumbel noise, for choosing among moves at random.

use cards_core::chance::Stream;
use cards_core::rand::Rng;

/// Draws standard Gumbel noise. Add one draw to each of several log-probabilities, and the highest
/// sum is a sample from that distribution (the Gumbel-max trick).
pub(crate) fn gumbel(rng: &mut Stream) -> f32 {
    const STEPS: u32 = 1 << 22;
    // The middle of a step is never 0 or 1, where the logarithms would be infinite.
    let uniform = ((rng.next_u32() % STEPS) as f32 + 0.5) / STEPS as f32;
    -libm::logf(-libm::logf(uniform))
}
