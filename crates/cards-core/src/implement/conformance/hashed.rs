//! Comparing what values feed to a hasher.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// Every byte that `value` feeds to a hasher. Unlike a hash, it never collides.
pub(super) fn hashed_bytes(value: &impl Hash) -> Vec<u8> {
    let mut recorder = Recorder(Vec::new());
    value.hash(&mut recorder);
    recorder.0
}

struct Recorder(Vec<u8>);

impl Hasher for Recorder {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// Nothing uses the result.
    fn finish(&self) -> u64 {
        0
    }
}
