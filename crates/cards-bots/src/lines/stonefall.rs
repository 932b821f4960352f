//! The ways to play, and to cover an attack.

use alloc::vec::Vec;

use stonefall::{
    Action, CardSet, Effect, Event, Game, HAND_LIMIT, MONSTERS, Player, Slot, Stonefall,
};

use super::{Breadth, Finish, Leaf, Line, Lines, Moves};

/// The table after a play, a Jester or a covered attack, before any new card is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct After {
    /// The cards that stay in the hand.
    pub(crate) kept: CardSet,
    /// Health and attack of each monster, healthiest first, and zeros for none. A new floor is all
    /// zeros.
    pub(crate) monsters: [(u8, u8); 3],
    pub(crate) floor_shield: u8,
    pub(crate) drawn: u8,
    pub(crate) healed: u8,
    pub(crate) owed: u8,
    pub(crate) jesters: u8,
}

/// How the game ended, if it has. A win's margin is the cards to spare in the hand and the Tavern,
/// with a hand's worth for each Jester. A loss's is the monsters left.
#[inline]
pub(crate) fn finish(game: &Stonefall) -> Option<Finish> {
    let outcome = game.outcome()?;
    let won = outcome.is_winner(Player::FIRST);
    let spare = game.hand().len() + game.tavern().len() + HAND_LIMIT * usize::from(game.jesters());
    Some(Finish {
        won,
        margin: if won { spare as i16 } else { outcome.scores()[0] as i16 - MONSTERS.len() as i16 },
    })
}

fn leaf(game: &Stonefall, effect: Effect) -> Leaf<After> {
    // A loss after a draw is the sample's luck, and not to be known.
    if let Some(finish) = finish(game).filter(|finish| finish.won || effect.drawn.is_empty()) {
        return Leaf::Over(finish);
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
    Leaf::Open(after)
}

impl Lines for Stonefall {
    type After = After;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        for action in self.legal_actions() {
            // Low cards first reaches every set of discards. Other orders are only for hints.
            let choices = match (action, breadth) {
                (Action::Discard(card), Breadth::Promising) => {
                    CardSet::from_bits(u64::MAX << card.index())
                }
                _ => CardSet::ALL,
            };
            extend(self, None, action, choices, lines);
        }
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
        return lines.push(Line { moves, leaf: leaf(&next, effect) });
    }
    let mut choices = choices & next.hand();
    while let Some(card) = choices.first() {
        choices = choices.rest();
        extend(&next, Some(&moves), Action::Discard(card), choices, lines);
    }
}
