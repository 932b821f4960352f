//! What a turn leaves, worked out without playing it.

use scout::{Action, Capture, Game, Hand, Scout, Set, Strength, Take};

use super::fewest::count_sets;
use super::numbers::Numbers;

/// SCOUT's afterstate. A test checks it against what `apply` makes of the turn's moves.
///
/// The methods that change the hand leave `fewest_sets` to be counted afterwards, in batches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Afterstate {
    pub(crate) hand: Numbers,
    /// The fewest Shows that would empty `hand`.
    pub(crate) fewest_sets: u8,
    /// The strength of the Active Set, if one is left.
    pub(crate) active: Option<Strength>,
    /// Whether the turn has a Show.
    pub(crate) shows: bool,
    /// Whether the turn has a Scout.
    pub(crate) scouts: bool,
    /// Whether the scouted card went into a gap that is not worth considering: see
    /// [`judge_placement`](Self::judge_placement).
    pub(super) is_misplaced: bool,
    /// The points that the player gains.
    pub(crate) gain: i8,
    /// The points that the owner of the Active Set gains.
    pub(crate) gift: i8,
}

impl Afterstate {
    /// The afterstate of doing nothing, which the others are made from.
    #[inline]
    pub(super) fn unchanged(game: &Scout, hand: &Hand) -> Self {
        let numbers = Numbers::new(hand);
        Self {
            hand: numbers,
            fewest_sets: count_sets(&numbers),
            active: game.active().map(|set| set.strength()),
            shows: false,
            scouts: false,
            is_misplaced: false,
            gain: 0,
            gift: 0,
        }
    }

    #[inline]
    pub(crate) const fn is_scout_and_show(&self) -> bool {
        self.scouts && self.shows
    }

    /// What flipping `hand` leaves.
    #[inline]
    pub(super) fn flip(&self, hand: &Hand) -> Self {
        Self { hand: Numbers::new(&hand.flipped()), ..*self }
    }

    /// What a Scout from the set `active` leaves.
    #[inline]
    pub(super) fn scout(&self, game: &Scout, active: &Set, take: Take) -> Self {
        let number = take.card(active).top();
        let at = take.at.index();
        let numbers = self.hand.as_slice();
        let joins =
            |index: usize| numbers.get(index).is_some_and(|other| other.abs_diff(number) <= 1);
        // At the first gap the index wraps round, and finds no neighbour.
        let is_stranded = at < numbers.len() && !joins(at) && !joins(at.wrapping_sub(1));
        // With two players a Scout costs a chip. With more, the set's owner gains one.
        let costs_a_chip = game.player_count() == 2;
        Self {
            hand: self.hand.with(number, at),
            active: active.without(take.end).map(|rest| rest.strength()),
            scouts: true,
            is_misplaced: is_stranded,
            gain: -i8::from(costs_a_chip),
            gift: i8::from(!costs_a_chip),
            ..*self
        }
    }

    /// Settles whether the card that was scouted to the index `at` is misplaced, now that the sets are
    /// counted. `sets_before` is the count before the Scout. A card is misplaced in two cases:
    /// - It follows a card of its own number. The gap before that card gives the same numbers.
    /// - It is stranded, and so adds a set. [`scout`](Self::scout) marks a card as stranded if it forms
    ///   a set with neither neighbour, and is not out of the way at the hand's end.
    #[inline]
    pub(super) fn judge_placement(&mut self, at: usize, sets_before: u8) {
        let numbers = self.hand.as_slice();
        let follows_its_number = at > 0 && numbers[at - 1] == numbers[at];
        let is_stranded = self.is_misplaced;
        self.is_misplaced = follows_its_number || (is_stranded && self.fewest_sets > sets_before);
    }

    /// What `action` leaves if it is a Show from `hand`. Its `fewest_sets` is a lower bound. Any other
    /// action, such as keeping the hand, changes nothing.
    #[inline]
    pub(super) fn show(&self, game: &Scout, hand: &Hand, action: Action) -> Self {
        let Action::Show { first, last } = action else { return *self };
        let Ok((_, set)) = hand.show(first, last) else { return *self };
        Self {
            hand: self.hand.without(first.index(), set.size()),
            active: Some(set.strength()),
            ..self.best_case_show(game)
        }
    }

    /// The most that any Show could leave: its points, and one set fewer. The hand keeps all its cards,
    /// unless one Show can empty it.
    #[inline]
    pub(super) fn best_case_show(&self, game: &Scout) -> Self {
        let captured = self.active.map_or(0, |active| active.size() as i8);
        let owner_captures = game.rules().capture() == Capture::Owner;
        Self {
            hand: if self.fewest_sets == 1 { Numbers::EMPTY } else { self.hand },
            fewest_sets: self.fewest_sets - 1,
            shows: true,
            gain: if owner_captures { self.gain } else { self.gain + captured },
            gift: if owner_captures { self.gift + captured } else { self.gift },
            ..*self
        }
    }
}
