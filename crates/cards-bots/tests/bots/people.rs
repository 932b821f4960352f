//! Levels, reviews and fair deals.

use cards_bots::arena::Arena;
use cards_bots::{Agent, BotGame, Challenge, Expert, Level, LevelBot, daily_seed, rate_deal};
use cards_core::{ActionList, Game, Player, Record};
use scoundrel::Scoundrel;
use scout::Scout;
use stonefall::Stonefall;

use crate::agents::assert_in_order;

fn assert_levels_in_order<G: BotGame>(mut arena: Arena<'_, G>, seeds: u64) {
    for level in Level::ALL[..4].iter().copied().rev() {
        arena = arena.with_entrant(level.to_string(), move |seed| LevelBot::new(level, seed));
    }
    assert_in_order(&arena, seeds, 4);
}

#[test]
fn each_level_outscores_the_last() {
    assert_levels_in_order(Arena::<Scoundrel>::new(Default::default()), 400);
    assert_levels_in_order(Arena::<Stonefall>::new(Default::default()), 200);
    let arena = Arena::<Scout>::new(scout::Rules::new(2).unwrap());
    assert_levels_in_order(
        arena.with_field("heuristic", |_| cards_bots::scout::Heuristic::default()),
        400,
    );
}

/// Counts the times that a beginner had a fatal move at hand, and a way to go on.
fn escapes<G: BotGame>(seeds: u64, loses: impl Fn(&G::View, G::Action) -> bool) -> u32 {
    let mut escapes = 0;
    for seed in 0..seeds {
        let (mut game, mut bot) =
            (G::new(G::Rules::default(), seed), LevelBot::<G>::new(Level::Beginner, seed));
        while let Some(player) = game.current_player() {
            let (view, mut network) = (game.view(player), Expert::<G>::new(0).with_samples(0));
            let action = bot.act(&view);
            if game.legal_actions().iter().any(|action| loses(&view, action)) {
                let best = network.rank(&view)[0];
                assert!(
                    !loses(&view, action) || best.win_chance == 0.0 || loses(&view, best.action)
                );
                escapes += u32::from(!loses(&view, action));
            }
            assert!(game.apply(action).is_ok());
        }
    }
    escapes
}

#[test]
fn a_beginner_never_dies_needlessly() {
    assert!(escapes::<Scoundrel>(100, |view, action| view.preview(action).unwrap().loses) > 100);
    assert!(escapes::<Stonefall>(30, |view, action| view.preview(action).unwrap().loses) > 30);
}

fn played_by(mut bot: impl Agent<Scoundrel>, seed: u64) -> Record<Scoundrel> {
    let mut record = Record::<Scoundrel>::new(Default::default(), seed);
    while record.apply(bot.act(&record.game().view(Player::FIRST))).is_ok() {}
    record
}

#[test]
fn a_review_blames_a_beginner_and_not_another_expert() {
    let expert = |seed| Expert::<Scoundrel>::new(seed).with_samples(150);
    let mistakes = |record: Record<Scoundrel>| {
        let remarks = expert(1).review(&record, Player::FIRST);
        assert!(
            remarks.iter().map(|remark| (remark.index, remark.played)).eq(record
                .actions()
                .iter()
                .copied()
                .enumerate())
        );
        assert!(remarks.iter().all(
            |remark| remark.loss >= 0.0 && (remark.best != remark.played || remark.loss == 0.0)
        ));
        remarks.iter().filter(|remark| remark.is_mistake()).count()
    };
    assert!((0..4).map(|seed| mistakes(played_by(expert(2), seed))).sum::<usize>() <= 1);
    assert!(
        (0..4)
            .map(|seed| mistakes(played_by(LevelBot::new(Level::Beginner, 2), seed)))
            .sum::<usize>()
            >= 8
    );
}

#[test]
fn a_review_is_blind_to_the_hidden_cards() {
    let game = Scout::new(scout::Rules::new(3).unwrap(), 5);
    let other = cards_core::View::sample(&game.view(Player::FIRST), &mut cards_core::generator(0));
    let [first, second] = [game, other].map(|game| {
        let mut record = Record::from_position(game);
        record.replay([scout::Action::Flip, scout::Action::Keep]).unwrap();
        Expert::new(0).review(&record, Player::FIRST)
    });
    assert!(first == second && first.len() == 1);
}

#[test]
fn daily_deals_differ_are_fair_and_get_harder() {
    let (rules, challenges) =
        (scoundrel::Rules::default(), [Challenge::Easy, Challenge::Medium, Challenge::Hard]);
    let days = [7, 8, u32::MAX]
        .map(|day| challenges.map(|challenge| daily_seed::<Scoundrel>(rules, challenge, day)));
    assert_eq!(days.as_flattened().iter().collect::<std::collections::HashSet<_>>().len(), 9);
    assert!(
        days.as_flattened().iter().all(|&seed| rate_deal(&Scoundrel::new(rules, seed)).is_fair)
    );
    // Other players than those who rated them find the same.
    let wins = |challenge: usize| {
        let plays = days.iter().flat_map(|seeds| {
            (100..140).map(|luck| played_by(LevelBot::new(Level::Casual, luck), seeds[challenge]))
        });
        plays.filter(|record| record.game().health() > 0).count()
    };
    assert!(wins(0) > wins(1) && wins(1) > wins(2) && wins(0) > 2 * wins(2));
}
