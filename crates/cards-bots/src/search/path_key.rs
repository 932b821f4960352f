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
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        /// 2^64 divided by the golden ratio.
        const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;
        for chunk in bytes.chunks(size_of::<u64>()) {
            let mut word = [0; size_of::<u64>()];
            word[..chunk.len()].copy_from_slice(chunk);
            // Adding 1 makes a zero word change a zero state.
            let mixed = (self.0 ^ u64::from_le_bytes(word)).wrapping_add(1);
            let product = u128::from(mixed) * MULTIPLIER;
            // Folding brings the product's well-mixed middle bits to both ends.
            self.0 = (product >> 64) as u64 ^ product as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
