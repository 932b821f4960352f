//! The ways to play in Stonefall, and to cover an attack.

use alloc::vec::Vec;

use stonefall::{
    Action, CardSet, Effect, Event, Game, HAND_LIMIT, MONSTERS, Player, Slot, Stonefall,
};

use super::{Breadth, Finish, Leaf, Line, Lines, Moves};

/// What matters of a monster on the floor. Monsters sort by health, and then by attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MonsterStats {
    pub(crate) health: u8,
    pub(crate) attack: u8,
}

/// An empty slot.
pub(crate) const NO_MONSTER: MonsterStats = MonsterStats { health: 0, attack: 0 };

/// Stonefall's afterstate: the table after a play, a Jester or a covered attack, before any new card
/// is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Afterstate {
    /// The cards that stay in the hand.
    pub(crate) kept: CardSet,
    /// The monsters, healthiest first, and then [`NO_MONSTER`]. A new floor is not seen yet, so all
    /// its slots are empty.
    pub(crate) monsters: [MonsterStats; 3],
    /// The shield that protects against the whole floor, under the rules that have one.
    pub(crate) floor_shield: u8,
    /// How many cards were drawn.
    pub(crate) drawn: u8,
    /// How many cards went from the discard pile back to the Tavern.
    pub(crate) healed: u8,
    /// The attack that is still to be covered with discards.
    pub(crate) owed: u8,
    /// How many Jesters are left.
    pub(crate) jesters: u8,
}

impl Afterstate {
    /// Whether the line cleared a floor, so that the next one is about to be turned up.
    pub(crate) fn is_on_new_floor(&self) -> bool {
        self.monsters[0] == NO_MONSTER
    }
}

/// How the game ended, if it has.
///
/// A win's margin is the cards to spare in the hand and the Tavern, with a full hand for each Jester.
/// A loss's margin is minus the number of monsters left.
#[inline]
pub(crate) fn finish(game: &Stonefall) -> Option<Finish> {
    let outcome = game.outcome()?;
    let won = outcome.is_winner(Player::FIRST);
    let margin = if won {
        let jester_cards = HAND_LIMIT * usize::from(game.jesters());
        (game.hand().len() + game.tavern().len() + jester_cards) as i16
    } else {
        let monsters_killed = outcome.scores()[0] as i16;
        monsters_killed - MONSTERS.len() as i16
    };
    Some(Finish { won, margin })
}

impl Lines for Stonefall {
    type Afterstate = Afterstate;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        for action in self.legal_actions() {
            let discardable = match action {
                // Discarding in the order of the cards' indices reaches every set of cards once. The
                // other orders are needed only to give every action a line.
                Action::Discard(card) if breadth != Breadth::EveryAction => {
                    CardSet::from_bits(u64::MAX << card.index())
                }
                _ => CardSet::ALL,
            };
            explore(self, None, action, discardable, lines);
        }
    }
}

/// Appends the lines that go on with `action` from `game`, which the moves `before` led to. Any
/// further discards are taken from `discardable`, in order.
fn explore(
    game: &Stonefall,
    before: Option<&Moves<Action>>,
    action: Action,
    discardable: CardSet,
    lines: &mut Vec<Line<Stonefall>>,
) {
    let mut next = game.clone();
    let Ok(effect) = next.apply(action) else { return };
    let moves = Moves::after(before, action);

    let must_discard_again = matches!(action, Action::Discard(_)) && effect.owed > 0;
    if !must_discard_again {
        lines.push(Line { moves, leaf: leaf(&next, effect) });
        return;
    }
    let mut discardable = discardable & next.hand();
    while let Some(card) = discardable.first() {
        discardable = discardable.rest();
        explore(&next, Some(&moves), Action::Discard(card), discardable, lines);
    }
}

/// Where a line ends, given the `game` after it and its last `effect`.
fn leaf(game: &Stonefall, effect: Effect) -> Leaf<Afterstate> {
    // A loss that follows a draw depends on the cards drawn, which the player can't know beforehand.
    if let Some(finish) = finish(game)
        && (finish.won || effect.drawn.is_empty())
    {
        return Leaf::Over(finish);
    }
    let healed = match effect.event {
        Event::Played { healed, .. } => healed.len() as u8,
        _ => 0,
    };
    let is_new_floor = matches!(effect.event, Event::Played { new_floor: Some(_), .. });
    Leaf::Open(Afterstate {
        kept: game.hand() - effect.drawn,
        monsters: if is_new_floor { [NO_MONSTER; 3] } else { monsters_by_health(game) },
        floor_shield: game.floor().shield(),
        drawn: effect.drawn.len() as u8,
        healed,
        owed: effect.owed,
        jesters: game.jesters(),
    })
}

/// The monsters on the floor, healthiest first.
#[inline]
fn monsters_by_health(game: &Stonefall) -> [MonsterStats; 3] {
    let mut monsters = Slot::ALL.map(|slot| match game.floor().get(slot) {
        Some(monster) => MonsterStats { health: monster.health(), attack: monster.attack() },
        None => NO_MONSTER,
    });
    monsters.sort_unstable_by(|a, b| b.cmp(a));
    monsters
}
