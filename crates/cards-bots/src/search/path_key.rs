//! Keys for the nodes of a search: each is a hash of the path that leads to the node.

use core::hash::{Hash, Hasher};

/// The key of the node that `step` leads to from the node `parent`. The root's key is 0. Two paths
/// share a key about once in 2^64.
pub(crate) fn key(parent: u64, step: &impl Hash) -> u64 {
    let mut hasher = PathHasher(parent);
    step.hash(&mut hasher);
    hasher.finish()
}

/// A multiplicative hash with no random seed, so that a search replays exactly.
struct PathHasher(u64);

impl Hasher for PathHasher {
    fn write(&mut self, bytes: &[u8]) {
        /// 2^64 divided by the golden ratio.
        const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
        /// The rotation brings the product's well-mixed high bits back to the bottom.
        const ROTATION: u32 = 23;
        for &byte in bytes {
            // Adding 1 makes a zero byte change a zero state.
            let mixed = self.0.rotate_left(ROTATION) ^ (u64::from(byte) + 1);
            self.0 = mixed.wrapping_mul(MULTIPLIER);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
