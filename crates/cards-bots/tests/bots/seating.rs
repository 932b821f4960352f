//! Who meets whom in the arena, and what its reports make of real games.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Mutex;

use cards_bots::arena::{Arena, Interval, Tally};
use cards_bots::{Agent, Fault, Random};
use cards_core::chance::shuffle_first;
use cards_core::generator;
use cards_testkit::round_trip;
use scout::{Action, Rules, Scout, ScoutView};
use stonefall::{Difficulty, Stonefall};

/// The number that stands for the field in a list of tables.
const FIELD: usize = 99;

fn one_round(players: u8) -> Rules {
    Rules::new(players).unwrap().with_rounds(1).unwrap()
}

#[derive(Clone, Copy, Debug)]
struct Lineup {
    entrants: usize,
    players: u8,
    has_field: bool,
}

impl Lineup {
    fn without_field(entrants: usize, players: u8) -> Self {
        Self { entrants, players, has_field: false }
    }

    /// The entrants of each game of `seeds`, in seat order. The arena makes agents in that order.
    fn tables(self, seeds: Range<u64>) -> Vec<Vec<usize>> {
        let log = Mutex::new(Vec::new());
        let logged = |entrant: usize| {
            let log = &log;
            move |seed| {
                log.lock().unwrap().push(entrant);
                Random::new(seed)
            }
        };
        let mut arena = Arena::<Scout>::new(one_round(self.players).with_turn_limit(1).unwrap());
        for entrant in 0..self.entrants {
            arena = arena.with_entrant("", logged(entrant));
        }
        if self.has_field {
            arena = arena.with_field("", logged(FIELD));
        }
        // Every kind of lineup must also survive being stored.
        round_trip(&arena.play(seeds).unwrap());

        let seated = log.lock().unwrap();
        seated.chunks(self.players.into()).map(<[usize]>::to_vec).collect()
    }

    /// For each two seats and each two entrants, in how many games of `seeds` seeds they sat that way.
    fn meeting_counts(self, seeds: u64) -> Vec<usize> {
        #[derive(PartialEq, Eq, Hash)]
        struct Seated {
            seat: usize,
            entrant: usize,
        }

        let tables = self.tables(1000..1000 + seeds);
        assert_eq!(tables.len(), self.entrants * seeds as usize);
        let seats = usize::from(self.players);
        let mut counts = HashMap::new();
        for table in tables {
            let seated = |seat: usize| Seated { seat, entrant: table[seat] };
            for later in 0..seats {
                for earlier in 0..later {
                    *counts.entry([seated(earlier), seated(later)]).or_insert(0) += 1;
                }
            }
        }
        let ordered_pairs_of_entrants = self.entrants * (self.entrants - 1);
        let pairs_of_seats = seats * (seats - 1) / 2;
        assert_eq!(counts.len(), ordered_pairs_of_entrants * pairs_of_seats);
        counts.into_values().collect()
    }
}

#[test]
fn up_to_six_entrants_meet_every_neighbour_equally_often() {
    let cases = [(2, 2, 1), (3, 3, 2), (4, 4, 6), (5, 5, 24), (4, 2, 6), (5, 3, 24), (6, 4, 120)];
    for (entrants, players, seeds) in cases {
        let lineup = Lineup::without_field(entrants, players);
        let counts = lineup.meeting_counts(seeds);
        assert_eq!(counts.iter().min(), counts.iter().max(), "{lineup:?}");
    }
}

#[test]
fn more_entrants_meet_every_neighbour_about_equally_often() {
    // Each count should be near 200.
    for count in Lineup::without_field(9, 3).meeting_counts(1600) {
        assert!((151..250).contains(&count), "{count}");
    }
}

#[test]
fn each_entrant_sits_alone_in_each_seat_of_the_field() {
    let lineup = Lineup { entrants: 2, players: 3, has_field: true };
    let expected = [
        [0, FIELD, FIELD],
        [FIELD, 0, FIELD],
        [FIELD, FIELD, 0],
        [1, FIELD, FIELD],
        [FIELD, 1, FIELD],
        [FIELD, FIELD, 1],
    ];
    assert_eq!(lineup.tables(7..8), expected);
}

