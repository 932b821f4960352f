//! A complete SCOUT bot, measured against the built-in ones. Copy this file and make it better.

use std::io::{Write, stdout};

use cards_bots::scout::{Expert, Heuristic};
use cards_bots::{Agent, Random, arena::Arena};
use clap::Parser;
use scout::{Action, ActionList, Rules, Scout, ScoutView, View};

/// Shows its longest set, and scouts only when it has to.
struct MyBot;

impl Agent<Scout> for MyBot {
    fn act(&mut self, view: &ScoutView) -> Action {
        let appeal = |action: &Action| match action {
            Action::Show { first, last } => 2 + last.index() - first.index(),
            Action::ScoutAndShow(_) => 1,
            _ => 0,
        };
        view.legal_actions().iter().max_by_key(appeal).expect("it is our move")
    }
}

/// Plays a small SCOUT bot against the built-in ones.
#[derive(Parser)]
struct Flags {
    /// How many deals to play, each from all four seats
    #[arg(long, default_value_t = 50)]
    games: u64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tally = Arena::<Scout>::new(Rules::default())
        .with_entrant("mine", |_| MyBot)
        .with_entrant("random", Random::new)
        .with_entrant("heuristic", |_| Heuristic::default())
        .with_entrant("expert", |seed| Expert::new(seed).with_samples(0))
        .play(0..Flags::parse().games)?;
    // Unlike `println!`, this doesn't panic on a closed pipe.
    let _ = writeln!(stdout(), "{}", tally.report());
    Ok(())
}
