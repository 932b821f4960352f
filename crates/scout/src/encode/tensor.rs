//! A view as an observation tensor. The `Encode` implementation documents each value.

use cards_core::implement::ValueRun;
use cards_core::{BufferError, Layout, Part, Player, View};

use crate::card::{Card, CardSet, DECK_SIZE, HIGHEST_NUMBER};
use crate::game::{Phase, ScoutView};
use crate::rules::{Capture, MAX_PLAYERS, MAX_TURN_LIMIT, Rules};
use crate::set::LONGEST_SET;

const VERSION: u32 = 1;

/// A card is its top number and then its bottom number, each one-hot.
const VALUES_PER_CARD: usize = 2 * HIGHEST_NUMBER as usize;
const VALUES_PER_SEAT: usize = 8;
const COUNTER_VALUES: usize = 4;
const RULE_VALUES: usize = 4;
const PHASES: [Phase; 4] = [Phase::Orient, Phase::Turn, Phase::MustShow, Phase::Over];

// What each count is divided by. Chips and totals have no useful limit, so theirs are typical sizes.
const CHIP_SCALE: f32 = 10.0;
const TOTAL_SCALE: f32 = 50.0;
const MOST_PLAYERS: f32 = MAX_PLAYERS as f32;
const MOST_ROUNDS: f32 = MOST_PLAYERS;
const MOST_SCOUTS: f32 = MOST_PLAYERS - 1.0;

// A round earns at most a chip a turn, and gains or loses at most the whole deck.
const MOST_CHIPS: f32 = MAX_TURN_LIMIT as f32;
const LOWEST_TOTAL: f32 = -MOST_ROUNDS * DECK_SIZE as f32;
const HIGHEST_TOTAL: f32 = MOST_ROUNDS * (DECK_SIZE as f32 + MOST_CHIPS);

pub(super) const LAYOUT: Layout = Layout::new(
    VERSION,
    &[
        HAND_PART,
        ACTIVE_PART,
        CAPTURED_PART,
        SCOUTED_PART,
        UNSEEN_PART,
        SEATS_PART,
        PHASE_PART,
        COUNTERS_PART,
        RULES_PART,
    ],
);

const HAND_PART: Part = Part::new("hand", &[DECK_SIZE, VALUES_PER_CARD]).described(
    "a row for each position in the viewer's hand: ten values with a 1 for the card's top \
     number, then ten for its bottom number",
    &[ValueRun::FLAG],
);

const ACTIVE_PART: Part = Part::new("active", &[LONGEST_SET as usize, VALUES_PER_CARD]).described(
    "a row for each position in the Active Set: ten values with a 1 for the card's top \
     number, then ten for its bottom number",
    &[ValueRun::FLAG],
);

const CAPTURED_PART: Part = Part::new("captured", &[MAX_PLAYERS, DECK_SIZE]).described(
    "a row for each seat, with a 1 for each card that it has captured",
    &[ValueRun::FLAG],
);

const SCOUTED_PART: Part = Part::new("scouted", &[MAX_PLAYERS, DECK_SIZE]).described(
    "a row for each seat, with a 1 for each card that it is known to hold",
    &[ValueRun::FLAG],
);

const UNSEEN_PART: Part =
    Part::new("unseen", &[DECK_SIZE]).described("1 for each unseen card", &[ValueRun::FLAG]);

const SEATS_PART: Part = Part::new("seats", &[MAX_PLAYERS, VALUES_PER_SEAT]).described(
    "a row for each seat: whether it exists; its hand's size ÷ 45; its chips ÷ 10; its total \
     score ÷ 50; whether it has the token; is to move; owns the Active Set; started the round",
    &[
        ValueRun::FLAG,
        ValueRun::scaled(DECK_SIZE as f32),
        ValueRun::scaled(CHIP_SCALE).with_bounds(0.0, MOST_CHIPS / CHIP_SCALE),
        ValueRun::scaled(TOTAL_SCALE)
            .with_bounds(LOWEST_TOTAL / TOTAL_SCALE, HIGHEST_TOTAL / TOTAL_SCALE),
        ValueRun::FLAG.times(4),
    ],
);

