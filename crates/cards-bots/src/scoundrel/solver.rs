//! Winning a deal with every card in sight.
//!
//! Most deals fall to a narrow beam search. The rest get an exhaustive one, which is the only way
//! to prove a loss.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use scoundrel::{Action, Game, Role, Rules, Scoundrel, value};

use super::heuristic::{card_worth, weapon_worth};
use super::room::{armament, class, exits};
use crate::learned::Moves;

const BEAM_WIDTHS: [usize; 4] = [4, 16, 64, 256];
/// The memory of lost positions starts afresh at this size, which is about 100 MB.
const MOST_REMEMBERED: usize = 1 << 20;

/// What a search with a budget found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These actions win.
    Winnable(Vec<Action>),
    /// No actions win.
    Lost,
    /// The budget ran out.
    Unknown,
}

/// A line that wins `game`, or `None` if there is none.
///
/// The solver sees the dungeon's order, and how each fled room will be shuffled. It works from any
/// position under any rules, and looks for a win rather than the best score.
///
/// ```
/// use scoundrel::{Game, Player, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// for action in cards_bots::scoundrel::solve(&game).expect("most deals can be won") {
///     game.apply(action)?;
/// }
/// assert!(game.outcome().unwrap().is_winner(Player::FIRST));
/// # Ok::<(), scoundrel::Error>(())
/// ```
pub fn solve(game: &Scoundrel) -> Option<Vec<Action>> {
    match solve_within(game, u64::MAX) {
        Verdict::Winnable(line) => Some(line),
        Verdict::Lost | Verdict::Unknown => None,
    }
}

/// Like [`solve`], but gives up after looking at `nodes` rooms.
pub fn solve_within(game: &Scoundrel, nodes: u64) -> Verdict {
    if game.current_player().is_none() {
        return if game.health() > 0 { Verdict::Winnable(Vec::new()) } else { Verdict::Lost };
    }
    let mut search = Search { nodes_left: nodes, lost: BTreeMap::new() };
    let (root, mut line) = (Node::new(game), Vec::new());
    for width in BEAM_WIDTHS {
        match search.beam(&root, width) {
            Verdict::Unknown => {}
            verdict => return verdict,
        }
    }
    match search.exhaust(&root, &mut line) {
        Some(true) => Verdict::Winnable(line),
        Some(false) => Verdict::Lost,
        None => Verdict::Unknown,
    }
}

/// The first seed from `first` on whose deal can be won, so that an app can deal only fair games.
/// It is `None` only if the seeds run out.
pub fn next_winnable_seed(rules: Rules, first: u64) -> Option<u64> {
    (first..=u64::MAX).find(|&seed| solve(&Scoundrel::new(rules, seed)).is_some())
}

/// Health, weapon and reach. More of each is never worse.
#[derive(Clone, Copy, Default)]
struct Means([u8; 3]);

impl Means {
    fn of(game: &Scoundrel) -> Self {
        let (weapon, reach) = armament(game);
        Self([game.health() as u8, weapon, reach])
    }

    fn covers(self, other: Self) -> bool {
        self.0.into_iter().zip(other.0).all(|(ours, theirs)| ours >= theirs)
    }
}

/// All else that decides a game from the start of a room: the cards in order, and the shuffles.
type Future = ([u64; 4], u32);

#[derive(Clone)]
struct Node {
    game: Scoundrel,
    future: Future,
    means: Means,
    promise: f32,
    /// Whether even all the potions and the best weapon against every monster would not do.
    hopeless: bool,
}

impl Node {
    fn new(game: &Scoundrel) -> Self {
        let means = Means::of(game);
        let [health, weapon, reach] = means.0;
        let (mut cards, mut promise) = ([0; 4], f32::from(health) + weapon_worth(weapon, reach));
        let (mut best_weapon, mut budget, mut monsters) = (weapon, i32::from(health), [0; 15]);
        for (place, card) in game.room().iter().chain(game.dungeon().iter().copied()).enumerate() {
            cards[place / 12] = cards[place / 12] << 5 | (class(card) as u64 + 1);
            promise += card_worth(card);
            match Role::of(card) {
                Role::Monster => monsters[usize::from(value(card))] += 1,
                Role::Weapon => best_weapon = best_weapon.max(value(card)),
                Role::Potion => budget += i32::from(value(card)),
            }
        }
        let least_damage: i32 =
            (0..).zip(&monsters[best_weapon.into()..]).map(|(damage, count)| damage * count).sum();
        Self {
            game: game.clone(),
            future: (cards, game.chance().events()),
            means,
            promise,
            hopeless: budget <= least_damage,
        }
    }

    /// It falls with every room.
    fn depth(&self) -> usize {
        self.game.dungeon().len()
    }
}

/// A way on: a win, or the positions worth trying.
enum Next {
    Win(Moves<Action>),
    Rooms(Vec<(Moves<Action>, Node)>),
}

struct Search {
    nodes_left: u64,
    /// For each future, the last few means that were not enough.
    lost: BTreeMap<Future, [Means; 4]>,
}

