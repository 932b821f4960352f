//! A position between two rooms, as the solver sees it.

use scoundrel::{MAX_HEALTH, Role, Scoundrel, value};

use crate::heuristic::scoundrel::{card_worth, weapon_worth};
use crate::lines::scoundrel::{Means, class};

/// All else that decides a game from the start of a room: the cards in order, and the shuffles.
pub(super) type Future = ([u64; 4], u32);

#[derive(Clone)]
pub(super) struct Node {
    pub(super) game: Scoundrel,
    pub(super) future: Future,
    pub(super) means: Means,
    /// How good it looks, in points of health.
    pub(super) promise: f32,
    /// The score with every potion, and the best weapon against every monster.
    pub(super) ceiling: i32,
}

impl Node {
    pub(super) fn new(game: &Scoundrel) -> Self {
        const CLASS_BITS: u32 = 5;
        const CLASSES_IN_A_WORD: usize = 12;
        let means = Means::of(game);
        let (mut cards, mut promise) = ([0; 4], f32::from(means.health) + weapon_worth(means));
        let (mut best_weapon, mut best_potion, mut health, mut monsters) =
            (means.weapon, 0, i32::from(means.health), [0; 15]);
        for (place, card) in game.room().iter().chain(game.dungeon().iter().copied()).enumerate() {
            let word = &mut cards[place / CLASSES_IN_A_WORD];
            *word = *word << CLASS_BITS | (class(card) as u64 + 1);
            promise += card_worth(card);
            match Role::of(card) {
                Role::Monster => monsters[usize::from(value(card))] += 1,
                Role::Weapon => best_weapon = best_weapon.max(value(card)),
                Role::Potion => {
                    (health, best_potion) =
                        (health + i32::from(value(card)), best_potion.max(value(card)))
                }
            }
        }
        health -= (0..)
            .zip(&monsters[best_weapon.into()..])
            .map(|(damage, count)| damage * count)
            .sum::<i32>();
        let ceiling = if health < MAX_HEALTH.into() {
            health
        } else {
            i32::from(MAX_HEALTH) + i32::from(best_potion)
        };
        Self {
            game: game.clone(),
            future: (cards, game.chance().events()),
            means,
            promise,
            ceiling,
        }
    }

    /// It falls with every room.
    pub(super) fn depth(&self) -> usize {
        self.game.dungeon().len()
    }
}
