//! Levels, reviews and fair deals.

mod messages;

use std::collections::HashSet;

use cards_bots::arena::Arena;
use cards_bots::{Agent, BotGame, Challenge, Expert, Level, LevelBot, daily_seed, rate_deal};
use cards_core::{ActionList, Game, Player, Record, View, generator};
use scoundrel::Scoundrel;
use scout::Scout;
use stonefall::Stonefall;

use crate::agents::assert_in_order;

fn assert_levels_in_order<G: BotGame>(mut arena: Arena<'_, G>, seeds: u64) {
    let strongest_first = [Level::Strong, Level::Skilled, Level::Casual, Level::Beginner];
    for level in strongest_first {
        arena = arena.with_entrant(level.to_string(), move |seed| LevelBot::new(level, seed));
    }
    assert_in_order(&arena, seeds, strongest_first.len());
}

#[test]
fn each_level_outscores_the_last() {
    assert_levels_in_order(Arena::<Scoundrel>::new(Default::default()), 400);
    assert_levels_in_order(Arena::<Stonefall>::new(Default::default()), 200);
    let against_heuristic = Arena::<Scout>::new(scout::Rules::new(2).unwrap())
        .with_field("heuristic", |_| cards_bots::scout::Heuristic::default());
    assert_levels_in_order(against_heuristic, 400);
}

/// Asserts that a beginner makes a fatal move only where the network sees no way on either. Returns
/// how often it had a fatal move at hand and made another.
fn count_escapes<G: BotGame>(seeds: u64, is_fatal: impl Fn(&G::View, G::Action) -> bool) -> u32 {
    let mut escapes = 0;
    for seed in 0..seeds {
        let mut game = G::new(G::Rules::default(), seed);
        let mut beginner = LevelBot::<G>::new(Level::Beginner, seed);
        while let Some(player) = game.current_player() {
            let view = game.view(player);
            let action = beginner.act(&view);
            if is_fatal(&view, action) {
                let best = Expert::<G>::new(0).with_samples(0).rank(&view)[0];
                assert!(best.win_chance == 0.0 || is_fatal(&view, best.action), "{view:?}");
            } else if game.legal_actions().iter().any(|other| is_fatal(&view, other)) {
                escapes += 1;
            }
            assert!(game.apply(action).is_ok());
        }
    }
    escapes
}

#[test]
fn a_beginner_never_dies_needlessly() {
    let escapes =
        count_escapes::<Scoundrel>(100, |view, action| view.preview(action).unwrap().loses);
    assert!(escapes > 100, "{escapes} in Scoundrel");
    let escapes =
        count_escapes::<Stonefall>(30, |view, action| view.preview(action).unwrap().loses);
    assert!(escapes > 30, "{escapes} in Stonefall");
}

fn played_by(mut bot: impl Agent<Scoundrel>, seed: u64) -> Record<Scoundrel> {
    let mut record = Record::<Scoundrel>::new(Default::default(), seed);
    while !record.game().is_over() {
        record.apply(bot.act(&record.game().view(Player::FIRST))).unwrap();
    }
    record
}

fn quick_expert(seed: u64) -> Expert<Scoundrel> {
    Expert::new(seed).with_samples(150)
}

/// Reviews a game, checks the form of each remark, and returns the number of mistakes.
fn count_mistakes(record: &Record<Scoundrel>) -> usize {
    let remarks = quick_expert(1).review(record, Player::FIRST);
    assert_eq!(remarks.len(), record.actions().len());
    for (index, remark) in remarks.iter().enumerate() {
        assert_eq!(remark.index, index);
        assert_eq!(remark.played, record.actions()[index]);
        assert!(remark.loss >= 0.0);
        if remark.best == remark.played {
            assert_eq!(remark.loss, 0.0);
        }
    }
    remarks.iter().filter(|remark| remark.is_mistake()).count()
}

#[test]
fn a_review_blames_a_beginner_and_not_another_expert() {
    let mut expert_mistakes = 0;
    let mut beginner_mistakes = 0;
    for seed in 0..4 {
        expert_mistakes += count_mistakes(&played_by(quick_expert(2), seed));
        beginner_mistakes += count_mistakes(&played_by(LevelBot::new(Level::Beginner, 2), seed));
    }
    assert!(expert_mistakes <= 1, "{expert_mistakes}");
    assert!(beginner_mistakes >= 8, "{beginner_mistakes}");
}

#[test]
fn a_review_is_blind_to_the_hidden_cards() {
    let review = |game: Scout| {
        let mut record = Record::from_position(game);
        record.replay([scout::Action::Flip, scout::Action::Keep]).unwrap();
        Expert::new(0).review(&record, Player::FIRST)
    };
    let game = Scout::new(scout::Rules::new(3).unwrap(), 5);
    let with_other_hidden_cards = game.view(Player::FIRST).sample(&mut generator(0));
    let remarks = review(game);
    assert_eq!(remarks.len(), 1);
    assert_eq!(remarks, review(with_other_hidden_cards));
}

/// How many of 40 casual players win the deal of each of the `seeds`, in all.
fn casual_wins(seeds: &[u64]) -> usize {
    let mut wins = 0;
    for &seed in seeds {
        // These are other players than those who rated the deal.
        for player_seed in 100..140 {
            let record = played_by(LevelBot::new(Level::Casual, player_seed), seed);
            wins += usize::from(record.game().health() > 0);
        }
    }
    wins
}

#[test]
fn daily_deals_differ_are_fair_and_get_harder() {
    let rules = scoundrel::Rules::default();
    let seeds_of = |challenge| {
        let days = [7, 8, u32::MAX];
        days.map(|day| daily_seed::<Scoundrel>(rules, challenge, day))
    };
    let easy = seeds_of(Challenge::Easy);
    let medium = seeds_of(Challenge::Medium);
    let hard = seeds_of(Challenge::Hard);

    let all_seeds: HashSet<u64> = [easy, medium, hard].into_iter().flatten().collect();
    assert_eq!(all_seeds.len(), 9);
    for seed in all_seeds {
        assert!(rate_deal(&Scoundrel::new(rules, seed)).is_fair, "seed {seed}");
    }

    let easy_wins = casual_wins(&easy);
    let medium_wins = casual_wins(&medium);
    let hard_wins = casual_wins(&hard);
    assert!(easy_wins > medium_wins);
    assert!(medium_wins > hard_wins);
    assert!(easy_wins > 2 * hard_wins);
}
