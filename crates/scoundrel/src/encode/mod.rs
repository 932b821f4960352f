//! Action indices and the observation tensor.

use cards_core::{BufferError, Card, CardSet, Encode, Layout, Part, View};

use crate::card::{DECK_SIZE, SORTED_DECK};
use crate::game::legal::take;
use crate::game::table::STRONGEST;
use crate::{
    Action, Actions, DECK, FleeOrder, FourthCard, MAX_HEALTH, Role, Room, Scoundrel, ScoundrelView,
    WeaponLimit, value,
};

const ARMED: usize = DECK_SIZE;
const FLEE: usize = ARMED + Role::Monster.cards().len();
const NEXT: usize = FLEE + 1;

/// How many of `cards` sort before `card`, if it is one of them.
#[inline]
const fn place_among(cards: CardSet, card: Card) -> usize {
    (cards.bits() & ((1 << card.index()) - 1)).count_ones() as usize
}

/// For each card, the index that takes it without a weapon, and the one that does with.
const INDICES: [[u8; 2]; 52] = {
    let (mut indices, mut index) = ([[0; 2]; 52], 0);
    while let Some(card) = Card::from_index(index) {
        indices[index] = [
            place_among(DECK, card) as u8,
            (ARMED + place_among(Role::Monster.cards(), card)) as u8,
        ];
        index += 1;
    }
    indices
};

const MONSTERS: [Card; FLEE - ARMED] = Role::Monster.cards().to_array().unwrap();

/// Cards are in sorted order throughout: by rank from the Ace up, then clubs, diamonds, hearts,
/// spades.
///
/// | Indices | Actions |
/// |---|---|
/// | 0-43 | `equip`, `drink` or `fight … bare` for each of the 44 cards |
/// | 44-69 | `fight … armed` for each of the 26 monsters |
/// | 70, 71 | `flee`, `next` |
///
/// The tensor's version 1 has 374 values from 0 to 1. A row of 52 is indexed by [`Card::index`].
///
/// | Part | Shape | Values |
/// |---|---|---|
/// | `room` | 4 × 52 | 1 for the card in each place |
/// | `dungeon` | 3 × 52 | for each card in the dungeon: 1; the fewest cards that can lie above it, over 44; the most, over 44 |
/// | `health` | 1 | health over 20, or 0 when dead |
/// | `weapon` | 2 | its value over 10; its [reach](crate::Table::reach) over 14 |
/// | `flags` | 3 | a potion was used; the room was reached by fleeing; it is the viewer's move |
/// | `dungeon_size` | 1 | cards over 44 |
/// | `rules` | 3 | `weaker_or_equal`; `kept`; `optional` |
impl Encode for Scoundrel {
    const ACTION_COUNT: usize = NEXT + 1;

    const LAYOUT: Layout = Layout::new(
        1,
        &[
            Part::new("room", &[Room::SIZE, 52]),
            Part::new("dungeon", &[3, 52]),
            Part::new("health", &[1]),
            Part::new("weapon", &[2]),
            Part::new("flags", &[3]),
            Part::new("dungeon_size", &[1]),
            Part::new("rules", &[3]),
        ],
    );

    #[inline]
    fn action_index(action: Action) -> Option<usize> {
        match action {
            Action::Equip(card) | Action::Drink(card) | Action::FightBare(card) => {
                (DECK.contains(card) && take(card) == action)
                    .then(|| INDICES[card.index()][0].into())
            }
            Action::FightArmed(card) => {
                Role::Monster.cards().contains(card).then(|| INDICES[card.index()][1].into())
            }
            Action::Flee => Some(FLEE),
            Action::Next => Some(NEXT),
        }
    }

    #[inline]
    fn action_at(index: usize) -> Option<Action> {
        match index {
            ..ARMED => Some(take(SORTED_DECK[index])),
            ARMED..FLEE => Some(Action::FightArmed(MONSTERS[index - ARMED])),
            FLEE => Some(Action::Flee),
            NEXT => Some(Action::Next),
            _ => None,
        }
    }

    #[inline]
    fn write_mask(actions: &Actions, mask: &mut [bool]) -> Result<(), BufferError> {
        let mask: &mut [bool; NEXT + 1] = BufferError::cleared(mask)?;
        let (room, [.., flee, next]) = (actions.room, actions.flags());
        for (card, is_armed) in room.iter().zip(actions.flags()) {
            let [bare, armed] = INDICES[card.index()].map(usize::from);
            mask[bare] = true;
            // A card that is no monster shares a monster's armed index, and must leave it alone.
            mask[armed] |= is_armed;
        }
        (mask[FLEE], mask[NEXT]) = (flee, next);
        Ok(())
    }

    fn write_tensor(view: &ScoundrelView, tensor: &mut [f32]) -> Result<(), BufferError> {
        let [room, dungeon, health, weapon, flags, dungeon_size, rules] =
            Self::LAYOUT.split(tensor)?;
        for (row, card) in room.chunks_mut(52).zip(view.room().iter()) {
            row[card.index()] = 1.0;
        }
        view.dungeon().write_tensor(dungeon)?;
        health[0] = f32::from(view.health().max(0)) / f32::from(MAX_HEALTH);
        weapon[0] = f32::from(view.weapon().map_or(0, value)) / 10.0;
        weapon[1] = f32::from(view.reach()) / f32::from(STRONGEST);
        flags.copy_from_slice(&[view.potion_used(), view.fled(), view.is_to_move()].map(f32::from));
        dungeon_size[0] = view.dungeon().len() as f32 / DECK_SIZE as f32;
        let options = [
            view.rules().weapon_limit == WeaponLimit::WeakerOrEqual,
            view.rules().flee_order == FleeOrder::Kept,
            view.rules().fourth_card == FourthCard::Optional,
        ];
        rules.copy_from_slice(&options.map(f32::from));
        Ok(())
    }
}
