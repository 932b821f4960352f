//! SCOUT's features. Rivals are numbered from 0, in the order of play after the player.

use scout::{Capture, CardSet, Phase, Player, ScoutView, Seat, View};

use super::standings::{LEAD_ERROR, MAX_PLAYERS, OWN_SCORE};
use crate::expert::features::{Features, Group};
use crate::expert::model::{FeatureScale, Prediction};
use crate::lines::scout::Afterstate;

const MAX_RIVALS: usize = MAX_PLAYERS - 1;
/// Cards carry the numbers from 1 to 10.
const NUMBERS: usize = 10;
/// A rival's hand has from 0 to 15 cards; a larger one counts as 15.
const RIVAL_HAND_SIZES: usize = 16;
/// A count of scouted cards is from 0 to 4; a larger one counts as 4.
const SCOUTED_COUNTS: usize = 5;
/// A longer set counts as one of this size.
const LONGEST_SET: usize = 5;
/// The number of values of [`set_kind`]: ten single cards, and twenty sets of each longer size.
const SET_KINDS: usize = NUMBERS + (LONGEST_SET - 1) * 2 * NUMBERS;
/// A larger score for the round, or a larger gap in the match, counts as this.
const MOST_POINTS: f32 = 30.0;
const MOST_GAP: i32 = 20;

// The position.
/// From two players to five.
const PLAYER_COUNT: Group = Group::first(4);
const RIVAL_HAND_SIZE: Group = PLAYER_COUNT.then(MAX_RIVALS * RIVAL_HAND_SIZES);
const RIVAL_HAS_TOKEN: Group = RIVAL_HAND_SIZE.then(MAX_RIVALS);
/// For each rival, the number of scouted cards that they are known to hold.
const RIVAL_SCOUTED: Group = RIVAL_HAS_TOKEN.then(MAX_RIVALS * SCOUTED_COUNTS);
/// For each rival, how many of those cards carry each number.
const RIVAL_SCOUTED_NUMBERS: Group = RIVAL_SCOUTED.then(MAX_RIVALS * NUMBERS);
/// For each rival, the most of those cards that share a number.
const RIVAL_SCOUTED_MATCH: Group = RIVAL_SCOUTED_NUMBERS.then(MAX_RIVALS * SCOUTED_COUNTS);
/// For each number, the share of the unseen cards that carry it, in thirtieths.
const UNSEEN_NUMBERS: Group = RIVAL_SCOUTED_MATCH.then(NUMBERS);
const SMALLEST_RIVAL_HAND: Group = UNSEEN_NUMBERS.then(RIVAL_HAND_SIZES);
/// While hands are being oriented, the number of players who will move before the player.
const SEATS_AFTER_STARTER: Group = SMALLEST_RIVAL_HAND.then(MAX_PLAYERS);
/// How many times the turn has gone round the table in this round.
const LAPS: Group = SEATS_AFTER_STARTER.then(12);
/// With two players, the rival's chips.
const RIVAL_CHIPS: Group = LAPS.then(4);
const OWNER_CAPTURES: Group = RIVAL_CHIPS.then(1);
const IS_LAST_ROUND: Group = OWNER_CAPTURES.then(1);
/// Set in the second round of a two-player match, where it is known which cards are in play.
const RIVAL_CARDS_KNOWN: Group = IS_LAST_ROUND.then(1);
/// Each seat's points in this round, the player's first.
const POINTS: Group = RIVAL_CARDS_KNOWN.then(MAX_PLAYERS);
/// In the last round, how far each rival is ahead of the player in the match.
const RIVAL_AHEAD_BY: Group = POINTS.then(MAX_RIVALS);

