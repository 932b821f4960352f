//! What SCOUT's network sees.
//!
//! Its outlook is each seat's score for the round, in the order of play from the player on, and
//! then how far off the player's lead is likely to be. The standings make a chance to win of that.

use scout::{Capture, CardSet, Effect, Ending, Game, Phase, Player, Scout, ScoutView, View};

use super::{Head, Judged, Outlook};
use crate::expert::Forecast;
use crate::expert::network::{Inputs, Slots};
use super::standings::{MOST_SEATS, Standings};
use crate::lines::scout::After;
use crate::lines::{Leaf, Line};

/// Sets are told apart by size up to five, by kind, and by their lowest number.
const KINDS: usize = 90;
const HAND_SIZES: usize = 16;
const NUMBERS: usize = 10;
const RIVALS: usize = MOST_SEATS - 1;
/// The outlook's place for the mean error of the lead. It is 0 just when the round is over.
const SPREAD: usize = MOST_SEATS;

const PLAYERS: Slots = Slots::first(4);
const RIVAL_HANDS: Slots = PLAYERS.then(RIVALS * HAND_SIZES);
const RIVAL_TOKENS: Slots = RIVAL_HANDS.then(RIVALS);
/// How many scouted cards each rival holds, how many have each number, and the most that share one.
const SCOUTED: Slots = RIVAL_TOKENS.then(RIVALS * 5);
const SCOUTED_NUMBERS: Slots = SCOUTED.then(RIVALS * NUMBERS);
const SCOUTED_ALIKE: Slots = SCOUTED_NUMBERS.then(RIVALS * 5);
/// How many of the unseen cards have each number, scaled to as many cards as a rival's hand.
const UNSEEN: Slots = SCOUTED_ALIKE.then(NUMBERS);
const SMALLEST_HAND: Slots = UNSEEN.then(HAND_SIZES);
/// While hands are being oriented, how many players move first.
const WAIT: Slots = SMALLEST_HAND.then(5);
const LAPS: Slots = WAIT.then(12);
const RIVAL_CHIPS: Slots = LAPS.then(4);
/// The owner captures; it is the last round; the one rival's cards are all known.
const FLAGS: Slots = RIVAL_CHIPS.then(3);
/// Each seat's points in this round, and in the last round how far each rival leads the match.
const POINTS: Slots = FLAGS.then(MOST_SEATS);
const BEHIND: Slots = POINTS.then(RIVALS);

/// The hand's longest stretches that are sets, and the two strongest of them.
const SETS: Slots = BEHIND.then(KINDS);
const BEST_SET: Slots = SETS.then(KINDS);
const SECOND_SET: Slots = BEST_SET.then(KINDS + 1);
/// The Active Set if it is the player's own, and if it is a rival's.
const ACTIVE: Slots = SECOND_SET.then(2 * KINDS + 1);
const OWNER: Slots = ACTIVE.then(5);
const FEWEST: Slots = OWNER.then(12);
const HAND_SIZE: Slots = FEWEST.then(24);
/// The token, or with two players the chips.
const MEANS: Slots = HAND_SIZE.then(6);
/// The fewest sets, the cards, the lone cards, and the matches and runs that one card holds apart.
/// Then the most unseen cards, and the most of any rival's scouted ones, that share a number above
/// the Active Set's.
const AMOUNTS: Slots = MEANS.then(7);

pub(crate) struct Survey {
    points: Outlook,
    /// Where the owner of the Active Set is in the outlook.
    owner: usize,
    /// For each number, the most unseen cards and the most of a rival's that share a higher one.
    above: [[i16; 2]; NUMBERS + 1],
}

/// Numbers the kinds of set so that stronger ones come later.
#[inline]
fn kind(size: usize, matching: bool, lowest: u8) -> usize {
    20 * (size.min(5) - 1) + 10 * usize::from(matching) + usize::from(lowest) - 11
}

fn count_numbers(cards: CardSet) -> [i16; NUMBERS] {
    let mut counts = [0; NUMBERS];
    for number in cards.iter().flat_map(|card| [card.top(), card.bottom()]) {
        counts[usize::from(number - 1)] += 1;
    }
    counts
}

