//! The rules written plainly, on a `Setup`.

use cards_core::chance::shuffle_first;
use cards_core::{Rank, Suit};
use stonefall::*;

use crate::Subject;

fn total(cards: impl IntoIterator<Item = Card>) -> u8 {
    cards.into_iter().map(|card| card.rank() as u8).sum()
}

fn strength(game: &Setup, card: Card) -> u8 {
    let extra = if game.rules.difficulty() == Difficulty::Hard { 5 } else { 0 };
    match card.rank() {
        Rank::Ace => 14 + extra,
        Rank::Jack | Rank::Queen | Rank::King => card.rank() as u8 + extra,
        number => number as u8,
    }
}

fn attack(game: &Setup) -> u8 {
    let sum: u8 = game
        .floor
        .iter()
        .flatten()
        .map(|monster| strength(game, monster.card) - monster.shield)
        .sum();
    sum.saturating_sub(game.floor_shield)
}

fn is_play(cards: &[Card]) -> bool {
    let has_ace = cards.iter().any(|card| card.rank() == Rank::Ace);
    let one_rank = cards.iter().all(|card| card.rank() == cards[0].rank());
    cards.len() == 1
        || cards.len() == 2 && has_ace
        || !has_ace && one_rank && total(cards.iter().copied()) <= 10
}

fn draw(game: &mut Setup, count: u8) {
    for _ in 0..count {
        if game.hand.len() < 8 && !game.tavern.is_empty() {
            game.hand.insert(game.tavern.remove(0));
        }
    }
}

fn play(game: &mut Setup, cards: CardSet, slot: usize) {
    let (power, has) = (total(cards), |suit| cards.iter().any(|card| card.suit() == suit));
    game.hand -= cards;
    if has(Suit::Hearts) && !game.discard.is_empty() {
        let mut pile: Vec<Card> = game.discard.iter().collect();
        shuffle_first(&mut game.chance.next_event(), &mut pile, power.into());
        pile.truncate(power.into());
        game.discard -= pile.iter().copied().collect();
        game.tavern.extend(pile);
    }
    if has(Suit::Diamonds) {
        draw(game, power);
    }
    game.discard |= cards;
    let mut monster = game.floor[slot].unwrap();
    match game.rules.shield() {
        _ if !has(Suit::Spades) => {}
        Shield::Floor => game.floor_shield += power,
        _ => monster.shield = strength(game, monster.card).min(monster.shield + power),
    }
    monster.damage += if has(Suit::Clubs) { 2 * power } else { power };
    game.floor[slot] = (monster.damage < strength(game, monster.card)).then_some(monster);
    game.absorbed = (attack(game) > 0).then_some(0);
    if game.floor == [None; 3] {
        game.floor_shield = 0;
        for slot in 0..game.monsters.len().min(3) {
            match game.monsters.remove(0) {
                STONE => game.stone = true,
                card => game.floor[slot] = Some(MonsterSetup::new(card)),
            }
        }
    }
}

impl Subject for Stonefall {
    const MOST_BYTES: usize = 192;
    const RULEBOOK: &str = rulebook::TEXT;
    const LIST: &str = "tavern";

    fn every_rules() -> Vec<Rules> {
        let rules = |n: usize| {
            Rules::default()
                .with_difficulty([Difficulty::Normal, Difficulty::Hard][n % 2])
                .with_shield([Shield::Target, Shield::Floor][n / 2 % 2])
                .with_jesters(n as u8 / 4)
                .unwrap()
        };
        (0..12).map(rules).collect()
    }

    /// The last floors, with most of the Tavern discarded, and at times a hand of low cards.
    fn rare(rules: Rules, seed: u64) -> Self {
        let mut setup = Setup::from(&Self::new(rules, seed));
        setup.monsters.truncate(3 * (seed % 2) as usize);
        setup.stone = !setup.monsters.contains(&STONE);
        if seed.is_multiple_of(3) {
            setup.tavern.extend(setup.hand);
            let low =
                setup.tavern.iter().filter(|&&card| u64::from(value(card)) <= 2 + seed / 3 % 4);
            setup.hand = low.take(8).copied().collect();
            setup.tavern.retain(|&card| !setup.hand.contains(card));
        }
        setup.discard = setup.tavern.drain((seed % 19) as usize..).collect();
        setup.try_into().unwrap()
    }

    fn model_actions(&self) -> Vec<String> {
        let (game, mut actions) = (Setup::from(self), Vec::new());
        let hand: Vec<Card> = game.hand.iter().collect();
        match game.absorbed {
            None => {
                for subset in 1..1 << hand.len() {
                    let cards: Vec<Card> =
                        (0..hand.len()).filter(|i| subset >> i & 1 == 1).map(|i| hand[i]).collect();
                    for slot in (0..3).filter(|&slot| game.floor[slot].is_some() && is_play(&cards))
                    {
                        let names: Vec<String> = cards.iter().map(Card::to_string).collect();
                        actions.push(format!("play {} at {slot}", names.join(" ")));
                    }
                }
            }
            Some(absorbed) if absorbed + total(game.hand) >= attack(&game) => {
                actions.extend(hand.iter().map(|card| format!("discard {card}")));
            }
            Some(_) => {}
        }
        if game.jesters > 0 && game.absorbed.unwrap_or(0) == 0 && game.floor != [None; 3] {
            actions.push("jester".into());
        }
        actions
    }

    fn check_step(&self, action: Action, effect: Effect, after: &Self) {
        let mut game = Setup::from(self);
        let mut kept = game.hand;
        match action {
            Action::Play { cards, at } => {
                play(&mut game, cards, at.index());
                kept -= cards;
            }
            Action::Discard(card) => {
                game.hand -= card.into();
                game.discard.insert(card);
                game.absorbed =
                    Some(game.absorbed.unwrap() + total([card])).filter(|&sum| sum < attack(&game));
            }
            _ => {
                game.discard |= std::mem::take(&mut game.hand);
                game.jesters -= 1;
                draw(&mut game, 8);
            }
        }
        game.tavern_groups = Setup::from(after).tavern_groups;
        assert_eq!(game, Setup::from(after));

        assert_eq!(game.hand.len() + game.discard.len() + game.tavern.len(), 40);
        assert_eq!(game.hand | game.discard | game.tavern.iter().copied().collect(), TAVERN);
        assert_eq!(
            (effect.drawn, effect.owed),
            (game.hand - kept, game.absorbed.map_or(0, |sum| attack(&game) - sum))
        );
        assert_eq!((after.hand_worth(), after.owed()), (total(game.hand), effect.owed));
        let left = game.floor.iter().flatten().count()
            + game.monsters.iter().filter(|&&card| card != STONE).count();
        assert!(
            after
                .outcome()
                .is_none_or(|outcome| outcome == Outcome::solo(left == 0, 26 - left as i32))
        );
    }

    fn hidden(&self, _: Player) -> Vec<String> {
        let tavern = super::unknown(self.tavern(), self.view(Player::FIRST).tavern().groups());
        tavern.into_iter().chain(self.monsters().iter().map(Card::to_string)).collect()
    }

    fn prospects(&self) -> i32 {
        i32::from(self.hand_worth()) + 40 * i32::from(self.jesters())
            - i32::from(self.owed())
            - i32::from(self.floor().health())
            - 9 * self.monsters().len() as i32
    }
}
