//! What the crates' tests share: each game's reference model, and the checks that every game runs
//! through `common_tests!`.
//!
//! Property tests are seeded. `PROPTEST_RNG_SEED` and `PROPTEST_CASES` override the seed and the
//! number of cases.

// The checks that every game runs. Each game's own tests call `following`, and this crate's
// call `formats`. `common_tests!` runs the rest.
pub mod batches;
pub mod following;
pub mod formats;
pub mod golden;
pub mod laws;
pub mod layouts;
pub mod loading;
pub mod memory;
pub mod presenting;
pub mod vectors;

// What those checks, and each crate's own tests, are built from.
mod allocator;
mod documents;
pub mod drawn;
mod evenness;
mod models;
mod notation;
mod property;
mod random_play;
mod subject;

pub use allocator::peak_bytes;
pub use documents::{Stored, assert_refused, clients_sample, json, list, merged, round_trip};
pub use drawn::{for_all_dealt_games, for_all_games, for_all_positions};
pub use evenness::assert_even;
pub use notation::{legal, play, refusal};
pub use property::for_all;
pub use random_play::{choose, finished, playout, rng};
pub use subject::Subject;

/// Declares a `#[test]` for each check that every game runs, or for the named checks of one module.
#[macro_export]
macro_rules! common_tests {
    ($game:ty) => {
        $crate::common_tests!($game, laws:
            games_follow_the_reference_model,
            apply_takes_exactly_the_listed_actions,
            positions_views_and_effects_round_trip,
            records_undo_step_and_round_trip,
            the_conformance_kit_passes,
            no_view_or_effect_leaks,
            views_give_nothing_away,
            hidden_cards_are_sampled_evenly,
            perft_counts_every_sequence,
            parsing_never_panics,
            buffers_of_the_wrong_length_are_refused);
        $crate::common_tests!($game, presenting:
            a_preview_is_refused_as_its_move_would_be,
            only_the_seat_to_move_gets_a_preview,
            a_previewed_ending_comes_true,
            every_seat_sees_the_same_changes);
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
            a_batch_never_allocates,
            the_state_is_small,
            endless_lists_are_refused_at_once,
            huge_length_prefixes_are_refused_at_once);
        $crate::common_tests!($game, batches:
            a_batch_plays_what_single_games_would,
            any_split_plays_the_same_games,
            a_forfeit_is_a_loss,
            a_resumed_batch_plays_on_alike);
        $crate::common_tests!($game, layouts:
            tensors_keep_to_their_bounds_and_scales,
            the_docs_table_is_the_layouts);
        $crate::common_tests!($game, golden:
            golden_documents_keep_their_meaning,
            golden_playthroughs_keep_their_meaning,
            a_golden_snapshot_keeps_its_meaning,
            golden_indices_keep_their_meaning,
            golden_tensors_keep_their_meaning);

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
