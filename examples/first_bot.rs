//! A complete SCOUT bot, and a fair test of one change to it. Copy this file and make it better.
//!
//! To copy it out, depend on `scout`, `cards-bots`, and `clap` with its `derive` feature.
//! Take our crates by git or by path: the registry has other people's under some of their names.

use std::error::Error;
use std::io::{ErrorKind, Write, stdout};

use cards_bots::Agent;
use cards_bots::arena::Arena;
use cards_bots::scout::{Heuristic, fewest_sets};
use clap::Parser;
use scout::{Action, Hand, Rules, Scout, ScoutView, View};

/// We would give this many points for a hand that needs one Show fewer.
const POINTS_PER_SHOW: i32 = 3;

/// Makes the move after which its hand needs the fewest Shows.
struct MyBot {
    /// The change on trial: whether it ever flips a new hand.
    flips: bool,
}

/// The hand that a legal `action` leaves, and how many cards it captures.
fn try_out(view: &ScoutView, action: Action) -> Option<(Hand, u8)> {
    let hand = view.hand(view.player()?)?;
    let active = view.active();
    match action {
        Action::Flip => Some((hand.flipped(), 0)),
        Action::Show { first, last } => {
            let (rest, _shown) = hand.show(first, last).ok()?;
            Some((rest, active.map_or(0, |set| set.size())))
        }
        Action::Scout(take) | Action::ScoutAndShow(take) => {
            let card = take.card(&active?);
            Some((hand.with(card, take.at).ok()?, 0))
        }
        _ => Some((hand, 0)),
    }
}

/// How bad things are after `action`. Lower is better.
fn cost(view: &ScoutView, action: Action) -> i32 {
    let (hand, captured) = try_out(view, action).expect("a listed action is legal");
    POINTS_PER_SHOW * fewest_sets(&hand) as i32 - i32::from(captured)
}

impl Agent<Scout> for MyBot {
    fn act(&mut self, view: &ScoutView) -> Action {
        let is_allowed = |&action: &Action| self.flips || action != Action::Flip;
        let actions = view.legal_actions().into_iter().filter(is_allowed);
        actions.min_by_key(|&action| cost(view, action)).expect("it is our move")
    }
}

/// Plays two versions of a small SCOUT bot, each alone among three Heuristics on the same cards.
#[derive(Parser)]
struct Flags {
    /// How many deals to play, each from all four seats
    #[arg(long, default_value_t = 200)]
    games: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let seeds = 0..Flags::parse().games;
    let tally = Arena::<Scout>::new(Rules::default())
        .with_entrant("flips", |_| MyBot { flips: true })
        .with_entrant("keeps", |_| MyBot { flips: false })
        .with_field("heuristic", |_| Heuristic::default())
        .play(seeds)?;
    // `println!` would panic on a closed pipe, as in `first_bot | head`.
    match writeln!(stdout(), "{}", tally.report()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