impl Search {
    /// Plays the room, or flees it and plays the next. It is `None` if the budget has run out.
    fn expand(&mut self, node: &Node) -> Option<Next> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (mut win, mut rooms) = (None, Vec::new());
        let mut leave = |game: &Scoundrel, before: Option<&Moves<Action>>| {
            let mut best: Vec<(_, Means, Moves<Action>, Scoundrel)> = Vec::new();
            exits(game, before, &mut |moves, next, carried| {
                if next.current_player().is_none() {
                    win = win.or(Some(moves).filter(|_| next.health() > 0));
                } else if !next.fled() {
                    let (carried, means) = (carried.map(class), Means::of(next));
                    if !best.iter().any(|known| known.0 == carried && known.1.covers(means)) {
                        best.retain(|known| known.0 != carried || !means.covers(known.1));
                        best.push((carried, means, moves, next.clone()));
                    }
                }
            });
            rooms.extend(
                best.iter()
                    .map(|(_, _, moves, next)| (*moves, Node::new(next)))
                    .filter(|(_, node)| !node.hopeless),
            );
        };
        leave(&node.game, None);
        let mut fled = node.game.clone();
        if fled.apply(Action::Flee).is_ok() {
            leave(&fled, Some(&Moves::new(Action::Flee)));
        }
        Some(win.map_or(Next::Rooms(rooms), Next::Win))
    }

    /// Goes through the dungeon keeping only the `width` best positions of each size.
    fn beam(&mut self, root: &Node, width: usize) -> Verdict {
        // The moves to each position that was expanded, and the one before it.
        let mut trail: Vec<(Moves<Action>, Option<usize>)> = Vec::new();
        let mut layers = alloc::vec![Vec::new(); root.depth() + 1];
        layers[root.depth()].push((None, root.clone()));
        let mut complete = true;
        while let Some(mut layer) = layers.pop() {
            layer.sort_by(|(_, a): &(_, Node), (_, b)| b.promise.total_cmp(&a.promise));
            let mut kept: Vec<(Future, Means)> = Vec::new();
            for (way, node) in layer {
                if kept
                    .iter()
                    .any(|(future, means)| *future == node.future && means.covers(node.means))
                {
                    continue;
                }
                if kept.len() == width {
                    complete = false;
                    break;
                }
                kept.push((node.future, node.means));
                trail.extend(way);
                let here = way.map(|_| trail.len() - 1);
                match self.expand(&node) {
                    None => return Verdict::Unknown,
                    Some(Next::Rooms(rooms)) => {
                        rooms.into_iter().for_each(|(moves, next)| {
                            layers[next.depth()].push((Some((moves, here)), next))
                        });
                    }
                    Some(Next::Win(last)) => {
                        let back: Vec<_> =
                            core::iter::successors(Some((last, here)), |(_, before)| {
                                Some(trail[(*before)?])
                            })
                            .collect();
                        return Verdict::Winnable(
                            back.iter()
                                .rev()
                                .flat_map(|(moves, _)| moves.actions())
                                .copied()
                                .collect(),
                        );
                    }
                }
            }
        }
        if complete { Verdict::Lost } else { Verdict::Unknown }
    }

    /// Whether `node` can be won, in which case the moves are added to `line`.
    fn exhaust(&mut self, node: &Node, line: &mut Vec<Action>) -> Option<bool> {
        let mut rooms = match self.expand(node)? {
            Next::Win(moves) => {
                line.extend(moves.actions());
                return Some(true);
            }
            Next::Rooms(rooms) => rooms,
        };
        rooms.sort_by(|(_, a), (_, b)| b.promise.total_cmp(&a.promise));
        let length = line.len();
        for (moves, next) in rooms {
            if self
                .lost
                .get(&next.future)
                .is_some_and(|lost| lost.iter().any(|means| means.covers(next.means)))
            {
                continue;
            }
            line.extend(moves.actions());
            if self.exhaust(&next, line)? {
                return Some(true);
            }
            line.truncate(length);
            self.remember_lost(&next);
        }
        Some(false)
    }

    fn remember_lost(&mut self, node: &Node) {
        if self.lost.len() == MOST_REMEMBERED {
            self.lost.clear();
        }
        let lost = self.lost.entry(node.future).or_default();
        let replaced =
            lost.iter().position(|&means| node.means.covers(means)).unwrap_or(lost.len() - 1);
        lost[..=replaced].rotate_right(1);
        lost[0] = node.means;
    }
}

#[cfg(test)]
mod tests {
    use scoundrel::{FourthCard, Setup};

    use super::*;

    /// On a short dungeon the beams settle nearly everything, so the public tests seldom get here.
    #[test]
    fn the_exhaustive_search_agrees_with_an_unbounded_beam() {
        let mut verdicts = [0, 0];
        for seed in 0..200 {
            let rules = [Rules::default(), Rules::ORIGINAL.with_fourth_card(FourthCard::Optional)];
            let mut setup = Setup::from(&Scoundrel::new(rules[seed % 2], seed as u64));
            setup.dungeon.truncate(12);
            setup.health = 1 + (seed % 9) as i8;
            let root = Node::new(&setup.try_into().unwrap());
            let mut search = Search { nodes_left: u64::MAX, lost: BTreeMap::new() };
            let winnable = search.beam(&root, usize::MAX) != Verdict::Lost;
            assert_eq!(search.exhaust(&root, &mut Vec::new()), Some(winnable));
            verdicts[usize::from(winnable)] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 30));
    }
}
