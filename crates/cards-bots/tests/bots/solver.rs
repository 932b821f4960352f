//! The Scoundrel solver.

use std::collections::HashSet;

use cards_bots::scoundrel::{Verdict, next_winnable_seed, solve, solve_within};
use scoundrel::{Action, ActionList, Game, Rules, Scoundrel, Setup};

use crate::agents::scoundrel_rules;

/// Tries every action, passing over only the very positions that it has tried before.
fn can_be_won(game: &Scoundrel, tried: &mut HashSet<Scoundrel>) -> bool {
    match game.outcome() {
        Some(outcome) => outcome.winners().count() == 1,
        None => {
            tried.insert(game.clone())
                && game
                    .legal_actions()
                    .iter()
                    .any(|action| can_be_won(&after(game, &[action]), tried))
        }
    }
}

fn after(game: &Scoundrel, line: &[Action]) -> Scoundrel {
    let mut game = game.clone();
    line.iter().for_each(|&action| assert!(game.apply(action).is_ok()));
    game
}

fn wins(game: &Scoundrel, line: &[Action]) -> bool {
    after(game, line).outcome().is_some_and(|outcome| outcome.winners().count() == 1)
}

#[test]
fn it_agrees_with_exhaustive_search_on_short_dungeons_under_every_option() {
    let mut verdicts = [0, 0];
    for (seed, rules) in (0..800).zip(scoundrel_rules().collect::<Vec<_>>().into_iter().cycle()) {
        let mut setup = Setup::from(&Scoundrel::new(rules, seed));
        setup.dungeon.truncate((seed % 13) as usize);
        setup.health = 3 + (seed % 17) as i8;
        let mut game = Scoundrel::try_from(setup).unwrap();
        // From the middle of a room too, and from the end of the game.
        for _ in 0..seed % 5 {
            game = after(&game, game.legal_actions().iter().last().as_slice());
        }
        let line = solve(&game);
        assert_eq!(line.is_some(), can_be_won(&game, &mut HashSet::new()), "{game}");
        assert!(line.as_ref().is_none_or(|line| wins(&game, line)));
        verdicts[usize::from(line.is_some())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn its_lines_win_whole_deals_under_every_option() {
    for rules in scoundrel_rules() {
        let games = (0..10).map(|seed| Scoundrel::new(rules, seed));
        assert!(
            games.filter_map(|game| solve(&game).map(|line| assert!(wins(&game, &line)))).count()
                >= 9
        );
    }
}

#[test]
fn a_deal_that_the_beams_miss_is_settled_exhaustively() {
    let (won, lost) =
        (Scoundrel::new(Rules::default(), 611), Scoundrel::new(Rules::default(), 836));
    // The beams together look at fewer rooms than this.
    assert_eq!(
        [&won, &lost].map(|game| solve_within(game, 5000)),
        [Verdict::Unknown, Verdict::Unknown]
    );
    assert!(wins(&won, &solve(&won).unwrap()));
    assert_eq!(solve_within(&lost, u64::MAX), Verdict::Lost);
}

#[test]
fn the_next_winnable_seed_skips_lost_deals() {
    assert_eq!(
        [835, 836].map(|seed| next_winnable_seed(Rules::default(), seed)),
        [Some(835), Some(837)]
    );
}

#[test]
fn par_is_the_best_score_of_an_exhaustive_search() {
    use cards_bots::scoundrel::{par, par_within};

    fn best(game: &Scoundrel, known: &mut std::collections::HashMap<Scoundrel, i32>) -> i32 {
        if let Some(score) =
            game.outcome().map(|outcome| outcome.scores()[0]).or(known.get(game).copied())
        {
            return score;
        }
        let after = |action| {
            let mut next = game.clone();
            next.apply(action).unwrap();
            best(&next, known)
        };
        let score = game.legal_actions().into_iter().map(after).max().unwrap();
        *known.entry(game.clone()).or_insert(score)
    }

    let mut kinds = [0; 3];
    for (seed, rules) in
        (0..240).zip(crate::agents::scoundrel_rules().collect::<Vec<_>>().into_iter().cycle())
    {
        let mut setup = scoundrel::Setup::from(&Scoundrel::new(rules, seed));
        setup.dungeon.truncate(seed as usize % 9);
        setup.health = [20, 20, 9, 3, 14][seed as usize % 5];
        let game = Scoundrel::try_from(setup).unwrap();
        let truth = best(&game, &mut Default::default());
        for found in [par_within(&game, 0), par_within(&game, 5), par(&game)] {
            let mut record = scoundrel::Record::from_position(game.clone());
            record.replay(found.actions).unwrap();
            assert_eq!(record.game().outcome().unwrap().scores(), [found.score]);
            assert!(found.score == truth || found.score < truth && !found.is_proved);
        }
        assert!(par(&game).is_proved);
        kinds[usize::from(truth > 0) + usize::from(truth > 20)] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 10), "{kinds:?}");
}
