//! Every crate's stored forms in every format.

use cards_bots::arena::Arena;
use cards_bots::{Agent, Random};
use cards_testkit::formats::{echoes_little, survives};
use scout::{Action, Follower, Position, Rules, Scout, ScoutView};

macro_rules! formats {
    ($($module:ident: $game:ty),*) => {$(
        mod $module {
            cards_testkit::common_tests!($game, formats:
                every_form_survives_every_format_and_wrapper, errors_repeat_only_an_excerpt,
                json_never_takes_the_binary_form, toml_holds_what_has_no_null,
                a_binary_effect_of_the_wrong_type_is_told_what_was_expected);
        }
    )*};
}

formats!(of_scoundrel: scoundrel::Scoundrel, of_stonefall: stonefall::Stonefall, of_scout: scout::Scout);

#[test]
fn a_tally_with_a_long_name_and_a_backward_show_survives() {
    struct Backward;

    impl Agent<Scout> for Backward {
        fn act(&mut self, _: &ScoutView) -> Action {
            Action::Show { first: Position::new(3), last: Position::new(1) }
        }
    }

    let tally = |name: String| {
        let arena = Arena::<Scout>::new(Rules::new(2).unwrap()).with_entrant(name, Random::new);
        arena.with_entrant("backward", |_| Backward).play(0..2).unwrap()
    };
    cards_testkit::round_trip(&tally("long ".repeat(999)));
    let tally = tally("long ".repeat(49));
    assert!(!tally.forfeits().is_empty());
    survives(&tally);
    echoes_little(&tally);
}

#[test]
fn a_follower_survives() {
    let reports = "1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3 2/4 2/5,keep,oriented";
    let follower = cards_testkit::following::told::<Scout>(Rules::default(), 0, reports);
    let latecomer = Follower::<Scout>::from_view(follower.view().unwrap()).unwrap();
    for follower in [follower, latecomer] {
        survives(&follower);
        echoes_little(&follower);
    }
}
