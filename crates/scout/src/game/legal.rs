//! The list of legal actions.

use cards_core::ActionList;

use crate::action::{Action, Take};
use crate::bits::{Links, Places};
use crate::game::{Phase, Table};
use crate::hand::hands::Hands;
use crate::hand::sets::Sets;
use crate::position::Position;
use crate::set::{End, LONGEST_SET, Set};

/// The actions at the start of a round.
const ORIENTATIONS: [Action; 2] = [Action::Keep, Action::Flip];

/// The legal actions of a position, as masks.
///
/// The order is `keep`, `flip`; Shows by size and then position; Scouts; Scout & Shows. The last
/// two each go left, left flipped, right, right flipped, and within those by position.
#[derive(Clone, Copy)]
pub struct Actions {
    /// Where the Shows of the shortest size start. That is the Active Set's size, so there may be none.
    shortest_starts: Places,
    shortest_size: u8,
    /// The hand's links. Every set above the shortest size is a Show, and is found from these.
    links: Links,
    /// How many Shows there are of each size, from the shortest up.
    show_counts: [u8; LONGEST_SET as usize],
    /// The sum of `show_counts`.
    show_count: u16,
    /// How many gaps the hand has, or 0 if the player may not Scout.
    gap_count: u8,
    /// How many plain Scouts there are: one for each gap and each way to take a card.
    scout_count: u8,
    /// For each [way](Take::way) to take a card, the gaps from which a Show can follow.
    scout_and_show_gaps: [Places; Take::WAYS],
    /// How many gaps each of `scout_and_show_gaps` has.
    scout_and_show_counts: [u8; Take::WAYS],
    /// Whether the actions are `keep` and `flip`.
    pub(crate) is_orienting: bool,
    len: u16,
}

/// The legal Shows of one size.
pub(crate) struct Shows {
    pub(crate) size: u8,
    /// The positions at which they start.
    pub(crate) starts: Places,
}

/// The gaps that a card may go into, when it is taken in one [way](Take::way).
pub(crate) struct Gaps {
    pub(crate) scout: Places,
    pub(crate) scout_and_show: Places,
}

impl Actions {
    /// The empty list.
    pub(super) const NONE: Self = Self {
        shortest_starts: Places::NONE,
        shortest_size: 0,
        links: Links::NONE,
        show_counts: [0; LONGEST_SET as usize],
        show_count: 0,
        gap_count: 0,
        scout_count: 0,
        scout_and_show_gaps: [Places::NONE; Take::WAYS],
        scout_and_show_counts: [0; Take::WAYS],
        is_orienting: false,
        len: 0,
    };

    /// The actions of the player to move. No other hand is read.
    #[inline]
    pub(super) fn new(table: &Table, hands: &Hands) -> Self {
        let mut list = Self::NONE;
        if table.check_may_show().is_err() {
            list.is_orienting = table.phase == Phase::Orient;
            list.len = if list.is_orienting { ORIENTATIONS.len() as u16 } else { 0 };
            return list;
        }
        let hand = hands.get(table.to_move);
        let singles = hand.singles();
        list.add_shows(singles, &table.active);
        if table.check_may_scout().is_ok() {
            // The card at each end can go in either way up.
            let ways = 2 * end_count(&table.active);
            list.gap_count = hand.len() as u8 + 1;
            list.scout_count = ways * list.gap_count;
            if table.mover().token {
                list.add_scout_and_shows(&singles, &table.active);
            }
        }
        // The Scout & Shows have been counted already.
        list.len += list.show_count + u16::from(list.scout_count);
        list
    }

    #[inline]
    fn add_shows(&mut self, singles: Sets, active: &Set) {
        let mut sets = singles.lengthened_to(active.size());
        let mut starts = sets.starts_above(active.strength());
        self.shortest_starts = starts;
        self.shortest_size = sets.size();
        self.links = sets.links;
        for count in &mut self.show_counts {
            *count = starts.len();
            self.show_count += u16::from(*count);
            sets = sets.longer();
            starts = sets.starts();
            if starts.is_empty() {
                break;
            }
        }
    }

