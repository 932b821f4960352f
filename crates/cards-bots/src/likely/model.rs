//! A log-linear model of real hands: how much each pattern counts, given the clues that a view holds.

use scout::{Phase, Player, ScoutView, View};

use super::patterns::PATTERNS;

pub(super) const CLUES: usize = 12;

/// For each clue, what one unit of it adds to the weight of each pattern. A hand's likelihood is in
/// proportion to the exponential of its weighted patterns.
pub(super) type Model = [[f32; PATTERNS]; CLUES];

/// The model that `fit` prints. Its rows are in the order of [`clues`], and its columns in that of
/// [`patterns`](super::patterns::patterns).
#[rustfmt::skip]
pub(super) const FITTED: Model = [
    [ 0.35,  0.25,  0.01,  0.05, -1.35,  0.09,  0.75,  0.49,  1.55, -0.06,  0.08, -0.05,  1.54,  1.31],
    [ 0.17,  0.18, -0.14, -0.18, -0.29,  0.12,  0.61,  0.04, -0.67,  0.02,  0.01, -0.06,  0.02, -0.17],
    [ 0.08, -0.02,  0.03,  0.24, -0.58,  0.05, -0.05, -0.17,  0.12,  0.02, -0.00,  0.03, -0.28, -0.52],
    [ 0.73,  0.22,  0.27,  1.45,  1.31, -0.27, -0.10,  0.21, -1.16, -0.34,  0.11, -0.05, -1.26, -1.50],
    [-0.70, -0.39, -1.00,  0.40,  2.82,  0.01,  0.15, -0.01,  0.74, -0.22,  0.10, -0.06,  0.40,  0.93],
    [-0.04,  0.02, -0.21, -0.10, -0.89,  0.15,  0.51,  0.39,  0.37, -0.23, -0.02, -0.01,  1.54,  1.31],
    [ 0.16, -0.24,  0.27,  0.23,  2.00, -0.36, -0.25, -0.02, -1.48,  0.08, -0.12,  0.11, -0.87, -0.94],
    [ 0.07, -0.04,  0.35,  0.31,  1.20, -0.03, -0.00, -0.28, -0.72,  0.06, -0.02,  0.00,  0.21,  0.07],
    [ 0.57,  0.51,  0.65,  2.80,  5.68, -0.43, -0.29, -1.05, -0.08, -0.33,  0.09, -0.05, -0.27,  0.81],
    [ 0.13,  0.06, -0.05, -0.01,  0.15, -0.15, -0.25,  0.02, -0.15, -0.05, -0.01,  0.02,  0.17,  0.29],
    [-0.04, -0.06,  0.13, -0.00,  0.08, -0.02, -0.14, -0.18,  0.09,  0.05, -0.01,  0.02, -0.04, -0.24],
    [ 0.13,  0.08,  0.05, -0.14, -1.10,  0.11,  0.26,  0.16,  0.03,  0.07, -0.02,  0.03, -0.46, -0.70],
];

/// What `view` tells of how `seat` came by its hand, in the order of the model's rows. Each clue is
/// mostly between 0 and 1.
pub(super) fn clues(view: &ScoutView, seat: Player) -> [f32; CLUES] {
    const MOST_SCOUTED: usize = 6;
    const MOST_LAPS: usize = 8;
    /// The counts that make a clue of 1.
    const USUAL_SCOUTED: f32 = 3.0;
    const USUAL_LAPS: f32 = 4.0;
    const STARTING_CHIPS: f32 = 3.0;

    let players = view.player_count();
    let turns_after =
        |first: Player, later: Player| (later.index() + players - first.index()) % players;
    let mover = view.current_player().unwrap_or(Player::FIRST);
    let has_chosen_a_way_up = view.phase() != Phase::Orient
        || turns_after(view.starter(), seat) < turns_after(view.starter(), mover);
    if !has_chosen_a_way_up {
        // The hand is still as it was dealt.
        return [0.0; CLUES];
    }

    let dealt = view.rules().hand_size() as f32;
    let known = &view.seats()[seat.index()];
    let scouted = known.scouted().len();
    let dealt_cards_left = view.hand_size(seat) - scouted;
    let laps = usize::from(view.turns()) / players;
    let is_two_player = players == 2;
    let declined = declined_size(view, turns_after(seat, mover));
    [
        1.0,
        f32::from(is_two_player),
        f32::from(players == 5),
        1.0 - (dealt_cards_left as f32 / dealt).min(1.0),
        scouted.min(MOST_SCOUTED) as f32 / USUAL_SCOUTED,
        f32::from(scouted > 0),
        laps.min(MOST_LAPS) as f32 / USUAL_LAPS,
        f32::from(!is_two_player && !known.token()),
        if is_two_player { 1.0 - f32::from(known.chips()) / STARTING_CHIPS } else { 0.0 },
        f32::from(view.owner() == Some(seat)),
        f32::from(matches!(declined, Some(..=2))),
        f32::from(matches!(declined, Some(3..))),
    ]
}

/// The size of the set that a seat scouted from and didn't beat, if that is what it did on its turn,
/// `turns_ago`, and nobody has shown since.
fn declined_size(view: &ScoutView, turns_ago: usize) -> Option<usize> {
    let cards_left = view.active().map_or(0, |set| set.size());
    (1..=view.scouts().into()).contains(&turns_ago).then(|| usize::from(cards_left) + turns_ago)
}
