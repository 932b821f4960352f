//! Stonefall's rule of thumb. Everything is weighed, roughly, in points of card value.
//!
//! A hand's *cover* is the total value that it has left once the current attack is paid for.

use cards_core::{CardSet, Rank, Suit};
use stonefall::{Action, Stonefall, StonefallView, value};

use super::solo::best_solo_move;
use crate::agent::Agent;
use crate::lines::stonefall::{Afterstate, NO_MONSTER};

/// The mean value of a card that is drawn.
const MEAN_CARD: f32 = 5.5;
/// The mean value of a card that is discarded to an attack.
const MEAN_DISCARD: f32 = 7.0;
/// How many cards a diamond usually draws, at most.
const USUAL_REFILL: f32 = 6.0;

/// Stonefall's rule of thumb. It tries every play and every way to cover an attack, and takes the one
/// that leaves the best hand against the weakest floor.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

impl Agent<Stonefall> for Heuristic {
    fn act(&mut self, view: &StonefallView) -> Action {
        best_solo_move::<Stonefall>(view, |after| worth(view, after))
    }
}

/// What an afterstate is worth.
fn worth(view: &StonefallView, after: &Afterstate) -> f32 {
    /// The cost of each point of attack that is still to be paid.
    const OWED_PENALTY: f32 = 0.2;

    let owed = f32::from(after.owed);
    let cover = values(after.kept).sum::<f32>() + MEAN_CARD * f32::from(after.drawn) - owed;
    let threats: f32 =
        after.monsters.iter().map(|monster| threat(monster.health, monster.attack)).sum();
    hand_worth(after, cover) + reserves_worth(view, after)
        - new_floor_penalty(after, cover)
        - OWED_PENALTY * owed
        - threats
}

/// What the hand is worth: its cover, its size, and its cards with useful powers.
fn hand_worth(after: &Afterstate, cover: f32) -> f32 {
    /// The worth of each card that is left once the attack is paid for.
    const CARD_WEIGHT: f32 = 1.4;
    /// The worth of still holding a diamond then.
    const HAS_DIAMOND_BONUS: f32 = 24.0;
    /// The worth of each card that the best diamond would draw.
    const DIAMOND_WEIGHT: f32 = 3.0;
    /// The worth of each point of the best heart.
    const HEART_WEIGHT: f32 = 0.4;
    const ACE_BONUS: f32 = 8.0;

    let drawn = f32::from(after.drawn);
    let cards_left = after.kept.len() as f32 + drawn - f32::from(after.owed) / MEAN_DISCARD;
    let best_diamond = highest_value(after.kept, Suit::Diamonds);
    let best_heart = highest_value(after.kept, Suit::Hearts);
    let aces = (after.kept & Rank::Ace.cards()).len() as f32;
    cover_worth(cover)
        + CARD_WEIGHT * cards_left
        + HAS_DIAMOND_BONUS * chance_of_a_diamond(best_diamond, cover, drawn)
        + DIAMOND_WEIGHT * best_diamond.min(USUAL_REFILL)
        + HEART_WEIGHT * best_heart
        + ACE_BONUS * aces
        // A card that is not seen yet is worth a point less than a known one.
        - drawn
}

/// What the hand's cover is worth. Each point counts for more where there are few.
fn cover_worth(cover: f32) -> f32 {
    const COVER_WEIGHT: f32 = 0.9;
    /// Each point of cover below this costs `THIN_COVER_PENALTY` more.
    const THIN_COVER: f32 = 14.0;
    const THIN_COVER_PENALTY: f32 = 2.3;
    /// Each point below 0 costs this as well, for up to `MAX_SHORTFALL` points.
    const SHORTFALL_PENALTY: f32 = 6.6;
    const MAX_SHORTFALL: f32 = 3.0;

    let thinness = (THIN_COVER - cover).max(0.0);
    let shortfall = (-cover).clamp(0.0, MAX_SHORTFALL);
    COVER_WEIGHT * cover - THIN_COVER_PENALTY * thinness - SHORTFALL_PENALTY * shortfall
}

/// The chance that the hand holds a diamond once the attack is paid for.
fn chance_of_a_diamond(best_diamond: f32, cover: f32, drawn: f32) -> f32 {
    const CHANCE_PER_CARD_DRAWN: f32 = 0.27;
    const MAX_CHANCE_FROM_DRAWS: f32 = 0.8;

    let can_keep_one = best_diamond > 0.0 && cover >= best_diamond;
    if can_keep_one { 1.0 } else { (CHANCE_PER_CARD_DRAWN * drawn).min(MAX_CHANCE_FROM_DRAWS) }
}

/// What the Tavern and the Jesters are worth.
fn reserves_worth(view: &StonefallView, after: &Afterstate) -> f32 {
    /// The worth of each card in the Tavern.
    const TAVERN_WEIGHT: f32 = 2.1;
    /// The further worth of each card that the next refill would draw.
    const NEXT_REFILL_WEIGHT: f32 = 1.1;
    const JESTER_BONUS: f32 = 60.0;

    let tavern = view.tavern().len() as f32 + f32::from(after.healed) - f32::from(after.drawn);
    TAVERN_WEIGHT * tavern
        + NEXT_REFILL_WEIGHT * tavern.min(USUAL_REFILL)
        + JESTER_BONUS * f32::from(after.jesters)
}

/// The cost of clearing the floor with a weak hand, since a new floor attacks at full strength.
fn new_floor_penalty(after: &Afterstate, cover: f32) -> f32 {
    const FULL_HAND_COVER: f32 = 44.0;
    /// The cost of each point by which the cover is below a full hand's.
    const UNREADY_PENALTY: f32 = 1.1;

    let is_new_floor = after.monsters[0] == NO_MONSTER;
    if is_new_floor { UNREADY_PENALTY * (FULL_HAND_COVER - cover).max(0.0) } else { 0.0 }
}

/// The cost of one monster on the floor. It is 0 for an empty slot.
fn threat(health: u8, attack: u8) -> f32 {
    const HEALTH_WEIGHT: f32 = 1.2;
    const ATTACK_WEIGHT: f32 = 1.15;
    /// The weight of health times attack: a monster that lives longer attacks more often.
    const DAMAGE_TO_COME_WEIGHT: f32 = 0.06;
    /// Taken off for each living monster, so the same totals cost less when spread over several.
    const DISCOUNT_PER_MONSTER: f32 = 1.5;

    let is_alive = f32::from(health > 0);
    let health = f32::from(health);
    let attack = f32::from(attack);
    HEALTH_WEIGHT * health + ATTACK_WEIGHT * attack + DAMAGE_TO_COME_WEIGHT * health * attack
        - DISCOUNT_PER_MONSTER * is_alive
}

fn values(cards: CardSet) -> impl Iterator<Item = f32> {
    cards.iter().map(|card| f32::from(value(card)))
}

/// The highest value among the `cards` of `suit`, or 0 if there are none.
fn highest_value(cards: CardSet, suit: Suit) -> f32 {
    values(cards & suit.cards()).fold(0.0, f32::max)
}
