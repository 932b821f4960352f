//! Each game's [`Board`](crate::board::Board). Scoundrel's is the one to read first.

mod playing_cards;
mod scoundrel;
mod scout;
mod stonefall;

/// Such as `1 card` or `3 cards`.
fn count_cards(count: usize) -> String {
    if count == 1 { "1 card".into() } else { format!("{count} cards") }
}