// The afterstate.
/// The number of sets of each kind in the hand, counting only those that can't be made longer.
const HAND_SETS: Group = RIVAL_AHEAD_BY.then(SET_KINDS);
const BEST_SET: Group = HAND_SETS.then(SET_KINDS);
/// The kind of the hand's second strongest set, or else `NO_SECOND_SET`.
const SECOND_SET: Group = BEST_SET.then(SET_KINDS + 1);
const NO_SECOND_SET: usize = SET_KINDS;
/// The kind of the Active Set, in one group if the player has just shown it and else in the other.
const OWN_ACTIVE_SET: Group = SECOND_SET.then(SET_KINDS);
const RIVAL_ACTIVE_SET: Group = OWN_ACTIVE_SET.then(SET_KINDS);
const NO_ACTIVE_SET: Group = RIVAL_ACTIVE_SET.then(1);
/// The number of Scouts since the last Show, this turn's included.
const SCOUTS_SINCE_SHOW: Group = NO_ACTIVE_SET.then(MAX_PLAYERS);
/// The fewest Shows that would empty the hand.
const FEWEST_SETS: Group = SCOUTS_SINCE_SHOW.then(12);
const HAND_SIZE: Group = FEWEST_SETS.then(24);
/// With three or more players, whether the player still has their Scout & Show.
const OWN_TOKEN: Group = HAND_SIZE.then(2);
/// With two players, the player's chips.
const OWN_CHIPS: Group = OWN_TOKEN.then(4);

// The afterstate as amounts, so that learning carries to nearby values.
const FEWEST_SETS_AMOUNT: Group = OWN_CHIPS.then(1);
const HAND_SIZE_AMOUNT: Group = FEWEST_SETS_AMOUNT.then(1);
/// The number of cards that form no set with a neighbour.
const LONE_CARDS: Group = HAND_SIZE_AMOUNT.then(1);
/// Twice the number of matching pairs, and of runs of two, that one card holds apart.
const SPLIT_PAIRS: Group = LONE_CARDS.then(1);
const SPLIT_RUNS: Group = SPLIT_PAIRS.then(1);
/// The Active Set's [`Threat`]: the unseen cards, and twice the scouted ones.
const UNSEEN_THREAT: Group = SPLIT_RUNS.then(1);
const SCOUTED_THREAT: Group = UNSEEN_THREAT.then(1);

pub(super) const VERSION_1_END: Group = SCOUTED_THREAT;

pub(super) const FEATURE_SCALES: &[FeatureScale] = &[
    FeatureScale { group: UNSEEN_NUMBERS, typical_amount: 8.0 },
    FeatureScale { group: POINTS, typical_amount: 8.0 },
    FeatureScale { group: RIVAL_AHEAD_BY, typical_amount: 12.0 },
    FeatureScale { group: FEWEST_SETS_AMOUNT.through(SCOUTED_THREAT), typical_amount: 4.0 },
];

/// For each number from 1 to 10, a count of cards.
type NumberCounts = [i16; NUMBERS];

/// The largest matches that rivals might hold, of a number above the Active Set's lowest.
#[derive(Clone, Copy, Default)]
struct Threat {
    /// The most unseen cards that share such a number.
    unseen: i16,
    /// The most of one rival's scouted cards that do.
    scouted: i16,
}

/// What the afterstates of one position have in common.
pub(crate) struct TableSummary {
    /// Each seat's points so far in this round.
    points: Prediction,
    /// The place in `points` of the Active Set's owner.
    owner: usize,
    /// The threat to an Active Set, indexed by its lowest number.
    threats: [Threat; NUMBERS + 1],
}

/// Numbers the kinds of set from 0, weakest first.
#[inline]
pub(super) fn set_kind(size: usize, is_matching: bool, lowest: u8) -> usize {
    let size_offset = (size.min(LONGEST_SET) - 1) * 2 * NUMBERS;
    let matching_offset = usize::from(is_matching) * NUMBERS;
    let number_offset = usize::from(lowest) - 1;
    // A single card counts as matching, so no slots are kept for runs of one.
    size_offset + matching_offset + number_offset - NUMBERS
}

/// Counts the cards that carry each number, on either end.
fn count_numbers(cards: CardSet) -> NumberCounts {
    let mut counts = [0; NUMBERS];
    for card in cards {
        counts[usize::from(card.top() - 1)] += 1;
        counts[usize::from(card.bottom() - 1)] += 1;
    }
    counts
}