/// Adds the sets of `hand`, and returns how many of its cards are in none.
#[inline]
fn add_sets(hand: &[u8], inputs: &mut Inputs) -> i16 {
    let (mut best, mut second, mut lone) = (0, KINDS, 0);
    let (mut first, mut is_joined, mut count) = (0, false, 0);
    while first < hand.len() {
        let step = |place: usize| {
            hand.get(place + 1).map(|next| next.wrapping_sub(hand[place]).wrapping_add(1))
        };
        let own_step = step(first).filter(|&step| step <= 2);
        let last = own_step.map_or(first, |_| {
            (first + 1..).find(|&place| step(place) != own_step).unwrap_or(first)
        });
        if last > first || !is_joined {
            let kind =
                kind(last + 1 - first, hand[first] == hand[last], hand[first].min(hand[last]));
            inputs.mark(SETS, kind);
            second = match count {
                0 => KINDS,
                1 => best.min(kind),
                _ => second.max(best.min(kind)),
            };
            (best, count, lone) = (best.max(kind), count + 1, lone + i16::from(last == first));
        }
        // A set's last card may start the next one.
        (first, is_joined) = (last.max(first + 1), last > first);
    }
    inputs.mark(BEST_SET, best);
    inputs.mark(SECOND_SET, second);
    lone
}

/// How far the player is ahead of the others' mean.
fn lead(outlook: &Outlook, players: usize) -> f32 {
    outlook[0] - outlook[1..players].iter().sum::<f32>() / (players - 1) as f32
}

impl Judged for Scout {
    const VERSION: u16 = 1;
    const INPUTS: usize = AMOUNTS.end();
    const AMOUNTS: &'static [(Slots, f32)] =
        &[(UNSEEN, 8.0), (POINTS, 8.0), (BEHIND, 12.0), (AMOUNTS, 4.0)];
    const HEADS: &'static [Head] = &[Head::Amount(6.0); SPREAD + 1];
    const MARGIN: f32 = 3e-4;

    type Survey = Survey;
    type Stakes = Standings;

    fn survey(view: &ScoutView, inputs: &mut Inputs) -> Survey {
        let (player, players) = (view.player().unwrap_or(Player::FIRST), view.player_count());
        let place = |seat: Player| (seat.index() + players - player.index()) % players;
        let is_last_round = view.round() + 1 == view.rules().rounds();
        let own = &view.seats()[player.index()];
        let (mut points, mut smallest, mut alike) = (Outlook::default(), usize::MAX, [0; NUMBERS]);
        points[0] = own.points() as f32;
        for (row, rival) in player.and_after(players).skip(1).enumerate() {
            let (seat, size) = (&view.seats()[rival.index()], view.hand_size(rival));
            inputs.mark(RIVAL_HANDS, row * HAND_SIZES + size.min(HAND_SIZES - 1));
            if seat.token() {
                inputs.mark(RIVAL_TOKENS, row);
            }
            let numbers = count_numbers(seat.scouted());
            for (number, &count) in numbers.iter().enumerate().filter(|(_, count)| **count > 0) {
                inputs.add(SCOUTED_NUMBERS, row * NUMBERS + number, count);
                alike[number] = alike[number].max(count);
            }
            inputs.mark(SCOUTED, 5 * row + seat.scouted().len().min(4));
            inputs.mark(
                SCOUTED_ALIKE,
                5 * row + numbers.into_iter().fold(0, i16::max).min(4) as usize,
            );
            if players == 2 {
                inputs.mark(RIVAL_CHIPS, seat.chips());
            }
            if is_last_round {
                let behind = seat.total() + seat.points() - own.total() - own.points();
                inputs.add(BEHIND, row, behind.clamp(-20, 20) as i16);
            }
            (points[row + 1], smallest) = (seat.points() as f32, smallest.min(size));
        }
        let unseen = count_numbers(view.unseen());
        let hidden = view.unseen().len().max(1) as i16;
        inputs.fill(UNSEEN, &unseen.map(|count| 30 * count / hidden.max(8)));
        inputs.fill(POINTS, &points.map(|points| points.min(30.0) as i16)[..players]);
        inputs.mark(PLAYERS, players - 2);
        inputs.mark(SMALLEST_HAND, smallest);
        inputs.mark(LAPS, usize::from(view.turns()) / players);
        if view.phase() == Phase::Orient {
            inputs.mark(WAIT, (players - place(view.starter())) % players);
        }
        let flags = [
            view.rules().capture() == Capture::Owner,
            is_last_round,
            players == 2 && is_last_round && view.round() > 0,
        ];
        inputs.fill(FLAGS, &flags.map(i16::from));

        let mut above = [[0; 2]; NUMBERS + 1];
        for number in (0..NUMBERS).rev() {
            above[number] =
                [above[number + 1][0].max(unseen[number]), above[number + 1][1].max(alike[number])];
        }
        Survey { points, owner: view.owner().map_or(0, place), above }
    }

