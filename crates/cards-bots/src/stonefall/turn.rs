//! The ways to play, and to cover an attack.

use alloc::vec::Vec;

use stonefall::{Action, CardSet, Effect, Event, Game, Slot, Stonefall};

use crate::agent::solo_result;
use crate::learned::{Breadth, Leaf, Line, Moves};

/// The table after a play, a Jester or a covered attack, before any new card is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct After {
    /// The cards that stay in the hand.
    pub(super) kept: CardSet,
    /// Health and attack of each monster, healthiest first, and zeros for none. A new floor is all
    /// zeros.
    pub(super) monsters: [(u8, u8); 3],
    pub(super) floor_shield: u8,
    pub(super) drawn: u8,
    pub(super) healed: u8,
    pub(super) owed: u8,
    pub(super) jesters: u8,
}

fn leaf(game: &Stonefall, effect: Effect) -> Leaf<After> {
    // A loss after a draw is the sample's luck, and not to be known.
    if let Some(result) =
        solo_result(game).filter(|&result| result > 0.0 || effect.drawn.is_empty())
    {
        return Leaf::Result(result);
    }
    let (healed, cleared) = match effect.event {
        Event::Played { healed, new_floor, .. } => (healed.len() as u8, new_floor.is_some()),
        _ => (0, false),
    };
    let monster = |slot: Slot| game.floor().get(slot).filter(|_| !cleared);
    let mut monsters = Slot::ALL
        .map(|slot| monster(slot).map_or((0, 0), |monster| (monster.health(), monster.attack())));
    monsters.sort_unstable_by(|a, b| b.cmp(a));
    let after = After {
        kept: game.hand() - effect.drawn,
        monsters,
        floor_shield: game.floor().shield(),
        drawn: effect.drawn.len() as u8,
        healed,
        owed: effect.owed,
        jesters: game.jesters(),
    };
    Leaf::Open { after, points: 0.0 }
}

pub(super) fn add_lines(game: &Stonefall, breadth: Breadth, lines: &mut Vec<Line<Stonefall>>) {
    for action in game.legal_actions() {
        // Low cards first reaches every set of discards. Other orders are only for hints.
        let choices = match (action, breadth) {
            (Action::Discard(card), Breadth::Promising) => {
                CardSet::from_bits(u64::MAX << card.index())
            }
            _ => CardSet::ALL,
        };
        extend(game, None, action, choices, lines);
    }
}

/// Adds the lines that go on with `action`, and then discard only from `choices`, in order.
fn extend(
    game: &Stonefall,
    before: Option<&Moves<Action>>,
    action: Action,
    choices: CardSet,
    lines: &mut Vec<Line<Stonefall>>,
) {
    let mut next = game.clone();
    let Ok(effect) = next.apply(action) else { return };
    let moves = Moves::after(before, action);
    if effect.owed == 0 || !matches!(action, Action::Discard(_)) {
        return lines.push(Line::new(moves, leaf(&next, effect)));
    }
    let mut choices = choices & next.hand();
    while let Some(card) = choices.first() {
        choices = choices.rest();
        extend(&next, Some(&moves), Action::Discard(card), choices, lines);
    }
}
