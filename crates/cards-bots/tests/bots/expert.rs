//! What the Experts know for sure.

use std::collections::HashMap;

use cards_bots::{Agent, Expert};
use cards_core::{ActionList, Game, Player, View};
use scoundrel::{Action, Scoundrel, ScoundrelView};
use scout::Scout;
use stonefall::Stonefall;

use crate::agents::scoundrel_rules;

/// The chance to win after `action` with perfect play, by trying every order of the cards. `games`
/// are the equally likely ones that fit what has been seen.
fn chance_after(
    games: &[Scoundrel],
    action: Action,
    known: &mut HashMap<ScoundrelView, f64>,
) -> f64 {
    let mut seen = HashMap::<_, Vec<Scoundrel>>::new();
    for mut game in games.iter().cloned() {
        game.apply(action).unwrap();
        seen.entry(game.view(Player::FIRST)).or_default().push(game);
    }
    seen.values().map(|alike| chance(alike, known) * alike.len() as f64).sum::<f64>()
        / games.len() as f64
}

fn chance(games: &[Scoundrel], known: &mut HashMap<ScoundrelView, f64>) -> f64 {
    let view = games[0].view(Player::FIRST);
    if let Some(chance) =
        view.outcome().map(|outcome| outcome.reward(Player::FIRST)).or(known.get(&view).copied())
    {
        return chance;
    }
    let best = view
        .legal_actions()
        .iter()
        .map(|action| chance_after(games, action, known))
        .fold(0.0, f64::max);
    *known.entry(view).or_insert(best)
}

#[test]
fn the_last_rooms_are_worked_out_exactly() {
    let mut gambles = 0;
    let last_of_a_shuffle = |seed: u64| {
        let mut places = [0, 1, 2, 3];
        cards_core::chance::shuffle(&mut cards_core::Chance::new(seed).next_event(), &mut places);
        places[3]
    };
    let shuffles =
        [0, 1, 2, 3].map(|place| (0..).find(|&seed| last_of_a_shuffle(seed) == place).unwrap());
    for (seed, rules) in (0..160).zip(scoundrel_rules().collect::<Vec<_>>().into_iter().cycle()) {
        let mut setup = scoundrel::Setup::from(&Scoundrel::new(rules, seed));
        setup.dungeon.truncate(4);
        (setup.health, setup.fled) = (8 + (seed % 12) as i8, true);
        let orders = (0..256_usize)
            .map(|n| [0, 2, 4, 6].map(|bits| n >> bits & 3))
            .filter(|order| (0..4).all(|place| order.contains(&place)));
        let in_order = |order: [usize; 4]| {
            let mut other = setup.clone();
            other.dungeon = order.map(|place| setup.dungeon[place]).into();
            Scoundrel::try_from(other).unwrap()
        };

        let games: Vec<Scoundrel> = orders.map(in_order).collect();
        // A flight from the next room brings back three of its cards, and each may be the one left under.
        let with_luck = |game: &Scoundrel, seed: u64| {
            let mut setup = scoundrel::Setup::from(game);
            setup.chance = cards_core::Chance::new(seed);
            Scoundrel::try_from(setup).unwrap()
        };
        let games: Vec<Scoundrel> = games
            .iter()
            .flat_map(|game| shuffles.iter().map(|&seed| with_luck(game, seed)))
            .collect();
        let best = Expert::<Scoundrel>::new(0).rank(&games[0].view(Player::FIRST))[0];
        if best.uncertainty == 0.0 {
            let known = &mut HashMap::new();
            let truth = chance(&games, known);
            assert!(
                (f64::from(best.value) - truth).abs() < 1e-5,
                "{best:?} against {truth} in {}",
                games[0]
            );
            assert!((chance_after(&games, best.action, known) - truth).abs() < 1e-5);
            gambles += u32::from(truth > 0.0 && truth < 1.0);
        }
    }
    assert!(gambles > 3, "{gambles}");
}

#[test]
fn a_sure_win_on_the_last_floor_is_won_however_the_cards_fall() {
    let (mut bot, mut sure) = (Expert::<Stonefall>::new(0).with_samples(0), 0);
    for seed in 0..40 {
        let mut game = Stonefall::new(
            stonefall::Rules::default().with_difficulty(stonefall::Difficulty::Hard),
            seed,
        );
        while !game.is_over() {
            let view = game.view(Player::FIRST);
            let best =
                view.monsters().is_empty().then(|| Expert::<Stonefall>::new(0).rank(&view)[0]);
            if best.is_some_and(|best| best.value == 1.0 && view.floor().iter().count() > 1) {
                for luck in 0..4 {
                    let (mut game, mut expert) = (
                        view.sample(&mut cards_core::generator(luck)),
                        Expert::<Stonefall>::new(0),
                    );
                    while game.apply(expert.act(&game.view(Player::FIRST))).is_ok() {}
                    assert!(game.outcome().unwrap().is_winner(Player::FIRST));
                }
                sure += 1;
                break;
            }
            game.apply(bot.act(&view)).unwrap();
        }
    }
    assert!(sure > 10, "{sure}");
}

#[test]
fn scouts_expert_never_ends_a_match_on_a_loss_that_it_can_put_off() {
    let (mut bot, mut temptations) = (cards_bots::scout::Heuristic::default(), 0);
    for seed in 0..60 {
        let mut game = Scout::new(scout::Rules::new(3).unwrap().with_rounds(1).unwrap(), seed);
        while let Some(player) = game.current_player() {
            let view = game.view(player);
            let loses = |action| view.preview(action).unwrap().loses;
            if view.legal_actions().iter().any(loses) && !view.legal_actions().iter().all(loses) {
                let ranking = Expert::<Scout>::new(0).rank(&view);
                assert!(
                    !loses(ranking[0].action)
                        && ranking[0].action == Expert::<Scout>::new(0).act(&view)
                );
                assert!(ranking.iter().all(|hint| !loses(hint.action) || hint.win_chance == 0.0));
                temptations += 1;
            }
            game.apply(bot.act(&view)).unwrap();
        }
    }
    assert!(temptations > 20);
}

#[test]
fn values_foretell_who_wins_and_are_exact_at_the_end() {
    let (mut expert, mut foretold, mut all) = (Expert::<Scout>::new(0).with_samples(0), 0.0, 0.0);
    for seed in 0..40 {
        let (mut game, mut values) = (Scout::new(scout::Rules::new(3).unwrap(), seed), Vec::new());
        while let Some(player) = game.current_player() {
            if (game.round(), game.turns()) == (2, 3) {
                values = expert.values(&game);
            }
            game.apply(expert.act(&game.view(player))).unwrap();
        }
        let rewards = Player::all(3).map(|seat| game.outcome().unwrap().reward(seat) as f32);
        assert!(expert.values(&game).iter().map(|value| value.win_chance).eq(rewards.clone()));
        foretold += values
            .iter()
            .zip(rewards)
            .map(|(value, reward)| value.win_chance * reward)
            .sum::<f32>();
        all += values.iter().map(|value| value.win_chance).sum::<f32>();
    }
    assert!(foretold / all > 0.5 && (32.0..48.0).contains(&all), "{foretold} of {all}");
}
