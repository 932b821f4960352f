//! Stonefall's rules written plainly, on a `Setup`.

use std::collections::BTreeSet;

use cards_core::chance::shuffle_first;
use cards_core::{Rank, Suit};
use stonefall::*;

use crate::Subject;

const FULL_HAND: usize = 8;
const SLOTS: usize = 3;
const MONSTER_COUNT: i32 = 26;

fn total(cards: impl IntoIterator<Item = Card>) -> u8 {
    cards.into_iter().map(|card| card.rank() as u8).sum()
}

/// A monster's attack, which is also its health.
fn strength(game: &Setup, monster: Card) -> u8 {
    let extra = if game.rules.difficulty() == Difficulty::Hard { 5 } else { 0 };
    match monster.rank() {
        Rank::Ace => 14 + extra,
        Rank::Jack | Rank::Queen | Rank::King => monster.rank() as u8 + extra,
        number => number as u8,
    }
}

/// The whole floor's attack, less its shields.
fn attack(game: &Setup) -> u8 {
    let monsters = game.floor.iter().flatten();
    let sum: u8 = monsters.map(|monster| strength(game, monster.card) - monster.shield).sum();
    sum.saturating_sub(game.floor_shield)
}

fn is_floor_clear(game: &Setup) -> bool {
    game.floor.iter().all(Option::is_none)
}

fn is_play(cards: &[Card]) -> bool {
    let has_ace = cards.iter().any(|card| card.rank() == Rank::Ace);
    let is_one_rank = cards.iter().all(|card| card.rank() == cards[0].rank());
    let is_ace_pair = has_ace && cards.len() == 2;
    let is_combo = !has_ace && is_one_rank && total(cards.iter().copied()) <= 10;
    cards.len() == 1 || is_ace_pair || is_combo
}

/// Every choice of one or more cards from `hand`.
fn subsets(hand: CardSet) -> Vec<Vec<Card>> {
    let mut subsets: Vec<Vec<Card>> = Vec::new();
    for card in hand {
        let with_card: Vec<Vec<Card>> =
            subsets.iter().map(|others| [&others[..], &[card]].concat()).collect();
        subsets.extend(with_card);
        subsets.push(vec![card]);
    }
    subsets
}

fn actions(game: &Setup) -> Vec<String> {
    let mut actions = Vec::new();
    match game.absorbed {
        None => {
            for cards in subsets(game.hand).into_iter().filter(|cards| is_play(cards)) {
                let names: Vec<String> = cards.iter().map(Card::to_string).collect();
                for slot in (0..SLOTS).filter(|&slot| game.floor[slot].is_some()) {
                    actions.push(format!("play {} at {slot}", names.join(" ")));
                }
            }
        }
        Some(absorbed) if absorbed + total(game.hand) >= attack(game) => {
            actions.extend(game.hand.iter().map(|card| format!("discard {card}")));
        }
        Some(_) => {}
    }
    let has_discarded = game.absorbed.is_some_and(|absorbed| absorbed > 0);
    if game.jesters > 0 && !has_discarded && !is_floor_clear(game) {
        actions.push("jester".into());
    }
    actions
}

fn step(game: &mut Setup, action: Action) {
    match action {
        Action::Play { cards, at } => play(game, cards, at.index()),
        Action::Discard(card) => {
            game.hand.remove(card);
            game.discard.insert(card);
            let absorbed = game.absorbed.unwrap() + total([card]);
            game.absorbed = (absorbed < attack(game)).then_some(absorbed);
        }
        Action::Jester => {
            game.discard |= game.hand;
            game.hand = CardSet::EMPTY;
            game.jesters -= 1;
            draw(game, FULL_HAND as u8);
        }
        _ => unreachable!("the model doesn't know `{action}`"),
    }
}

fn play(game: &mut Setup, cards: CardSet, slot: usize) {
    let power = total(cards);
    let has = |suit| cards.iter().any(|card| card.suit() == suit);
    let mut monster = game.floor[slot].unwrap();

    game.hand -= cards;
    if has(Suit::Hearts) {
        heal(game, power);
    }
    if has(Suit::Diamonds) {
        draw(game, power);
    }
    game.discard |= cards;
    if has(Suit::Spades) {
        if game.rules.shield() == Shield::Floor {
            game.floor_shield += power;
        } else {
            monster.shield = strength(game, monster.card).min(monster.shield + power);
        }
    }
    monster.damage += if has(Suit::Clubs) { 2 * power } else { power };

    let survives = monster.damage < strength(game, monster.card);
    game.floor[slot] = survives.then_some(monster);
    game.absorbed = (attack(game) > 0).then_some(0);
    if is_floor_clear(game) {
        deal_floor(game);
    }
}

