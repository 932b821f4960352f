//! Seats.

use core::fmt;

/// A seat at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Player(u8);

impl Player {
    /// Seat 0: the only player of a solo game.
    pub const FIRST: Self = Self(0);

    /// A seat that no game has, and that therefore gets a spectator's view.
    pub const SPECTATOR: Self = Self(u8::MAX);

    /// The player in `seat`.
    #[inline]
    pub const fn new(seat: u8) -> Self {
        Self(seat)
    }

    /// The seat's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seats of a table of `count` players, in order.
    ///
    /// ```
    /// # use cards_core::Player;
    /// assert!(Player::all(3).map(Player::index).eq([0, 1, 2]));
    /// ```
    #[inline]
    pub fn all(count: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..u8::try_from(count).unwrap_or(u8::MAX)).map(Self)
    }

    /// The next seat round a table of `count` players.
    ///
    /// ```
    /// # use cards_core::Player;
    /// assert_eq!(Player::new(2).next(3), Player::FIRST);
    /// ```
    #[inline]
    pub const fn next(self, count: usize) -> Self {
        if self.index() + 1 < count { Self(self.0.wrapping_add(1)) } else { Self::FIRST }
    }

    /// Every seat of a table of `count` players once, in the order of play, starting with this one.
    ///
    /// ```
    /// # use cards_core::Player;
    /// assert!(Player::new(1).and_after(3).map(Player::index).eq([1, 2, 0]));
    /// ```
    #[inline]
    pub fn and_after(self, count: usize) -> impl Iterator<Item = Self> + Clone {
        core::iter::successors(Some(self), move |seat| Some(seat.next(count))).take(count)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::notation::pad(f, format_args!("seat {}", self.0))
    }
}
