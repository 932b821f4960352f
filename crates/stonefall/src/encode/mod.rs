//! Action indices and the observation tensor.

mod numbering;

use cards_core::{BufferError, Encode, Layout, Part, View};

use crate::card::{HAND_LIMIT, MONSTERS_SIZE, SORTED_TAVERN, TAVERN_SIZE};
use crate::encode::numbering::{PLAY_COUNT, PLAYS, for_each_play, play_number};
use crate::floor::FLOOR_SIZE;
use crate::rules::JESTERS;
use crate::{
    Action, Actions, Difficulty, Shield, Slot, Stonefall, StonefallView, TAVERN, attack_value,
};

const DISCARDS: usize = FLOOR_SIZE * PLAY_COUNT;
const JESTER: usize = DISCARDS + TAVERN_SIZE;

/// An Ace in Hard Mode, and a bound on a floor of them.
const STRONGEST: f32 = 19.0;
const STRONGEST_FLOOR: f32 = 3.0 * STRONGEST;

/// A row with a value for each card of a pack, and a slot's row, which has three numbers more.
const PACK: usize = 52;
const SLOT: usize = PACK + 3;

/// Cards are in sorted order throughout: by rank from the Ace up, then clubs, diamonds, hearts,
/// spades.
///
/// | Indices | Actions |
/// |---|---|
/// | 0-668 | `play`: 223 × the slot, plus the play's number |
/// | 669-708 | `discard` for each of the 40 cards |
/// | 709 | `jester` |
///
/// Plays 0-39 are the single cards. Plays 40-189 are each Ace with each later card. Plays 190-222
/// are the combos, in the order of their [masks](crate::CardSet::bits).
///
/// The tensor's version 1 has 468 values from 0 to 1. A row of cards is indexed by [`Card::index`](crate::Card::index).
///
/// | Part | Shape | Values |
/// |---|---|---|
/// | `hand` | 40 | 1 for each card |
/// | `discard` | 40 | 1 for each card |
/// | `tavern` | 3 × 52 | for each card in the Tavern: 1; the fewest cards that can lie above it, over 40; the most, over 40 |
/// | `monsters` | 52 | 1 for each card in the Monsters deck, the Stone included |
/// | `floor` | 3 × 55 | for each slot: 1 for its card, of 52; then its strength, health and attack, each over 19 |
/// | `attack` | 4 | the floor's attack, its shield (at most 1), what is owed and what is absorbed, each over 57 |
/// | `flags` | 3 | it is Step 4; the Stone is held; it is the viewer's move |
/// | `jesters` | 1 | those left, over 2 |
/// | `sizes` | 4 | cards in the hand over 8, in the discard pile and the Tavern over 40, and in the Monsters deck over 27 |
/// | `rules` | 3 | Hard Mode; `floor` shields; the starting Jesters over 2 |
impl Encode for Stonefall {
    const ACTION_COUNT: usize = JESTER + 1;

    const LAYOUT: Layout = Layout::new(
        1,
        &[
            Part::new("hand", &[TAVERN_SIZE]),
            Part::new("discard", &[TAVERN_SIZE]),
            Part::new("tavern", &[3, PACK]),
            Part::new("monsters", &[PACK]),
            Part::new("floor", &[FLOOR_SIZE, SLOT]),
            Part::new("attack", &[4]),
            Part::new("flags", &[3]),
            Part::new("jesters", &[1]),
            Part::new("sizes", &[4]),
            Part::new("rules", &[3]),
        ],
    );

    #[inline]
    fn action_index(action: Action) -> Option<usize> {
        match action {
            Action::Play { cards, at } => {
                attack_value(cards).ok()?;
                Some(at.index() * PLAY_COUNT + play_number(cards)?)
            }
            Action::Discard(card) => TAVERN.contains(card).then(|| DISCARDS + card.index()),
            Action::Jester => Some(JESTER),
        }
    }

    #[inline]
    fn action_at(index: usize) -> Option<Action> {
        match index {
            ..DISCARDS => Some(Action::Play {
                cards: PLAYS[index % PLAY_COUNT],
                at: Slot::ALL[index / PLAY_COUNT],
            }),
            DISCARDS..JESTER => Some(Action::Discard(SORTED_TAVERN[index - DISCARDS])),
            JESTER => Some(Action::Jester),
            _ => None,
        }
    }

    #[inline]
    fn write_mask(actions: &Actions, mask: &mut [bool]) -> Result<(), BufferError> {
        let mask: &mut [bool; JESTER + 1] = BufferError::cleared(mask)?;
        mask[JESTER] = actions.has_jester();
        actions.discards().iter().for_each(|card| mask[DISCARDS + card.index()] = true);
        let (hand, targets) = actions.plays();
        for_each_play(hand, |number| {
            (0..FLOOR_SIZE).for_each(|slot| mask[slot * PLAY_COUNT + number] = targets[slot])
        });
        Ok(())
    }

    fn write_tensor(view: &StonefallView, tensor: &mut [f32]) -> Result<(), BufferError> {
        let [hand, discard, tavern, monsters, floor, attack, flags, jesters, sizes, rules] =
            Self::LAYOUT.split(tensor)?;
        view.hand().write_row(hand, 1.0);
        view.discard().write_row(discard, 1.0);
        view.monsters().cards().write_row(monsters, 1.0);
        view.tavern().write_tensor(tavern)?;
        for (slot, monster) in view.floor().iter() {
            let row = &mut floor[SLOT * slot.index()..][..SLOT];
            row[monster.card().index()] = 1.0;
            let numbers = [monster.strength(), monster.health(), monster.attack()];
            row[PACK..].copy_from_slice(&numbers.map(|number| f32::from(number) / STRONGEST));
        }
        let numbers = [
            view.floor().attack(),
            view.floor().shield(),
            view.owed(),
            view.absorbed().unwrap_or(0),
        ];
        attack
            .copy_from_slice(&numbers.map(|number| (f32::from(number) / STRONGEST_FLOOR).min(1.0)));
        flags.copy_from_slice(&[view.owed() > 0, view.stone(), view.is_to_move()].map(f32::from));
        jesters[0] = f32::from(view.jesters()) / f32::from(JESTERS);
        sizes.copy_from_slice(&[
            view.hand().len() as f32 / HAND_LIMIT as f32,
            view.discard().len() as f32 / TAVERN_SIZE as f32,
            view.tavern().len() as f32 / TAVERN_SIZE as f32,
            view.monsters().len() as f32 / MONSTERS_SIZE as f32,
        ]);
        rules.copy_from_slice(&[
            f32::from(view.rules().difficulty() == Difficulty::Hard),
            f32::from(view.rules().shield() == Shield::Floor),
            f32::from(view.rules().jesters()) / f32::from(JESTERS),
        ]);
        Ok(())
    }
}
