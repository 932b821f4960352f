//! SCOUT's samples with hands like real ones.

use cards_bots::Agent;
use cards_bots::scout::{Expert, likely_sample};
use cards_testkit::drawn::for_all_positions;
use scout::{ActionList, Game, Player, Rules, Scout, Setup, View, generator};

#[test]
fn a_likely_sample_is_a_legal_position_with_the_same_view() {
    for_all_positions::<Scout>(300, |game| {
        for viewer in Player::all(game.player_count()).chain([Player::SPECTATOR]) {
            let view = game.view(viewer);
            let sample = likely_sample(&view, &mut generator(1));
            assert_eq!(sample.view(viewer), view);
            assert!(Scout::try_from(Setup::from(&sample)).is_ok(), "{sample}");
            assert_eq!(sample, likely_sample(&view, &mut generator(1)));
        }
    });
}

#[test]
fn a_rival_who_has_to_show_is_dealt_a_set_that_beats_the_active_set() {
    let mut network = Expert::new(0).with_samples(0);
    let mut rng = generator(0);
    let mut forced_shows = 0;
    for seed in 0..40 {
        let mut game = Scout::new(Rules::new(2 + seed as u8 % 2).unwrap(), seed);
        while let Some(mover) = game.current_player() {
            let is_show = |action| matches!(action, scout::Action::Show { .. });
            if game.active().is_some() && game.legal_actions().iter().all(is_show) {
                let sample = likely_sample(&game.view(Player::SPECTATOR), &mut rng);
                assert!(!sample.legal_actions().is_empty(), "{sample}");
                forced_shows += 1;
            }
            game.apply(network.act(&game.view(mover))).unwrap();
        }
    }
    assert!(forced_shows > 100, "{forced_shows}");
}

/// Whether `seat` holds a set of three cards or more.
fn has_three(game: &Scout, seat: Player) -> bool {
    let numbers: Vec<i32> = game.hand(seat).unwrap().iter().map(|card| card.top().into()).collect();
    numbers.windows(3).any(|three| {
        let step = three[1] - three[0];
        step.abs() <= 1 && three[2] - three[1] == step
    })
}

/// How many rivals' hands were seen, and how many of them held a set of three or more.
#[derive(Clone, Copy, Debug, Default)]
struct Threes {
    hands: u32,
    real: u32,
    likely: u32,
    uniform: u32,
}

impl Threes {
    fn percent(self, count: u32) -> f64 {
        100.0 * f64::from(count) / f64::from(self.hands)
    }
}

/// The counts over the turns of the network's self-play: for hands without scouted cards, and with.
fn count_threes(players: u8, matches: u64) -> [Threes; 2] {
    let mut network = Expert::new(0).with_samples(0);
    let mut rng = generator(0);
    let mut counts = [Threes::default(); 2];
    for seed in 0..matches {
        let mut game = Scout::new(Rules::new(players).unwrap(), seed);
        while let Some(mover) = game.current_player() {
            let view = game.view(mover);
            if game.phase() == scout::Phase::Turn {
                let likely = likely_sample(&view, &mut rng);
                let uniform = view.sample(&mut rng);
                for rival in mover.and_after(players.into()).skip(1) {
                    let has_scouted = !game.seats()[rival.index()].scouted().is_empty();
                    let counts = &mut counts[usize::from(has_scouted)];
                    counts.hands += 1;
                    counts.real += u32::from(has_three(&game, rival));
                    counts.likely += u32::from(has_three(&likely, rival));
                    counts.uniform += u32::from(has_three(&uniform, rival));
                }
            }
            game.apply(network.act(&view)).unwrap();
        }
    }
    counts
}

#[test]
fn likely_hands_hold_three_cards_of_a_set_as_often_as_real_ones() {
    for (players, matches) in [(2, 400), (3, 100), (4, 60), (5, 50)] {
        let [unscouted, scouted] = count_threes(players, matches);
        for (kind, counts) in [("without", unscouted), ("with", scouted)] {
            let real = counts.percent(counts.real);
            let likely = counts.percent(counts.likely);
            let uniform = counts.percent(counts.uniform);
            println!(
                "{players} players, {kind} scouted cards: \
                 real {real:.0}%, likely {likely:.0}%, uniform {uniform:.0}%"
            );
            assert!((likely - real).abs() < 8.0);
            assert!(uniform < real - 8.0);
        }
    }
}
