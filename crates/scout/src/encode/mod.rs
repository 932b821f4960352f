//! Action indices and the observation tensor.

use cards_core::{BufferError, Encode, Layout, Part, Player, View};

use crate::card::{DECK_SIZE, HIGHEST};
use crate::rules::{MAX_PLAYERS, MAX_TURN_LIMIT};
use crate::set::LONGEST_SET;
use crate::{Action, Actions, Capture, Card, CardSet, Phase, Scout, ScoutView, Take};

const SHOWS: usize = 2;
const SCOUTS: usize = first_show_of(LONGEST_SET as usize + 1);
const SCOUT_AND_SHOWS: usize = SCOUTS + 4 * DECK_SIZE;
const END: usize = SCOUT_AND_SHOWS + 4 * DECK_SIZE;

/// A card's top number and its bottom number, each as one of ten.
const CARD: usize = 2 * HIGHEST as usize;
const SEAT: usize = 8;

/// There are 45 Shows of one card, 44 of two, and so on.
const fn first_show_of(size: usize) -> usize {
    SHOWS + (size - 1) * (2 * DECK_SIZE + 2 - size) / 2
}

fn write_row(row: &mut [f32], cards: impl Iterator<Item = Card>) {
    for (values, card) in row.chunks_mut(CARD).zip(cards) {
        values[usize::from(card.top() - 1)] = 1.0;
        values[usize::from(HIGHEST + card.bottom() - 1)] = 1.0;
    }
}

fn write_set(row: &mut [f32], cards: CardSet) {
    cards.iter().for_each(|card| row[card.index()] = 1.0);
}

/// | Indices | Actions |
/// |---|---|
/// | 0, 1 | `keep`, `flip` |
/// | 2-406 | `show`: the 45 single cards by position, then the 44 pairs, and so on to the 36 sets of ten |
/// | 407-586 | `scout`: 45 positions each for left, left flipped, right and right flipped |
/// | 587-766 | `scout-and-show`, in the same order |
///
/// The tensor's version 1 has 1,647 values. Seats are counted from the viewer in the order of play,
/// or from seat 0 for a spectator, and seats that don't exist are all 0. A row of 45 is indexed by
/// [`Card::index`]. Values are from 0 to 1, but for chips and totals.
///
/// | Part | Shape | Values |
/// |---|---|---|
/// | `hand` | 45 × 20 | for each position of the viewer's hand: 1 for its top number, of ten, and 1 for its bottom number |
/// | `active` | 10 × 20 | the same for the Active Set |
/// | `captured` | 5 × 45 | 1 for each card that the seat has captured |
/// | `scouted` | 5 × 45 | 1 for each card that the seat is known to hold |
/// | `unseen` | 45 | 1 for each [unseen](ScoutView::unseen) card |
/// | `seats` | 5 × 8 | 1; hand size over 45; chips over 10; total score over 50; has the token; is to move; owns the Active Set; started the round |
/// | `phase` | 4 | 1 for `orient`, `turn`, `must_show` or `over` |
/// | `counters` | 4 | the round over 5; Scouts over 4; turns over the turn limit; the viewer has a seat |
/// | `rules` | 4 | players over 5; rounds over 5; the `owner` captures; the turn limit over 10,000 |
impl Encode for Scout {
    const ACTION_COUNT: usize = END;

    const LAYOUT: Layout = Layout::new(
        1,
        &[
            Part::new("hand", &[DECK_SIZE, CARD]),
            Part::new("active", &[LONGEST_SET as usize, CARD]),
            Part::new("captured", &[MAX_PLAYERS, DECK_SIZE]),
            Part::new("scouted", &[MAX_PLAYERS, DECK_SIZE]),
            Part::new("unseen", &[DECK_SIZE]),
            Part::new("seats", &[MAX_PLAYERS, SEAT]),
            Part::new("phase", &[4]),
            Part::new("counters", &[4]),
            Part::new("rules", &[4]),
        ],
    );