    /// A Show can follow a Scout if the new card leaves a winning set unsplit, or completes one.
    #[inline]
    fn add_scout_and_shows(&mut self, singles: &Sets, active: &Set) {
        for &end in &[End::Left, End::Right][..end_count(active).into()] {
            let to_beat = active.strength_without(end);
            let sparing = singles.gaps_sparing_a_winner(to_beat);
            let card = active.end(end);
            for (flipped, number) in [(false, card.top()), (true, card.bottom())] {
                // The gap doesn't matter to the way.
                let way = Take { end, flipped, at: Position(0) }.way();
                if sparing == singles.gaps() {
                    // Every gap will do already, so there is nothing to search for or to count.
                    self.scout_and_show_gaps[way] = sparing;
                    self.scout_and_show_counts[way] = self.gap_count;
                } else {
                    let gaps = sparing | singles.gaps_completing_a_winner(number, to_beat);
                    self.scout_and_show_gaps[way] = gaps;
                    self.scout_and_show_counts[way] = gaps.len();
                }
                self.len += u16::from(self.scout_and_show_counts[way]);
            }
        }
    }

    /// The Shows that have `extra_cards` more than the shortest size.
    #[inline]
    fn shows(&self, extra_cards: usize) -> Shows {
        let size = self.shortest_size + extra_cards as u8;
        let starts = if extra_cards == 0 { self.shortest_starts } else { self.links.starts(size) };
        Shows { size, starts }
    }

    /// The Shows of each size, from the shortest up. The first group may be empty, and then its size
    /// may be 0.
    #[inline]
    pub(crate) fn shows_by_size(&self) -> impl Iterator<Item = Shows> {
        // Only the shortest size can have no Shows while a longer one has some.
        (0..self.show_counts.len())
            .take_while(|&extra_cards| extra_cards == 0 || self.show_counts[extra_cards] > 0)
            .map(|extra_cards| self.shows(extra_cards))
    }

    /// The gaps for each [way](Take::way) in which a card can be taken, in order.
    #[inline]
    pub(crate) fn gaps_by_way(&self) -> impl Iterator<Item = Gaps> {
        // Each way that is open has a Scout for every gap.
        let is_open = |way: &usize| *way as u8 * self.gap_count < self.scout_count;
        (0..Take::WAYS).take_while(is_open).map(|way| Gaps {
            scout: Places::before(self.gap_count),
            scout_and_show: self.scout_and_show_gaps[way],
        })
    }

    #[inline]
    fn nth_show(&self, index: usize) -> Option<Action> {
        let location = locate(&self.show_counts, index)?;
        let shows = self.shows(location.group);
        Some(Action::show(shows.starts.nth(location.index), shows.size))
    }

    /// The plain Scout at `index`, which must be below their count.
    #[inline]
    fn nth_scout(&self, index: u8) -> Action {
        let gaps = self.gap_count;
        // This is `index / gaps`, but three comparisons are cheaper than a division.
        let way =
            u8::from(index >= gaps) + u8::from(index >= 2 * gaps) + u8::from(index >= 3 * gaps);
        Action::Scout(Take::from_way(way.into(), index - way * gaps))
    }

    #[inline]
    fn nth_scout_and_show(&self, index: usize) -> Option<Action> {
        let location = locate(&self.scout_and_show_counts, index)?;
        let way = location.group;
        let at = self.scout_and_show_gaps[way].nth(location.index);
        Some(Action::ScoutAndShow(Take::from_way(way, at)))
    }
}

impl ActionList<Action> for Actions {
    #[inline]
    fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Action> {
        if self.is_orienting {
            return ORIENTATIONS.get(index).copied();
        }
        let show_count = usize::from(self.show_count);
        if index < show_count {
            return self.nth_show(index);
        }
        let index = index - show_count;
        let scout_count = usize::from(self.scout_count);
        if index < scout_count {
            return Some(self.nth_scout(index as u8));
        }
        self.nth_scout_and_show(index - scout_count)
    }
}

cards_core::impl_action_list!(Actions, Action);

/// How many ends `active` can be scouted from. A lone card has only its left end.
#[inline]
fn end_count(active: &Set) -> u8 {
    active.size().min(2)
}

/// Where an item lies in a list that is made of groups.
struct Location {
    group: usize,
    /// The item's index within its group.
    index: usize,
}

/// Finds the item at `index` of a list whose groups have these `counts`.
#[inline]
fn locate(counts: &[u8], mut index: usize) -> Option<Location> {
    for (group, &count) in counts.iter().enumerate() {
        let count = usize::from(count);
        if index < count {
            return Some(Location { group, index });
        }
        index -= count;
    }
    None
}
