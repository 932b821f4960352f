//! The games that have built-in bots.

use core::fmt::Debug;

use cards_core::Game;
use scoundrel::Scoundrel;
use scout::Scout;
use stonefall::Stonefall;

use super::search_config::SearchConfig;
use super::training_config::TrainingConfig;
use crate::{Agent, heuristic};

/// Scoundrel, Stonefall or SCOUT: a game with a Heuristic and an [`Expert`](crate::Expert), for
/// generic code. It is sealed, so no other crate can implement it.
///
/// ```
/// use cards_bots::{Agent, BotGame, Expert};
/// use cards_core::{Game, Player};
///
/// /// Whether the two bots open the same way.
/// fn agree<G: BotGame>(seed: u64) -> bool {
///     let view = G::new(G::Rules::default(), seed).view(Player::FIRST);
///     G::Heuristic::default().act(&view) == Expert::<G>::new(0).act(&view)
/// }
///
/// assert!((0..10).any(agree::<scout::Scout>));
/// assert!(!(0..10).all(agree::<stonefall::Stonefall>));
/// ```
#[expect(private_bounds, reason = "the private supertraits seal this one")]
pub trait BotGame: Game + SearchConfig + TrainingConfig {
    /// The game's fast rule of thumb.
    type Heuristic: Agent<Self> + Default + Copy + Debug + Send + Sync + 'static;
}

impl BotGame for Scoundrel {
    type Heuristic = heuristic::scoundrel::Heuristic;
}

impl BotGame for Stonefall {
    type Heuristic = heuristic::stonefall::Heuristic;
}

impl BotGame for Scout {
    type Heuristic = heuristic::scout::Heuristic;
}
