//! The set bits of a small mask, as a list.

/// The numbers of a mask's set bits, lowest first. Its length and any item take a shift each, where
/// counting bits would take a loop.
#[derive(Clone, Copy)]
pub(crate) struct BitList(
    /// A nibble for each item from the low end, and the length in the top one.
    u64,
);

const NIBBLE: usize = 4;
const LEN_SHIFT: usize = 15 * NIBBLE;

static LISTS: [BitList; 1 << BitList::BITS] = {
    let (mut lists, mut mask) = ([BitList::EMPTY; 1 << BitList::BITS], 1);
    while mask < lists.len() {
        lists[mask] = lists[mask & (mask - 1)].with_first(mask.trailing_zeros());
        mask += 1;
    }
    lists
};

impl BitList {
    /// How many of a mask's bits count.
    pub(crate) const BITS: usize = 10;
    pub(crate) const EMPTY: Self = Self(0);

    #[inline]
    pub(crate) fn of(mask: usize) -> Self {
        LISTS[mask % LISTS.len()]
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        (self.0 >> LEN_SHIFT) as usize
    }

    #[inline]
    pub(crate) fn get(self, index: usize) -> Option<usize> {
        (index < self.len()).then(|| (self.0 >> (NIBBLE * index)) as usize % (1 << NIBBLE))
    }

    const fn with_first(self, bit: u32) -> Self {
        Self((self.len() as u64 + 1) << LEN_SHIFT | self.0 << NIBBLE | bit as u64)
    }
}

#[test]
fn a_bit_list_is_a_vec_of_the_set_bits() {
    for mask in 0..1 << BitList::BITS {
        let plain: alloc::vec::Vec<usize> =
            (0..BitList::BITS).filter(|bit| mask >> bit & 1 == 1).collect();
        assert_eq!(BitList::of(mask).len(), plain.len());
        assert!((0..20).all(|index| BitList::of(mask).get(index) == plain.get(index).copied()));
    }
}
