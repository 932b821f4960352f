//! The features that came with version 2: the sets that a hand will hold once others have left it.

use super::features::{VERSION_1_END, set_kind};
use crate::expert::features::{Features, Group};
use crate::lines::scout::Afterstate;
use crate::lines::scout::prospects::{FormingSet, Prospects, SetShape};

/// The first [`coarse_kind`] of each size, and the number of kinds.
const FIRST_OF_TWO: usize = 10;
const FIRST_OF_THREE: usize = 30;
const FIRST_OF_FOUR: usize = 40;
const KINDS: usize = 70;
/// A count of sets that beat the Active Set is 0, 1, 2, or 3 and more.
const BEATER_COUNTS: usize = 4;

// The plan, which is the best way to empty the hand. Where a group stops short of the longest sets,
// those share its last slot.
/// The planned sets that other cards have to leave first.
const BLOCKED_SETS: Group = VERSION_1_END.then(KINDS - FIRST_OF_TWO);
/// The planned sets that lie in their gaps.
const BLOCKERS: Group = BLOCKED_SETS.then(FIRST_OF_FOUR + 1);
const BEST_PLANNED_SET: Group = BLOCKERS.then(KINDS);
const PLANNED_SINGLES: Group = BEST_PLANNED_SET.then(8);
/// The number of unblocked planned sets that beat the Active Set: a rival's, and then the player's.
const BEATERS: Group = PLANNED_SINGLES.then(2 * BEATER_COUNTS);
/// The weakest of them, if the Active Set is a rival's.
const WEAKEST_BEATER: Group = BEATERS.then(FIRST_OF_FOUR + 1);

// The sets that could form, whether or not the plan has them.
/// Those that one Show would form.
const FORMING_SETS: Group = WEAKEST_BEATER.then(KINDS - FIRST_OF_TWO);
const BEST_FORMING_SET: Group = FORMING_SETS.then(KINDS - FIRST_OF_TWO);
/// The set that has to be shown to form the best of them.
const BEST_FORMING_GAP: Group = BEST_FORMING_SET.then(FIRST_OF_THREE + 1);
/// The best set that two Shows would form, if it is better still and has three cards or more.
const BEST_CHAINED_SET: Group = BEST_FORMING_GAP.then(KINDS - FIRST_OF_THREE);

pub(super) const VERSION_2_END: Group = BEST_CHAINED_SET;

/// Numbers the kinds of set from 0, weakest first. From three cards on, two neighbouring lowest
/// numbers share a kind, and a set of more than six counts as six.
#[inline]
fn coarse_kind(set: SetShape) -> usize {
    const KINDS_PER_SIZE: usize = FIRST_OF_FOUR - FIRST_OF_THREE;
    const LONGEST: usize = 6;
    if set.size < 3 {
        return exact_kind(set);
    }
    let size_offset = (set.size.min(LONGEST) - 3) * KINDS_PER_SIZE;
    let matching_offset = usize::from(set.leftmost == set.rightmost) * KINDS_PER_SIZE / 2;
    let number_offset = usize::from(set.leftmost.min(set.rightmost) - 1) / 2;
    FIRST_OF_THREE + size_offset + matching_offset + number_offset
}

#[inline]
fn exact_kind(set: SetShape) -> usize {
    set_kind(set.size, set.leftmost == set.rightmost, set.leftmost.min(set.rightmost))
}

pub(super) fn add_prospects(after: &Afterstate, features: &mut Features) {
    let prospects = Prospects::new(after.hand.as_slice());
    add_plan(&prospects, after, features);
    add_forming_sets(&prospects, features);
}

#[inline]
fn add_plan(prospects: &Prospects<'_>, after: &Afterstate, features: &mut Features) {
    let active_kind =
        after.active.map(|set| set_kind(set.size().into(), set.is_matching(), set.lowest()));
    let mut best = 0;
    let mut singles: usize = 0;
    let mut beaters = 0;
    let mut weakest_beater = KINDS;
    prospects.for_each_planned(|set| {
        let kind = coarse_kind(set.shape);
        best = best.max(kind);
        singles += usize::from(set.shape.size == 1);
        if set.is_blocked {
            features.one_hot(BLOCKED_SETS, kind - FIRST_OF_TWO);
        } else if Some(exact_kind(set.shape)) > active_kind {
            beaters += 1;
            weakest_beater = weakest_beater.min(kind);
        }
        if set.is_blocker {
            features.one_hot(BLOCKERS, kind);
        }
    });
    features.one_hot(BEST_PLANNED_SET, best);
    features.one_hot(PLANNED_SINGLES, singles);
    let beaters_row = usize::from(after.shows) * BEATER_COUNTS;
    features.one_hot(BEATERS, beaters_row + beaters.min(BEATER_COUNTS - 1));
    if beaters > 0 && !after.shows {
        features.one_hot(WEAKEST_BEATER, weakest_beater);
    }
}

#[inline]
fn add_forming_sets(prospects: &Prospects<'_>, features: &mut Features) {
    // No forming set is a single card, so a kind of 0 stands for none.
    let mut best = 0;
    let mut best_gap = 0;
    let mut best_chained = 0;
    prospects.for_each_forming(2, |FormingSet { shape, shows_needed, gap }| {
        let kind = coarse_kind(shape);
        if shows_needed > 1 {
            best_chained = best_chained.max(kind);
            return;
        }
        features.one_hot(FORMING_SETS, kind - FIRST_OF_TWO);
        if kind > best {
            best = kind;
            best_gap = coarse_kind(gap);
        }
    });
    if best > 0 {
        features.one_hot(BEST_FORMING_SET, best - FIRST_OF_TWO);
        features.one_hot(BEST_FORMING_GAP, best_gap);
    }
    if best_chained > best && best_chained >= FIRST_OF_THREE {
        features.one_hot(BEST_CHAINED_SET, best_chained - FIRST_OF_THREE);
    }
}
