//! The arena and its tallies.

use std::sync::Mutex;

use cards_bots::arena::{Arena, ArenaError, Seating};
use cards_bots::{Agent, Random};
use cards_core::{Game, Player, View};
use scoundrel::Scoundrel;
use scout::{Rules, Scout, ScoutView};

/// Plays at random until it holds fewer than eleven cards, and then flips its hand.
struct Cheat(Random);

impl Agent<Scout> for Cheat {
    fn act(&mut self, view: &ScoutView) -> scout::Action {
        if view.hand_size(view.player().unwrap()) < 11 {
            scout::Action::Flip
        } else {
            self.0.act(view)
        }
    }
}

fn arena() -> Arena<'static, Scout> {
    Arena::new(Rules::new(3).unwrap())
        .with_entrant("a", Random::new)
        .with_entrant("b", Random::new)
        .with_entrant("cheat", |seed| Cheat(Random::new(seed)))
}

#[test]
fn any_split_merges_to_the_same_tally() {
    let (arena, mut merged) = (arena(), arena().play(0..0).unwrap());
    for seeds in [20..30, 0..7, 8..20, 7..8] {
        merged.merge(&arena.play(seeds).unwrap()).unwrap();
    }
    assert_eq!((&merged, merged.seeds().len()), (&arena.play(0..30).unwrap(), 1));
    assert_eq!(merged.merge(&arena.play(29..31).unwrap()), Err(ArenaError::Overlap(29)));
    let other = (0..3)
        .fold(Arena::new(Rules::new(3).unwrap()), |arena, _| arena.with_entrant("a", Random::new));
    assert_eq!(merged.merge(&other.play(40..41).unwrap()), Err(ArenaError::Mismatch));
    assert_eq!(merged.report().games, 90);
}

#[test]
fn entrants_have_to_fit_the_table() {
    let short = Arena::<Scout>::new(Rules::default()).with_entrant("alone", Random::new);
    assert_eq!(short.play(0..1), Err(ArenaError::Entrants { entrants: 1, seats: 4 }));
    assert!(short.with_field("field", Random::new).play(0..1).is_ok());
    assert!(Arena::<Scoundrel>::new(Default::default()).play(0..1).is_err());
}

#[test]
fn an_illegal_action_is_a_forfeit_that_can_be_reproduced() {
    let tally = arena().play(0..40).unwrap();
    let (report, forfeit) = (tally.report(), &tally.forfeits()[0]);
    assert!(
        report.standings[2].forfeits > 8
            && report.standings[0].forfeits == 0
            && tally.forfeits().len() == 8
    );
    assert_eq!((forfeit.entrant, forfeit.reason()), (2, Some(scout::Error::AlreadyOriented)));
    assert!(report.to_string().contains("Forfeits by 2 cheat"));
    // The forfeited wins go to nobody.
    assert!(report.standings.iter().map(|standing| standing.win_rate.mean).sum::<f64>() < 0.99);
}

#[test]
fn seats_rotate_and_agents_observe_every_effect() {
    struct Spy<'a>(Random, &'a Mutex<(Vec<Player>, usize)>);
    impl Agent<Scout> for Spy<'_> {
        fn act(&mut self, view: &ScoutView) -> scout::Action {
            self.1.lock().unwrap().0.extend(view.player());
            self.0.act(view)
        }
        fn observe(&mut self, effect: scout::Effect) {
            self.1.lock().unwrap().1 += usize::from(effect.ending.is_some());
        }
    }
    let log = Mutex::default();
    let spy = |seed| {
        assert_ne!(seed, 5, "an agent must not get the game's seed");
        Spy(Random::new(seed), &log)
    };
    let arena = Arena::<Scout>::new(Rules::new(3).unwrap()).with_entrant("spy", spy);
    arena.with_entrant("b", Random::new).with_entrant("c", Random::new).play(5..6).unwrap();
    let (mut seats, rounds) = log.into_inner().unwrap();
    seats.dedup();
    assert_eq!((seats, rounds), ([0, 2, 1].map(Player::new).to_vec(), 9));
}