const PHASE_PART: Part = Part::new("phase", &[PHASES.len()])
    .described("1 for the phase: `orient`, `turn`, `must_show` or `over`", &[ValueRun::FLAG]);

const COUNTERS_PART: Part = Part::new("counters", &[COUNTER_VALUES]).described(
    "the round ÷ 5; the Scouts in a row ÷ 4; the share of the turn limit that is used; \
     whether the viewer has a seat",
    &[ValueRun::scaled(MOST_ROUNDS), ValueRun::scaled(MOST_SCOUTS), ValueRun::FLAG.times(2)],
);

const RULES_PART: Part = Part::new("rules", &[RULE_VALUES]).described(
    "the players ÷ 5; the rounds ÷ 5; whether `capture` is `owner`; the turn limit ÷ 10,000",
    &[
        ValueRun::scaled(MOST_PLAYERS),
        ValueRun::scaled(MOST_ROUNDS),
        ValueRun::FLAG,
        ValueRun::scaled(MAX_TURN_LIMIT as f32),
    ],
);

/// Overwrites `tensor` with `view`.
#[inline]
pub(super) fn write(view: &ScoutView, tensor: &mut [f32]) -> Result<(), BufferError> {
    let [hand, active, captured, scouted, unseen, seats, phase, counters, rules] =
        LAYOUT.split(tensor)?;
    if let Some(own_hand) = view.player().and_then(|player| view.hand(player)) {
        write_cards_in_order(hand, own_hand.iter());
    }
    write_cards_in_order(active, view.active.iter());
    view.unseen().write_row(unseen, 1.0);

    let viewer = view.player().unwrap_or(Player::FIRST);
    for (row, player) in viewer.and_after(view.player_count()).enumerate() {
        let seat = &view.seats[player.index()];
        write_card_set(&mut captured[row * DECK_SIZE..], seat.captured);
        write_card_set(&mut scouted[row * DECK_SIZE..], seat.scouted);
        let seat_row = &mut seats[row * VALUES_PER_SEAT..][..VALUES_PER_SEAT];
        seat_row.copy_from_slice(&seat_values(view, player));
    }

    phase.copy_from_slice(&PHASES.map(|phase| f32::from(view.phase == phase)));
    counters.copy_from_slice(&counter_values(view));
    rules.copy_from_slice(&rule_values(view.rules));
    Ok(())
}

/// Marks each card's two numbers, in a `part` that is all zeros.
fn write_cards_in_order(part: &mut [f32], cards: impl Iterator<Item = Card>) {
    for (values, card) in part.chunks_mut(VALUES_PER_CARD).zip(cards) {
        values[usize::from(card.top() - 1)] = 1.0;
        values[usize::from(HIGHEST_NUMBER + card.bottom() - 1)] = 1.0;
    }
}

/// Marks each card's index, in a `row` that is all zeros.
fn write_card_set(row: &mut [f32], cards: CardSet) {
    for card in cards {
        row[card.index()] = 1.0;
    }
}

#[inline]
fn seat_values(view: &ScoutView, player: Player) -> [f32; VALUES_PER_SEAT] {
    let seat = &view.seats[player.index()];
    let exists = 1.0;
    [
        exists,
        view.hand_size(player) as f32 / DECK_SIZE as f32,
        f32::from(seat.chips) / CHIP_SCALE,
        seat.total() as f32 / TOTAL_SCALE,
        f32::from(seat.token),
        f32::from(view.current_player() == Some(player)),
        f32::from(view.owner() == Some(player)),
        f32::from(view.starter() == player),
    ]
}

#[inline]
fn counter_values(view: &ScoutView) -> [f32; COUNTER_VALUES] {
    [
        f32::from(view.round) / MOST_ROUNDS,
        f32::from(view.scouts) / MOST_SCOUTS,
        f32::from(view.turns) / f32::from(view.rules.turn_limit()),
        f32::from(view.player().is_some()),
    ]
}

#[inline]
fn rule_values(rules: Rules) -> [f32; RULE_VALUES] {
    [
        f32::from(rules.players()) / MOST_PLAYERS,
        f32::from(rules.rounds()) / MOST_ROUNDS,
        f32::from(rules.capture() == Capture::Owner),
        f32::from(rules.turn_limit()) / f32::from(MAX_TURN_LIMIT),
    ]
}
