//! Scoundrel's rule of thumb. Everything is weighed in points of health.

use scoundrel::{Action, Card, Role, Scoundrel, ScoundrelView, value};

use super::solo::best_solo_move;
use crate::agent::Agent;
use crate::lines::scoundrel::{Afterstate, Resources};

/// The worth of the equipped weapon, for each unit of its value times its reach.
const WEAPON_WEIGHT: f32 = 0.14;
/// The worth of each point of a monster that is still to be fought.
const MONSTER_AHEAD_WEIGHT: f32 = -0.65;
/// The worth of each point of a weapon that is still to be equipped.
const WEAPON_AHEAD_WEIGHT: f32 = 0.95;
/// The worth of each point of a potion that is still to be drunk.
const POTION_AHEAD_WEIGHT: f32 = 0.8;
/// The cost of fleeing, since the next room then can't be fled.
const FLEE_PENALTY: f32 = 1.0;
/// This is divided by the health and subtracted, since the last few points matter most.
const LOW_HEALTH_PENALTY: f32 = 11.0;

/// Scoundrel's rule of thumb. It tries every way through the room, and takes the one that leaves the
/// best health, weapon and card carried over.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

impl Agent<Scoundrel> for Heuristic {
    fn act(&mut self, view: &ScoundrelView) -> Action {
        best_solo_move::<Scoundrel>(view, |after| worth(view, after))
    }
}

/// What an afterstate is worth.
fn worth(view: &ScoundrelView, after: &Afterstate) -> f32 {
    let postponed_cards = if after.fled {
        view.room().iter().map(card_worth).sum::<f32>() - FLEE_PENALTY
    } else {
        after.carried.map_or(0.0, card_worth)
    };
    let health = f32::from(after.resources.health);
    health - LOW_HEALTH_PENALTY / health + weapon_worth(after.resources) + postponed_cards
}

/// What the equipped weapon is worth.
pub(crate) fn weapon_worth(resources: Resources) -> f32 {
    f32::from(resources.weapon) * f32::from(resources.reach) * WEAPON_WEIGHT
}

/// What a card that is still to be taken is worth.
pub(crate) fn card_worth(card: Card) -> f32 {
    let weight = match Role::of(card) {
        Role::Monster => MONSTER_AHEAD_WEIGHT,
        Role::Weapon => WEAPON_AHEAD_WEIGHT,
        Role::Potion => POTION_AHEAD_WEIGHT,
    };
    f32::from(value(card)) * weight
}
