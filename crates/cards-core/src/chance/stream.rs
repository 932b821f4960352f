//! ChaCha8, one block at a time.
//!
//! `rand_chacha` gives the same bytes, and a test holds us to them. It always makes four blocks,
//! though, where a deal needs one.

use core::convert::Infallible;

use rand::TryRng;

/// "expand 32-byte k"
const CONSTANTS: [u32; 4] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];

/// The random words of one deal or chance event, from a [`Chance`](super::Chance).
///
/// It is a [`rand::Rng`]. Each call uses up whole 64-bit words.
#[derive(Clone, Debug)]
pub struct Stream {
    key: [u32; 4],
    block: [u64; 8],
    words_used: u64,
}

impl Stream {
    #[inline]
    pub(super) fn new(seed: u64, number: u32, kind: u32) -> Self {
        let key = [seed as u32, (seed >> 32) as u32, number, kind];
        Self { key, block: [0; 8], words_used: 0 }
    }

    #[inline]
    fn word(&mut self) -> u64 {
        let place = (self.words_used % 8) as usize;
        if place == 0 {
            self.block = block(self.key, self.words_used / 8);
        }
        self.words_used = self.words_used.wrapping_add(1);
        self.block[place]
    }
}

fn block(key: [u32; 4], counter: u64) -> [u64; 8] {
    let mut input = [0; 16];
    input[..4].copy_from_slice(&CONSTANTS);
    input[4..8].copy_from_slice(&key);
    input[12..14].copy_from_slice(&[counter as u32, (counter >> 32) as u32]);
    let mut state = input;
    for _ in 0..4 {
        quarter_round(&mut state, [0, 4, 8, 12]);
        quarter_round(&mut state, [1, 5, 9, 13]);
        quarter_round(&mut state, [2, 6, 10, 14]);
        quarter_round(&mut state, [3, 7, 11, 15]);
        quarter_round(&mut state, [0, 5, 10, 15]);
        quarter_round(&mut state, [1, 6, 11, 12]);
        quarter_round(&mut state, [2, 7, 8, 13]);
        quarter_round(&mut state, [3, 4, 9, 14]);
    }
    let output = |i: usize| u64::from(state[i].wrapping_add(input[i]));
    core::array::from_fn(|i| output(2 * i) | output(2 * i + 1) << 32)
}

#[inline(always)]
fn quarter_round(state: &mut [u32; 16], [a, b, c, d]: [usize; 4]) {
    let mut mix = |sum: usize, term: usize, target: usize, turn: u32| {
        state[sum] = state[sum].wrapping_add(state[term]);
        state[target] = (state[target] ^ state[sum]).rotate_left(turn);
    };
    mix(a, b, d, 16);
    mix(c, d, b, 12);
    mix(a, b, d, 8);
    mix(c, d, b, 7);
}

impl TryRng for Stream {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.word() as u32)
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.word())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for chunk in bytes.chunks_mut(8) {
            chunk.copy_from_slice(&self.word().to_le_bytes()[..chunk.len()]);
        }
        Ok(())
    }
}
