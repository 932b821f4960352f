//! The trainer.

mod checkpoints;
mod settings;
mod weights;

use std::sync::atomic::{AtomicU32, Ordering};

use cards_bots::arena::Arena;
use cards_bots::{Agent, BotGame, Expert, Fault, Progress, Random, Trainer};
use cards_core::Game;
use scoundrel::Scoundrel;
use scout::{Action, Effect, Scout, ScoutView};
use stonefall::Stonefall;

/// Runs `trainer` to its end, and returns its reports.
fn finish<G: BotGame>(trainer: &mut Trainer<'_, G>) -> Vec<Progress> {
    let mut reports = Vec::new();
    while !trainer.is_finished() {
        reports.extend(trainer.step());
    }
    reports
}

#[test]
fn a_trainer_takes_rules_opponents_and_a_start() {
    const GAMES: u32 = 200;
    let opponents_made = AtomicU32::new(0);
    let make_opponent = |seed| {
        opponents_made.fetch_add(1, Ordering::Relaxed);
        Random::new(seed)
    };
    let mut trainer = Trainer::<Scout>::new(0, GAMES.into())
        .with_rules(scout::Rules::new(3).unwrap())
        .with_opponent(make_opponent)
        .starting_from(Expert::<Scout>::WEIGHTS)
        .unwrap();
    let reports = finish(&mut trainer);
    assert_eq!(opponents_made.load(Ordering::Relaxed), 2 * GAMES);
    assert_eq!(spoiled_games(&reports), 0);

    let game = Scout::new(Default::default(), 0);
    let margin = |weights| Expert::from_weights(0, weights).unwrap().values(&game)[0].margin;
    let before = margin(Expert::<Scout>::WEIGHTS);
    let tuned_weights = trainer.weights();
    let after = margin(&tuned_weights);
    assert_ne!(before, after);
    assert!((before - after).abs() < 3.0, "from {before} to {after}");
}

#[test]
fn another_games_episodes_are_played_again() {
    let mut foreign_episodes = Vec::new();
    Trainer::<Scoundrel>::new(1, 4).step_with(|games, play| {
        foreign_episodes.extend(games.map(play));
        Vec::new()
    });
    let mut trainer = Trainer::<Stonefall>::new(1, 4);
    trainer.step_with(|_, _| foreign_episodes);
    assert!(trainer.weights() == Expert::<Stonefall>::train(1, 4, |_| {}));
}

/// An opponent that spoils every game, each in its own way.
#[derive(Clone, Copy, Debug)]
enum Spoiler {
    MovesIllegally,
    FaultsInActing,
    FaultsInObserving,
}

impl Agent<Scout> for Spoiler {
    fn act(&mut self, view: &ScoutView) -> Action {
        match self {
            Self::MovesIllegally => "show 40".parse().unwrap(),
            _ => cards_bots::scout::Heuristic::default().act(view),
        }
    }

    fn try_act(&mut self, view: &ScoutView) -> Result<Action, Fault> {
        match self {
            Self::FaultsInActing => Err(Fault::new("no answer")),
            _ => Ok(self.act(view)),
        }
    }

    fn try_observe(&mut self, _: Effect) -> Result<(), Fault> {
        match self {
            Self::FaultsInObserving => Err(Fault::new("no answer")),
            _ => Ok(()),
        }
    }
}

fn spoiled_games(reports: &[Progress]) -> u64 {
    reports.iter().map(|report| report.spoiled_games).sum()
}

#[test]
fn reports_count_the_games_that_an_opponent_spoils() {
    for spoiler in [Spoiler::MovesIllegally, Spoiler::FaultsInActing, Spoiler::FaultsInObserving] {
        let mut trainer = Trainer::<Scout>::new(0, 40).with_opponent(move |_| spoiler);
        assert_eq!(spoiled_games(&finish(&mut trainer)), 40, "{spoiler:?}");
    }
}

#[test]
fn spoiled_games_are_reported_at_once_so_that_resuming_loses_none() {
    // The run is so long that its first regular report is thousands of games away.
    let new_trainer =
        || Trainer::<Scout>::new(0, 1_000_000).with_opponent(|_| Spoiler::MovesIllegally);
    let mut trainer = new_trainer();
    for _ in 0..2 {
        assert_eq!(trainer.step().unwrap().spoiled_games, 32);
        trainer = new_trainer().resuming(&trainer.checkpoint()).unwrap();
    }
    assert_eq!(Trainer::<Scout>::new(0, 1_000_000).step(), None);
}

fn win_rates<G: BotGame>(mut trainer: Trainer<'_, G>) -> Vec<f64> {
    let reports = finish(&mut trainer);
    assert!(reports[reports.len() - 1].win_rate.is_some());
    reports.iter().filter_map(|report| report.win_rate).collect()
}

#[test]
fn the_win_rate_shows_the_progress_that_self_play_hides() {
    let one_round = scout::Rules::new(2).unwrap().with_rounds(1).unwrap();
    let trainer = Trainer::<Scout>::new(0, 10_000).with_rules(one_round).with_width(64).unwrap();
    let rates = win_rates(trainer);
    assert_eq!(rates.len(), 10);
    assert!(rates[9] > rates[0] + 0.1, "{rates:?}");
}

#[test]
fn the_win_rate_is_the_networks_on_the_first_seeds_under_the_users_rules() {
    let rules = scoundrel::Rules::ORIGINAL;
    let trainer = Trainer::<Scoundrel>::new(0, 128).with_rules(rules);
    let mut trainer = trainer.starting_from(Expert::<Scoundrel>::WEIGHTS).unwrap();
    let win_rate = trainer.step().unwrap().win_rate;

    let weights = trainer.weights();
    let network = |seed| Expert::<Scoundrel>::from_weights(seed, &weights).unwrap().with_samples(0);
    let tally = Arena::new(rules).with_entrant("network", network).play(0..trainer.test_games());
    assert_eq!(win_rate, Some(tally.unwrap().report().standings[0].win_rate.mean));
}
