//! A position between two rooms, as the solver sees it.

use scoundrel::{MAX_HEALTH, Role, Scoundrel, value};

use crate::heuristic::scoundrel::{card_worth, weapon_worth};
use crate::lines::scoundrel::{Resources, class};

/// Five bits hold a card's class plus 1, which leaves 0 for no card.
const BITS_PER_CARD: u32 = 5;
const CARDS_PER_WORD: usize = 12;
/// Enough words for the whole deck of 44 cards.
const WORDS: usize = 4;
/// The value of an ace.
const HIGHEST_VALUE: usize = 14;

/// Everything that decides the rest of a game, apart from the player's [`Resources`]. Of two positions
/// with the same key, one whose resources dominate is at least as good.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TranspositionKey {
    /// The classes of the cards in the room and the dungeon, in order.
    cards: [u64; WORDS],
    /// How many chance events there have been, which decides how the next fled room is shuffled.
    chance_events: u32,
}

#[derive(Clone)]
pub(super) struct Node {
    pub(super) game: Scoundrel,
    pub(super) key: TranspositionKey,
    pub(super) resources: Resources,
    /// The Heuristic's value of the position, in points of health. Higher ones are tried first.
    pub(super) priority: f32,
    /// No line from here scores more than this.
    pub(super) upper_bound: i32,
}

impl Node {
    pub(super) fn new(game: &Scoundrel) -> Self {
        let resources = Resources::of(game);
        let mut cards = [0; WORDS];
        let mut priority = f32::from(resources.health) + weapon_worth(resources);
        let mut best_case = BestCase::new(resources);

        let cards_left = game.room().iter().chain(game.dungeon().iter().copied());
        for (index, card) in cards_left.enumerate() {
            let word = &mut cards[index / CARDS_PER_WORD];
            *word = (*word << BITS_PER_CARD) | (class(card) as u64 + 1);
            priority += card_worth(card);
            best_case.add(Role::of(card), value(card));
        }
        Self {
            game: game.clone(),
            key: TranspositionKey { cards, chance_events: game.chance().events() },
            resources,
            priority,
            upper_bound: best_case.score(),
        }
    }

    /// How many cards are in the dungeon. Every room that is played lowers it.
    pub(super) fn dungeon_size(&self) -> usize {
        self.game.dungeon().len()
    }
}

/// A relaxation of the game, whose score bounds the real one: every potion heals in full, and the best
/// weapon fights every monster.
struct BestCase {
    /// The player's health plus all the potions.
    health: i32,
    best_weapon: u8,
    best_potion: u8,
    /// How many monsters there are of each value.
    monsters: [i32; HIGHEST_VALUE + 1],
}

impl BestCase {
    #[inline]
    fn new(resources: Resources) -> Self {
        Self {
            health: resources.health.into(),
            best_weapon: resources.weapon,
            best_potion: 0,
            monsters: [0; HIGHEST_VALUE + 1],
        }
    }

    #[inline]
    fn add(&mut self, role: Role, value: u8) {
        match role {
            Role::Monster => self.monsters[usize::from(value)] += 1,
            Role::Weapon => self.best_weapon = self.best_weapon.max(value),
            Role::Potion => {
                self.health += i32::from(value);
                self.best_potion = self.best_potion.max(value);
            }
        }
    }

    #[inline]
    fn score(&self) -> i32 {
        // A monster's damage is how far its value is above the weapon's.
        let monsters_by_damage = &self.monsters[self.best_weapon.into()..];
        let mut health = self.health;
        for (damage, count) in (0..).zip(monsters_by_damage) {
            health -= damage * count;
        }
        // A win at full health also scores the last card, if that is a potion.
        let full_health = i32::from(MAX_HEALTH);
        if health < full_health { health } else { full_health + i32::from(self.best_potion) }
    }
}
