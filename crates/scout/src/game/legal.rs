//! The list of legal actions.

use cards_core::ActionList;

use crate::bits::places::Places;
use crate::hand::hands::Hands;
use crate::hand::sets::{Links, Sets};
use crate::set::LONGEST_SET;
use crate::{Action, End, Phase, Set, Table, Take};

/// The ways to take a card: from either end, either way up.
const WAYS: usize = 4;

/// Which of the groups that have these `counts` holds the item at `index`, and its index there.
#[inline]
fn locate(counts: &[u8], mut index: usize) -> Option<(usize, usize)> {
    for (group, &count) in counts.iter().enumerate() {
        match index.checked_sub(count.into()) {
            Some(later) => index = later,
            None => return Some((group, index)),
        }
    }
    None
}

/// The legal actions of a position, as masks.
///
/// The order is `keep`, `flip`; Shows by size and then position; Scouts; Scout & Shows. The last
/// two each go left, left flipped, right, right flipped, and within those by position.
#[derive(Clone, Copy)]
pub struct Actions {
    /// Where the shortest Shows start. Every longer set is a Show too, and follows from the links.
    shortest: Places,
    shortest_size: u8,
    links: Links,
    /// How many Shows there are of each size from the shortest up, and in all.
    show_counts: [u8; LONGEST_SET as usize],
    shows: u16,
    gaps: u8,
    scouts: u8,
    /// For each way to take a card, the gaps from which a Show can follow, and how many they are.
    with_show: [Places; WAYS],
    with_show_counts: [u8; WAYS],
    pub(crate) orient: bool,
    len: u16,
}

impl Actions {
    pub(crate) const NONE: Self = Self {
        shortest: Places::NONE,
        shortest_size: 0,
        links: Links::NONE,
        show_counts: [0; LONGEST_SET as usize],
        shows: 0,
        gaps: 0,
        scouts: 0,
        with_show: [Places::NONE; WAYS],
        with_show_counts: [0; WAYS],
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
        list.len += list.shows + u16::from(list.scouts);
        list
    }

    #[inline]
    fn add_shows(&mut self, singles: Sets, active: &Set) {
        let mut sets = singles.of_size(active.size());
        let mut starts = sets.above(active.strength());
        (self.shortest, self.shortest_size, self.links) = (starts, sets.size(), sets.links);
        for count in &mut self.show_counts {
            *count = starts.len();
            self.shows += u16::from(*count);
            sets = sets.longer();
            starts = sets.starts();
            if starts.is_empty() {
                break;
            }
        }
    }

    /// The size of the Shows that are so many cards `longer` than the shortest, and where they start.
    #[inline]
    fn shows(&self, longer: usize) -> (u8, Places) {
        let size = self.shortest_size + longer as u8;
        (size, if longer == 0 { self.shortest } else { self.links.starts(size) })
    }

    /// Each size of Show, with the positions that one can start at.
    #[inline]
    pub(crate) fn all_shows(&self) -> impl Iterator<Item = (u8, Places)> {
        // Only the shortest size can have none while a longer one has some.
        let has_more = |&longer: &usize| longer == 0 || self.show_counts[longer] > 0;
        (0..self.show_counts.len()).take_while(has_more).map(|longer| self.shows(longer))
    }

    /// For each way that a card can be taken, the gaps of the plain Scouts and of the Scout & Shows.
    #[inline]
    pub(crate) fn takes(&self) -> impl Iterator<Item = [Places; 2]> {
        let ways = (0..).zip(self.with_show).take_while(|&(way, _)| way * self.gaps < self.scouts);
        ways.map(|(_, with_show)| [Places::before(self.gaps), with_show])
    }

    #[inline]
    fn add_scout_and_shows(&mut self, singles: &Sets, active: &Set) {
        for &end in &[End::Left, End::Right][..active.size().min(2).into()] {
            let rest = active.strength_without(end);
            let sparing = singles.gaps_sparing(rest);
            let card = active.end(end);
            for (way, number) in (2 * end as usize..).zip([card.top(), card.bottom()]) {
                (self.with_show[way], self.with_show_counts[way]) = if sparing == singles.gaps() {
                    (sparing, self.gaps)
                } else {
                    let gaps = sparing | singles.gaps_completing(number, rest);
                    (gaps, gaps.len())
                };
                self.len += u16::from(self.with_show_counts[way]);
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
        let Some(index) = index.checked_sub(self.shows.into()) else {
            let (longer, index) = locate(&self.show_counts, index)?;
            let (size, starts) = self.shows(longer);
            return Some(Action::show(starts.nth(index), size));
        };
        let Some(index) = index.checked_sub(self.scouts.into()) else {
            let (index, gaps) = (index as u8, self.gaps);
            // Cheaper than dividing.
            let way =
                u8::from(index >= gaps) + u8::from(index >= 2 * gaps) + u8::from(index >= 3 * gaps);
            return Some(Action::Scout(Take::from_way(way.into(), index - way * gaps)));
        };
        let (way, index) = locate(&self.with_show_counts, index)?;
        Some(Action::ScoutAndShow(Take::from_way(way, self.with_show[way].nth(index))))
    }
}

cards_core::impl_action_list!(Actions, Action);