    fn describe(view: &ScoutView, survey: &Survey, after: &After, inputs: &mut Inputs) -> Outlook {
        let hand = after.hand.as_slice();
        let lone = add_sets(hand, inputs);
        let (row, active) = (if after.shows { 0 } else { KINDS }, after.active);
        inputs.mark(
            ACTIVE,
            active.map_or(2 * KINDS, |set| {
                row + kind(set.size().into(), set.is_matching(), set.lowest())
            }),
        );
        inputs.mark(OWNER, if after.shows { 0 } else { view.scouts() + 1 });
        inputs.mark(FEWEST, after.fewest_sets);
        inputs.mark(HAND_SIZE, hand.len());
        let seat = &view.seats()[view.player().map_or(0, Player::index)];
        let means = match view.player_count() {
            2 => 2 + seat.chips() - u16::from(after.scouts),
            _ => u16::from(seat.token() && !(after.scouts && after.shows)),
        };
        inputs.mark(MEANS, means);
        let apart = |distance: u8| {
            let is_apart = |three: &&[u8]| {
                three[0].abs_diff(three[2]) == distance && three[1].abs_diff(three[0]) > 1
            };
            hand.windows(3).filter(is_apart).count() as i16
        };
        let [unseen, scouted] =
            active.map_or([0; 2], |set| survey.above[usize::from(set.lowest())]);
        inputs.fill(
            AMOUNTS,
            &[
                after.fewest_sets.into(),
                hand.len() as i16,
                lone,
                2 * apart(0),
                2 * apart(1),
                unseen,
                2 * scouted,
            ],
        );

        let mut points = survey.points;
        points[0] += f32::from(after.gain);
        points[survey.owner] += f32::from(after.gift);
        // However the network errs, an open round must not look like a finished one.
        points[SPREAD] = f32::MIN_POSITIVE;
        points
    }

    fn result(&self, effect: Effect, player: Player) -> Option<Outlook> {
        let (round, mut outlook) = (effect.ending.and(self.last_round())?, Outlook::default());
        let scores = round.scores().cycle().skip(player.index()).take(self.player_count());
        outlook.iter_mut().zip(scores).for_each(|(points, score)| *points = score.total() as f32);
        Some(outlook)
    }

    fn sure_result(&self, line: &Line<Self>) -> Option<Outlook> {
        let Leaf::Open(after) = &line.leaf else { return None };
        let is_last_scout = !after.shows && usize::from(self.scouts()) + 2 >= self.player_count();
        if !(after.hand.as_slice().is_empty()
            || is_last_scout
            || self.turns() + 1 >= self.rules().turn_limit())
        {
            return None;
        }
        let mut next = self.clone();
        let effect = line.moves.play(&mut next)?;
        // Whether the rival of a two-player game can answer a Show is hidden.
        let is_hidden = after.shows && matches!(effect.ending, Some(Ending::Unbeaten(_)));
        next.result(effect, self.current_player()?).filter(|_| !is_hidden)
    }

    fn stakes(&self, player: Player) -> Standings {
        Standings::new(self, player)
    }

    fn forecast(standings: &Standings, outlook: &Outlook) -> Forecast {
        /// A normal variable's variance over its squared mean error.
        const NORMAL: f32 = core::f32::consts::FRAC_PI_2;
        const LEAST_SPREAD: f32 = 1.0;
        let spread = if outlook[SPREAD] == 0.0 { 0.0 } else { outlook[SPREAD].max(LEAST_SPREAD) };
        // The lead varies by the player's own score, and by the mean of the others'.
        let players = standings.players as f32;
        let variance = NORMAL * spread * spread * (players - 1.0) / players;
        Forecast {
            win_chance: standings.win_chance(outlook, variance),
            margin: lead(outlook, standings.players),
        }
    }

    fn value(forecast: Forecast) -> f32 {
        forecast.margin
    }

    fn hindsight(&self, target: &mut Outlook, expected: &Outlook, result: &Outlook) {
        target[SPREAD] =
            (lead(result, self.player_count()) - lead(expected, self.player_count())).abs();
    }
}
