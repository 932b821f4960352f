//! A rule of thumb for leaving a room.

use scoundrel::{Action, Role, Scoundrel, ScoundrelView, value};

use super::room::After;
use crate::Agent;
use crate::learned::best_solo_move;

/// Tries every way through the room, and takes the one that leaves most in health, weapon and the
/// card carried over.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

/// What a weapon is worth, in points of health.
pub(super) fn weapon_worth(weapon: u8, reach: u8) -> f32 {
    f32::from(weapon) * f32::from(reach) * 0.14
}

/// What a card still to be taken is worth, in points of health.
pub(super) fn card_worth(card: scoundrel::Card) -> f32 {
    f32::from(value(card))
        * match Role::of(card) {
            Role::Monster => -0.65,
            Role::Weapon => 0.95,
            Role::Potion => 0.8,
        }
}

fn worth(view: &ScoundrelView, after: &After) -> f32 {
    let put_off: f32 = if after.fled {
        view.room().iter().map(card_worth).sum::<f32>() - 1.0
    } else {
        after.carried.map_or(0.0, card_worth)
    };
    let health = f32::from(after.health);
    health - 11.0 / health + weapon_worth(after.weapon, after.reach) + put_off
}

impl Agent<Scoundrel> for Heuristic {
    fn act(&mut self, view: &ScoundrelView) -> Action {
        best_solo_move::<Scoundrel>(view, |after| worth(view, after))
    }
}
