//! What Stonefall's network sees, and how it is trained.

use alloc::vec::Vec;

use cards_core::Suit;
use cards_core::chance::{Stream, below};
use cards_core::rand::Rng;
use stonefall::{
    Card, CardSet, Difficulty, Game, HAND_LIMIT, Rules, STONE, Setup, Shield, Stonefall,
    StonefallView, value,
};

use super::turn::{After, add_lines};
use crate::learned::{Breadth, Inputs, Learned, Line, Output, Slots};

/// A pile is summed up as each suit's count and value.
const PILE: usize = 8;
/// The next cards of the Tavern that are told apart from the rest.
const SOON: usize = 6;
const STRENGTHS: usize = 20;

const HAND: Slots = Slots::first(40);
const TAVERN: Slots = HAND.then(PILE);
const TAVERN_TOP: Slots = TAVERN.then(PILE);
const DECK_FLOORS: Slots = TAVERN_TOP.then(9);
/// The Monsters deck's count in four bands of strength, and its summed strength.
const DECK: Slots = DECK_FLOORS.then(5);
const RULES: Slots = DECK.then(2);
const HAND_SHAPE: Slots = RULES.then(9 * 9);
const SUITS: Slots = HAND_SHAPE.then(2 * 4);
const TAVERN_SIZE: Slots = SUITS.then(33);
/// By how much the hand should exceed the attack, without and with a draw, and at Step 1.
const COVER: Slots = TAVERN_SIZE.then(3 * 32);
const HEALTHS: Slots = COVER.then(3 * STRENGTHS);
const ATTACKS: Slots = HEALTHS.then(3 * STRENGTHS);
const OWED: Slots = ATTACKS.then(40);
const JESTERS: Slots = OWED.then(3);
const AMOUNTS: Slots = JESTERS.then(6);

fn add_to_pile(pile: &mut [f32; PILE], card: Card, weight: f32) {
    pile[card.suit() as usize] += weight / 4.0;
    pile[4 + card.suit() as usize] += weight * f32::from(value(card)) / 25.0;
}

impl Learned for Stonefall {
    type After = After;

    const INPUTS: usize = AMOUNTS.end();
    const OUTPUT: Output = Output::WinChance;
    const WEIGHTS: &'static [u8] = include_bytes!("../../weights/stonefall.bin");
    const TRAINING_GAMES: u64 = 300_000;
    const LEARNING_RATE: f32 = 0.005;
    const LAMBDA: f32 = 0.7;
    const SAMPLES: u32 = 36;
    const DEPTH: u32 = 2;
    const MARGIN: f32 = 0.04;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        add_lines(self, breadth, lines);
    }

    fn common_inputs(view: &StonefallView, inputs: &mut impl Inputs) {
        view.hand().iter().for_each(|card| inputs.mark(HAND, card.index()));
        let (mut whole, mut top, mut wanted) = ([0.0; PILE], [0.0; PILE], SOON);
        for group in view.tavern().groups() {
            let taken = wanted.min(group.len());
            let share = 2.0 * taken as f32 / group.len() as f32;
            wanted -= taken;
            for card in group {
                add_to_pile(&mut whole, card, 1.0);
                add_to_pile(&mut top, card, share);
            }
        }
        inputs.fill(TAVERN, &whole);
        inputs.fill(TAVERN_TOP, &top);

        let (rules, mut deck) = (view.rules(), [0.0; 5]);
        for monster in view.monsters().cards() - STONE.into() {
            let strength = rules.difficulty().strength(monster);
            deck[usize::from((strength - 1) / 5)] += 0.2;
            deck[4] += f32::from(strength) / 100.0;
        }
        inputs.mark(DECK_FLOORS, view.monsters().len() / 3);
        inputs.fill(DECK, &deck);
        inputs.fill(
            RULES,
            &[rules.difficulty() == Difficulty::Hard, rules.shield() == Shield::Floor]
                .map(f32::from),
        );
    }

    fn line_inputs(view: &StonefallView, after: &After, inputs: &mut impl Inputs) {
        let gone: CardSet = view.hand() - after.kept;
        gone.iter().for_each(|card| inputs.add(HAND.at(card.index()), -1.0));
        let (mut suits, mut worth) = ([0; 4], 0);
        for card in after.kept {
            suits[card.suit() as usize] += 1;
            worth += value(card);
        }
        let held: usize = suits.iter().sum();
        inputs.mark(HAND_SHAPE, held * (HAND_LIMIT + 1) + usize::from(after.drawn));
        for (row, suit) in [Suit::Diamonds, Suit::Hearts].into_iter().enumerate() {
            inputs.mark(SUITS, 4 * row + suits[suit as usize].min(3));
        }
        let tavern = view.tavern().len() + usize::from(after.healed) - usize::from(after.drawn);
        inputs.mark(TAVERN_SIZE, tavern);
        let cover = i32::from(worth) + i32::from(after.drawn) * 11 / 2 - i32::from(after.owed);
        let row = if after.owed == 0 { 2 } else { usize::from(after.drawn > 0) };
        inputs.mark(COVER, 32 * row + (cover + 6).div_euclid(2).clamp(0, 31) as usize);
        let mut floor_health = 0;
        for (row, (health, attack)) in after.monsters.into_iter().enumerate() {
            if health > 0 || row == 0 {
                inputs.mark(HEALTHS, row * STRENGTHS + usize::from(health));
                inputs.mark(ATTACKS, row * STRENGTHS + usize::from(attack));
            }
            floor_health += health;
        }
        inputs.mark(OWED, after.owed);
        inputs.mark(JESTERS, after.jesters);
        let amounts = [
            cover as f32 / 20.0,
            tavern as f32 / 10.0,
            f32::from(after.healed) / 8.0,
            f32::from(after.owed) / 15.0,
            f32::from(floor_health) / 20.0,
            f32::from(after.floor_shield.min(30)) / 15.0,
        ];
        inputs.fill(AMOUNTS, &amounts);
    }

    fn training_game(rng: &mut Stream, done: f32) -> Self {
        // Normal games are nearly all won, and teach little unless they are short of Jesters.
        let (difficulty, jesters) = match below(rng, 10) {
            0..3 => (Difficulty::Normal, below(rng, 3)),
            3 => (Difficulty::Hard, below(rng, 2)),
            _ => (Difficulty::Hard, 2),
        };
        let shield = if below(rng, 16) == 0 { Shield::Floor } else { Shield::Target };
        let rules = Rules::default().with_difficulty(difficulty).with_shield(shield);
        let game = Self::new(rules.with_jesters(jesters as u8).unwrap_or(rules), rng.next_u64());
        if done > 0.05 {
            return game;
        }
        // A beginner never clears nine floors, and so would learn nothing from them.
        let mut setup = Setup::from(&game);
        setup.monsters.truncate(3 * below(rng, 9));
        setup.stone = !setup.monsters.contains(&STONE);
        setup.try_into().unwrap_or(game)
    }
}
