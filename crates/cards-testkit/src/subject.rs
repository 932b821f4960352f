//! What the checks need to know of a game.

use std::collections::BTreeSet;
use std::fmt::Display;

use cards_core::{Encode, Player, Present};

use crate::Stored;

/// A game under test, with its reference model. The implementations are in `models`.
pub trait Subject:
    Encode<Rules: Stored + Copy, View: Stored + Display, Action: Stored, Effect: Stored + Display>
    + Present<Error: PartialEq>
    + Stored
    + Display
{
    /// The state may take up this many bytes.
    const MAX_BYTES: usize;
    /// The name of a field that holds a list of cards, in every stored position and view.
    const LIST_FIELD: &str;
    /// The rules page.
    const RULEBOOK: &str;

    /// Every option, or every kind of it.
    fn every_rules() -> Vec<Self::Rules>;

    /// A position that random play from a deal would hardly reach.
    fn rare(rules: Self::Rules, seed: u64) -> Self;

    /// The legal actions by the reference model, in notation.
    fn model_actions(&self) -> Vec<String>;

    /// Asserts that the reference model turns this game into `after`, and that no card is lost.
    fn check_step(&self, action: Self::Action, effect: Self::Effect, after: &Self);

    /// The card in each place that `player` can't see.
    fn hidden(&self, player: Player) -> Vec<String>;

    /// In a fresh deal, every card that the first seat could expect at this `place` of `hidden`.
    fn possible_cards(&self, place: usize) -> BTreeSet<String>;

    /// How well the game is going. Random play is steered by it, or it would mostly die early.
    fn prospects(&self) -> i32;
}

/// Every seat of `game`, and then one that doesn't exist and so gets a spectator's view.
pub(crate) fn viewers(game: &impl Subject) -> impl Iterator<Item = Player> {
    Player::all(game.player_count() + 1)
}
