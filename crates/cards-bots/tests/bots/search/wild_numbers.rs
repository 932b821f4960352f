//! Searches whose evaluator, objective, prior or settings give numbers that are out of range.

use cards_bots::{Estimate, Evaluator, Ismcts};
use cards_core::rand::Rng;
use cards_core::{ActionList, Game, Outcome, Player, View, generator};
use scoundrel::{Scoundrel, ScoundrelView};
use scout::Scout;
use stonefall::Stonefall;

const WILD: [f64; 9] = [
    f64::NAN,
    -f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::MAX,
    f64::MIN,
    1e30,
    f64::MIN_POSITIVE,
    -1.0,
];

/// A source of numbers, of which one in four is wild and the rest are from 0 to 1.
fn sometimes_wild(seed: u64) -> impl FnMut() -> f64 {
    let mut rng = generator(seed);
    move || {
        let pick = rng.next_u32() as usize % (4 * WILD.len());
        match WILD.get(pick) {
            Some(&wild) => wild,
            None => f64::from(rng.next_u32()) / f64::from(u32::MAX),
        }
    }
}

/// Plays the start of a game, and checks each of `search`'s rankings and moves.
fn assert_sound_play<G: Game>(mut search: Ismcts<impl Evaluator<G>>) {
    let mut game = G::new(G::Rules::default(), 1);
    for _ in 0..10 {
        let Some(player) = game.current_player() else { break };
        let view = game.view(player);
        let legal = view.legal_actions();

        let ranking = search.rank(&view);
        assert_eq!(ranking.len(), legal.len());
        assert!(legal.iter().all(|action| ranking.iter().any(|hint| hint.action == action)));
        for hint in &ranking {
            assert!(hint.value.is_finite(), "{hint:?}");
            assert!(hint.win_chance.is_finite(), "{hint:?}");
            assert!(hint.margin.is_finite(), "{hint:?}");
            assert!(hint.uncertainty > 0.0, "{hint:?}");
        }
        // The first action has had many samples.
        assert!(ranking[0].uncertainty.is_finite(), "{:?}", ranking[0]);

        game.apply(search.act(&view)).unwrap();
    }
}

fn assert_wild_rewards_and_priors_are_harmless<G: Game>() {
    for seed in 0..3 {
        let mut reward = sometimes_wild(seed);
        let evaluator = move |_: &G, _: Player| reward();
        assert_sound_play::<G>(Ismcts::new(seed, 600).with_evaluator(evaluator));

        let mut weight = sometimes_wild(seed);
        let prior = move |_: &G::View, _: G::Action| weight();
        let mut reward = sometimes_wild(seed + 1);
        let evaluator = move |_: &G, _: Player| reward();
        assert_sound_play::<G>(Ismcts::new(seed, 600).with_evaluator(evaluator).with_prior(prior));
    }
}

#[test]
fn wild_rewards_and_priors_give_legal_moves_and_finite_rankings() {
    assert_wild_rewards_and_priors_are_harmless::<Scoundrel>();
    assert_wild_rewards_and_priors_are_harmless::<Stonefall>();
    assert_wild_rewards_and_priors_are_harmless::<Scout>();
}

#[test]
fn a_wild_objective_gives_legal_moves_and_finite_rankings() {
    fn objective(outcome: &Outcome, seat: Player) -> f64 {
        let score = outcome.scores()[seat.index()];
        WILD[score.unsigned_abs() as usize % WILD.len()]
    }
    assert_sound_play::<Scoundrel>(Ismcts::new(1, 200).with_objective(objective));
    assert_sound_play::<Stonefall>(Ismcts::new(1, 200).with_objective(objective));
}

fn first_room() -> ScoundrelView {
    Scoundrel::new(Default::default(), 42).view(Player::FIRST)
}

#[test]
fn a_reward_of_nan_counts_as_0_and_a_huge_one_is_clamped() {
    let value_of = |reward: f64| {
        let mut search = Ismcts::new(1, 2).with_evaluator(|_: &Scoundrel, _| reward);
        search.rank(&first_room())[0].value
    };
    assert_eq!(value_of(f64::NAN), 0.0);
    assert_eq!(value_of(-f64::NAN), 0.0);
    assert_eq!(value_of(-3.5), -3.5);
    assert_eq!(value_of(1e300), 1e12);
    assert_eq!(value_of(f64::INFINITY), 1e12);
    assert_eq!(value_of(f64::NEG_INFINITY), -1e12);
}

#[test]
fn a_wild_exploration_weight_counts_as_0_or_is_clamped() {
    let ranking = |exploration: f64| -> Vec<Estimate<scoundrel::Action>> {
        Ismcts::new(1, 500).with_exploration(exploration).rank(&first_room())
    };
    assert_ne!(ranking(0.0), ranking(1e12));
    for weight in [f64::NAN, -f64::NAN, -1.0, f64::NEG_INFINITY] {
        assert_eq!(ranking(weight), ranking(0.0), "{weight}");
    }
    assert_eq!(ranking(f64::INFINITY), ranking(1e12));
}

#[test]
fn a_prior_with_no_positive_weight_is_uniform() {
    let ranking = |weight: f64| {
        let prior = |_: &ScoundrelView, _: scoundrel::Action| weight;
        Ismcts::new(1, 100).with_prior(prior).rank(&first_room())
    };
    for weight in [0.0, -1.0, f64::NAN, f64::NEG_INFINITY] {
        assert_eq!(ranking(weight), ranking(1.0), "{weight}");
    }
}
