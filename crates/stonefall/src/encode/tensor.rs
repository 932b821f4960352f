//! A view as numbers. The layout is frozen, because trained agents depend on it.

use cards_core::implement::ValueRun;
use cards_core::{BufferError, Layout, Part, View};

use crate::card::{HAND_LIMIT, MONSTERS_DECK_SIZE, PACK_SIZE, TAVERN_SIZE};
use crate::floor::Floor;
use crate::game::StonefallView;
use crate::rules::{Difficulty, MAX_JESTERS, Shield};
use crate::slot::FLOOR_SIZE;

const VERSION: u32 = 1;

/// How many rows [`DeckView::write_tensor`](cards_core::DeckView::write_tensor) fills.
const DECK_ROWS: usize = 3;
/// A slot's row has a value for each card, and then the monster's strength, health and attack.
const SLOT_ROW_LEN: usize = PACK_SIZE + 3;

/// The strength of an Ace in Hard Mode. A monster's numbers are divided by it.
const MAX_STRENGTH: f32 = 19.0;
/// A bound on a floor's attack. The floor's numbers are divided by it.
const MAX_FLOOR_ATTACK: f32 = FLOOR_SIZE as f32 * MAX_STRENGTH;

pub(super) const LAYOUT: Layout = Layout::new(
    VERSION,
    &[
        HAND_PART,
        DISCARD_PART,
        TAVERN_PART,
        MONSTERS_PART,
        FLOOR_PART,
        ATTACK_PART,
        FLAGS_PART,
        JESTERS_PART,
        SIZES_PART,
        RULES_PART,
    ],
);

const HAND_PART: Part =
    Part::new("hand", &[TAVERN_SIZE]).described("1 for each card in the hand", &[ValueRun::FLAG]);

const DISCARD_PART: Part = Part::new("discard", &[TAVERN_SIZE])
    .described("1 for each card in the discard pile", &[ValueRun::FLAG]);

const TAVERN_PART: Part = Part::new("tavern", &[DECK_ROWS, PACK_SIZE]).described(
    "three rows by card, which are 0 unless it is in the Tavern: 1; the fewest cards that can \
     lie above it ÷ 40; the most ÷ 40",
    &[ValueRun::FLAG.times(PACK_SIZE), ValueRun::scaled(TAVERN_SIZE as f32).times(2 * PACK_SIZE)],
);

const MONSTERS_PART: Part = Part::new("monsters", &[PACK_SIZE])
    .described("1 for each card in the Monsters deck, the Stone included", &[ValueRun::FLAG]);

const FLOOR_PART: Part = Part::new("floor", &[FLOOR_SIZE, SLOT_ROW_LEN]).described(
    "a row for each slot: 52 values with a 1 for its card; then its strength, health and \
     attack, each ÷ 19",
    &[ValueRun::FLAG.times(PACK_SIZE), ValueRun::scaled(MAX_STRENGTH).times(3)],
);

const ATTACK_PART: Part = Part::new("attack", &[4]).described(
    "the floor's attack, its shield, what is owed and what is absorbed, each ÷ 57 \
     and at most 1",
    &[ValueRun::scaled(MAX_FLOOR_ATTACK)],
);

const FLAGS_PART: Part = Part::new("flags", &[3]).described(
    "whether it is Step 4; whether the Stone is held; whether it is the viewer's move",
    &[ValueRun::FLAG],
);

const JESTERS_PART: Part = Part::new("jesters", &[1])
    .described("the Jesters left ÷ 2", &[ValueRun::scaled(MAX_JESTERS as f32)]);

const SIZES_PART: Part = Part::new("sizes", &[4]).described(
    "the number of cards in the hand ÷ 8, the discard pile ÷ 40, the Tavern ÷ 40 and the \
     Monsters deck ÷ 27",
    &[
        ValueRun::scaled(HAND_LIMIT as f32),
        ValueRun::scaled(TAVERN_SIZE as f32).times(2),
        ValueRun::scaled(MONSTERS_DECK_SIZE as f32),
    ],
);

const RULES_PART: Part = Part::new("rules", &[3]).described(
    "whether it is Hard Mode; whether `shield` is `floor`; the starting Jesters ÷ 2",
    &[ValueRun::FLAG.times(2), ValueRun::scaled(MAX_JESTERS as f32)],
);

pub(super) fn write(view: &StonefallView, tensor: &mut [f32]) -> Result<(), BufferError> {
    let [hand, discard, tavern, monsters, floor, attack, flags, jesters, sizes, rules] =
        LAYOUT.split(tensor)?;

    view.hand().write_row(hand, 1.0);
    view.discard().write_row(discard, 1.0);
    view.monsters().cards().write_row(monsters, 1.0);
    view.tavern().write_tensor(tavern)?;
    write_floor(view.floor(), floor);

    attack.copy_from_slice(&[
        scaled_attack(view.floor().attack()),
        scaled_attack(view.floor().shield()),
        scaled_attack(view.owed()),
        scaled_attack(view.absorbed().unwrap_or(0)),
    ]);
    flags.copy_from_slice(&[
        f32::from(view.owed() > 0),
        f32::from(view.stone()),
        f32::from(view.is_to_move()),
    ]);
    jesters[0] = f32::from(view.jesters()) / f32::from(MAX_JESTERS);
    sizes.copy_from_slice(&[
        view.hand().len() as f32 / HAND_LIMIT as f32,
        view.discard().len() as f32 / TAVERN_SIZE as f32,
        view.tavern().len() as f32 / TAVERN_SIZE as f32,
        view.monsters().len() as f32 / MONSTERS_DECK_SIZE as f32,
    ]);
    rules.copy_from_slice(&[
        f32::from(view.rules().difficulty() == Difficulty::Hard),
        f32::from(view.rules().shield() == Shield::Floor),
        f32::from(view.rules().jesters()) / f32::from(MAX_JESTERS),
    ]);
    Ok(())
}

/// Fills the row of each slot that has a monster.
#[inline]
fn write_floor(floor: &Floor, rows: &mut [f32]) {
    for (slot, monster) in floor.iter() {
        let start = SLOT_ROW_LEN * slot.index();
        let row = &mut rows[start..start + SLOT_ROW_LEN];
        row[monster.card().index()] = 1.0;
        row[PACK_SIZE..].copy_from_slice(&[
            f32::from(monster.strength()) / MAX_STRENGTH,
            f32::from(monster.health()) / MAX_STRENGTH,
            f32::from(monster.attack()) / MAX_STRENGTH,
        ]);
    }
}

/// An amount of attack or shield, from 0 to 1. Only a floor's shield can be large enough to be cut.
#[inline]
fn scaled_attack(amount: u8) -> f32 {
    (f32::from(amount) / MAX_FLOOR_ATTACK).min(1.0)
}
