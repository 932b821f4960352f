//! The ways through a room.

use alloc::vec::Vec;

use scoundrel::{Action, Card, Game, Player, Role, Scoundrel, value};

use super::{Breadth, Finish, Leaf, Line, Lines, Moves};

/// How many kinds of card there are that play differently.
pub(crate) const CLASSES: usize = 31;

/// Health, weapon and reach. More of each is never worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Means {
    pub(crate) health: u8,
    /// The weapon's value. It and the reach are 0 if no monster is weak enough for it.
    pub(crate) weapon: u8,
    pub(crate) reach: u8,
}

impl Means {
    #[inline]
    pub(crate) fn of(game: &Scoundrel) -> Self {
        const WEAKEST_MONSTER: u8 = 2;
        let weapon = game.weapon().filter(|_| game.reach() >= WEAKEST_MONSTER);
        let (weapon, reach) = weapon.map_or((0, 0), |weapon| (value(weapon), game.reach()));
        Self { health: game.health() as u8, weapon, reach }
    }

    #[inline]
    pub(crate) fn covers(self, other: Self) -> bool {
        (self.health >= other.health) & (self.weapon >= other.weapon) & (self.reach >= other.reach)
    }
}

/// The player between two rooms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct After {
    pub(crate) means: Means,
    /// The card that stays for the next room.
    pub(crate) carried: Option<Card>,
    pub(crate) fled: bool,
}

impl After {
    /// Whether this is at least as good a place to be as `other`.
    #[inline]
    fn covers(&self, other: &Self) -> bool {
        self.fled == other.fled
            && self.carried.map(class) == other.carried.map(class)
            && self.means.covers(other.means)
    }
}

/// Numbers the cards from 0 to 30. A club and a spade of one value play alike, and share a number.
#[inline]
pub(crate) fn class(card: Card) -> usize {
    const FIRSTS: [usize; 3] = [0, 13, 22];
    FIRSTS[Role::of(card) as usize] + usize::from(value(card)) - 2
}

/// How the game ended, if it has. The margin is the score.
#[inline]
pub(crate) fn finish(game: &Scoundrel) -> Option<Finish> {
    game.outcome().map(|outcome| Finish {
        won: outcome.is_winner(Player::FIRST),
        margin: outcome.scores()[0] as i16,
    })
}

impl Lines for Scoundrel {
    type After = After;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        for action in self.legal_actions() {
            // For hints, a line competes only with those that start like it.
            let first = if breadth == Breadth::Promising { 0 } else { lines.len() };
            Walk { lines, first, keeps_deaths: false }.step(self, None, action);
        }
    }
}

/// The promising lines, and also the death that scores best.
pub(crate) fn lines_to_any_end(game: &Scoundrel, lines: &mut Vec<Line<Scoundrel>>) {
    let mut walk = Walk { lines, first: 0, keeps_deaths: true };
    game.legal_actions().into_iter().for_each(|action| walk.step(game, None, action));
}

/// Collects the lines that no other from `first` on is as good as.
struct Walk<'a> {
    lines: &'a mut Vec<Line<Scoundrel>>,
    first: usize,
    /// Whether a death is wanted even where there is a way on.
    keeps_deaths: bool,
}

impl Walk<'_> {
    fn step(&mut self, game: &Scoundrel, before: Option<&Moves<Action>>, action: Action) {
        let mut next = game.clone();
        let Ok(effect) = next.apply(action) else { return };
        let moves = Moves::after(before, action);
        if let Some(room) = effect.new_room {
            let fled = action == Action::Flee;
            let carried = room.get(0).filter(|&card| !fled && game.room().cards().contains(card));
            self.keep(moves, Leaf::Open(After { means: Means::of(&next), carried, fled }));
        } else if !next.is_over() {
            next.legal_actions()
                .into_iter()
                .for_each(|action| self.step(&next, Some(&moves), action));
        } else if next.health() > 0 || self.keeps_deaths || !self.has_a_way_on() {
            finish(&next).into_iter().for_each(|finish| self.keep(moves, Leaf::Over(finish)));
        }
    }

    fn has_a_way_on(&self) -> bool {
        self.lines[self.first..].iter().any(|line| matches!(line.leaf, Leaf::Open(_)))
    }

    #[inline]
    fn keep(&mut self, moves: Moves<Action>, leaf: Leaf<After>) {
        let covers = |ours: &Leaf<After>, theirs: &Leaf<After>| match (ours, theirs) {
            (Leaf::Open(ours), Leaf::Open(theirs)) => ours.covers(theirs),
            (Leaf::Over(ours), Leaf::Over(theirs)) => ours >= theirs,
            _ => false,
        };
        if !self.lines[self.first..].iter().any(|known| covers(&known.leaf, &leaf)) {
            self.lines.extract_if(self.first.., |known| covers(&leaf, &known.leaf)).for_each(drop);
            self.lines.push(Line { moves, leaf });
        }
    }
}