/// Adds what is known of a rival's hand, and returns the numbers on their scouted cards.
#[inline]
fn add_rival_hand(
    rival: usize,
    seat: &Seat,
    hand_size: usize,
    features: &mut Features,
) -> NumberCounts {
    let size_slot = hand_size.min(RIVAL_HAND_SIZES - 1);
    features.one_hot(RIVAL_HAND_SIZE, rival * RIVAL_HAND_SIZES + size_slot);
    if seat.token() {
        features.one_hot(RIVAL_HAS_TOKEN, rival);
    }
    let counts = count_numbers(seat.scouted());
    for (number, &count) in counts.iter().enumerate() {
        if count > 0 {
            features.add(RIVAL_SCOUTED_NUMBERS, rival * NUMBERS + number, count);
        }
    }
    let count_slot = |count: usize| rival * SCOUTED_COUNTS + count.min(SCOUTED_COUNTS - 1);
    let largest_match = counts.into_iter().fold(0, i16::max);
    features.one_hot(RIVAL_SCOUTED, count_slot(seat.scouted().len()));
    features.one_hot(RIVAL_SCOUTED_MATCH, count_slot(largest_match as usize));
    counts
}

/// Adds the numbers on the unseen cards, and returns their counts.
fn add_unseen(unseen: CardSet, features: &mut Features) -> NumberCounts {
    const THIRTIETHS: i16 = 30;
    /// Shares are taken of at least this many cards, so that they stay small late in a round.
    const LEAST_CARDS: usize = 8;
    let counts = count_numbers(unseen);
    let cards = unseen.len().max(LEAST_CARDS) as i16;
    features.vector(UNSEEN_NUMBERS, &counts.map(|count| THIRTIETHS * count / cards));
    counts
}

fn threats(unseen: &NumberCounts, scouted: &NumberCounts) -> [Threat; NUMBERS + 1] {
    let mut threats = [Threat::default(); NUMBERS + 1];
    // The counts start at the number 1, so those at `lowest` are of the next number up.
    for lowest in (0..NUMBERS).rev() {
        let higher = threats[lowest + 1];
        threats[lowest] = Threat {
            unseen: higher.unseen.max(unseen[lowest]),
            scouted: higher.scouted.max(scouted[lowest]),
        };
    }
    threats
}

pub(super) fn add_position(view: &ScoutView, features: &mut Features) -> TableSummary {
    let player = view.player().unwrap_or(Player::FIRST);
    let players = view.player_count();
    let place_of = |seat: Player| (seat.index() + players - player.index()) % players;
    let is_last_round = view.round() + 1 == view.rules().rounds();
    let own_seat = &view.seats()[player.index()];

    let mut points = Prediction::default();
    points[OWN_SCORE] = own_seat.points() as f32;
    let mut smallest_hand = usize::MAX;
    let mut most_scouted: NumberCounts = [0; NUMBERS];
    for (rival, rival_player) in player.and_after(players).skip(1).enumerate() {
        let seat = &view.seats()[rival_player.index()];
        let hand_size = view.hand_size(rival_player);
        let scouted = add_rival_hand(rival, seat, hand_size, features);
        if players == 2 {
            features.one_hot(RIVAL_CHIPS, seat.chips());
        }
        if is_last_round {
            let gap = seat.total() + seat.points() - own_seat.total() - own_seat.points();
            features.add(RIVAL_AHEAD_BY, rival, gap.clamp(-MOST_GAP, MOST_GAP) as i16);
        }
        points[rival + 1] = seat.points() as f32;
        smallest_hand = smallest_hand.min(hand_size);
        for (most, count) in most_scouted.iter_mut().zip(scouted) {
            *most = count.max(*most);
        }
    }

    let unseen = add_unseen(view.unseen(), features);
    let capped_points = points.map(|points| points.min(MOST_POINTS) as i16);
    features.vector(POINTS, &capped_points[..players]);
    features.one_hot(PLAYER_COUNT, players - 2);
    features.one_hot(SMALLEST_RIVAL_HAND, smallest_hand);
    features.one_hot(LAPS, usize::from(view.turns()) / players);
    if view.phase() == Phase::Orient {
        features.one_hot(SEATS_AFTER_STARTER, (players - place_of(view.starter())) % players);
    }
    features.scalar(OWNER_CAPTURES, view.rules().capture() == Capture::Owner);
    features.scalar(IS_LAST_ROUND, is_last_round);
    features.scalar(RIVAL_CARDS_KNOWN, players == 2 && is_last_round && view.round() > 0);

    TableSummary {
        points,
        owner: view.owner().map_or(OWN_SCORE, place_of),
        threats: threats(&unseen, &most_scouted),
    }
}

