//! A turn's choices collected as lines, without those that can't be best.

use alloc::vec::Vec;

use scout::{Action, Game, Scout};

use super::afterstate::Afterstate;
use super::turns::{Chooser, offer_turns};
use crate::lines::{Breadth, Leaf, Line, Lines, Moves};

impl Lines for Scout {
    type Afterstate = Afterstate;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        let fewest_sets = [u8::MAX; KINDS_OF_TURN];
        offer_turns(self, breadth, &mut Collector { lines, breadth, fewest_sets });
        if breadth != Breadth::EveryAction {
            prune(self, lines);
        }
        if breadth == Breadth::Reply {
            keep_extreme_scout_and_shows(lines);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TurnKind {
    /// A Show, or the choice of a hand's way up.
    NoScout,
    Scout,
    ScoutAndShow,
}

const KINDS_OF_TURN: usize = 3;

#[inline]
const fn kind_of_turn(after: &Afterstate) -> TurnKind {
    match (after.scouts, after.shows) {
        (false, _) => TurnKind::NoScout,
        (true, false) => TurnKind::Scout,
        (true, true) => TurnKind::ScoutAndShow,
    }
}

struct Collector<'a> {
    lines: &'a mut Vec<Line<Scout>>,
    breadth: Breadth,
    /// For a shortlist, the fewest sets that each kind of turn has left so far.
    fewest_sets: [u8; KINDS_OF_TURN],
}

impl Collector<'_> {
    /// Adds a line, unless it leaves more sets than another turn of its kind. Of the Scout & Shows that
    /// leave equally strong Active Sets, only the one that keeps the highest numbers stays. In a reply
    /// the same goes for plain Scouts.
    #[inline]
    fn shortlist(&mut self, moves: &Moves<Action>, after: &Afterstate) {
        let kind = kind_of_turn(after);
        let fewest_sets = &mut self.fewest_sets[kind as usize];
        if after.fewest_sets > *fewest_sets {
            return;
        }
        if after.fewest_sets < *fewest_sets {
            *fewest_sets = after.fewest_sets;
            self.lines.retain(|line| line.leaf.open().map(kind_of_turn) != Some(kind));
        }
        let line = Line { moves: *moves, leaf: Leaf::Open(*after) };
        if after.is_scout_and_show() || (after.scouts && self.breadth == Breadth::Reply) {
            for kept in self.lines.iter_mut().rev() {
                let Some(other) = kept.leaf.open().filter(|other| kind_of_turn(other) == kind)
                else {
                    break;
                };
                if other.active == after.active {
                    if after.hand.pips() > other.hand.pips() {
                        *kept = line;
                    }
                    return;
                }
            }
        }
        self.lines.push(line);
    }
}

impl Chooser for Collector<'_> {
    #[inline]
    fn wants(&self, at_best: &Afterstate) -> bool {
        let is_within_reach =
            at_best.fewest_sets <= self.fewest_sets[kind_of_turn(at_best) as usize];
        self.breadth == Breadth::EveryAction || (!at_best.is_misplaced && is_within_reach)
    }

    #[inline]
    fn consider(&mut self, moves: &Moves<Action>, after: &Afterstate) {
        let is_orienting = !after.shows && !after.scouts;
        if matches!(self.breadth, Breadth::Reply | Breadth::Shortlist) && !is_orienting {
            self.shortlist(moves, after);
        } else {
            self.lines.push(Line { moves: *moves, leaf: Leaf::Open(*after) });
        }
    }
}

/// Removes two kinds of line:
/// - A Scout & Show that breaks up the hand, and so leaves more sets than the best one. Those that
///   show the strongest set are kept all the same.
/// - Every plain Scout but the first, if a Scout ends the round. The card then makes no difference.
#[inline]
fn prune(game: &Scout, lines: &mut Vec<Line<Scout>>) {
    let afterstates = lines.iter().filter_map(|line| line.leaf.open());
    let scout_and_shows = afterstates.filter(|after| after.is_scout_and_show());
    let fewest_sets = scout_and_shows.clone().map(|after| after.fewest_sets).min();
    let strongest = scout_and_shows.filter_map(|after| after.active).max();

    let rivals = game.player_count() - 1;
    let scout_ends_round = rivals > 1 && usize::from(game.scouts()) + 1 == rivals;
    let mut scouts_seen = 0;
    lines.retain(|line| match line.leaf.open() {
        Some(after) if after.is_scout_and_show() => {
            Some(after.fewest_sets) == fewest_sets || after.active == strongest
        }
        Some(after) if after.scouts && scout_ends_round => {
            scouts_seen += 1;
            scouts_seen == 1
        }
        _ => true,
    });
}

/// Keeps only two of the Scout & Shows: those of the weakest set and of the strongest.
#[inline]
fn keep_extreme_scout_and_shows(lines: &mut Vec<Line<Scout>>) {
    let shown_set = |line: &Line<Scout>| {
        line.leaf.open().filter(|after| after.is_scout_and_show()).and_then(|after| after.active)
    };
    let weakest = lines.iter().filter_map(shown_set).min();
    let strongest = lines.iter().filter_map(shown_set).max();
    lines.retain(|line| [None, weakest, strongest].contains(&shown_set(line)));
}

