//! The ways through a room.

use alloc::vec::Vec;

use scoundrel::{Action, Card, Game, Role, Scoundrel, value};

use crate::agent::solo_result;
use crate::learned::{Breadth, Leaf, Line, Moves};

/// The player between two rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct After {
    pub(super) health: u8,
    /// The weapon's value, or 0 if it can't fight anything.
    pub(super) weapon: u8,
    pub(super) reach: u8,
    /// The card that stays for the next room.
    pub(super) carried: Option<Card>,
    pub(super) fled: bool,
}

/// The weapon's value and reach, both 0 if no monster is weak enough for it.
pub(super) fn armament(game: &Scoundrel) -> (u8, u8) {
    game.weapon()
        .filter(|_| game.reach() >= 2)
        .map_or((0, 0), |weapon| (value(weapon), game.reach()))
}

/// Numbers the cards from 0 to 30. A club and a spade of one value play alike, and share a number.
pub(super) fn class(card: Card) -> usize {
    let first = match Role::of(card) {
        Role::Monster => 0,
        Role::Weapon => 13,
        Role::Potion => 22,
    };
    first + usize::from(value(card)) - 2
}

/// Calls `visit` with every way to leave the room or end the game, and the game that results.
pub(super) fn exits(
    game: &Scoundrel,
    before: Option<&Moves<Action>>,
    visit: &mut impl FnMut(Moves<Action>, &Scoundrel, Option<Card>),
) {
    for action in game.legal_actions() {
        let mut next = game.clone();
        let Ok(effect) = next.apply(action) else { continue };
        let moves = Moves::after(before, action);
        match effect.new_room {
            Some(_) if action == Action::Flee => visit(moves, &next, None),
            Some(room) => {
                visit(moves, &next, room.get(0).filter(|&card| game.room().cards().contains(card)))
            }
            None if next.current_player().is_none() => visit(moves, &next, None),
            None => exits(&next, Some(&moves), visit),
        }
    }
}

/// Adds the lines through the room. Of those that differ only in health, the best is enough.
pub(super) fn add_lines(game: &Scoundrel, breadth: Breadth, lines: &mut Vec<Line<Scoundrel>>) {
    exits(game, None, &mut |moves, next, carried| {
        if let Some(result) = solo_result(next) {
            return lines.push(Line::new(moves, Leaf::Result(result)));
        }
        let (weapon, reach) = armament(next);
        let after =
            After { health: next.health() as u8, weapon, reach, carried, fled: next.fled() };
        let line = Line::new(moves, Leaf::Open { after, points: 0.0 });
        let rival = lines
            .iter_mut()
            .filter(|line| breadth == Breadth::Promising || line.moves.first() == moves.first())
            .find_map(|line| match line.leaf {
                Leaf::Open { after: known, .. }
                    if After { health: after.health, ..known } == after =>
                {
                    Some((line, known.health))
                }
                _ => None,
            });
        match rival {
            Some((rival, health)) if health < after.health => *rival = line,
            Some(_) => {}
            None => lines.push(line),
        }
    });
}
