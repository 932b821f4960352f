//! What a move changed, for a front end to animate.

use cards_core::CardSet;

use crate::card::STONE;
use crate::effect::{Effect, Event};
use crate::game::Table;

/// What a move changed, besides what its [`Effect`] says. It comes from
/// [`Present::changes`](crate::Present::changes).
///
/// It is a message rather than a stored form, so it may gain fields.
///
/// ```
/// use stonefall::{Game, Player, Present, Rules, Stonefall};
///
/// let mut game = Stonefall::new(Rules::default(), 42);
/// let before = game.view(Player::FIRST);
/// let effect = game.apply("play 4C 4H at 2".parse()?)?;
/// let changes = Stonefall::changes(&before, effect, &game.view(Player::FIRST));
/// assert_eq!(changes.discarded, "4C 4H".parse()?);
/// assert!(!changes.cleared_floor);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Changes {
    /// The cards that went from the hand to the discard pile: those played, the one discarded, or
    /// the whole hand for a Jester.
    pub discarded: CardSet,
    /// Whether the floor's last monster was defeated. On the last floor, no new floor follows.
    pub cleared_floor: bool,
    /// Whether a new floor had the Stone, which the player now holds.
    pub found_stone: bool,
}

impl Changes {
    pub(super) fn new(before: &Table, effect: Effect) -> Self {
        let discarded = match effect.event {
            Event::Played { cards, .. } => cards,
            Event::Discarded { card } => card.into(),
            Event::UsedJester { discarded } => discarded,
        };
        Self {
            discarded,
            cleared_floor: effect.cleared_floor(before.floor()),
            found_stone: effect.new_floor().is_some_and(|cards| cards.contains(&STONE)),
        }
    }
}
