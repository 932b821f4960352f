//! A view as numbers. The layout is frozen, because trained agents depend on it.

use cards_core::implement::ValueRun;
use cards_core::{BufferError, Layout, Part, View};

use crate::card::{DECK_SIZE, MAX_MONSTER_VALUE, MAX_RED_VALUE, PACK_SIZE, value};
use crate::game::{MAX_HEALTH, ScoundrelView};
use crate::room::Room;
use crate::rules::{FleeOrder, FourthCard, WeaponLimit};

const VERSION: u32 = 1;

/// How many rows [`DeckView::write_tensor`](cards_core::DeckView::write_tensor) fills.
const DECK_ROWS: usize = 3;

pub(super) const LAYOUT: Layout = Layout::new(
    VERSION,
    &[ROOM_PART, DUNGEON_PART, HEALTH_PART, WEAPON_PART, FLAGS_PART, DUNGEON_SIZE_PART, RULES_PART],
);

const ROOM_PART: Part = Part::new("room", &[Room::SIZE, PACK_SIZE])
    .described("a row for each place in the room, with a 1 for its card", &[ValueRun::FLAG]);

const DUNGEON_PART: Part = Part::new("dungeon", &[DECK_ROWS, PACK_SIZE]).described(
    "three rows by card, which are 0 unless it is in the dungeon: 1; the fewest cards that \
     can lie above it ÷ 44; the most ÷ 44",
    &[ValueRun::FLAG.times(PACK_SIZE), ValueRun::scaled(DECK_SIZE as f32).times(2 * PACK_SIZE)],
);

const HEALTH_PART: Part = Part::new("health", &[1])
    .described("health ÷ 20, or 0 when dead", &[ValueRun::scaled(MAX_HEALTH as f32)]);

const WEAPON_PART: Part = Part::new("weapon", &[2]).described(
    "the weapon's value ÷ 10; its reach ÷ 14",
    &[ValueRun::scaled(MAX_RED_VALUE as f32), ValueRun::scaled(MAX_MONSTER_VALUE as f32)],
);

const FLAGS_PART: Part = Part::new("flags", &[3]).described(
    "whether a potion was used; whether the room was reached by fleeing; whether it is the \
     viewer's move",
    &[ValueRun::FLAG],
);

const DUNGEON_SIZE_PART: Part = Part::new("dungeon_size", &[1])
    .described("the number of cards in the dungeon ÷ 44", &[ValueRun::scaled(DECK_SIZE as f32)]);

const RULES_PART: Part = Part::new("rules", &[3]).described(
    "whether `weapon_limit` is `weaker_or_equal`; whether `flee_order` is `kept`; whether \
     `fourth_card` is `optional`",
    &[ValueRun::FLAG],
);

pub(super) fn write(view: &ScoundrelView, tensor: &mut [f32]) -> Result<(), BufferError> {
    let [room, dungeon, health, weapon, flags, dungeon_size, rules] = LAYOUT.split(tensor)?;

    for (row, card) in room.chunks_mut(PACK_SIZE).zip(view.room()) {
        row[card.index()] = 1.0;
    }
    view.dungeon().write_tensor(dungeon)?;
    health[0] = f32::from(view.health().max(0)) / f32::from(MAX_HEALTH);

    let weapon_value = view.weapon().map_or(0, value);
    weapon[0] = f32::from(weapon_value) / f32::from(MAX_RED_VALUE);
    weapon[1] = f32::from(view.reach()) / f32::from(MAX_MONSTER_VALUE);

    flags.copy_from_slice(&[
        f32::from(view.potion_used()),
        f32::from(view.fled()),
        f32::from(view.is_to_move()),
    ]);
    dungeon_size[0] = view.dungeon().len() as f32 / DECK_SIZE as f32;
    rules.copy_from_slice(&[
        f32::from(view.rules().weapon_limit == WeaponLimit::WeakerOrEqual),
        f32::from(view.rules().flee_order == FleeOrder::Kept),
        f32::from(view.rules().fourth_card == FourthCard::Optional),
    ]);
    Ok(())
}
