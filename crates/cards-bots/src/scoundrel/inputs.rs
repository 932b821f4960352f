//! What Scoundrel's network sees, and how it is trained.

use alloc::vec::Vec;

use cards_core::chance::{Stream, below};
use cards_core::rand::Rng;
use scoundrel::{
    CardSet, FleeOrder, FourthCard, Game, Role, Rules, Scoundrel, ScoundrelView, Setup,
    WeaponLimit, value,
};

use super::room::{After, add_lines, class};
use crate::learned::{Breadth, Inputs, Learned, Line, Output, Slots};

const CLASSES: usize = 31;
const DEPTHS: usize = 7;

/// How many cards of each class the dungeon holds.
const COUNTS: Slots = Slots::first(CLASSES);
/// The same by depth, for cards whose depth is roughly known.
const PLACED: Slots = COUNTS.then(DEPTHS * CLASSES);
const TOTALS: Slots = PLACED.then(3);
const TOP_GROUP: Slots = TOTALS.then(41);
const SIZE: Slots = TOP_GROUP.then(45);
const RULES: Slots = SIZE.then(3);
const HEALTH: Slots = RULES.then(21);
const ARMAMENT: Slots = HEALTH.then(11 * 15);
/// Health, weapon and reach again as numbers, so that what is learned of one carries to the next.
const AMOUNTS: Slots = ARMAMENT.then(4);
/// The carried card's class, no card, or a fled room.
const CARRIED: Slots = AMOUNTS.then(CLASSES + 2);

/// Adds a group of dungeon cards that has `above` cards on top of it.
fn add_group(
    group: CardSet,
    above: usize,
    counts: &mut [f32; CLASSES],
    totals: &mut [f32; 3],
    inputs: &mut impl Inputs,
) {
    let depth = match above {
        0 if group.len() > 4 => None,
        0 => Some(0),
        1..=11 => Some(1 + above / 3),
        12..=20 => Some(5),
        _ => Some(6),
    };
    for card in group {
        counts[class(card)] += 0.5;
        totals[Role::of(card) as usize] += f32::from(value(card)) / 50.0;
        if let Some(depth) = depth {
            inputs.add(PLACED.at(depth * CLASSES + class(card)), 0.5);
        }
    }
}

fn add_groups(groups: impl Iterator<Item = CardSet>, mut above: usize, inputs: &mut impl Inputs) {
    let (mut counts, mut totals) = ([0.0; CLASSES], [0.0; 3]);
    for group in groups {
        add_group(group, above, &mut counts, &mut totals, inputs);
        above += group.len();
    }
    inputs.fill(COUNTS, &counts);
    inputs.fill(TOTALS, &totals);
}

impl Learned for Scoundrel {
    type After = After;

    const INPUTS: usize = CARRIED.end();
    const OUTPUT: Output = Output::WinChance;
    const WEIGHTS: &'static [u8] = include_bytes!("../../weights/scoundrel.bin");
    const TRAINING_GAMES: u64 = 4_000_000;
    const LEARNING_RATE: f32 = 0.01;
    const LAMBDA: f32 = 0.5;
    const SAMPLES: u32 = 400;
    const DEPTH: u32 = 1;
    const MARGIN: f32 = 0.08;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        add_lines(self, breadth, lines);
    }

    fn common_inputs(view: &ScoundrelView, inputs: &mut impl Inputs) {
        add_groups(view.dungeon().groups(), 0, inputs);
        inputs.mark(TOP_GROUP, view.dungeon().groups().next().map_or(0, CardSet::len));
        let rules = view.rules();
        let options = [
            rules.weapon_limit() == WeaponLimit::WeakerOrEqual,
            rules.flee_order() == FleeOrder::Kept,
            rules.fourth_card() == FourthCard::Optional,
        ];
        inputs.fill(RULES, &options.map(f32::from));
    }

    fn line_inputs(view: &ScoundrelView, after: &After, inputs: &mut impl Inputs) {
        let mut size = view.dungeon().len();
        if after.fled {
            add_groups([view.room().cards()].into_iter(), size, inputs);
            size += view.room().len();
        }
        inputs.mark(SIZE, size);
        inputs.mark(HEALTH, after.health);
        inputs.mark(ARMAMENT, 15 * after.weapon + after.reach);
        let (weapon, reach) = (f32::from(after.weapon) / 5.0, f32::from(after.reach) / 7.0);
        inputs
            .fill(AMOUNTS, &[f32::from(after.health) / 10.0, weapon, reach, weapon * reach / 2.0]);
        inputs.mark(CARRIED, after.carried.map_or(CLASSES + usize::from(after.fled), class));
    }

    fn training_game(rng: &mut Stream, done: f32) -> Self {
        let mut rules = Rules::default();
        if below(rng, 10) == 0 {
            rules = rules
                .with_weapon_limit([WeaponLimit::Weaker, WeaponLimit::WeakerOrEqual][below(rng, 2)])
                .with_flee_order([FleeOrder::Shuffled, FleeOrder::Kept][below(rng, 2)])
                .with_fourth_card([FourthCard::CarriesOver, FourthCard::Optional][below(rng, 2)]);
        }
        let game = Self::new(rules, rng.next_u64());
        if done > 0.03 {
            return game;
        }
        // A beginner never wins a whole dungeon, and so would learn nothing from one.
        let mut setup = Setup::from(&game);
        setup.dungeon.truncate(1 + 3 * below(rng, 14));
        setup.try_into().unwrap_or(game)
    }
}
