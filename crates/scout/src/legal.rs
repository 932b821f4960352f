//! The list of legal actions.

use core::fmt;

use cards_core::{ActionIter, ActionList};

use crate::hands::Hands;
use crate::set::LONGEST_SET;
use crate::shows::Sets;
use crate::{Action, End, Phase, Set, Table, Take};

/// Masks of positions, to be read one after another.
#[derive(Clone, Copy)]
struct Batches<const N: usize> {
    masks: [u64; N],
    counts: [u8; N],
    len: u16,
}

impl<const N: usize> Batches<N> {
    const NONE: Self = Self { masks: [0; N], counts: [0; N], len: 0 };

    #[inline]
    fn set(&mut self, batch: usize, mask: u64, count: u8) {
        (self.masks[batch], self.counts[batch]) = (mask, count);
        self.len += u16::from(count);
    }

    /// The batch and the position of the set bit at `index`.
    #[inline]
    fn get(&self, mut index: usize) -> Option<(usize, u8)> {
        for (batch, &count) in self.counts.iter().enumerate() {
            match index.checked_sub(count.into()) {
                Some(later) => index = later,
                None => return Some((batch, nth_position(self.masks[batch], index))),
            }
        }
        None
    }
}

#[inline]
fn nth_position(mask: u64, index: usize) -> u8 {
    let has_no_holes = mask & (mask + 1) == 0;
    if has_no_holes {
        index as u8
    } else {
        (0..index).fold(mask, |mask, _| mask & (mask - 1)).trailing_zeros() as u8
    }
}

/// The legal actions of a position, as masks.
///
/// The order is `keep`, `flip`; Shows by size and then position; Scouts; Scout & Shows. The last
/// two each go left, left flipped, right, right flipped, and within those by position.
#[derive(Clone, Copy)]
pub struct Actions {
    /// Where the Shows of each size start.
    shows: Batches<{ LONGEST_SET as usize }>,
    /// For each way to take a card, the gaps from which a Show can follow.
    scout_and_shows: Batches<4>,
    gaps: u8,
    scouts: u8,
    orient: bool,
    len: u16,
}

impl Actions {
    pub(crate) const NONE: Self = Self {
        shows: Batches::NONE,
        scout_and_shows: Batches::NONE,
        gaps: 0,
        scouts: 0,
        orient: false,
        len: 0,
    };

    #[inline]
    pub(crate) fn new(table: &Table, hands: &Hands) -> Self {
        let mut list = Self::NONE;
        if table.may_show().is_err() {
            list.orient = table.phase == Phase::Orient;
            list.len = 2 * u16::from(list.orient);
            return list;
        }
        let hand = hands.get(table.to_move);
        let singles = Sets::new(&hand);
        list.add_shows(singles, &table.active);
        if table.may_scout().is_ok() {
            list.gaps = hand.len + 1;
            list.scouts = 2 * table.active.size().min(2) * list.gaps;
            if table.mover().token {
                list.add_scout_and_shows(&singles, &table.active);
            }
        }
        list.len = list.shows.len + u16::from(list.scouts) + list.scout_and_shows.len;
        list
    }

    #[inline]
    fn add_shows(&mut self, singles: Sets, active: &Set) {
        let mut sets = singles.of_size(active.size());
        let mut starts = sets.above(active.strength());
        while sets.starts() != 0 {
            self.shows.set(usize::from(sets.size() - 1), starts, starts.count_ones() as u8);
            sets = sets.longer();
            starts = sets.starts();
        }
    }

    #[inline]
    fn add_scout_and_shows(&mut self, singles: &Sets, active: &Set) {
        for &end in &[End::Left, End::Right][..active.size().min(2).into()] {
            let rest = active.strength_without(end);
            let sparing = singles.gaps_sparing(rest);
            let card = active.end(end);
            for (way, number) in (2 * end as usize..).zip([card.top(), card.bottom()]) {
                if sparing == singles.gaps() {
                    self.scout_and_shows.set(way, sparing, self.gaps);
                } else {
                    let gaps = sparing | singles.gaps_completing(number, rest);
                    self.scout_and_shows.set(way, gaps, gaps.count_ones() as u8);
                }
            }
        }
    }
}

impl ActionList<Action> for Actions {
    #[inline]
    fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Action> {
        if self.orient {
            return [Action::Keep, Action::Flip].get(index).copied();
        }
        let Some(index) = index.checked_sub(self.shows.len.into()) else {
            return self
                .shows
                .get(index)
                .map(|(batch, first)| Action::show(first, batch as u8 + 1));
        };
        let Some(index) = index.checked_sub(self.scouts.into()) else {
            let (index, gaps) = (index as u8, self.gaps);
            // Cheaper than dividing.
            let way =
                u8::from(index >= gaps) + u8::from(index >= 2 * gaps) + u8::from(index >= 3 * gaps);
            return Some(Action::Scout(Take::from_way(way.into(), index - way * gaps)));
        };
        self.scout_and_shows
            .get(index)
            .map(|(way, at)| Action::ScoutAndShow(Take::from_way(way, at)))
    }
}

impl IntoIterator for Actions {
    type Item = Action;
    type IntoIter = ActionIter<Self, Action>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        ActionIter::new(self)
    }
}

impl fmt::Debug for Actions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
