//! A turn's choices collected as lines, without those that can't be best.

use alloc::vec::Vec;

use scout::{Action, Game, Scout};

use super::afterstate::Afterstate;
use super::turns::{Chooser, offer_turns};
use crate::lines::{Breadth, Leaf, Line, Lines, Moves};

impl Lines for Scout {
    type Afterstate = Afterstate;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        offer_turns(self, breadth, &mut Collector { lines, breadth });
        if breadth == Breadth::Promising {
            prune(self, lines);
        }
    }
}

struct Collector<'a> {
    lines: &'a mut Vec<Line<Scout>>,
    breadth: Breadth,
}

impl Chooser for Collector<'_> {
    #[inline]
    fn wants(&self, at_best: &Afterstate) -> bool {
        self.breadth == Breadth::EveryAction || !at_best.is_misplaced
    }

    #[inline]
    fn consider(&mut self, moves: &Moves<Action>, after: &Afterstate) {
        self.lines.push(Line { moves: *moves, leaf: Leaf::Open(*after) });
    }
}

/// Removes two kinds of line:
/// - A Scout & Show that breaks up the hand, and leaves two or more sets more than the best one.
/// - Every plain Scout but the first, if a Scout ends the round. The card then makes no difference.
#[inline]
fn prune(game: &Scout, lines: &mut Vec<Line<Scout>>) {
    let afterstates = lines.iter().filter_map(|line| line.leaf.open());
    let scout_and_shows = afterstates.filter(|after| after.is_scout_and_show());
    let fewest_sets = scout_and_shows.map(|after| after.fewest_sets).min().unwrap_or(0);

    let rivals = game.player_count() - 1;
    let scout_ends_round = rivals > 1 && usize::from(game.scouts()) + 1 == rivals;
    let mut scouts_seen = 0;
    lines.retain(|line| match line.leaf.open() {
        Some(after) if after.is_scout_and_show() => after.fewest_sets <= fewest_sets + 1,
        Some(after) if after.scouts && scout_ends_round => {
            scouts_seen += 1;
            scouts_seen == 1
        }
        _ => true,
    });
}

#[cfg(test)]
mod tests {
    use cards_core::{ActionList, Player};
    use cards_testkit::drawn::for_all_positions;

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
