//! The rules written plainly, on a `Setup`.

use cards_core::chance::shuffle;
use cards_core::{Rank, Suit};
use scoundrel::*;

use crate::Subject;

fn worth(card: Card) -> i8 {
    if card.rank() == Rank::Ace { 14 } else { card.rank() as i8 }
}

fn deal(game: &mut Setup, fled: bool) {
    while game.room.len() < 4 && !game.dungeon.is_empty() {
        game.room.push(game.dungeon.remove(0));
    }
    (game.potion_used, game.fled) = (false, fled);
}

fn take(game: &mut Setup, card: Card, armed: bool) {
    game.room.retain(|&other| other != card);
    match card.suit() {
        Suit::Diamonds => (game.weapon, game.last_kill) = (Some(card), None),
        Suit::Hearts => {
            if !game.potion_used {
                game.health = 20.min(game.health + worth(card));
            }
            game.potion_used = true;
            if game.room.is_empty() && game.dungeon.is_empty() && game.health == 20 {
                game.bonus = worth(card) as u8;
            }
        }
        _ if armed => {
            game.health -= 0.max(worth(card) - worth(game.weapon.unwrap()));
            game.last_kill = Some(card);
        }
        _ => game.health -= worth(card),
    }
    let finished =
        game.room.len() == usize::from(game.rules.fourth_card() == FourthCard::CarriesOver);
    if finished && game.health > 0 && !game.dungeon.is_empty() {
        deal(game, false);
    }
}

impl Subject for Scoundrel {
    const MOST_BYTES: usize = 128;
    const RULEBOOK: &str = rulebook::TEXT;
    const LIST: &str = "dungeon";

    fn every_rules() -> Vec<Rules> {
        let rules = |bits: usize| {
            Rules::default()
                .with_weapon_limit([WeaponLimit::Weaker, WeaponLimit::WeakerOrEqual][bits & 1])
                .with_flee_order([FleeOrder::Shuffled, FleeOrder::Kept][bits >> 1 & 1])
                .with_fourth_card([FourthCard::CarriesOver, FourthCard::Optional][bits >> 2])
        };
        (0..8).map(rules).collect()
    }

    /// A short dungeon.
    fn rare(rules: Rules, seed: u64) -> Self {
        let mut setup = Setup::from(&Self::new(rules, seed));
        setup.dungeon.truncate((seed % 11) as usize);
        setup.try_into().unwrap()
    }

    fn model_actions(&self) -> Vec<String> {
        let (game, mut actions) = (Setup::from(self), Vec::new());
        if game.health <= 0 {
            return actions;
        }
        for &card in &game.room {
            match card.suit() {
                Suit::Diamonds => actions.push(format!("equip {card}")),
                Suit::Hearts => actions.push(format!("drink {card}")),
                _ => {
                    actions.push(format!("fight {card} bare"));
                    let equal_will_do = game.rules.weapon_limit() == WeaponLimit::WeakerOrEqual;
                    let weak_enough = |kill| {
                        worth(card) < worth(kill) || equal_will_do && worth(card) == worth(kill)
                    };
                    if game.weapon.is_some() && game.last_kill.is_none_or(weak_enough) {
                        actions.push(format!("fight {card} armed"));
                    }
                }
            }
        }
        if game.room.len() == 4 && !game.fled && !game.dungeon.is_empty() {
            actions.push("flee".into());
        }
        if game.room.len() == 1 && !game.dungeon.is_empty() {
            actions.push("next".into());
        }
        actions
    }

    fn check_step(&self, action: Action, effect: Effect, after: &Self) {
        let mut game = Setup::from(self);
        let mut taken = CardSet::EMPTY;
        match action {
            Action::Equip(card)
            | Action::Drink(card)
            | Action::FightBare(card)
            | Action::FightArmed(card) => {
                take(&mut game, card, action == Action::FightArmed(card));
                taken.insert(card);
            }
            Action::Flee => {
                if game.rules.flee_order() == FleeOrder::Shuffled {
                    shuffle(&mut game.chance.next_event(), &mut game.room);
                }
                game.dungeon.append(&mut game.room);
                deal(&mut game, true);
            }
            _ => deal(&mut game, false),
        }
        game.dungeon_groups = Setup::from(after).dungeon_groups;
        assert_eq!(game, Setup::from(after));

        let cards = |game: &Self| {
            game.room().iter().chain(game.dungeon().iter().copied()).collect::<CardSet>()
        };
        assert_eq!(cards(self) - taken, cards(after));
        let dealt = action == Action::Flee || after.dungeon().len() < self.dungeon().len();
        assert_eq!((effect.health, effect.new_room), (game.health, dealt.then(|| after.room())));
        let monsters: i32 = cards(after)
            .iter()
            .filter(|card| matches!(card.suit(), Suit::Clubs | Suit::Spades))
            .map(|card| i32::from(worth(card)))
            .sum();
        let outcome = match (game.health, game.room.len()) {
            (..=0, _) => Some(Outcome::solo(false, i32::from(game.health) - monsters)),
            (_, 0) => Some(Outcome::solo(true, i32::from(game.health) + i32::from(game.bonus))),
            _ => None,
        };
        assert_eq!(after.outcome(), outcome);
    }

    fn hidden(&self, _: Player) -> Vec<String> {
        super::unknown(self.dungeon(), self.view(Player::FIRST).dungeon().groups())
    }

    fn prospects(&self) -> i32 {
        i32::from(self.health())
            + self.weapon().map_or(0, |weapon| i32::from(value(weapon) * self.reach()) / 7)
    }
}
