//! Who meets whom in the arena, and what its reports make of real games.

use std::collections::HashMap;
use std::sync::Mutex;

use cards_bots::arena::{Arena, Tally};
use cards_bots::{Agent, Fault, Random};
use cards_testkit::laws::round_trip;
use scout::{Action, Rules, Scout, ScoutView};

fn short(players: u8) -> Rules {
    Rules::new(players).unwrap().with_rounds(1).unwrap()
}

/// The entrants of each game, in seat order. The field is 99.
fn tables(
    entrants: usize,
    players: u8,
    field: bool,
    seeds: std::ops::Range<u64>,
) -> Vec<Vec<usize>> {
    let log = Mutex::new(Vec::new());
    let logged = |entrant: usize| {
        let log = &log;
        move |seed| {
            log.lock().unwrap().push(entrant);
            Random::new(seed)
        }
    };
    let arena = Arena::<Scout>::new(short(players).with_turn_limit(1).unwrap());
    let arena = (0..entrants).fold(arena, |arena, entrant| arena.with_entrant("", logged(entrant)));
    round_trip(&if field { arena.with_field("", logged(99)) } else { arena }.play(seeds).unwrap());
    log.into_inner().unwrap().chunks(players.into()).map(<[usize]>::to_vec).collect()
}

/// The fewest and the most times that one entrant sat in one seat with another in another.
fn meetings(entrants: usize, players: u8, seeds: u64) -> (usize, usize) {
    let (tables, mut counts) =
        (tables(entrants, players, false, 1000..1000 + seeds), HashMap::new());
    assert_eq!(tables.len(), entrants * seeds as usize);
    for table in tables {
        for (a, b) in (0..table.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            *counts.entry((a, table[a], b, table[b])).or_insert(0) += 1;
        }
    }
    assert_eq!(counts.len(), entrants * (entrants - 1) * usize::from(players * (players - 1) / 2));
    (*counts.values().min().unwrap(), *counts.values().max().unwrap())
}

#[test]
fn every_entrant_meets_every_neighbour_equally_often() {
    for (entrants, players, seeds) in
        [(2, 2, 1), (3, 3, 2), (4, 4, 6), (5, 5, 24), (4, 2, 6), (5, 3, 24), (6, 4, 120)]
    {
        let (fewest, most) = meetings(entrants, players, seeds);
        assert_eq!(fewest, most, "{entrants} at {players}");
    }
    let (fewest, most) = meetings(9, 3, 1600);
    assert!(fewest > 150 && most < 250);
}

#[test]
fn each_candidate_sits_alone_in_each_seat_of_the_field() {
    let expected = [[0, 99, 99], [99, 0, 99], [99, 99, 0], [1, 99, 99], [99, 1, 99], [99, 99, 1]];
    assert_eq!(tables(2, 3, true, 7..8), expected);
}

#[test]
fn twins_come_out_level_beside_a_weak_player_at_every_table_size() {
    for players in 2..=5 {
        let arena = Arena::<Scout>::new(short(players)).with_entrant("random", Random::new);
        let twin = |arena: Arena<'static, Scout>, _| {
            arena.with_entrant("twin", |_| cards_bots::scout::Heuristic::default())
        };
        let tally = (0..players.max(3) - 1).fold(arena, twin).play(0..72).unwrap();
        let report = round_trip(&tally).report();
        let twins = report.differences.iter().filter(|pair| pair.entrant > 0);
        assert!(twins.clone().count() > 0 && report.ranking.last() == Some(&0));
        assert!(
            twins.clone().all(|pair| pair.win_rate.low < 0.0 && pair.win_rate.high > 0.0),
            "{report}"
        );
    }
}

#[test]
fn a_fault_is_a_forfeit_that_is_stored_with_its_cause_even_in_the_field() {
    struct Tired(Random);

    impl Agent<Scout> for Tired {
        fn act(&mut self, view: &ScoutView) -> Action {
            self.0.act(view)
        }

        fn try_observe(&mut self, effect: scout::Effect) -> Result<(), Fault> {
            effect.ending.map_or(Ok(()), |_| Err(Fault::new("é".repeat(999))))
        }
    }

    let arena = Arena::<Scout>::new(short(2))
        .with_entrant("a", Random::new)
        .with_field("tired", |seed| Tired(Random::new(seed)));
    let mut tally = round_trip(&arena.play(3..9).unwrap());
    tally.merge(&arena.play(0..3).unwrap()).unwrap();
    assert_eq!(tally, arena.play(0..9).unwrap());
    let first = &tally.forfeits()[0];
    assert_eq!((first.entrant, first.reason(), first.to_string()), (1, None, "é".repeat(100)));
    assert!(tally.report().to_string().ends_with("Forfeits by the field: 18"));
}

#[test]
fn score_intervals_cover_92_percent_or_say_that_they_cannot() {
    use cards_bots::stonefall::Heuristic;
    use stonefall::{Difficulty, Rules, Stonefall};

    // Scores that are nearly all 26, and ones that vary. The truth is the mean of all the seeds.
    for rules in [Rules::default(), Rules::default().with_difficulty(Difficulty::Hard)] {
        let arena = Arena::<Stonefall>::new(rules).with_entrant("", |_| Heuristic::default());
        let mut each: Vec<Tally<Stonefall>> =
            (0..3000).map(|seed| arena.play(seed..seed + 1).unwrap()).collect();
        let truth =
            each.iter().map(|tally| tally.report().standings[0].score.mean).sum::<f64>() / 3000.0;
        let mut rng = cards_core::generator(0);
        for seeds in [10, 30, 100, 200] {
            let (mut covered, mut bounded) = (0, 0);
            for _ in 0..500 {
                cards_core::chance::shuffle_first(&mut rng, &mut each, seeds);
                let mut tally = arena.play(0..0).unwrap();
                each[..seeds].iter().for_each(|one| tally.merge(one).unwrap());
                let score = tally.report().standings[0].score;
                covered += usize::from((score.low..=score.high).contains(&truth));
                bounded += usize::from(score.is_bounded());
            }
            assert!(
                covered >= 460 && (seeds < 200 || bounded > 450),
                "{covered} and {bounded} of 500 at {seeds}"
            );
        }
    }
}
