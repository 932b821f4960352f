//! A rule of thumb for a turn.

use cards_core::{CardSet, Rank, Suit};
use stonefall::{Action, Stonefall, StonefallView, value};

use super::best_solo_move;
use crate::Agent;
use crate::lines::stonefall::After;

/// Tries every play and every way to cover an attack, and takes the one that leaves the best hand
/// against the weakest floor.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

/// The value of a card not yet seen, and of one that is given up to an attack.
const MEAN_CARD: f32 = 5.5;
const MEAN_DISCARD: f32 = 7.0;

// The weights are roughly in points of card value.
/// For each point that the hand is worth once the attack is paid for.
const COVER: f32 = 0.9;
/// For each point that it is below `THIN`, and for each of the first few that it is below nothing.
const THIN: f32 = 14.0;
const THIN_COVER: f32 = 2.3;
const SHORTFALL: f32 = 6.6;
const MOST_SHORTFALL: f32 = 3.0;
const CARD: f32 = 1.4;
/// For still holding a diamond then, and the chance that each card drawn gives one, up to a limit.
const KEEPS_DIAMOND: f32 = 24.0;
const DRAWS_DIAMOND: f32 = 0.27;
const MOST_DRAWS_DIAMOND: f32 = 0.8;
/// For each card that the best diamond would draw, up to a usual refill.
const DIAMOND: f32 = 3.0;
const REFILL: f32 = 6.0;
const HEART: f32 = 0.4;
const ACE: f32 = 8.0;
/// For each card in the Tavern, and more for those of the next refill.
const TAVERN: f32 = 2.1;
const NEXT_REFILL: f32 = 1.1;
const JESTER: f32 = 60.0;
/// For a monster's health, its attack and their product, less something for each monster.
const HEALTH: f32 = 1.2;
const ATTACK: f32 = 1.15;
const STAYING_POWER: f32 = 0.06;
const SPREAD_OUT: f32 = 1.5;
/// A new floor attacks in force. This is for each point that the hand is below a full one.
const UNREADY: f32 = 1.1;
const FULL_HAND: f32 = 44.0;
const OWED: f32 = 0.2;

/// What a line leaves.
fn worth(view: &StonefallView, after: &After) -> f32 {
    let (drawn, owed) = (f32::from(after.drawn), f32::from(after.owed));
    let values = |cards: CardSet| cards.iter().map(|card| f32::from(value(card)));
    let best = |suit: Suit| values(after.kept & suit.cards()).fold(0.0, f32::max);
    let (diamond, heart) = (best(Suit::Diamonds), best(Suit::Hearts));

    let cover = values(after.kept).sum::<f32>() + MEAN_CARD * drawn - owed;
    let keeps_diamond = if diamond > 0.0 && cover >= diamond {
        1.0
    } else {
        (DRAWS_DIAMOND * drawn).min(MOST_DRAWS_DIAMOND)
    };
    let hand = COVER * cover
        - THIN_COVER * (THIN - cover).max(0.0)
        - SHORTFALL * (-cover).clamp(0.0, MOST_SHORTFALL)
        + CARD * (after.kept.len() as f32 + drawn - owed / MEAN_DISCARD)
        + KEEPS_DIAMOND * keeps_diamond
        + DIAMOND * diamond.min(REFILL)
        + HEART * heart
        + ACE * (after.kept & Rank::Ace.cards()).len() as f32
        - drawn;

    let tavern = view.tavern().len() as f32 + f32::from(after.healed) - drawn;
    let stock =
        TAVERN * tavern + NEXT_REFILL * tavern.min(REFILL) + JESTER * f32::from(after.jesters);

    let threat = |(health, attack): (u8, u8)| {
        let (health, attack) = (f32::from(health), f32::from(attack));
        HEALTH * health + ATTACK * attack + STAYING_POWER * health * attack
            - SPREAD_OUT * health.min(1.0)
    };
    let is_new_floor = after.monsters[0].0 == 0;
    let unready = if is_new_floor { UNREADY * (FULL_HAND - cover).max(0.0) } else { 0.0 };
    hand + stock - unready - OWED * owed - after.monsters.into_iter().map(threat).sum::<f32>()
}

impl Agent<Stonefall> for Heuristic {
    fn act(&mut self, view: &StonefallView) -> Action {
        best_solo_move::<Stonefall>(view, |after| worth(view, after))
    }
}
