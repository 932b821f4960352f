//! The arena, its tallies and its reports.

mod sequential;
#[cfg(feature = "serde")]
mod stored;

use std::sync::Mutex;

use cards_bots::arena::{Arena, ArenaError};
use cards_bots::scoundrel::Heuristic;
use cards_bots::{Agent, Random};
use cards_core::{Game, Outcome, Player, View};
use scoundrel::Scoundrel;
use scout::{Rules, Scout, ScoutView};

/// Plays at random until it holds fewer than eleven cards, and then tries to flip its hand.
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

fn three_players() -> Arena<'static, Scout> {
    Arena::new(Rules::new(3).unwrap())
}

fn arena_with_a_cheat() -> Arena<'static, Scout> {
    three_players()
        .with_entrant("a", Random::new)
        .with_entrant("b", Random::new)
        .with_entrant("cheat", |seed| Cheat(Random::new(seed)))
}

#[test]
fn any_split_merges_to_the_same_tally() {
    let arena = arena_with_a_cheat();
    let mut merged = arena.play(0..0).unwrap();
    for seeds in [20..30, 0..7, 8..20, 7..8] {
        merged.merge(&arena.play(seeds).unwrap()).unwrap();
    }
    assert_eq!(merged, arena.play(0..30).unwrap());
    assert_eq!(merged.seeds().len(), 1);
    assert_eq!(merged.report().games, 90);
}

#[test]
fn a_refused_merge_leaves_the_tally_unchanged() {
    let arena = arena_with_a_cheat();
    let before = arena.play(25..30).unwrap();
    let mut tally = before.clone();
    assert_eq!(tally.merge(&arena.play(29..31).unwrap()), Err(ArenaError::Overlap(29)));

    let other_entrants = three_players()
        .with_entrant("a", Random::new)
        .with_entrant("a", Random::new)
        .with_entrant("a", Random::new);
    assert_eq!(tally.merge(&other_entrants.play(40..41).unwrap()), Err(ArenaError::Mismatch));
    assert_eq!(tally, before);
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
    let tally = arena_with_a_cheat().play(0..40).unwrap();
    assert_eq!(tally.forfeits().len(), 8);
    let forfeit = &tally.forfeits()[0];
    assert_eq!(forfeit.entrant, 2);
    assert_eq!(forfeit.reason(), Some(scout::Error::AlreadyOriented));

    let report = tally.report();
    assert_eq!(report.standings[0].forfeits, 0);
    assert!(report.standings[2].forfeits > 8, "{report}");
    assert!(report.to_string().contains("Forfeits by 2 cheat"), "{report}");
    // The forfeited wins go to nobody.
    let all_wins: f64 = report.standings.iter().map(|standing| standing.win_rate.mean).sum();
    assert!(all_wins < 0.99, "{report}");
}

#[test]
fn seats_rotate_and_agents_observe_every_effect() {
    #[derive(Default)]
    struct Log {
        /// The seat of each move.
        seats: Vec<Player>,
        rounds_ended: usize,
    }

    struct Spy<'a> {
        random: Random,
        log: &'a Mutex<Log>,
    }

    impl Agent<Scout> for Spy<'_> {
        fn act(&mut self, view: &ScoutView) -> scout::Action {
            self.log.lock().unwrap().seats.push(view.player().unwrap());
            self.random.act(view)
        }

        fn observe(&mut self, effect: scout::Effect) {
            if effect.ending.is_some() {
                self.log.lock().unwrap().rounds_ended += 1;
            }
        }
    }

    const SEED: u64 = 5;
    let log = Mutex::default();
    let spy = |agent_seed| {
        assert_ne!(agent_seed, SEED, "an agent must not get the game's seed");
        Spy { random: Random::new(agent_seed), log: &log }
    };
    Arena::<Scout>::new(Rules::new(3).unwrap())
        .with_entrant("spy", spy)
        .with_entrant("b", Random::new)
        .with_entrant("c", Random::new)
        .play(SEED..SEED + 1)
        .unwrap();

    let mut log = log.into_inner().unwrap();
    log.seats.dedup();
    assert_eq!(log.seats, [Player::new(0), Player::new(2), Player::new(1)]);
    // Three games, of three rounds each.
    assert_eq!(log.rounds_ended, 9);
}

