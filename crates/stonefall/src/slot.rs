//! The places on a floor.

use core::fmt;

use crate::bits::BitList;

/// How many slots a floor has.
pub(crate) const FLOOR_SIZE: usize = 3;

/// One of a floor's three places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Slot(u8);

impl Slot {
    /// Slots 0, 1 and 2.
    pub const ALL: [Self; FLOOR_SIZE] = [Self(0), Self(1), Self(2)];

    /// The slot with this number, if it is below 3.
    ///
    /// ```
    /// # use stonefall::Slot;
    /// assert_eq!(Slot::new(2), Some(Slot::ALL[2]));
    /// assert_eq!(Slot::new(3), None);
    /// ```
    #[inline]
    pub const fn new(index: u8) -> Option<Self> {
        if index < FLOOR_SIZE as u8 { Some(Self(index)) } else { None }
    }

    /// The slot's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Some of the slots, in order.
#[derive(Clone, Copy)]
pub(crate) struct SlotList(BitList);

impl SlotList {
    pub(crate) const EMPTY: Self = Self(BitList::EMPTY);

    /// The slots for which `is_listed` is true.
    #[inline]
    pub(crate) fn new(is_listed: [bool; FLOOR_SIZE]) -> Self {
        Self(BitList::of(is_listed))
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        self.0.len()
    }

    /// The slot at `index`, which must be below the length.
    #[inline]
    pub(crate) const fn get(self, index: u8) -> Slot {
        Slot(self.0.get(index))
    }
}
