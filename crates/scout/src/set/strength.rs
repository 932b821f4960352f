//! Which set beats which.

use core::fmt;

/// How strong a [`Set`](crate::Set) is, whichever cards make it: the greater beats the lesser. Size counts
/// first, then matching over running, then the lowest number.
///
/// ```
/// use scout::Set;
///
/// let up: Set = "4/1 5/2".parse()?;
/// let down: Set = "5/3 4/9".parse()?;
/// assert_eq!(up.strength(), down.strength());
/// assert!(up.strength() < "1/2 1/3".parse::<Set>()?.strength());
/// # Ok::<(), scout::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(
    /// From the high bits down: the size, whether the set is matching, and the lowest number.
    /// Comparing two of these numbers therefore compares the sets.
    u16,
);

const SIZE_SHIFT: u32 = 8;
const MATCHING_BIT: u16 = 1 << 4;
const LOWEST_NUMBER_MASK: u16 = MATCHING_BIT - 1;

impl Strength {
    /// The strength of a set of `size` cards with these numbers at its ends.
    #[inline]
    pub(crate) const fn new(size: u8, left: u8, right: u8) -> Self {
        let lowest = if left < right { left } else { right };
        let size_bits = (size as u16) << SIZE_SHIFT;
        let matching_bit = MATCHING_BIT * (left == right) as u16;
        Self(size_bits | matching_bit | lowest as u16)
    }

    /// How many cards the set has.
    #[inline]
    pub const fn size(self) -> u8 {
        (self.0 >> SIZE_SHIFT) as u8
    }

    /// Whether all the set's cards have the same number.
    #[inline]
    pub const fn is_matching(self) -> bool {
        self.0 & MATCHING_BIT != 0
    }

    /// The set's lowest number.
    #[inline]
    pub const fn lowest(self) -> u8 {
        (self.0 & LOWEST_NUMBER_MASK) as u8
    }
}

impl fmt::Debug for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_matching() { "matching" } else { "running" };
        write!(f, "Strength({} {kind} from {})", self.size(), self.lowest())
    }
}
