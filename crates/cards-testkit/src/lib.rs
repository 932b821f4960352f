//! What the crates' tests share: each game's reference model, and the checks that every game runs
//! through `common_tests!`.
//!
//! Property tests are seeded. `PROPTEST_RNG_SEED` and `PROPTEST_CASES` override the seed and the
//! number of cases.

pub mod batches;
pub mod drawn;
pub mod following;
pub mod formats;
pub mod golden;
pub mod laws;
pub mod loading;
pub mod memory;
mod models;
pub mod vectors;

use std::fmt::{Debug, Display};

use cards_core::{ActionList, Encode, Game, Player};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use drawn::{for_all_dealt_games, for_all_games, for_all_positions};

pub trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

pub trait Subject:
    Encode<Rules: Stored + Copy, View: Stored + Display, Action: Stored, Effect: Stored + Display>
    + Stored
    + Display
{
    const MOST_BYTES: usize;
    /// A list field that any position has.
    const LIST: &str;

    const RULEBOOK: &str;

    /// Every option, or every kind of it.
    fn every_rules() -> Vec<Self::Rules>;
    /// A position that random play from a deal would hardly reach.
    fn rare(rules: Self::Rules, seed: u64) -> Self;
    /// The legal actions by the reference model, in notation.
    fn model_actions(&self) -> Vec<String>;
    /// Asserts that the reference model turns this game into `after`, and that no card is lost.
    fn check_step(&self, action: Self::Action, effect: Self::Effect, after: &Self);
    /// What lies in each place that `player` can't see.
    fn hidden(&self, player: Player) -> Vec<String>;
    /// How well the game is going, to steer playouts past an early death.
    fn prospects(&self) -> i32;
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some()
}

/// Runs `test` on `cases` values from a fixed seed, unless the environment says otherwise, and
/// returns how many it was.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) -> u32 {
    // proptest's default is what the environment asks for.
    let asked = Config::default();
    let cases = if is_set("PROPTEST_CASES") { asked.cases } else { cases };
    let rng_seed = if is_set("PROPTEST_RNG_SEED") { asked.rng_seed } else { RngSeed::Fixed(1) };
    let config =
        Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 5000, ..asked };
    let result = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    cases
}

/// The better of two random actions.
pub fn choose<G: Subject>(game: &G, rng: &mut ChaCha8Rng) -> Option<G::Action> {
    let actions = game.legal_actions();
    [actions.choose(rng)?, actions.choose(rng)?].into_iter().max_by_key(|&action| {
        let mut next = game.clone();
        if drawn::applies(&mut next, action) { next.prospects() } else { i32::MAX }
    })
}

/// Every position of a game played on from `start`.
pub fn playout<G: Subject>(start: G, seed: u64) -> Vec<G> {
    let (mut rng, mut positions) = (rng(seed), vec![start.clone()]);
    let mut game = start;
    while let Some(action) = choose(&game, &mut rng) {
        game.apply(action).unwrap();
        positions.push(game.clone());
        assert!(positions.len() <= G::MAX_LENGTH, "the game doesn't end");
    }
    positions
}

/// Deals and rare positions under every option.
pub fn starts<G: Subject>() -> impl Strategy<Value = (G, u64)> {
    (prop::sample::select(G::every_rules()), any::<u64>(), any::<bool>()).prop_map(
        |(rules, seed, rare)| (if rare { G::rare(rules, seed) } else { G::new(rules, seed) }, seed),
    )
}

/// Any position of such a game.
pub fn positions<G: Subject>() -> impl Strategy<Value = G> {
    (starts::<G>(), any::<prop::sample::Index>())
        .prop_map(|((start, seed), at)| at.get(&playout(start, seed)).clone())
}

pub fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

/// `"2C 3H"` as a JSON list.
pub fn list(cards: &str) -> Value {
    cards.split_whitespace().collect()
}

/// `base` with the fields of `changes` in place of its own.
pub fn merged(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

/// Makes the moves, separated by commas, and returns the last effect.
#[track_caller]
pub fn play<G: Game>(game: &mut G, actions: &str) -> G::Effect {
    let effects: Vec<_> =
        actions.split(',').map(|action| game.apply(action.parse().unwrap()).unwrap()).collect();
    *effects.last().unwrap()
}

/// Why `action` is refused.
#[track_caller]
pub fn refusal<G: Game>(game: &G, action: &str) -> String {
    let (mut after, action) = (game.clone(), action.parse().unwrap());
    let error = after.apply(action).unwrap_err();
    assert!(after == *game && !game.legal_actions().contains(action));
    error.to_string()
}

/// The legal actions, separated by commas.
pub fn legal<G: Game>(game: &G) -> String {
    game.legal_actions().iter().map(|action| action.to_string()).collect::<Vec<_>>().join(", ")
}

#[track_caller]
pub fn assert_refused<T: DeserializeOwned + Debug>(document: Value, cause: &str) {
    let error =
        serde_json::from_value::<T>(document.clone()).expect_err(&document.to_string()).to_string();
    assert!(error.contains(cause), "expected {cause:?} in {error:?}");
}

/// Asserts that `counts` could well be of equally likely outcomes, of which there are `outcomes`.
#[track_caller]
pub fn assert_even<K>(counts: &std::collections::HashMap<K, u32>, outcomes: usize) {
    assert_eq!(counts.len(), outcomes);
    let expected = f64::from(counts.values().sum::<u32>()) / outcomes as f64;
    let chi_squared: f64 =
        counts.values().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
    let freedom = (outcomes - 1) as f64;
    assert!(
        chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(),
        "χ² is {chi_squared} with {freedom} degrees of freedom"
    );
}

#[macro_export]
macro_rules! common_tests {
    ($game:ty) => {
        $crate::common_tests!($game, laws:
            games_follow_the_reference_model,
            apply_takes_exactly_the_listed_actions,
            positions_views_and_effects_round_trip,
            records_undo_step_and_round_trip,
            the_conformance_kit_passes, no_view_or_effect_leaks,
            views_give_nothing_away,
            hidden_cards_are_sampled_evenly,
            perft_counts_every_sequence,
            parsing_never_panics,
            buffers_of_the_wrong_length_are_refused);
        $crate::common_tests!($game, loading:
            mutated_json_is_refused_or_playable,
            mutated_postcard_is_refused_or_playable,
            headers_are_judged_first,
            the_rulebooks_position_is_written_as_shown,
            only_optional_fields_may_be_left_out,
            seeds_are_strings_or_numbers,
            bad_records_name_the_cause);

        $crate::common_tests!($game, memory:
            the_hot_path_never_allocates,
            the_state_is_small,
            endless_lists_are_refused_at_once,
            huge_length_prefixes_are_refused_at_once);
        $crate::common_tests!($game, batches:
            a_batch_plays_what_single_games_would, any_split_plays_the_same_games,
            an_illegal_index_names_its_game_and_moves_nothing, a_forfeit_is_a_loss, a_batch_never_allocates);
        $crate::common_tests!($game, golden:
            golden_documents_keep_their_meaning,
            golden_playthroughs_keep_their_meaning,
            golden_indices_and_tensors_keep_their_meaning);

        #[test]
        #[ignore = "needs CARDS_VECTORS to name a directory of test vectors"]
        fn outside_vectors_pass() {
            $crate::vectors::check::<$game>();
        }
    };
    ($game:ty, $module:ident: $($test:ident),*) => {
        $(#[test] fn $test() { $crate::$module::$test::<$game>(); })*
    };
}
