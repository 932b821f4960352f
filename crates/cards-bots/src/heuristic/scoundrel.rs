//! A rule of thumb for leaving a room.

use scoundrel::{Action, Role, Scoundrel, ScoundrelView, value};

use super::best_solo_move;
use crate::Agent;
use crate::lines::scoundrel::{After, Means};

// Everything is weighed in points of health.
/// For each point of a weapon's value, times its reach.
const WEAPON: f32 = 0.14;
/// For each point of a card that is still to be taken.
const MONSTER_AHEAD: f32 = -0.65;
const WEAPON_AHEAD: f32 = 0.95;
const POTION_AHEAD: f32 = 0.8;
/// For not being free to flee the next room.
const FLIGHT: f32 = 1.0;
/// Over the health, since the last few points matter most.
const PERIL: f32 = 11.0;

/// Tries every way through the room, and takes the one that leaves most in health, weapon and the
/// card carried over.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

/// What a weapon is worth, in points of health.
pub(crate) fn weapon_worth(means: Means) -> f32 {
    f32::from(means.weapon) * f32::from(means.reach) * WEAPON
}

/// What a card still to be taken is worth, in points of health.
pub(crate) fn card_worth(card: scoundrel::Card) -> f32 {
    f32::from(value(card))
        * match Role::of(card) {
            Role::Monster => MONSTER_AHEAD,
            Role::Weapon => WEAPON_AHEAD,
            Role::Potion => POTION_AHEAD,
        }
}

fn worth(view: &ScoundrelView, after: &After) -> f32 {
    let put_off: f32 = if after.fled {
        view.room().iter().map(card_worth).sum::<f32>() - FLIGHT
    } else {
        after.carried.map_or(0.0, card_worth)
    };
    let health = f32::from(after.means.health);
    health - PERIL / health + weapon_worth(after.means) + put_off
}

impl Agent<Scoundrel> for Heuristic {
    fn act(&mut self, view: &ScoundrelView) -> Action {
        best_solo_move::<Scoundrel>(view, |after| worth(view, after))
    }
}
