//! What SCOUT's network sees, and how it is trained.

use alloc::vec::Vec;

use cards_core::chance::{Stream, below};
use cards_core::rand::Rng;
use scout::{Action, Capture, Ending, Game, Phase, Player, Rules, Scout, ScoutView, View};

use super::heuristic::Prices;
use super::turn::{Turn, turns};
use crate::learned::{Breadth, Inputs, Leaf, Learned, Line, Moves, Output, Slots};

/// Sets are told apart by size up to five, by kind, and by their lowest number.
const KINDS: usize = 90;
/// A hand's sets beyond this many go unseen.
const MOST_SETS: usize = 16;
const HAND_SIZES: usize = 16;

const PLAYERS: Slots = Slots::first(4);
const RIVAL_HANDS: Slots = PLAYERS.then(4 * HAND_SIZES);
/// For each rival: the token, the cards scouted, and the cards captured.
const RIVALS: Slots = RIVAL_HANDS.then(4 * 3);
const SMALLEST_HAND: Slots = RIVALS.then(HAND_SIZES);
/// While hands are being oriented, how many players move first.
const WAIT: Slots = SMALLEST_HAND.then(5);
const RIVAL_CHIPS: Slots = WAIT.then(4);
const OWNER_CAPTURES: Slots = RIVAL_CHIPS.then(1);
const SETS: Slots = OWNER_CAPTURES.then(KINDS);
const BEST_SET: Slots = SETS.then(KINDS);
/// The Active Set if it is the player's own, and if it is a rival's.
const ACTIVE: Slots = BEST_SET.then(2 * KINDS + 1);
const OWNER: Slots = ACTIVE.then(5);
const FEWEST: Slots = OWNER.then(12);
const HAND_SIZE: Slots = FEWEST.then(24);
/// The token, or with two players the chips.
const MEANS: Slots = HAND_SIZE.then(6);
const AMOUNTS: Slots = MEANS.then(3);

/// The player's hand and the middle of the table after a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct After {
    /// How many neighbouring sets of each kind the hand falls into: the kinds plus one, strongest
    /// first, then zeros.
    sets: [u8; MOST_SETS],
    active: Option<u8>,
    fewest_sets: u8,
    hand_size: u8,
    shows: bool,
    scouts: bool,
}

/// Numbers the kinds of set so that stronger ones come later.
fn kind(size: usize, matching: bool, lowest: u8) -> u8 {
    20 * (size.min(5) as u8 - 1) + 10 * u8::from(matching) + lowest - 11
}

impl After {
    fn new(turn: &Turn) -> Self {
        let (mut sets, mut count, mut hand) = ([0; MOST_SETS], 0, turn.hand.as_slice());
        while let ([first, rest @ ..], true) = (hand, count < MOST_SETS) {
            let step = rest
                .first()
                .map(|next| next.wrapping_sub(*first))
                .filter(|step| step.wrapping_add(1) <= 2);
            let size = 1 + hand
                .windows(2)
                .take_while(|pair| Some(pair[1].wrapping_sub(pair[0])) == step)
                .count();
            sets[count] = 1 + kind(size, *first == hand[size - 1], hand[size - 1].min(*first));
            (hand, count) = (&hand[size..], count + 1);
        }
        sets[..count].sort_unstable_by(|a, b| b.cmp(a));
        Self {
            sets,
            active: turn.active.map(|set| kind(set.size().into(), set.is_matching(), set.lowest())),
            fewest_sets: turn.fewest_sets,
            hand_size: turn.hand.as_slice().len() as u8,
            shows: turn.shows,
            scouts: turn.scouts,
        }
    }
}

/// How far `player` is ahead of the others' mean.
fn lead(player: Player, points: impl ExactSizeIterator<Item = i32>) -> f32 {
    let rivals = (points.len() - 1) as f32;
    let share = |(seat, points): (usize, i32)| {
        if seat == player.index() { points as f32 } else { -points as f32 / rivals }
    };
    points.enumerate().map(share).sum()
}

fn round_result(game: &Scout, player: Player) -> Option<f32> {
    game.last_round().map(|round| lead(player, round.scores().map(|score| score.total())))
}

/// The result of `turn` if it is sure to end the round.
fn sure_result(game: &Scout, player: Player, turn: &Turn) -> Option<f32> {
    let mut next = game.clone();
    match turn.moves.play(&mut next)?.ending? {
        // Whether the rival of a two-player game can answer a Show is hidden.
        Ending::Unbeaten(_) if turn.shows => None,
        _ => round_result(&next, player),
    }
}

/// A planner of some temperament, so that the network doesn't learn one opponent's habits.
fn any_rival(rng: &mut Stream) -> Prices {
    let pick = below(rng, 16);
    let plain = Prices {
        set: [1.0, 2.0, 3.0, 5.0][pick % 4],
        card: [0.0, 1.0][pick / 4 % 2],
        token: 1.0,
        gift: 0.3,
    };
    if pick < 8 { plain } else { Prices::TUNED }
}