/// The place of the last card of the longest set in `hand` that starts at `first`.
#[inline]
fn end_of_set(hand: &[u8], first: usize) -> usize {
    let step_after = |place: usize| hand[place + 1].wrapping_sub(hand[place]) as i8;
    if first + 1 == hand.len() {
        return first;
    }
    let step = step_after(first);
    if !(-1..=1).contains(&step) {
        return first;
    }
    let mut last = first + 1;
    while last + 1 < hand.len() && step_after(last) == step {
        last += 1;
    }
    last
}

/// Adds the sets in `hand`, and returns the number of cards that form no set with a neighbour.
#[inline]
fn add_sets(hand: &[u8], features: &mut Features) -> i16 {
    let mut best = 0;
    let mut second = 0;
    let mut sets = 0;
    let mut lone_cards = 0;
    let mut first = 0;
    let mut ends_previous_set = false;
    while first < hand.len() {
        let last = end_of_set(hand, first);
        let is_single = last == first;
        if !(is_single && ends_previous_set) {
            let is_matching = hand[first] == hand[last];
            let kind = set_kind(last + 1 - first, is_matching, hand[first].min(hand[last]));
            features.one_hot(HAND_SETS, kind);
            second = second.max(best.min(kind));
            best = best.max(kind);
            sets += 1;
            lone_cards += i16::from(is_single);
        }
        // A set's last card may also start the next set, as the 5 does in 4 5 5.
        first = last.max(first + 1);
        ends_previous_set = !is_single;
    }
    features.one_hot(BEST_SET, best);
    features.one_hot(SECOND_SET, if sets < 2 { NO_SECOND_SET } else { second });
    lone_cards
}

/// Counts the pairs of cards that differ by `difference` and have one stray card between them.
#[inline]
fn count_split(hand: &[u8], difference: u8) -> i16 {
    let is_split = |three: &&[u8]| {
        three[0].abs_diff(three[2]) == difference && three[1].abs_diff(three[0]) > 1
    };
    hand.windows(3).filter(is_split).count() as i16
}

/// Adds the Active Set that a turn leaves, and returns the threat to it.
#[inline]
fn add_active_set(summary: &TableSummary, after: &Afterstate, features: &mut Features) -> Threat {
    let Some(set) = after.active else {
        features.scalar(NO_ACTIVE_SET, true);
        return Threat::default();
    };
    let group = if after.shows { OWN_ACTIVE_SET } else { RIVAL_ACTIVE_SET };
    features.one_hot(group, set_kind(set.size().into(), set.is_matching(), set.lowest()));
    summary.threats[usize::from(set.lowest())]
}

/// Adds an afterstate's features, and returns each seat's points in it.
pub(super) fn add_afterstate(
    view: &ScoutView,
    summary: &TableSummary,
    after: &Afterstate,
    features: &mut Features,
) -> Prediction {
    let hand = after.hand.as_slice();
    let lone_cards = add_sets(hand, features);
    let threat = add_active_set(summary, after, features);
    features.one_hot(SCOUTS_SINCE_SHOW, if after.shows { 0 } else { view.scouts() + 1 });
    features.one_hot(FEWEST_SETS, after.fewest_sets);
    features.one_hot(HAND_SIZE, hand.len());
    let own_seat = &view.seats()[view.player().map_or(0, Player::index)];
    if view.player_count() == 2 {
        features.one_hot(OWN_CHIPS, own_seat.chips() - u16::from(after.scouts));
    } else {
        let spends_token = after.scouts && after.shows;
        features.one_hot(OWN_TOKEN, own_seat.token() && !spends_token);
    }

    features.scalar(FEWEST_SETS_AMOUNT, after.fewest_sets);
    features.scalar(HAND_SIZE_AMOUNT, hand.len() as i16);
    features.scalar(LONE_CARDS, lone_cards);
    features.scalar(SPLIT_PAIRS, 2 * count_split(hand, 0));
    features.scalar(SPLIT_RUNS, 2 * count_split(hand, 1));
    features.scalar(UNSEEN_THREAT, threat.unseen);
    features.scalar(SCOUTED_THREAT, 2 * threat.scouted);

    let mut baseline = summary.points;
    baseline[OWN_SCORE] += f32::from(after.gain);
    baseline[summary.owner] += f32::from(after.gift);
    // An error of 0 would mark the round as over, even if the network's output were 0.
    baseline[LEAD_ERROR] = f32::MIN_POSITIVE;
    baseline
}