#[test]
fn the_games_that_are_handed_over_add_up_to_the_tally() {
    let mut games = Vec::new();
    let tally = arena_with_a_cheat().play_with(0..40, |game| games.push(game.clone())).unwrap();
    assert_eq!(tally, arena_with_a_cheat().play(0..40).unwrap());
    let seeds = games.iter().map(|game| game.record().seed().unwrap());
    assert!(seeds.eq((0..40).flat_map(|seed| [seed; 3])));

    for (entrant, standing) in tally.report().standings.iter().enumerate() {
        let mut wins = 0.0;
        let mut forfeits = 0;
        for game in &games {
            let seat =
                Player::all(3).find(|seat| game.entrants()[seat.index()] == entrant).unwrap();
            if game.has_won(seat) {
                wins += game.record().game().outcome().unwrap().reward(seat);
            }
            if let Some(forfeit) = game.forfeit(seat) {
                assert_eq!(forfeit.entrant, entrant);
                assert!(!game.has_won(seat));
                forfeits += 1;
            }
        }
        assert!((wins / 120.0 - standing.win_rate.mean).abs() < 1e-9);
        assert_eq!(forfeits, standing.forfeits);
    }
}

#[test]
fn an_agent_sees_its_own_view_of_the_end_unless_it_has_forfeited() {
    struct Spy<'a> {
        cheat: Cheat,
        ends: &'a Mutex<Vec<ScoutView>>,
    }

    impl Agent<Scout> for Spy<'_> {
        fn act(&mut self, view: &ScoutView) -> scout::Action {
            self.cheat.act(view)
        }

        fn observe_end(&mut self, view: &ScoutView) {
            self.ends.lock().unwrap().push(view.clone());
        }
    }

    let ends = Mutex::default();
    let mut expected = Vec::new();
    Arena::<Scout>::new(Rules::new(3).unwrap().with_rounds(1).unwrap())
        .with_entrant("spy", |seed| Spy { cheat: Cheat(Random::new(seed)), ends: &ends })
        .with_field("random", Random::new)
        .play_with(0..20, |game| {
            let seat = Player::all(3).find(|seat| game.entrants()[seat.index()] == 0).unwrap();
            if game.forfeit(seat).is_none() {
                expected.push(game.record().game().view(seat));
            }
        })
        .unwrap();
    assert!((1..60).contains(&expected.len()), "{}", expected.len());
    assert_eq!(ends.into_inner().unwrap(), expected);
}

/// Two entrants that play Scoundrel identically.
fn twin_heuristics() -> Arena<'static, Scoundrel> {
    Arena::new(Default::default())
        .with_entrant("a", |_| Heuristic::default())
        .with_entrant("b", |_| Heuristic::default())
}

fn heuristics_outcome(seed: u64) -> Outcome {
    let mut game = Scoundrel::new(Default::default(), seed);
    while let Some(player) = game.current_player() {
        game.apply(Heuristic::default().act(&game.view(player))).unwrap();
    }
    game.outcome().unwrap()
}

#[test]
fn the_report_matches_the_textbook_formulas() {
    const SEEDS: u64 = 101;
    /// The 97.5th percentiles of Student's t with 100 degrees of freedom, and of the normal.
    const T: f64 = 1.984;
    const Z: f64 = 1.96;

    let report = twin_heuristics().play(0..SEEDS).unwrap().report();
    let standing = &report.standings[0];
    let outcomes: Vec<Outcome> = (0..SEEDS).map(heuristics_outcome).collect();
    let count = SEEDS as f64;

    let scores: Vec<f64> = outcomes.iter().map(|outcome| outcome.scores()[0].into()).collect();
    let mean = scores.iter().sum::<f64>() / count;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let student_high = mean + T * (variance / count).sqrt();
    assert!((standing.score.high - student_high).abs() < 0.01, "{report}");

    let wins: f64 = outcomes.iter().map(|outcome| outcome.reward(Player::FIRST)).sum();
    let half_width = Z * (Z * Z + 4.0 * wins * (1.0 - wins / count)).sqrt();
    let wilson_high = (2.0 * wins + Z * Z + half_width) / (2.0 * (count + Z * Z));
    // The report's interval is a little wider, to be safe on few seeds.
    assert!((0.0..1e-3).contains(&(standing.win_rate.high - wilson_high)), "{report}");
}

#[test]
fn identical_results_do_not_prove_that_two_entrants_are_equal() {
    let report = twin_heuristics().play(0..101).unwrap().report();
    let difference = &report.differences[0];
    assert!(!difference.score.is_bounded());
    assert!(difference.win_rate.low < -0.01, "{report}");
    assert!(report.to_string().contains("0.0 (too little to go on)"), "{report}");
}

#[test]
fn one_seed_gives_an_unbounded_score_that_json_can_still_hold() {
    let report = twin_heuristics().play(0..1).unwrap().report();
    assert_eq!(report.standings[0].score.high, f64::INFINITY);
    assert!(!cards_testkit::json(&report).to_string().contains("null"));
}
