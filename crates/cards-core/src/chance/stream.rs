//! ChaCha8 under the documented key.

use core::convert::Infallible;

use rand::{Rng, SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;

/// ChaCha counts in words of 32 bits, and a stream in words of 64.
const CHACHA_WORDS_PER_WORD: u128 = 2;

/// The random words of one deal or chance event, from a [`Chance`](super::Chance), or a bot's own
/// from [`generator`](super::generator).
///
/// It is a [`rand::Rng`]. Each call uses up whole 64-bit words.
#[derive(Clone, Debug)]
pub struct Stream(ChaCha8Rng);

/// What a stream is for. The number is part of the stream's key.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Deal = 0,
    Event = 1,
}

impl Stream {
    /// The stream of the deal or event with this `number`, in the game with this `seed`.
    #[inline]
    pub(super) fn new(seed: u64, number: u32, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&number.to_le_bytes());
        key[12..16].copy_from_slice(&(purpose as u32).to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// How many words have been drawn. With the seed, it is all that you need to store of a stream.
    ///
    /// ```
    /// use cards_core::{generator, rand::Rng};
    ///
    /// let mut rng = generator(7);
    /// rng.next_u64();
    /// assert_eq!(rng.position(), 1);
    /// assert_eq!(generator(7).with_position(1).next_u64(), rng.next_u64());
    /// ```
    pub fn position(&self) -> u64 {
        (self.0.get_word_pos() / CHACHA_WORDS_PER_WORD) as u64
    }

    /// This stream as it is once `words` have been drawn from its start.
    #[must_use]
    pub fn with_position(mut self, words: u64) -> Self {
        self.0.set_word_pos(u128::from(words) * CHACHA_WORDS_PER_WORD);
        self
    }
}

impl TryRng for Stream {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.next_u64() as u32)
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.next_u64())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for chunk in bytes.chunks_mut(8) {
            let word = self.0.next_u64().to_le_bytes();
            chunk.copy_from_slice(&word[..chunk.len()]);
        }
        Ok(())
    }
}
