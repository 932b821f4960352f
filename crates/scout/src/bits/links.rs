//! Where a row's neighbouring numbers match, rise or fall.

use super::numbers::Numbers;
use super::places::Places;

/// How a stretch of numbers goes on from left to right.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Matching,
    Rising,
    Falling,
}

impl Step {
    pub(crate) const ALL: [Self; 3] = [Self::Matching, Self::Rising, Self::Falling];

    /// The number that lies `offset` places to the right of `number` in a stretch with this step.
    /// It wraps below 0.
    #[inline]
    pub(crate) const fn number_at(self, number: u8, offset: i8) -> u8 {
        let difference = match self {
            Self::Matching => 0,
            Self::Rising => 1,
            Self::Falling => -1,
        };
        number.wrapping_add_signed(difference * offset)
    }
}

/// For each [`Step`], the positions at which a stretch of some fixed length starts.
///
/// A row's own links are its stretches of length two: each position is linked to its right
/// neighbour. Longer stretches are chains of those.
#[derive(Clone, Copy)]
pub(crate) struct Links {
    pub(crate) matching: Places,
    pub(crate) rising: Places,
    pub(crate) falling: Places,
}

impl Links {
    pub(crate) const NONE: Self = Self::for_every_step(Places::NONE);

    /// The stretches of length two in a row that has `numbers` at `positions`.
    #[inline]
    pub(crate) fn new(numbers: Numbers, positions: Places) -> Self {
        let neighbours = numbers.right_neighbours();
        let plus_one = numbers.plus_one();
        let has_neighbour = positions.towards_start(1);
        Self {
            matching: numbers.same_as(neighbours) & has_neighbour,
            rising: plus_one.same_as(neighbours) & has_neighbour,
            falling: numbers.same_as(plus_one.right_neighbours()) & has_neighbour,
        }
    }

    /// The same `starts` for each step, as the stretches of length one have.
    #[inline]
    pub(crate) const fn for_every_step(starts: Places) -> Self {
        Self { matching: starts, rising: starts, falling: starts }
    }

    /// Where the stretches with this `step` start.
    #[inline]
    pub(crate) const fn of(self, step: Step) -> Places {
        match step {
            Step::Matching => self.matching,
            Step::Rising => self.rising,
            Step::Falling => self.falling,
        }
    }

    /// Where a stretch with any step starts.
    #[inline]
    pub(crate) fn any(self) -> Places {
        self.matching | self.rising | self.falling
    }

    /// The stretches that are one longer than `stretches`, in the row whose own links these are.
    #[inline]
    pub(crate) fn lengthen(self, stretches: Self) -> Self {
        Self {
            matching: self.matching & stretches.matching.towards_start(1),
            rising: self.rising & stretches.rising.towards_start(1),
            falling: self.falling & stretches.falling.towards_start(1),
        }
    }

    /// Where the stretches of `length` start, in the row whose own links these are. `length` must
    /// be at least 2.
    #[inline]
    pub(crate) fn starts(self, length: u8) -> Places {
        let mut stretches = self;
        for _ in 2..length {
            stretches = self.lengthen(stretches);
        }
        stretches.any()
    }
}
