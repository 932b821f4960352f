//! A log-linear model of real hands: how much each trait counts, given the clues that a view holds.

use scout::{Phase, Player, ScoutView, View};

use super::traits::TRAITS;

pub(super) const CLUES: usize = 12;

/// For each clue, what one unit of it adds to the weight of each trait. A hand's likelihood is in
/// proportion to the exponential of its weighted traits.
pub(super) type Model = [[f32; TRAITS]; CLUES];

/// The model that `fit` prints.
#[rustfmt::skip]
pub(super) const FITTED: Model = [
    [ 0.33,  0.26,  0.01,  0.08, -0.41,  0.09,  0.75,  0.57,  0.66, -0.05,  0.09, -0.05,  1.61,  1.35],
    [ 0.22,  0.10, -0.12, -0.08, -0.36,  0.16,  0.51, -0.07, -0.37,  0.02, -0.01, -0.01,  0.32, -0.03],
    [ 0.16, -0.03, -0.05,  0.10, -0.40, -0.02, -0.23, -0.15, -0.18,  0.02, -0.01,  0.00, -0.07, -0.62],
    [ 0.60,  0.28,  0.26,  0.76,  0.46, -0.20,  0.09,  0.44, -0.78, -0.41,  0.03, -0.03, -1.19, -1.53],
    [-0.53, -0.31, -0.65,  0.70,  1.53, -0.15,  0.00, -0.20,  1.56, -0.40,  0.06, -0.10,  0.67,  1.15],
    [-0.12, -0.12, -0.38,  0.09, -0.64,  0.28,  0.37,  0.35,  0.16, -0.11,  0.00, -0.02,  1.61,  1.35],
    [ 0.17, -0.19,  0.19,  0.33,  1.00, -0.33, -0.32, -0.27, -0.39,  0.17, -0.10,  0.12, -0.84, -0.70],
    [ 0.17, -0.02,  0.30,  0.42,  0.56, -0.18,  0.06, -0.29, -0.03, -0.06,  0.01, -0.02,  0.08,  0.00],
    [ 0.41,  0.56,  0.41,  1.68,  2.90, -0.33, -0.21, -0.59,  0.59, -0.34,  0.00,  0.16, -0.04,  0.98],
    [ 0.15,  0.05, -0.04,  0.06, -0.04, -0.23, -0.25, -0.01, -0.02, -0.08,  0.00,  0.01,  0.35,  0.30],
    [-0.08, -0.01,  0.05, -0.08, -0.04,  0.04, -0.04, -0.10,  0.15,  0.04, -0.01,  0.05, -0.13, -0.20],
    [ 0.14,  0.02,  0.05, -0.09, -0.67,  0.15,  0.34,  0.16, -0.27,  0.05, -0.04,  0.04, -0.46, -0.64],
];

/// What `view` tells of how `seat` came by its hand, in the order of the model's rows. Each clue is
/// mostly between 0 and 1.
pub(super) fn clues(view: &ScoutView, seat: Player) -> [f32; CLUES] {
    const MOST_SCOUTED: usize = 6;
    const MOST_LAPS: usize = 8;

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
        scouted.min(MOST_SCOUTED) as f32 / 3.0,
        f32::from(scouted > 0),
        laps.min(MOST_LAPS) as f32 / 4.0,
        f32::from(!is_two_player && !known.token()),
        if is_two_player { 1.0 - f32::from(known.chips()) / 3.0 } else { 0.0 },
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