#[cfg(test)]
mod tests {
    use cards_core::{ActionList, Player};
    use cards_testkit::drawn::for_all_positions;
    use scout::Strength;

    use super::*;
    use crate::lines::scout::fewest::fewest_sets;

    /// A longer hand has too many turns to check quickly.
    const MAX_HAND: usize = 20;

    #[test]
    fn each_turn_leaves_what_apply_makes_of_it() {
        for_all_positions::<Scout>(150, |game| {
            let Some(player) = game.current_player() else { return };
            if game.hand_size(player) > MAX_HAND {
                return;
            }
            let mut lines = Vec::new();
            game.lines(Breadth::EveryAction, &mut lines);
            for action in game.legal_actions().iter() {
                assert!(lines.iter().any(|line| line.moves.first() == action), "no line: {action}");
            }
            for line in &lines {
                assert_matches_apply(&game, player, line);
            }
        });
    }

    /// What the lines of this `breadth` and `kind` of turn leave.
    fn afterstates(game: &Scout, breadth: Breadth, kind: TurnKind) -> Vec<Afterstate> {
        let mut lines = Vec::new();
        game.lines(breadth, &mut lines);
        let open = lines.iter().filter_map(|line| line.leaf.open());
        open.filter(|after| kind_of_turn(after) == kind).cloned().collect()
    }

    /// For each kind of turn, the fewest sets that any of the lines of this `breadth` leaves.
    fn fewest_sets_by_kind(game: &Scout, breadth: Breadth) -> [Option<u8>; KINDS_OF_TURN] {
        [TurnKind::NoScout, TurnKind::Scout, TurnKind::ScoutAndShow].map(|kind| {
            afterstates(game, breadth, kind).iter().map(|after| after.fewest_sets).min()
        })
    }

    #[test]
    fn a_shortlist_and_a_reply_have_the_tidiest_promising_turn_of_each_kind() {
        for_all_positions::<Scout>(300, |game| {
            let is_about_to_end = usize::from(game.scouts()) + 2 == game.player_count();
            let is_short = |player| game.hand_size(player) <= MAX_HAND;
            if game.current_player().is_some_and(is_short) && !is_about_to_end {
                let tidiest = fewest_sets_by_kind(&game, Breadth::Promising);
                assert_eq!(fewest_sets_by_kind(&game, Breadth::Shortlist), tidiest);
                assert_eq!(fewest_sets_by_kind(&game, Breadth::Reply), tidiest);
            }
        });
    }

    /// The Active Sets that the lines of one `kind` of turn leave, weakest first.
    fn active_sets(game: &Scout, breadth: Breadth, kind: TurnKind) -> Vec<Option<Strength>> {
        let mut sets: Vec<_> =
            afterstates(game, breadth, kind).iter().map(|after| after.active).collect();
        sets.sort();
        sets
    }

    #[test]
    fn a_reply_has_one_scout_for_each_set_left_and_the_two_extreme_scout_and_shows() {
        for_all_positions::<Scout>(300, |game| {
            if game.current_player().is_none_or(|player| game.hand_size(player) > MAX_HAND) {
                return;
            }
            let mut sets_left = active_sets(&game, Breadth::Shortlist, TurnKind::Scout);
            sets_left.dedup();
            assert_eq!(active_sets(&game, Breadth::Reply, TurnKind::Scout), sets_left);

            let mut sets_shown = active_sets(&game, Breadth::Shortlist, TurnKind::ScoutAndShow);
            while sets_shown.len() > 2 {
                sets_shown.remove(1);
            }
            assert_eq!(active_sets(&game, Breadth::Reply, TurnKind::ScoutAndShow), sets_shown);
        });
    }

    fn assert_matches_apply(game: &Scout, player: Player, line: &Line<Scout>) {
        let after = line.leaf.open().expect("every turn has an afterstate");
        let mut next = game.clone();
        let effect = line.moves.play(&mut next).unwrap();
        // A turn that ends the round also deals the next, so its result is in the finished round.
        let finished_round = if effect.ending.is_some() { next.last_round() } else { None };

        let hand = match finished_round {
            Some(round) => round.hands().nth(player.index()).unwrap(),
            None => next.hand(player).unwrap(),
        };
        let numbers: Vec<u8> = hand.iter().map(|card| card.top()).collect();
        assert_eq!(after.hand.as_slice(), numbers);
        assert_eq!(usize::from(after.fewest_sets), fewest_sets(&hand));
        if finished_round.is_none() {
            assert_eq!(after.active, next.active().map(|set| set.strength()));
        }

        for seat in Player::all(game.player_count()) {
            let points = match finished_round {
                Some(round) => round.scores().nth(seat.index()).unwrap().exempted().total(),
                None => next.seats()[seat.index()].points(),
            };
            let mut expected = game.seats()[seat.index()].points();
            if seat == player {
                expected += i32::from(after.gain);
            }
            if Some(seat) == game.owner() {
                expected += i32::from(after.gift);
            }
            assert_eq!(points, expected, "{seat}");
        }
    }
}