#[test]
fn twins_come_out_level_beside_a_weak_player_at_every_table_size() {
    const RANDOM: usize = 0;
    for players in 2..=5 {
        let twins = usize::from(players - 1).max(2);
        let mut arena = Arena::<Scout>::new(one_round(players)).with_entrant("random", Random::new);
        for _ in 0..twins {
            arena = arena.with_entrant("twin", |_| cards_bots::scout::Heuristic::default());
        }
        let report = round_trip(&arena.play(0..72).unwrap()).report();
        assert_eq!(report.ranking.last(), Some(&RANDOM));

        let pairs_of_twins: Vec<_> =
            report.differences.iter().filter(|pair| pair.entrant != RANDOM).collect();
        assert_eq!(pairs_of_twins.len(), twins * (twins - 1) / 2);
        for pair in pairs_of_twins {
            assert!(pair.win_rate.low < 0.0, "{report}");
            assert!(pair.win_rate.high > 0.0, "{report}");
        }
    }
}

#[test]
fn a_fault_is_a_forfeit_that_is_stored_with_its_cause_even_in_the_field() {
    /// Fails at the end of a round, with a very long cause.
    struct Failing(Random);

    impl Agent<Scout> for Failing {
        fn act(&mut self, view: &ScoutView) -> Action {
            self.0.act(view)
        }

        fn try_observe(&mut self, effect: scout::Effect) -> Result<(), Fault> {
            match effect.ending {
                Some(_) => Err(Fault::new("é".repeat(999))),
                None => Ok(()),
            }
        }
    }

    let arena = Arena::<Scout>::new(one_round(2))
        .with_entrant("a", Random::new)
        .with_field("failing", |seed| Failing(Random::new(seed)));
    let mut tally = round_trip(&arena.play(3..9).unwrap());
    tally.merge(&arena.play(0..3).unwrap()).unwrap();
    assert_eq!(tally, arena.play(0..9).unwrap());
    assert!(tally.report().to_string().ends_with("Forfeits by the field: 18"));

    let forfeit = &tally.forfeits()[0];
    assert_eq!(forfeit.entrant, 1);
    assert_eq!(forfeit.reason(), None);
    // The cause is cut to 200 bytes, and each letter takes two.
    assert_eq!(forfeit.to_string(), "é".repeat(100));
}

/// The interval of the first entrant's mean score, over all of `tallies`.
fn score_interval(tallies: &[Tally<Stonefall>]) -> Interval {
    let mut merged = tallies[0].clone();
    for tally in &tallies[1..] {
        merged.merge(tally).unwrap();
    }
    merged.report().standings[0].score
}

#[test]
fn score_intervals_cover_92_percent_or_say_that_they_cannot() {
    const POPULATION: u64 = 3000;
    const RUNS: usize = 500;

    // The Heuristic's scores are nearly all 26 in a normal game, and they vary in Hard Mode.
    for difficulty in [Difficulty::Normal, Difficulty::Hard] {
        let arena = Arena::new(stonefall::Rules::default().with_difficulty(difficulty))
            .with_entrant("", |_| cards_bots::stonefall::Heuristic::default());
        let mut population: Vec<Tally<Stonefall>> =
            (0..POPULATION).map(|seed| arena.play(seed..seed + 1).unwrap()).collect();
        let true_mean = score_interval(&population).mean;

        let mut rng = generator(0);
        for seeds in [10, 30, 100, 200] {
            let mut covered = 0;
            let mut bounded = 0;
            for _ in 0..RUNS {
                shuffle_first(&mut rng, &mut population, seeds);
                let interval = score_interval(&population[..seeds]);
                covered += usize::from((interval.low..=interval.high).contains(&true_mean));
                bounded += usize::from(interval.is_bounded());
            }
            assert!(covered >= RUNS * 92 / 100, "{covered} of {RUNS} cover on {seeds} seeds");
            if seeds == 200 {
                assert!(bounded > RUNS * 90 / 100, "{bounded} of {RUNS} are bounded");
            }
        }
    }
}
