//! The solo Experts' exact endgames.

use std::collections::HashMap;

use cards_bots::{Agent, Expert};
use cards_core::{Chance, Game, Player, View, generator};
use scoundrel::{Action, Scoundrel, ScoundrelView};
use stonefall::{Difficulty, Stonefall};

use crate::agents::scoundrel_rules;

/// Finds Scoundrel's chances with perfect play, by trying every move in every order of the cards.
#[derive(Default)]
struct BruteForce {
    known: HashMap<ScoundrelView, f64>,
}

impl BruteForce {
    /// The chance to win after `action`. `games` are the equally likely ones that fit one view.
    fn chance_after(&mut self, games: &[Scoundrel], action: Action) -> f64 {
        let mut games_by_view = HashMap::<_, Vec<Scoundrel>>::new();
        for mut game in games.iter().cloned() {
            game.apply(action).unwrap();
            games_by_view.entry(game.view(Player::FIRST)).or_default().push(game);
        }
        let mut wins = 0.0;
        for alike in games_by_view.values() {
            wins += self.chance(alike) * alike.len() as f64;
        }
        wins / games.len() as f64
    }

    fn chance(&mut self, games: &[Scoundrel]) -> f64 {
        let view = games[0].view(Player::FIRST);
        if let Some(outcome) = view.outcome() {
            return outcome.reward(Player::FIRST);
        }
        if let Some(&chance) = self.known.get(&view) {
            return chance;
        }
        let mut best: f64 = 0.0;
        for action in view.legal_actions() {
            best = best.max(self.chance_after(games, action));
        }
        self.known.insert(view, best);
        best
    }
}

/// The 24 orders of four cards.
fn orders_of_four() -> Vec<[usize; 4]> {
    let mut orders = Vec::new();
    for digits in 0..256 {
        let order = [digits % 4, digits / 4 % 4, digits / 16 % 4, digits / 64];
        if (0..4).all(|place| order.contains(&place)) {
            orders.push(order);
        }
    }
    orders
}

/// A seed whose first shuffle of four cards puts the one at `place` last.
fn seed_that_puts_last(place: usize) -> u64 {
    let puts_last = |&seed: &u64| {
        let mut places = [0, 1, 2, 3];
        cards_core::chance::shuffle(&mut Chance::new(seed).next_event(), &mut places);
        places[3] == place
    };
    (0..).find(puts_last).unwrap()
}

/// Every equally likely game that fits a position with four cards in the dungeon.
fn games_that_fit(setup: &scoundrel::Setup) -> Vec<Scoundrel> {
    // Fleeing the next room brings three of its cards back, and any of the four may be left under.
    let seeds = [0, 1, 2, 3].map(seed_that_puts_last);
    let mut games = Vec::new();
    for order in orders_of_four() {
        for seed in seeds {
            let mut other = setup.clone();
            other.dungeon = order.map(|place| setup.dungeon[place]).into();
            other.chance = Chance::new(seed);
            games.push(Scoundrel::try_from(other).unwrap());
        }
    }
    games
}

/// For each of 160 positions with a full room and four more cards, the games that fit it.
fn last_rooms() -> impl Iterator<Item = Vec<Scoundrel>> {
    let all_rules: Vec<_> = scoundrel_rules().collect();
    (0..160).map(move |seed: u64| {
        let rules = all_rules[seed as usize % all_rules.len()];
        let mut setup = scoundrel::Setup::from(&Scoundrel::new(rules, seed));
        setup.dungeon.truncate(4);
        setup.health = 8 + (seed % 12) as i8;
        setup.fled = true;
        games_that_fit(&setup)
    })
}

fn is_near(chance: f64, truth: f64) -> bool {
    (chance - truth).abs() < 1e-5
}

#[test]
fn the_last_rooms_are_worked_out_exactly() {
    let mut gambles = 0;
    for games in last_rooms() {
        let best = Expert::<Scoundrel>::new(0).rank(&games[0].view(Player::FIRST))[0];
        if best.uncertainty == 0.0 {
            let mut brute_force = BruteForce::default();
            let truth = brute_force.chance(&games);
            assert!(is_near(best.value.into(), truth), "{best:?} against {truth} in {}", games[0]);
            assert!(is_near(brute_force.chance_after(&games, best.action), truth));
            gambles += u32::from(truth > 0.0 && truth < 1.0);
        }
    }
    assert!(gambles > 3, "{gambles}");
}

#[test]
fn every_hint_in_the_last_rooms_is_sure_only_of_what_is_true() {
    let mut exact_hints = 0;
    let mut sure_hints = 0;
    for games in last_rooms() {
        let view = games[0].view(Player::FIRST);
        let mut brute_force = BruteForce::default();
        // The small budget solves only some of the lines.
        for samples in [4, 1100] {
            for hint in Expert::<Scoundrel>::new(0).with_samples(samples).rank(&view) {
                let truth = brute_force.chance_after(&games, hint.action);
                let context = format!("{hint:?} against {truth} in {view}");
                if hint.uncertainty == 0.0 {
                    assert!(is_near(hint.value.into(), truth), "{context}");
                    exact_hints += 1;
                }
                for chance in [hint.value, hint.win_chance] {
                    if chance == 0.0 || chance == 1.0 {
                        assert_eq!(f64::from(chance), truth, "{context}");
                        sure_hints += 1;
                    }
                }
            }
        }
    }
    assert!(exact_hints > 300, "{exact_hints}");
    assert!(sure_hints > 300, "{sure_hints}");
}

fn hard_stonefall(seed: u64) -> Stonefall {
    Stonefall::new(stonefall::Rules::default().with_difficulty(Difficulty::Hard), seed)
}

fn is_won_by_the_expert(mut game: Stonefall) -> bool {
    let mut expert = Expert::<Stonefall>::new(0);
    while !game.is_over() {
        game.apply(expert.act(&game.view(Player::FIRST))).unwrap();
    }
    game.outcome().unwrap().is_winner(Player::FIRST)
}

#[test]
fn a_sure_win_on_the_last_floor_is_won_however_the_cards_fall() {
    let mut network = Expert::<Stonefall>::new(0).with_samples(0);
    let mut sure_wins = 0;
    for seed in 0..40 {
        let mut game = hard_stonefall(seed);
        while !game.is_over() {
            let view = game.view(Player::FIRST);
            let has_a_fight_left = view.monsters().is_empty() && view.floor().iter().count() > 1;
            if has_a_fight_left && Expert::<Stonefall>::new(0).rank(&view)[0].value == 1.0 {
                for sample_seed in 0..4 {
                    assert!(is_won_by_the_expert(view.sample(&mut generator(sample_seed))));
                }
                sure_wins += 1;
                break;
            }
            game.apply(network.act(&view)).unwrap();
        }
    }
    assert!(sure_wins > 10, "{sure_wins}");
}