    #[inline]
    fn action_index(action: Action) -> Option<usize> {
        let offset = |take: Take| {
            (take.at.index() < DECK_SIZE).then(|| take.way() * DECK_SIZE + take.at.index())
        };
        match action {
            Action::Keep => Some(0),
            Action::Flip => Some(1),
            Action::Show { first, last } => {
                let size = last.index().checked_sub(first.index())? + 1;
                (size <= LONGEST_SET.into() && last.index() < DECK_SIZE)
                    .then(|| first_show_of(size) + first.index())
            }
            Action::Scout(take) => Some(SCOUTS + offset(take)?),
            Action::ScoutAndShow(take) => Some(SCOUT_AND_SHOWS + offset(take)?),
        }
    }

    #[inline]
    fn action_at(index: usize) -> Option<Action> {
        let take = |offset: usize| Take::from_way(offset / DECK_SIZE, (offset % DECK_SIZE) as u8);
        match index {
            0 => Some(Action::Keep),
            1 => Some(Action::Flip),
            SHOWS..SCOUTS => (1..=LONGEST_SET).rev().find_map(|size| {
                Some(Action::show(index.checked_sub(first_show_of(size.into()))? as u8, size))
            }),
            SCOUTS..SCOUT_AND_SHOWS => Some(Action::Scout(take(index - SCOUTS))),
            SCOUT_AND_SHOWS..END => Some(Action::ScoutAndShow(take(index - SCOUT_AND_SHOWS))),
            _ => None,
        }
    }

    #[inline]
    fn write_mask(actions: &Actions, mask: &mut [bool]) -> Result<(), BufferError> {
        let mask: &mut [bool; END] = BufferError::cleared(mask)?;
        mask[..SHOWS].fill(actions.orient);
        for (size, starts) in actions.all_shows() {
            starts
                .iter()
                .for_each(|first| mask[first_show_of(size.into()) + usize::from(first)] = true);
        }
        for (way, rows) in actions.takes().enumerate() {
            for (start, gaps) in [SCOUTS, SCOUT_AND_SHOWS].into_iter().zip(rows) {
                gaps.write_flags(&mut mask[start + way * DECK_SIZE..][..DECK_SIZE]);
            }
        }
        Ok(())
    }

    fn write_tensor(view: &ScoutView, tensor: &mut [f32]) -> Result<(), BufferError> {
        let [hand, active, captured, scouted, unseen, seats, phase, counters, rules] =
            Self::LAYOUT.split(tensor)?;
        if let Some(own) = view.player().and_then(|player| view.hand(player)) {
            write_row(hand, own.iter());
        }
        write_row(active, view.active.iter());
        view.unseen().write_row(unseen, 1.0);
        let viewer = view.player().unwrap_or(Player::FIRST);
        for (row, player) in viewer.and_after(view.player_count()).enumerate() {
            let seat = &view.seats[player.index()];
            write_set(&mut captured[row * DECK_SIZE..], seat.captured);
            write_set(&mut scouted[row * DECK_SIZE..], seat.scouted);
            seats[row * SEAT..][..SEAT].copy_from_slice(&[
                1.0,
                view.hand_size(player) as f32 / DECK_SIZE as f32,
                f32::from(seat.chips) / 10.0,
                seat.total() as f32 / 50.0,
                f32::from(seat.token),
                f32::from(view.current_player() == Some(player)),
                f32::from(view.owner() == Some(player)),
                f32::from(view.starter() == player),
            ]);
        }
        let phases = [Phase::Orient, Phase::Turn, Phase::MustShow, Phase::Over];
        phase.copy_from_slice(&phases.map(|phase| f32::from(view.phase == phase)));
        counters.copy_from_slice(&[
            f32::from(view.round) / 5.0,
            f32::from(view.scouts) / 4.0,
            f32::from(view.turns) / f32::from(view.rules.turn_limit()),
            f32::from(view.player().is_some()),
        ]);
        rules.copy_from_slice(&[
            f32::from(view.rules.players()) / 5.0,
            f32::from(view.rules.rounds()) / 5.0,
            f32::from(view.rules.capture() == Capture::Owner),
            f32::from(view.rules.turn_limit()) / f32::from(MAX_TURN_LIMIT),
        ]);
        Ok(())
    }
}
