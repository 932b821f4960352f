//! The set bits of a small mask, as a list.

/// The positions of a mask's set bits, lowest first.
///
/// Every mask's list is worked out at compile time. Reading its length or an item then takes one
/// shift, where counting bits would take a loop.
#[derive(Clone, Copy)]
pub(crate) struct BitList(
    /// Four bits for each item, from the low end. The top four bits are the length.
    u64,
);

const ITEM_BITS: usize = 4;
const ITEM_MASK: usize = (1 << ITEM_BITS) - 1;
const LEN_SHIFT: usize = u64::BITS as usize - ITEM_BITS;

const MASK_COUNT: usize = 1 << BitList::BITS;

/// The list of each mask.
static LISTS: [BitList; MASK_COUNT] = {
    let mut lists = [BitList::EMPTY; MASK_COUNT];
    let mut mask = 1;
    while mask < MASK_COUNT {
        let without_lowest_bit = mask & (mask - 1);
        lists[mask] = lists[without_lowest_bit].with_first(mask.trailing_zeros());
        mask += 1;
    }
    lists
};

impl BitList {
    /// How many bits a mask has. Higher bits are ignored.
    pub(crate) const BITS: usize = 10;
    const EMPTY: Self = Self(0);

    /// The list of the set bits of `mask`.
    #[inline]
    pub(crate) fn of(mask: usize) -> Self {
        // The remainder spares a bounds check.
        LISTS[mask % MASK_COUNT]
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        (self.0 >> LEN_SHIFT) as usize
    }

    #[inline]
    pub(crate) fn get(self, index: usize) -> Option<usize> {
        if index >= self.len() {
            return None;
        }
        Some((self.0 >> (ITEM_BITS * index)) as usize & ITEM_MASK)
    }

    /// This list with `item` in front.
    const fn with_first(self, item: u32) -> Self {
        let len = self.len() as u64 + 1;
        // This shift also pushes the old length out at the top.
        let later_items = self.0 << ITEM_BITS;
        Self(len << LEN_SHIFT | later_items | item as u64)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn a_bit_list_is_a_vec_of_the_set_bits() {
        for mask in 0..MASK_COUNT {
            let expected: Vec<usize> =
                (0..BitList::BITS).filter(|bit| mask >> bit & 1 == 1).collect();
            let list = BitList::of(mask);
            assert_eq!(list.len(), expected.len());
            for index in 0..2 * BitList::BITS {
                assert_eq!(list.get(index), expected.get(index).copied());
            }
        }
    }
}
