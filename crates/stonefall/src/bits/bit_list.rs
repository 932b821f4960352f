//! The set bits of a small mask, as a list.

/// The positions of a mask's set bits, lowest first.
///
/// Every mask's list is worked out at compile time. Reading its length or an item then takes one
/// shift, where counting bits would take a loop.
#[derive(Clone, Copy)]
pub(crate) struct BitList(
    /// Two bits for each item, from the low end. The top two bits are the length.
    u8,
);

const ITEM_BITS: u8 = 2;
const ITEM_MASK: u8 = (1 << ITEM_BITS) - 1;
const LEN_SHIFT: u8 = u8::BITS as u8 - ITEM_BITS;

const MASK_COUNT: usize = 1 << BitList::BITS;

/// The list of each mask.
const LISTS: [BitList; MASK_COUNT] = {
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
    /// How many bits a mask has.
    pub(crate) const BITS: usize = 3;
    pub(crate) const EMPTY: Self = Self(0);

    /// The list of the positions at which `bits` is true.
    #[inline]
    pub(crate) fn of(bits: [bool; Self::BITS]) -> Self {
        let mask = usize::from(bits[0]) | usize::from(bits[1]) << 1 | usize::from(bits[2]) << 2;
        LISTS[mask]
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        self.0 >> LEN_SHIFT
    }

    /// The item at `index`, which must be below the length.
    #[inline]
    pub(crate) const fn get(self, index: u8) -> u8 {
        (self.0 >> (ITEM_BITS * index)) & ITEM_MASK
    }

    /// This list with `item` in front.
    const fn with_first(self, item: u32) -> Self {
        let len = self.len() + 1;
        // This shift also pushes the old length out at the top.
        let later_items = self.0 << ITEM_BITS;
        Self(len << LEN_SHIFT | later_items | item as u8)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn a_bit_list_is_a_vec_of_the_set_bits() {
        for mask in 0..MASK_COUNT {
            let is_set = |bit: u8| mask >> bit & 1 == 1;
            let expected: Vec<u8> = (0..3).filter(|&bit| is_set(bit)).collect();
            let list = BitList::of([is_set(0), is_set(1), is_set(2)]);
            let items: Vec<u8> = (0..list.len()).map(|index| list.get(index)).collect();
            assert_eq!(items, expected);
        }
    }
}
