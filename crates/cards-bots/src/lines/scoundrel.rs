//! The ways through a room of Scoundrel.

use alloc::vec::Vec;

use scoundrel::{Action, Card, Game, Player, Role, Scoundrel, Table, value};

use super::{Breadth, Finish, Leaf, Line, Lines, Moves};

/// The lowest value of any card.
const LOWEST_VALUE: u8 = 2;
/// Monsters have the values from 2 to 14.
const MONSTER_CLASSES: usize = 13;
/// Weapons have the values from 2 to 10, and so do potions.
const WEAPON_CLASSES: usize = 9;
const POTION_CLASSES: usize = 9;

/// How many kinds of card there are that play differently: see [`class`].
pub(crate) const CLASSES: usize = MONSTER_CLASSES + WEAPON_CLASSES + POTION_CLASSES;

/// The player's resources. More of any of them is never worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Resources {
    pub(crate) health: u8,
    /// The weapon's value, or 0 if there is no weapon that can still fight.
    pub(crate) weapon: u8,
    /// The value of the strongest monster that the weapon can fight, or 0 if `weapon` is.
    pub(crate) reach: u8,
}

impl Resources {
    #[inline]
    pub(crate) fn of(game: &Table) -> Self {
        let health = game.health() as u8;
        let reach = game.reach();
        match game.weapon() {
            Some(weapon) if reach >= LOWEST_VALUE => Self { health, weapon: value(weapon), reach },
            _ => Self { health, weapon: 0, reach: 0 },
        }
    }

    /// Whether these resources dominate `other`: each is at least as high.
    #[inline]
    pub(crate) fn dominates(self, other: Self) -> bool {
        // `&` avoids the branches of `&&`, which would be hard to predict.
        (self.health >= other.health) & (self.weapon >= other.weapon) & (self.reach >= other.reach)
    }
}

/// Scoundrel's afterstate: the player between two rooms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Afterstate {
    pub(crate) resources: Resources,
    /// The card that stays for the next room.
    pub(crate) carried: Option<Card>,
    /// Whether the room was fled.
    pub(crate) fled: bool,
}

impl Afterstate {
    /// Whether this is at least as good as `other`, whatever cards come next.
    #[inline]
    fn dominates(&self, other: &Self) -> bool {
        self.fled == other.fled
            && self.carried.map(class) == other.carried.map(class)
            && self.resources.dominates(other.resources)
    }
}

/// Numbers the cards from 0 to 30: monsters, then weapons, then potions, each by value. A club and a
/// spade of the same value play alike, and share a number.
#[inline]
pub(crate) fn class(card: Card) -> usize {
    /// The first class of each [`Role`], in the order of its variants.
    const FIRST_CLASS: [usize; 3] = [0, MONSTER_CLASSES, MONSTER_CLASSES + WEAPON_CLASSES];
    FIRST_CLASS[Role::of(card) as usize] + usize::from(value(card)) - usize::from(LOWEST_VALUE)
}

/// How the game ended, if it has. The margin is the score.
#[inline]
pub(crate) fn finish(game: &Scoundrel) -> Option<Finish> {
    let outcome = game.outcome()?;
    Some(Finish { won: outcome.is_winner(Player::FIRST), margin: outcome.scores()[0] as i16 })
}

impl Lines for Scoundrel {
    type Afterstate = Afterstate;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        for action in self.legal_actions() {
            let first_rival = match breadth {
                Breadth::Reply | Breadth::Shortlist | Breadth::Promising => 0,
                // A line competes only with those that start with the same action.
                Breadth::EveryAction => lines.len(),
            };
            let mut search = RoomSearch { lines, first_rival, keeps_deaths: false };
            search.explore(self, None, action);
        }
    }
}

/// Appends the promising lines, and also the death with the best score.
pub(crate) fn lines_to_any_end(game: &Scoundrel, lines: &mut Vec<Line<Scoundrel>>) {
    let mut search = RoomSearch { lines, first_rival: 0, keeps_deaths: true };
    for action in game.legal_actions() {
        search.explore(game, None, action);
    }
}

/// A depth-first search through one room. It collects the lines that no other dominates.
struct RoomSearch<'a> {
    lines: &'a mut Vec<Line<Scoundrel>>,
    /// A new line is compared with the lines from this index on.
    first_rival: usize,
    /// Whether a death is wanted even where the room can be survived.
    keeps_deaths: bool,
}

impl RoomSearch<'_> {
    /// Collects the lines that go on with `action` from `game`, which the moves `before` led to.
    fn explore(&mut self, game: &Scoundrel, before: Option<&Moves<Action>>, action: Action) {
        let mut next = game.clone();
        let Ok(effect) = next.apply(action) else { return };
        let moves = Moves::after(before, action);

        if let Some(new_room) = effect.new_room {
            let fled = action == Action::Flee;
            // A card that was carried over is the first of the new room.
            let carried =
                new_room.get(0).filter(|&card| !fled && game.room().cards().contains(card));
            self.keep(
                moves,
                Leaf::Open(Afterstate { resources: Resources::of(&next), carried, fled }),
            );
        } else if !next.is_over() {
            for action in next.legal_actions() {
                self.explore(&next, Some(&moves), action);
            }
        } else {
            let is_wanted = next.health() > 0 || self.keeps_deaths || !self.can_survive();
            if is_wanted && let Some(finish) = finish(&next) {
                self.keep(moves, Leaf::Over(finish));
            }
        }
    }

    /// Whether a line that reaches the next room has been found.
    fn can_survive(&self) -> bool {
        self.lines[self.first_rival..].iter().any(|line| matches!(line.leaf, Leaf::Open(_)))
    }

    /// Adds a line unless a rival dominates it, and removes the rivals that it dominates.
    #[inline]
    fn keep(&mut self, moves: Moves<Action>, leaf: Leaf<Afterstate>) {
        if self.lines[self.first_rival..].iter().any(|rival| dominates(&rival.leaf, &leaf)) {
            return;
        }
        self.lines
            .extract_if(self.first_rival.., |rival| dominates(&leaf, &rival.leaf))
            .for_each(drop);
        self.lines.push(Line { moves, leaf });
    }
}

/// Whether `ours` is sure to be at least as good as `theirs`. A finish and an afterstate don't compare.
#[inline]
fn dominates(ours: &Leaf<Afterstate>, theirs: &Leaf<Afterstate>) -> bool {
    match (ours, theirs) {
        (Leaf::Open(ours), Leaf::Open(theirs)) => ours.dominates(theirs),
        (Leaf::Over(ours), Leaf::Over(theirs)) => ours >= theirs,
        _ => false,
    }
}
