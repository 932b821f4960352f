//! A rule of thumb for a turn.

use cards_core::{CardSet, Rank, Suit};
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

/// What a line leaves, roughly in points of card value.
fn worth(view: &StonefallView, after: &After) -> f32 {
    let (drawn, owed) = (f32::from(after.drawn), f32::from(after.owed));
    let values = |cards: CardSet| cards.iter().map(|card| f32::from(value(card)));
    let best = |suit: Suit| values(after.kept & suit.cards()).fold(0.0, f32::max);
    let (diamond, heart) = (best(Suit::Diamonds), best(Suit::Hearts));
    // What the hand should be worth once the attack is paid for.
    let cover = values(after.kept).sum::<f32>() + MEAN_CARD * drawn - owed;
    let keeps_diamond =
        if diamond > 0.0 && cover >= diamond { 1.0 } else { (0.27 * drawn).min(0.8) };
    let hand = 0.9 * cover - 2.3 * (14.0 - cover).max(0.0) - 6.6 * (-cover).clamp(0.0, 3.0)
        + 1.4 * (after.kept.len() as f32 + drawn - owed / 7.0)
        + 24.0 * keeps_diamond
        + 3.0 * diamond.min(6.0)
        + 0.4 * heart
        + 8.0 * (after.kept & Rank::Ace.cards()).len() as f32
        - drawn;
    let tavern = view.tavern().len() as f32 + f32::from(after.healed) - drawn;
    let stock = 2.1 * tavern + 1.1 * tavern.min(6.0) + 60.0 * f32::from(after.jesters);
    let threat = |(health, attack): (u8, u8)| {
        let (health, attack) = (f32::from(health), f32::from(attack));
        1.2 * health + 1.15 * attack + 0.06 * health * attack - 1.5 * health.min(1.0)
    };
    let is_new_floor = after.monsters[0].0 == 0;
    // A new floor attacks in force, and has to be met with a full hand.
    let unready = if is_new_floor { 1.1 * (44.0 - cover).max(0.0) } else { 0.0 };
    hand + stock - unready - 0.2 * owed - after.monsters.into_iter().map(threat).sum::<f32>()
}

impl Agent<Stonefall> for Heuristic {
    fn act(&mut self, view: &StonefallView) -> Action {
        best_solo_move::<Stonefall>(view, |after| worth(view, after))
    }
}
