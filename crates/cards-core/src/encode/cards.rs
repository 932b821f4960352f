//! Sets of cards and decks as rows of a tensor.

use super::buffer::BufferError;
use crate::{Card, CardSet, DeckView, Indexed};

/// `NIBBLES[n]` is the four bits of `n` as numbers, lowest bit first. Copying from it writes four
/// places of a row at once.
const NIBBLES: [[f32; 4]; 16] = {
    let mut nibbles = [[0.0; 4]; 16];
    let mut nibble = 0;
    while nibble < 16 {
        let mut bit = 0;
        while bit < 4 {
            nibbles[nibble][bit] = ((nibble >> bit) & 1) as f32;
            bit += 1;
        }
        nibble += 1;
    }
    nibbles
};

impl<C: Indexed> CardSet<C> {
    /// Writes `value` at each card's index in `row`, and 0 in its other places. Cards whose index
    /// is past the end of `row` are left out.
    ///
    /// ```
    /// let mut row = [9.0; 5];
    /// "AD 2C".parse::<cards_core::CardSet>()?.write_row(&mut row, 1.0);
    /// assert_eq!(row, [0.0, 1.0, 0.0, 0.0, 1.0]);
    /// # Ok::<(), cards_core::ParseError>(())
    /// ```
    #[inline]
    pub fn write_row(self, row: &mut [f32], value: f32) {
        let (fours, remainder) = row.as_chunks_mut::<4>();
        let mut bits = self.bits();
        for four in fours {
            *four = NIBBLES[bits as usize % 16].map(|flag| flag * value);
            bits >>= 4;
        }
        for (place, flag) in remainder.iter_mut().zip(NIBBLES[bits as usize % 16]) {
            *place = flag * value;
        }
    }
}

impl<const N: usize> DeckView<N> {
    /// Overwrites three rows of 52 values, each indexed by [`Card::index`]. A card that is not in
    /// the deck has 0 in all three. For one that is, they hold:
    ///
    /// 1. the number 1;
    /// 2. the fewest cards that can lie above it, divided by `N`;
    /// 3. the most cards that can lie above it, divided by `N`.
    ///
    /// # Errors
    /// If `rows` doesn't hold 156 values.
    pub fn write_tensor(&self, rows: &mut [f32]) -> Result<(), BufferError> {
        BufferError::check(3 * Card::COUNT, rows.len())?;
        let (is_in_deck, depths) = rows.split_at_mut(Card::COUNT);
        let (least_depth, greatest_depth) = depths.split_at_mut(Card::COUNT);
        let scaled = |depth: usize| depth as f32 / N as f32;

        // The top group is usually most of the deck. Writing it as whole rows also clears them.
        let mut groups = self.groups();
        let top_group = groups.next().unwrap_or_default();
        top_group.write_row(is_in_deck, 1.0);
        least_depth.fill(0.0);
        top_group.write_row(greatest_depth, scaled(top_group.len().saturating_sub(1)));

        let mut cards_above = top_group.len();
        for group in groups {
            let least = scaled(cards_above);
            cards_above += group.len();
            let greatest = scaled(cards_above - 1);
            for card in group {
                is_in_deck[card.index()] = 1.0;
                least_depth[card.index()] = least;
                greatest_depth[card.index()] = greatest;
            }
        }
        Ok(())
    }
}
