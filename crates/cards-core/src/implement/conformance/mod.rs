//! A kit that checks any [`Game`] against the traits' laws, by seeded playouts.
//!
//! Run [`check`] and [`check_secrecy`] under each of your game's options, and [`check_encoding`] if
//! it implements [`Encode`](crate::Encode).
//!
//! ```
//! use cards_core::conformance::{check, check_encoding, check_secrecy};
//! use scoundrel::{Card, Player, Rules, Scoundrel};
//!
//! /// The top three cards of the dungeon, while it is too long for a fled room to be among them.
//! fn hidden(game: &Scoundrel, _: Player) -> Vec<Card> {
//!     if game.dungeon().len() > 30 { game.dungeon()[..3].to_vec() } else { Vec::new() }
//! }
//!
//! check(&Rules::default(), 0..5, hidden)?;
//! check_secrecy(&Rules::default(), 0..2, hidden)?;
//! check_encoding::<Scoundrel>(&Rules::default(), 0..5)?;
//! # Ok::<(), cards_core::conformance::Violation>(())
//! ```

mod encoding;
mod hashed;
mod law;
mod moves;
mod secrecy;
mod views;
mod walk;

use alloc::vec::Vec;

pub use encoding::check_encoding;
pub use law::{Law, Violation};
pub use secrecy::check_secrecy;

use self::moves::{check_apply, check_ending, check_list};
use self::secrecy::check_hidden;
use self::views::{check_view, viewers};
use self::walk::walk;
use crate::{Game, Player};

/// Plays a random game from each seed, and checks the laws in every position.
///
/// Only you know what your game should hide, so `hidden(game, player)` lists what lies in each
/// place that `player` can't see at the deal: the deck's cards in order, say. Each of those places
/// must vary among the samples of that player's view. [`check_secrecy`] asks the same later in the
/// game, and of effects.
///
/// # Errors
/// The first broken law.
pub fn check<G: Game, H: PartialEq>(
    rules: &G::Rules,
    seeds: impl IntoIterator<Item = u64>,
    hidden: impl Fn(&G, Player) -> Vec<H>,
) -> Result<(), Violation> {
    let mut earlier_actions = Vec::new();
    walk(rules, seeds, |game: &G, moves_made, rng| {
        check_list(game)?;
        check_ending(game)?;
        check_apply(game, &mut earlier_actions, rng)?;
        for player in viewers(game) {
            check_view(game, player, rng)?;
            if moves_made == 0 {
                check_hidden(game, player, &hidden, rng)?;
            }
        }
        Ok(())
    })
}
