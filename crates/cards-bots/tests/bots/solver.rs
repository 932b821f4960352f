//! The Scoundrel solver.

use std::collections::{HashMap, HashSet};

use cards_bots::scoundrel::{Verdict, next_winnable_seed, par, par_within, solve, solve_within};
use scoundrel::{Action, ActionList, Game, Player, Rules, Scoundrel, Setup};

use crate::agents::scoundrel_rules;

/// The deal of `seed`, with only `cards` left in the dungeon.
fn short_dungeon(rules: Rules, seed: u64, cards: u64, health: i8) -> Scoundrel {
    let mut setup = Setup::from(&Scoundrel::new(rules, seed));
    setup.dungeon.truncate(cards as usize);
    setup.health = health;
    Scoundrel::try_from(setup).unwrap()
}

fn after(game: &Scoundrel, line: &[Action]) -> Scoundrel {
    let mut game = game.clone();
    for &action in line {
        game.apply(action).unwrap();
    }
    game
}

fn wins(game: &Scoundrel, line: &[Action]) -> bool {
    after(game, line).outcome().is_some_and(|outcome| outcome.is_winner(Player::FIRST))
}

/// Whether `game` can be won, by brute force. Only positions that are in `tried` are skipped.
fn can_be_won(game: &Scoundrel, tried: &mut HashSet<Scoundrel>) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.is_winner(Player::FIRST);
    }
    let is_new = tried.insert(game.clone());
    is_new && game.legal_actions().iter().any(|action| can_be_won(&after(game, &[action]), tried))
}

/// The best score of `game`, by brute force. `known` has the scores of the positions seen so far.
fn best_score(game: &Scoundrel, known: &mut HashMap<Scoundrel, i32>) -> i32 {
    if let Some(outcome) = game.outcome() {
        return outcome.scores()[0];
    }
    if let Some(&score) = known.get(game) {
        return score;
    }
    let mut best = i32::MIN;
    for action in game.legal_actions() {
        best = best.max(best_score(&after(game, &[action]), known));
    }
    known.insert(game.clone(), best);
    best
}

#[test]
fn it_agrees_with_brute_force_on_short_dungeons_under_every_option() {
    let mut winnable = 0;
    let mut lost = 0;
    for (seed, rules) in (0..800).zip(scoundrel_rules().cycle()) {
        let mut game = short_dungeon(rules, seed, seed % 13, 3 + (seed % 17) as i8);
        // A few moves lead into the middle of a room, or to the end of the game.
        for _ in 0..seed % 5 {
            if let Some(action) = game.legal_actions().iter().last() {
                game.apply(action).unwrap();
            }
        }
        let solution = solve(&game);
        assert_eq!(solution.is_some(), can_be_won(&game, &mut HashSet::new()), "{game}");
        match solution {
            Some(line) => {
                assert!(wins(&game, &line), "{game}");
                winnable += 1;
            }
            None => lost += 1,
        }
    }
    assert!(winnable > 200, "{winnable}");
    assert!(lost > 200, "{lost}");
}

#[test]
fn its_lines_win_whole_deals_under_every_option() {
    for rules in scoundrel_rules() {
        let mut solved = 0;
        for seed in 0..10 {
            let game = Scoundrel::new(rules, seed);
            if let Some(line) = solve(&game) {
                assert!(wins(&game, &line), "{game}");
                solved += 1;
            }
        }
        assert!(solved >= 9, "{solved} under {rules:?}");
    }
}

#[test]
fn a_deal_that_the_beams_miss_is_settled_exhaustively() {
    /// The beams together look at fewer rooms than this.
    const BEAMS_ONLY: u64 = 5000;

    let winnable = Scoundrel::new(Rules::default(), 611);
    assert_eq!(solve_within(&winnable, BEAMS_ONLY), Verdict::Unknown);
    assert!(wins(&winnable, &solve(&winnable).unwrap()));

    let lost = Scoundrel::new(Rules::default(), 836);
    assert_eq!(solve_within(&lost, BEAMS_ONLY), Verdict::Unknown);
    assert_eq!(solve_within(&lost, u64::MAX), Verdict::Lost);
}

#[test]
fn the_next_winnable_seed_skips_lost_deals() {
    assert_eq!(next_winnable_seed(Rules::default(), 835), Some(835));
    assert_eq!(next_winnable_seed(Rules::default(), 836), Some(837));
}

#[test]
fn par_is_the_best_score_of_a_brute_force_search() {
    const HEALTHS: [i8; 5] = [20, 20, 9, 3, 14];

    let mut losses = 0;
    let mut plain_wins = 0;
    let mut wins_with_a_potion_bonus = 0;
    for (seed, rules) in (0..240).zip(scoundrel_rules().cycle()) {
        let game = short_dungeon(rules, seed, seed % 9, HEALTHS[seed as usize % HEALTHS.len()]);
        let best = best_score(&game, &mut HashMap::new());
        assert!(par(&game).is_proved, "{game}");

        for found in [par_within(&game, 0), par_within(&game, 5), par(&game)] {
            let outcome = after(&game, &found.actions).outcome().unwrap();
            assert_eq!(outcome.scores(), [found.score]);
            if found.is_proved {
                assert_eq!(found.score, best, "{game}");
            } else {
                assert!(found.score <= best, "{game}");
            }
        }
        match best {
            ..=0 => losses += 1,
            1..=20 => plain_wins += 1,
            21.. => wins_with_a_potion_bonus += 1,
        }
    }
    assert!(losses > 10, "{losses}");
    assert!(plain_wins > 10, "{plain_wins}");
    assert!(wins_with_a_potion_bonus > 10, "{wins_with_a_potion_bonus}");
}
