//! Action indices and the observation tensor.

use cards_core::{BufferError, Card, CardSet, Encode, Layout, Part, View};

use crate::card::{SORTED_TAVERN, TAVERN_SIZE};
use crate::floor::FLOOR_SIZE;
use crate::play::{suit_count, within_combo_limit};
use crate::rules::JESTERS;
use crate::{Action, Difficulty, Shield, Slot, Stonefall, StonefallView, TAVERN, attack_value};

const ACE_PAIRS: usize = TAVERN_SIZE;
const COMBOS: usize = ACE_PAIRS + 150;
const PLAY_COUNT: usize = COMBOS + 33;
const DISCARDS: usize = FLOOR_SIZE * PLAY_COUNT;
const JESTER: usize = DISCARDS + TAVERN_SIZE;

/// An Ace in Hard Mode, and a bound on a floor of them.
const STRONGEST: f32 = 19.0;
const STRONGEST_FLOOR: f32 = 3.0 * STRONGEST;

/// Every play, in the order of the indices.
static PLAYS: [CardSet; PLAY_COUNT] = {
    let mut plays = [CardSet::EMPTY; PLAY_COUNT];
    let (mut card, mut pair, mut combo) = (0, ACE_PAIRS, COMBOS);
    while card < TAVERN_SIZE {
        plays[card] = CardSet::from_bits(1 << card);
        let mut partner = card + 1;
        while card < 4 && partner < TAVERN_SIZE {
            plays[pair] = CardSet::from_bits(1 << card | 1 << partner);
            (pair, partner) = (pair + 1, partner + 1);
        }
        card += 1;
    }
    let mut entry = 2 * 16;
    while combo < PLAY_COUNT {
        let (value, suits) = (entry / 16, entry % 16);
        if suit_count(suits) > 1 && within_combo_limit(suit_count(suits), value as u8) {
            plays[combo] = CardSet::from_bits(suits << (4 * (value - 1)));
            combo += 1;
        }
        entry += 1;
    }
    plays
};

#[inline]
fn play_index(cards: CardSet) -> Option<usize> {
    attack_value(cards).ok()?;
    match (cards.first()?.index(), cards.rest().first().map(Card::index)) {
        (single, None) => Some(single),
        // Earlier Aces have 39, 38 and 37 partners.
        (ace @ ..4, Some(partner)) => Some(ACE_PAIRS + ace * (79 - ace) / 2 + partner - ace - 1),
        _ => Some(
            COMBOS
                + PLAYS[COMBOS..].binary_search_by_key(&cards.bits(), |combo| combo.bits()).ok()?,
        ),
    }
}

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
/// are the combos, in the order of their [masks](CardSet::bits).
///
/// The tensor's version 1 has 468 values from 0 to 1. A row of cards is indexed by [`Card::index`].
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
            Part::new("tavern", &[3, 52]),
            Part::new("monsters", &[52]),
            Part::new("floor", &[FLOOR_SIZE, 55]),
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
            Action::Play { cards, at } => Some(at.index() * PLAY_COUNT + play_index(cards)?),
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

    fn write_tensor(view: &StonefallView, tensor: &mut [f32]) -> Result<(), BufferError> {
        let [hand, discard, tavern, monsters, floor, attack, flags, jesters, sizes, rules] =
            Self::LAYOUT.split(tensor)?;
        for (row, cards) in
            [(hand, view.hand()), (discard, view.discard()), (monsters, view.monsters().cards())]
        {
            cards.iter().for_each(|card| row[card.index()] = 1.0);
        }
        view.tavern().write_tensor(tavern)?;
        for (slot, monster) in view.floor().iter() {
            let row = &mut floor[55 * slot.index()..][..55];
            row[monster.card().index()] = 1.0;
            let numbers = [monster.strength(), monster.health(), monster.attack()];
            row[52..].copy_from_slice(&numbers.map(|number| f32::from(number) / STRONGEST));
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
            view.hand().len() as f32 / 8.0,
            view.discard().len() as f32 / 40.0,
            view.tavern().len() as f32 / 40.0,
            view.monsters().len() as f32 / 27.0,
        ]);
        rules.copy_from_slice(&[
            f32::from(view.rules().difficulty() == Difficulty::Hard),
            f32::from(view.rules().shield() == Shield::Floor),
            f32::from(view.rules().jesters()) / f32::from(JESTERS),
        ]);
        Ok(())
    }
}
