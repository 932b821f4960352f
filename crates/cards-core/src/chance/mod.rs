//! Chance: what a seed means, frozen for every release and platform.
//!
//! This page is complete enough to deal the same cards in another language. Each game's rules page
//! says which cards it shuffles, in which order they start, and on which stream.
//!
//! # Streams
//! Every deal and every later chance event has a stream of its own: the output of ChaCha with 8
//! rounds, a zero nonce and a 64-bit block counter that starts at 0. The 32-byte key is made of
//! little-endian numbers:
//!
//! | Bytes | For a deal | For a later event |
//! |---|---|---|
//! | 0-7 | the seed | the seed |
//! | 8-11 | the round, from 0 | how many such events came before, modulo 2³² |
//! | 12-15 | 0 | 1 |
//! | 16-31 | 0 | 0 |
//!
//! A *word* is the stream's next 8 bytes, read as a little-endian number. A bot's [`generator`] is
//! the stream of round 2³² - 1.
//!
//! # The shuffle
//! It is a Fisher-Yates shuffle from the front. One word serves up to ten picks, so that a whole
//! deal needs a single ChaCha block. To shuffle the first `count` places of `n` items:
//!
//! ```text
//! picks = min(count, n - 1)
//! i = 0
//! while i < picks:
//!     left  = n - i
//!     batch = min(10, left) if left <= 64, or else 1
//!     ways  = left * (left - 1) * ... * (left - batch + 1)
//!     word  = the next word for which (word * ways) mod 2^64 >= 2^64 mod ways
//!     repeat batch times, while i < picks:
//!         product = word * (n - i)                      (128 bits)
//!         swap items[i] and items[i + (product >> 64)]
//!         word = product mod 2^64
//!         i = i + 1
//! ```
//!
//! The condition on `word` is rejection sampling. It leaves each of the `ways` results with the same
//! number of words, so the shuffle is unbiased. After 32 words in a row are rejected, the next is
//! taken as it is: that keeps a stuck generator from hanging, and a sound one never gets there.
//!
//! # Keeping seeds secret
//! A small seed can be found by trying seeds until one deals the cards on the table. A server should
//! use random 64-bit seeds, and keep states and records private until the game is over.

mod shuffle;
mod stream;

pub use shuffle::{below, shuffle, shuffle_first};
pub use stream::Stream;

use self::stream::Purpose;

/// The round whose stream [`generator`] hands out. No game lasts that long.
const NO_ROUND: u32 = u32::MAX;

/// Random numbers for a bot, a sample or a playout. They have nothing to do with any deal, even
/// that of the game with the same `seed`, and are the same in every release.
///
/// ```
/// use scoundrel::{Game, Player, Rules, Scoundrel, View, generator};
///
/// let game = Scoundrel::new(Rules::default(), 7);
/// let guess = game.view(Player::FIRST).sample(&mut generator(7));
/// assert_ne!(guess.dungeon(), game.dungeon());
/// ```
#[inline]
pub fn generator(seed: u64) -> Stream {
    Chance::new(seed).deal(NO_ROUND)
}

/// All the chance in a game: its seed, and how many chance events there have been besides deals.
///
/// ```
/// use cards_core::chance::{Chance, shuffle};
///
/// let mut cards = [1, 2, 3, 4, 5];
/// shuffle(&mut Chance::new(42).deal(0), &mut cards);
/// assert_eq!(cards, [2, 4, 5, 3, 1]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Chance {
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::seed"))]
    seed: u64,
    events: u32,
}

// This implements `Deserialize` for the struct above, whose fields the macro needs repeated.
#[cfg(feature = "serde")]
crate::impl_serde! {
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    struct Chance { #[serde(with = "crate::stored::seed")] seed: u64, events: u32 }
}

impl Chance {
    /// The chance of a game that starts from `seed`.
    #[inline]
    pub const fn new(seed: u64) -> Self {
        Self { seed, events: 0 }
    }

    /// The game's seed.
    pub const fn seed(self) -> u64 {
        self.seed
    }

    /// How many times [`next_event`](Self::next_event) has been called, modulo 2³².
    pub const fn events(self) -> u32 {
        self.events
    }

    /// The stream that deals `round`. It depends on nothing that happened in the game.
    ///
    /// Whoever has this stream can work out the deal, so give a bot a [`generator`] instead.
    ///
    /// ```
    /// # use cards_core::Chance;
    /// let mut first = [1, 2, 3, 4, 5];
    /// let mut second = first;
    /// cards_core::chance::shuffle(&mut Chance::new(42).deal(0), &mut first);
    /// cards_core::chance::shuffle(&mut Chance::new(42).deal(1), &mut second);
    /// assert_ne!(first, second);
    /// ```
    #[inline]
    pub fn deal(self, round: u32) -> Stream {
        Stream::new(self.seed, round, Purpose::Deal)
    }

    /// Counts one more chance event, and returns its stream.
    ///
    /// ```
    /// # use cards_core::Chance;
    /// let mut chance = Chance::new(42);
    /// let mut discards = [1, 2, 3];
    /// cards_core::chance::shuffle(&mut chance.next_event(), &mut discards);
    /// assert_eq!(chance.events(), 1);
    /// ```
    #[inline]
    pub fn next_event(&mut self) -> Stream {
        let event = self.events;
        self.events = event.wrapping_add(1);
        Stream::new(self.seed, event, Purpose::Event)
    }
}