fn heal(game: &mut Setup, count: u8) {
    if game.discard.is_empty() {
        return;
    }
    let mut pile: Vec<Card> = game.discard.iter().collect();
    shuffle_first(&mut game.chance.next_event(), &mut pile, count.into());
    pile.truncate(count.into());
    game.discard -= pile.iter().copied().collect();
    game.tavern.extend(pile);
}

fn draw(game: &mut Setup, count: u8) {
    for _ in 0..count {
        if game.hand.len() < FULL_HAND && !game.tavern.is_empty() {
            game.hand.insert(game.tavern.remove(0));
        }
    }
}

fn deal_floor(game: &mut Setup) {
    game.floor_shield = 0;
    for slot in 0..game.monsters.len().min(SLOTS) {
        match game.monsters.remove(0) {
            STONE => game.stone = true,
            card => game.floor[slot] = Some(MonsterSetup::new(card)),
        }
    }
}

fn monsters_left(game: &Setup) -> i32 {
    let on_the_floor = game.floor.iter().flatten().count();
    let in_the_deck = game.monsters.iter().filter(|&&card| card != STONE).count();
    (on_the_floor + in_the_deck) as i32
}

impl Subject for Stonefall {
    const MAX_BYTES: usize = 192;
    const RULEBOOK: &str = rulebook::TEXT;
    const LIST_FIELD: &str = "tavern";

    fn every_rules() -> Vec<Rules> {
        let mut all = Vec::new();
        for jesters in 0..=2 {
            for shield in [Shield::Target, Shield::Floor] {
                for difficulty in [Difficulty::Normal, Difficulty::Hard] {
                    let rules = Rules::default().with_shield(shield).with_difficulty(difficulty);
                    all.push(rules.with_jesters(jesters).unwrap());
                }
            }
        }
        all
    }

    /// The last one or two floors, with most of the Tavern discarded, and at times a hand of low cards.
    fn rare(rules: Rules, seed: u64) -> Self {
        let mut setup = Setup::from(&Self::new(rules, seed));
        let floors_to_come = (seed % 2) as usize;
        setup.monsters.truncate(SLOTS * floors_to_come);
        setup.stone = !setup.monsters.contains(&STONE);
        if seed.is_multiple_of(3) {
            let highest = 2 + (seed / 3 % 4) as u8;
            setup.tavern.extend(setup.hand);
            let low_cards = setup.tavern.iter().copied().filter(|&card| value(card) <= highest);
            setup.hand = low_cards.take(FULL_HAND).collect();
            setup.tavern.retain(|&card| !setup.hand.contains(card));
        }
        let tavern_size = (seed % 19) as usize;
        setup.discard = setup.tavern.drain(tavern_size..).collect();
        setup.try_into().unwrap()
    }

    fn model_actions(&self) -> Vec<String> {
        actions(&Setup::from(self))
    }

    fn check_step(&self, action: Action, effect: Effect, after: &Self) {
        let mut game = Setup::from(self);
        let mut kept = game.hand;
        if let Action::Play { cards, .. } = action {
            kept -= cards;
        }
        step(&mut game, action);
        // The model doesn't keep what the player knows.
        game.tavern_groups = Setup::from(after).tavern_groups;
        assert_eq!(game, Setup::from(after));

        assert_eq!(game.hand.len() + game.discard.len() + game.tavern.len(), TAVERN.len());
        assert_eq!(game.hand | game.discard | game.tavern.iter().copied().collect(), TAVERN);

        let owed = game.absorbed.map_or(0, |absorbed| attack(&game) - absorbed);
        assert_eq!(effect.drawn, game.hand - kept);
        assert_eq!(effect.owed, owed);
        assert_eq!(after.owed(), owed);
        assert_eq!(after.hand_worth(), total(game.hand));
        if let Some(outcome) = after.outcome() {
            let left = monsters_left(&game);
            assert_eq!(outcome, Outcome::solo(left == 0, MONSTER_COUNT - left));
        }
    }

    fn hidden(&self, _: Player) -> Vec<String> {
        let mut hidden = super::cards_of_unknown_place(
            self.tavern(),
            self.view(Player::FIRST).tavern().groups(),
        );
        hidden.extend(self.monsters().iter().map(Card::to_string));
        hidden
    }

    fn possible_cards(&self, place: usize) -> BTreeSet<String> {
        super::names(if place < self.tavern().len() { self.tavern() } else { self.monsters() })
    }

    fn prospects(&self) -> i32 {
        const JESTER_WORTH: i32 = 40;
        const MEAN_MONSTER_HEALTH: i32 = 9;
        let resources = i32::from(self.hand_worth()) + JESTER_WORTH * i32::from(self.jesters());
        let work_left =
            i32::from(self.floor().health()) + MEAN_MONSTER_HEALTH * self.monsters().len() as i32;
        resources - i32::from(self.owed()) - work_left
    }
}
