//! A rule of thumb for a turn.

use cards_core::Suit;
use stonefall::{Action, Stonefall, StonefallView, value};

use super::turn::After;
use crate::Agent;
use crate::learned::best_solo_move;

/// Tries every play and every way to cover an attack, and takes the one that leaves the best hand
/// against the weakest floor.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

const MEAN_CARD: f32 = 5.5;

/// What a line leaves, in points of card value.
fn worth(view: &StonefallView, after: &After) -> f32 {
    let (drawn, owed) = (f32::from(after.drawn), f32::from(after.owed));
    let hand: f32 = after.kept.iter().map(|card| f32::from(value(card))).sum();
    let cover = hand + MEAN_CARD * drawn - owed;
    let has =
        |suit: Suit| f32::from(!(after.kept & suit.cards()).is_empty()).max((drawn / 5.0).min(1.0));
    let tavern = (view.tavern().len() as f32 + f32::from(after.healed) - drawn).min(34.0);
    let monsters = after.monsters.iter().filter(|(health, _)| *health > 0);
    let floor: f32 =
        monsters.map(|&(health, attack)| 1.4 * f32::from(health) + f32::from(attack) - 2.5).sum();
    cover - 2.6 * (12.0 - cover).max(0.0)
        + 0.65 * (after.kept.len() as f32 + drawn)
        + 17.0 * has(Suit::Diamonds)
        + 3.5 * has(Suit::Hearts)
        + 2.7 * tavern
        + 70.0 * f32::from(after.jesters)
        - floor
}

impl Agent<Stonefall> for Heuristic {
    fn act(&mut self, view: &StonefallView) -> Action {
        best_solo_move::<Stonefall>(view, |after| worth(view, after))
    }
}
