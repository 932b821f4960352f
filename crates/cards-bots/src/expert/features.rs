//! The network's input: a sparse vector of features, laid out in named groups.

use alloc::vec::Vec;
use core::ops::Range;

use super::network::Feature;

/// A sparse feature vector. An input without an entry is 0, and entries for one input add up.
///
/// Training sums the entries in floating point, so trained weights depend on their order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Features(Vec<Feature>);

impl Features {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    #[inline]
    pub(crate) fn entries(&self) -> &[Feature] {
        &self.0
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds `amount` to one slot of a group. A `slot` past the group's end means its last slot.
    #[inline]
    pub(crate) fn add(&mut self, group: Group, slot: impl Into<usize>, amount: impl Into<i16>) {
        let index = group.start + slot.into().min(group.len - 1);
        self.0.push(Feature { index: index as u16, amount: amount.into() });
    }

    /// Adds 1 to one slot of a group, as in a one-hot encoding.
    #[inline]
    pub(crate) fn one_hot(&mut self, group: Group, slot: impl Into<usize>) {
        self.add(group, slot, 1_i16);
    }

    /// Adds a number or a flag to a group of one slot. A 0 gets no entry.
    #[inline]
    pub(crate) fn scalar(&mut self, group: Group, amount: impl Into<i16>) {
        let amount = amount.into();
        if amount != 0 {
            self.add(group, 0_usize, amount);
        }
    }

    /// Adds one amount to each slot of a group, in order. A 0 gets no entry.
    #[inline]
    pub(crate) fn vector(&mut self, group: Group, amounts: &[i16]) {
        for (slot, &amount) in amounts.iter().enumerate() {
            if amount != 0 {
                self.add(group, slot, amount);
            }
        }
    }

    /// A 64-bit hash of the entries that doesn't depend on their order.
    #[inline]
    pub(crate) fn unordered_hash(&self) -> u64 {
        /// 2^64 divided by the golden ratio, as in Fibonacci hashing.
        const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
        let mut sum: u64 = 0;
        for feature in &self.0 {
            let packed = u64::from(feature.index) << 16 | u64::from(feature.amount as u16);
            let mixed = packed.wrapping_mul(MULTIPLIER);
            sum = sum.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(mixed | 1));
        }
        sum
    }
}

/// Neighbouring network inputs, called slots, that together encode one feature.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    start: usize,
    len: usize,
}

impl Group {
    /// The first group of a layout, with `len` slots.
    pub(crate) const fn first(len: usize) -> Self {
        Self { start: 0, len }
    }

    /// The group of `len` slots that comes after this one.
    pub(crate) const fn then(self, len: usize) -> Self {
        Self { start: self.end(), len }
    }

    /// One group that spans this one, `last`, and all those between them.
    pub(crate) const fn through(self, last: Self) -> Self {
        Self { start: self.start, len: last.end() - self.start }
    }

    /// The index of the first input after this group.
    pub(crate) const fn end(self) -> usize {
        self.start + self.len
    }

    pub(crate) const fn indices(self) -> Range<usize> {
        self.start..self.end()
    }
}
