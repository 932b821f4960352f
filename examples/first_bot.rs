//! A complete SCOUT bot, and a fair test of one change to it. Copy this file and make it better.

use std::io::{ErrorKind, Write, stdout};

use cards_bots::scout::{Heuristic, fewest_sets};
use cards_bots::{Agent, arena::Arena};
use clap::Parser;
use scout::{Action, Hand, Rules, Scout, ScoutView, View};

/// Makes the move after which its hand needs the fewest Shows.
struct MyBot {
    /// The change on trial: whether it ever flips a new hand.
    flips: bool,
}

/// The hand that `action` leaves, and a point for each card that it captures.
fn try_out(view: &ScoutView, action: Action) -> Option<(Hand, usize)> {
    let (hand, active) = (view.hand(view.player()?)?, view.active());
    Some(match action {
        Action::Flip => (hand.flipped(), 0),
        Action::Show { first, last } => {
            (hand.show(first, last).ok()?.0, active.map_or(0, |set| set.size().into()))
        }
        Action::Scout(take) | Action::ScoutAndShow(take) => {
            (hand.with(take.card(&active?), take.at).ok()?, 0)
        }
        _ => (hand, 0),
    })
}

impl Agent<Scout> for MyBot {
    fn act(&mut self, view: &ScoutView) -> Action {
        let actions =
            view.legal_actions().into_iter().filter(|&action| self.flips || action != Action::Flip);
        let cost = |&action: &Action| {
            try_out(view, action)
                .map(|(hand, points)| 3 * fewest_sets(&hand) as i32 - points as i32)
        };
        actions.min_by_key(cost).expect("it is our move")
    }
}

/// Plays two versions of a small SCOUT bot, each alone among three Heuristics on the same cards.
#[derive(Parser)]
struct Flags {
    /// How many deals to play, each from all four seats
    #[arg(long, default_value_t = 200)]
    games: u64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tally = Arena::<Scout>::new(Rules::default())
        .with_entrant("flips", |_| MyBot { flips: true })
        .with_entrant("keeps", |_| MyBot { flips: false })
        .with_field("heuristic", |_| Heuristic::default())
        .play(0..Flags::parse().games)?;
    // `println!` would panic on a closed pipe, as in `first_bot | head`.
    match writeln!(stdout(), "{}", tally.report()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