/// Lets the others play until it is `player`'s move. Says whether the round ended first.
fn await_turn(game: &mut Scout, player: Player, rng: &mut Stream) -> bool {
    while game.current_player() != Some(player) {
        let effect = any_rival(rng).choose(game).and_then(|moves| moves.play(game));
        if effect.is_none_or(|effect| effect.ending.is_some()) {
            return true;
        }
    }
    false
}

impl Learned for Scout {
    type After = After;

    const INPUTS: usize = AMOUNTS.end();
    const OUTPUT: Output = Output::Points;
    const WEIGHTS: &'static [u8] = include_bytes!("../../weights/scout.bin");
    const TRAINING_GAMES: u64 = 600_000;
    const LEARNING_RATE: f32 = 0.005;
    const LAMBDA: f32 = 0.6;
    const SAMPLES: u32 = 18;
    const DEPTH: u32 = 1;
    const MARGIN: f32 = 1.0;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        let Some(player) = self.current_player() else { return };
        let points =
            self.seats().iter().map(|seat| seat.captured().len() as i32 + i32::from(seat.chips()));
        let (points, rivals) = (lead(player, points), (self.player_count() - 1) as f32);
        turns(self, breadth, &mut |turn| {
            let points = points + f32::from(turn.gain) - f32::from(turn.gift) / rivals;
            let open = || Leaf::Open { after: After::new(turn), points };
            lines.push(Line::new(
                turn.moves,
                sure_result(self, player, turn).map_or_else(open, Leaf::Result),
            ));
        });
    }

    fn common_inputs(view: &ScoutView, inputs: &mut impl Inputs) {
        let (player, players) = (view.player().unwrap_or(Player::FIRST), view.player_count());
        inputs.mark(PLAYERS, players - 2);
        let (mut rivals, mut smallest) = ([0.0; 4 * 3], usize::MAX);
        for (row, rival) in player.and_after(players).skip(1).enumerate() {
            let (seat, size) = (&view.seats()[rival.index()], view.hand_size(rival));
            inputs.mark(RIVAL_HANDS, row * HAND_SIZES + size.min(HAND_SIZES - 1));
            let cards = [seat.scouted(), seat.captured()].map(|cards| cards.len() as f32 / 4.0);
            rivals[3 * row..][..3].copy_from_slice(&[f32::from(seat.token()), cards[0], cards[1]]);
            smallest = smallest.min(size);
            if players == 2 {
                inputs.mark(RIVAL_CHIPS, seat.chips());
            }
        }
        inputs.fill(RIVALS, &rivals);
        inputs.mark(SMALLEST_HAND, smallest);
        if view.phase() == Phase::Orient {
            inputs.mark(WAIT, (player.index() + players - view.starter().index()) % players);
        }
        inputs.fill(OWNER_CAPTURES, &[f32::from(view.rules().capture() == Capture::Owner)]);
    }

    fn line_inputs(view: &ScoutView, after: &After, inputs: &mut impl Inputs) {
        let sets = after.sets.iter().map_while(|kind| kind.checked_sub(1));
        sets.clone().for_each(|kind| inputs.add(SETS.at(kind.into()), 0.5));
        inputs.mark(BEST_SET, after.sets[0].saturating_sub(1));
        let row = if after.shows { 0 } else { KINDS };
        inputs.mark(ACTIVE, after.active.map_or(2 * KINDS, |kind| row + usize::from(kind)));
        inputs.mark(OWNER, if after.shows { 0 } else { view.scouts() + 1 });
        inputs.mark(FEWEST, after.fewest_sets);
        inputs.mark(HAND_SIZE, after.hand_size);
        let seat = &view.seats()[view.player().map_or(0, Player::index)];
        let means = match view.player_count() {
            2 => 2 + seat.chips() - u16::from(after.scouts),
            _ => u16::from(seat.token() && !(after.scouts && after.shows)),
        };
        inputs.mark(MEANS, means);
        let amounts = [
            f32::from(after.fewest_sets) / 3.0,
            f32::from(after.hand_size) / 6.0,
            sets.count() as f32 / 4.0,
        ];
        inputs.fill(AMOUNTS, &amounts);
    }

    fn advance(&mut self, moves: &Moves<Action>, rng: &mut Stream) -> Option<f32> {
        let player = self.current_player()?;
        let ended = moves.play(self)?.ending.is_some() || await_turn(self, player, rng);
        if ended { round_result(self, player) } else { None }
    }

    fn training_game(rng: &mut Stream, _: f32) -> Self {
        let players = [2, 3, 5, 4, 4, 4, 4, 4][below(rng, 8)];
        let capture = if below(rng, 16) == 0 { Capture::Owner } else { Capture::Beater };
        // The turn limit cuts short a beginner's loops.
        let rules =
            Rules::new(players).and_then(|rules| rules.with_rounds(1)?.with_turn_limit(200));
        let mut game = Self::new(rules.unwrap_or_default().with_capture(capture), rng.next_u64());
        await_turn(&mut game, Player::new(below(rng, players.into()) as u8), rng);
        game
    }
}