#[test]
fn the_report_matches_the_textbook_formulas() {
    let heuristic = |_| cards_bots::scoundrel::Heuristic::default();
    let arena = Arena::<Scoundrel>::new(Default::default())
        .with_entrant("a", heuristic)
        .with_entrant("b", heuristic);
    let outcomes = (0..101).map(|seed| {
        let mut game = Scoundrel::new(Default::default(), seed);
        while let Some(player) = game.current_player() {
            game.apply(heuristic(0).act(&game.view(player))).unwrap();
        }
        game.outcome().unwrap()
    });
    let (scores, wins): (Vec<f64>, Vec<f64>) =
        outcomes.map(|end| (f64::from(end.scores()[0]), end.reward(Player::FIRST))).unzip();
    let (mean, rate) = (scores.iter().sum::<f64>() / 101.0, wins.iter().sum::<f64>() / 101.0);
    let error =
        (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 100.0 / 101.0).sqrt();
    let wilson = (202.0 * rate + 3.8415 + 1.96 * (3.8415 + 404.0 * rate * (1.0 - rate)).sqrt())
        / (2.0 * 104.8415);

    let report = arena.play(0..101).unwrap().report();
    let (standing, difference) = (&report.standings[0], &report.differences[0]);
    assert!(
        (standing.score.high - (mean + 1.984 * error)).abs() < 0.01
            && (0.0..1e-3).contains(&(standing.win_rate.high - wilson))
    );
    assert!(!difference.score.is_bounded() && difference.win_rate.low < -0.01);
    assert!(report.to_string().contains("0.0 (too little to go on)"));
    assert!(!cards_testkit::json(&arena.play(0..1).unwrap().report()).to_string().contains("null"));
    assert_eq!(arena.play(0..1).unwrap().report().standings[0].score.high, f64::INFINITY);
}

#[test]
#[cfg(feature = "serde")]
fn tallies_are_stored_exactly_and_checked_on_loading() {
    use cards_bots::arena::Tally;
    use serde_json::json;

    let tally = arena().play(u64::MAX - 9..u64::MAX).unwrap();
    let stored = serde_json::to_value(&tally).unwrap();
    assert_eq!(cards_testkit::laws::round_trip(&tally), tally);
    let with = |pointer, value| {
        let mut stored = stored.clone();
        *stored.pointer_mut(pointer).unwrap() = value;
        serde_json::from_value::<Tally<Scout>>(stored)
    };
    for (pointer, value) in [
        ("/results/entrants", json!(["a"])),
        ("/results/seeds", json!([["5", "5"]])),
        ("/results/seeds", json!([["0", "5"], ["4", "9"]])),
        ("/results/seeds", json!([["0", "9"]])),
        ("/results/seeds", json!([])),
        ("/results/wins/sums", json!([])),
        ("/results/wins/sums/0", json!("84000")),
        ("/results/wins/sums/0", json!("-840")),
        ("/results/wins/sums/0", json!(i128::MAX.to_string())),
        ("/results/wins/products/1", json!("0")),
        ("/results/scores/sums/0", json!("99999")),
        ("/results/scores/products/0", json!("0")),
        ("/results/scores/products/4", json!(i128::MIN.to_string())),
        ("/results/forfeit_counts", json!([0])),
        ("/results/forfeit_counts/2", json!(0)),
        ("/results/forfeit_counts/0", json!(28)),
        ("/results/forfeits", json!([])),
        ("/results/forfeits/0/entrant", json!(3)),
        ("/field", json!("nobody")),
        ("/format", json!(3)),
    ] {
        assert!(with(pointer, value).is_err(), "{pointer}");
    }
}

#[test]
fn a_solo_tally_is_refused_unless_games_could_add_up_to_it() {
    use serde_json::json;

    let load = |wins: [i64; 2], scores: [i64; 2]| {
        let sums = |[sum, square]: [i64; 2]| json!({"sums": [sum.to_string()], "products": [square.to_string()]});
        let tally = json!({"game": "stonefall", "format": 1, "rules": {}, "entrants": ["a"], "seeds": [["0", "2"]],
            "wins": sums(wins), "scores": sums(scores), "forfeit_counts": [0], "forfeits": []});
        serde_json::from_value::<cards_bots::arena::Tally<stonefall::Stonefall>>(tally).is_ok()
    };
    let (one_win, scores) = ([840, 840 * 840], [26 + 10, 26 * 26 + 10 * 10]);
    assert!(load(one_win, scores));
    assert!(!load([3 * 840, 3 * 840 * 840], scores) && !load([840, 2 * 420 * 420], scores));
    assert!(
        !load(one_win, [27 + 26, 27 * 27 + 26 * 26])
            && !load(one_win, [36, 600])
            && !load(one_win, [36, 777])
    );
}

#[test]
#[cfg(feature = "serde")]
fn the_golden_tally_keeps_its_meaning() {
    let tally: cards_bots::arena::Tally<Scout> =
        serde_json::from_str(include_str!("../golden/tally.json")).unwrap();
    assert_eq!(postcard::to_allocvec(&tally).unwrap(), include_bytes!("../golden/tally.postcard"));
    assert_eq!(tally, arena().with_seating(Seating::Rotating).play(0..2).unwrap());
    let refusal = tally.clone().merge(&arena().play(2..3).unwrap()).unwrap_err();
    assert!(refusal == ArenaError::Seating && refusal.to_string().contains("neighbours"));
}
