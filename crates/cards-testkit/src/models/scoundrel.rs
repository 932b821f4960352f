//! Scoundrel's rules written plainly, on a `Setup`.

use std::collections::BTreeSet;

use cards_core::chance::shuffle;
use cards_core::{Rank, Suit};
use scoundrel::*;

use crate::Subject;

const ROOM_SIZE: usize = 4;
const FULL_HEALTH: i8 = 20;

fn worth(card: Card) -> i8 {
    if card.rank() == Rank::Ace { 14 } else { card.rank() as i8 }
}

fn is_monster(card: Card) -> bool {
    matches!(card.suit(), Suit::Clubs | Suit::Spades)
}

fn can_use_weapon_on(game: &Setup, monster: Card) -> bool {
    match (game.weapon, game.last_kill) {
        (None, _) => false,
        (Some(_), None) => true,
        (Some(_), Some(kill)) if game.rules.weapon_limit() == WeaponLimit::WeakerOrEqual => {
            worth(monster) <= worth(kill)
        }
        (Some(_), Some(kill)) => worth(monster) < worth(kill),
    }
}

fn actions(game: &Setup) -> Vec<String> {
    let mut actions = Vec::new();
    if game.health <= 0 {
        return actions;
    }
    for &card in &game.room {
        match card.suit() {
            Suit::Diamonds => actions.push(format!("equip {card}")),
            Suit::Hearts => actions.push(format!("drink {card}")),
            Suit::Clubs | Suit::Spades => {
                actions.push(format!("fight {card} bare"));
                if can_use_weapon_on(game, card) {
                    actions.push(format!("fight {card} armed"));
                }
            }
        }
    }
    if game.room.len() == ROOM_SIZE && !game.fled && !game.dungeon.is_empty() {
        actions.push("flee".into());
    }
    if game.room.len() == 1 && !game.dungeon.is_empty() {
        actions.push("next".into());
    }
    actions
}

/// Makes the move, and returns the card that it takes from the room.
fn step(game: &mut Setup, action: Action) -> Option<Card> {
    match action {
        Action::Equip(card)
        | Action::Drink(card)
        | Action::FightBare(card)
        | Action::FightArmed(card) => {
            take(game, card, action == Action::FightArmed(card));
            Some(card)
        }
        Action::Flee => {
            if game.rules.flee_order() == FleeOrder::Shuffled {
                shuffle(&mut game.chance.next_event(), &mut game.room);
            }
            game.dungeon.append(&mut game.room);
            deal_room(game);
            game.fled = true;
            None
        }
        Action::Next => {
            deal_room(game);
            None
        }
        _ => unreachable!("the model doesn't know `{action}`"),
    }
}

fn take(game: &mut Setup, card: Card, is_armed: bool) {
    game.room.retain(|&other| other != card);
    match card.suit() {
        Suit::Diamonds => {
            game.weapon = Some(card);
            game.last_kill = None;
        }
        Suit::Hearts => {
            if !game.potion_used {
                game.health = FULL_HEALTH.min(game.health + worth(card));
            }
            game.potion_used = true;
            if game.room.is_empty() && game.dungeon.is_empty() && game.health == FULL_HEALTH {
                game.bonus = worth(card) as u8;
            }
        }
        Suit::Clubs | Suit::Spades if is_armed => {
            game.health -= 0.max(worth(card) - worth(game.weapon.unwrap()));
            game.last_kill = Some(card);
        }
        Suit::Clubs | Suit::Spades => game.health -= worth(card),
    }
    let cards_left_behind = if game.rules.fourth_card() == FourthCard::CarriesOver { 1 } else { 0 };
    if game.room.len() == cards_left_behind && game.health > 0 && !game.dungeon.is_empty() {
        deal_room(game);
    }
}

fn deal_room(game: &mut Setup) {
    while game.room.len() < ROOM_SIZE && !game.dungeon.is_empty() {
        game.room.push(game.dungeon.remove(0));
    }
    game.potion_used = false;
    game.fled = false;
}

fn cards_left(game: &Setup) -> CardSet {
    game.room.iter().chain(&game.dungeon).copied().collect()
}

fn outcome(game: &Setup) -> Option<Outcome> {
    let health = i32::from(game.health);
    if health <= 0 {
        let monsters = cards_left(game).iter().filter(|&card| is_monster(card));
        let penalty: i32 = monsters.map(|card| i32::from(worth(card))).sum();
        Some(Outcome::solo(false, health - penalty))
    } else if game.room.is_empty() {
        Some(Outcome::solo(true, health + i32::from(game.bonus)))
    } else {
        None
    }
}

impl Subject for Scoundrel {
    const MAX_BYTES: usize = 128;
    const RULEBOOK: &str = rulebook::TEXT;
    const LIST_FIELD: &str = "dungeon";

    fn every_rules() -> Vec<Rules> {
        let mut all = Vec::new();
        for fourth_card in [FourthCard::CarriesOver, FourthCard::Optional] {
            for flee_order in [FleeOrder::Shuffled, FleeOrder::Kept] {
                for weapon_limit in [WeaponLimit::Weaker, WeaponLimit::WeakerOrEqual] {
                    let rules =
                        Rules::default().with_fourth_card(fourth_card).with_flee_order(flee_order);
                    all.push(rules.with_weapon_limit(weapon_limit));
                }
            }
        }
        all
    }

    /// A dungeon of up to ten cards.
    fn rare(rules: Rules, seed: u64) -> Self {
        let mut setup = Setup::from(&Self::new(rules, seed));
        setup.dungeon.truncate((seed % 11) as usize);
        setup.try_into().unwrap()
    }

    fn model_actions(&self) -> Vec<String> {
        actions(&Setup::from(self))
    }

    fn check_step(&self, action: Action, effect: Effect, after: &Self) {
        let before = Setup::from(self);
        let mut game = before.clone();
        let taken: CardSet = step(&mut game, action).into_iter().collect();
        // The model doesn't keep what the player knows.
        game.dungeon_groups = Setup::from(after).dungeon_groups;
        assert_eq!(game, Setup::from(after));
        assert_eq!(cards_left(&game), cards_left(&before) - taken);
        assert_eq!(after.outcome(), outcome(&game));

        let has_new_room = action == Action::Flee || game.dungeon.len() < before.dungeon.len();
        assert_eq!(effect.new_room, has_new_room.then(|| after.room()));
        assert_eq!(effect.health, game.health);
    }

    fn hidden(&self, _: Player) -> Vec<String> {
        super::cards_of_unknown_place(self.dungeon(), self.view(Player::FIRST).dungeon().groups())
    }

    fn possible_cards(&self, _: usize) -> BTreeSet<String> {
        super::names(self.dungeon())
    }

    fn prospects(&self) -> i32 {
        /// A weapon that reaches monsters of this value is worth its own value in health.
        const USUAL_REACH: i32 = 7;
        let weapon = self.weapon().map_or(0, |weapon| value(weapon) * self.reach());
        i32::from(self.health()) + i32::from(weapon) / USUAL_REACH
    }
}
