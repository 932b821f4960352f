//! Followers, against the games that they follow.

use std::fmt::Debug;

use cards_core::follow::ReportError;
use cards_core::{Follow, Follower, Player, Record, Step, View};
use proptest::prelude::*;

use crate::laws::round_trip;
use crate::{Subject, choose, for_all, rng};

/// Plays real games under every option. `opening` and `reports` say what a player sees of the deal,
/// and of a move in the game before it.
pub fn the_view_is_the_real_one<G: Subject + Follow>(
    opening: impl Fn(&G, Player) -> Vec<G::Report>,
    reports: impl Fn(&Follower<G>, &G, &Step<G>) -> Vec<G::Report>,
) {
    for_all(300, (prop::sample::select(G::every_rules()), any::<u64>()), |(rules, seed)| {
        let (mut record, mut rng) = (Record::<G>::new(rules, seed), rng(seed));
        while let Some(action) = choose(record.game(), &mut rng) {
            record.apply(action).unwrap();
        }
        let player = Player::new((seed % (G::player_count_under(&rules) as u64 + 1)) as u8);
        let (mut follower, mut before) =
            (Follower::<G>::new(rules, player), record.start().clone());
        opening(&before, player).into_iter().for_each(|report| follower.report(report).unwrap());
        for step in record.steps() {
            assert_eq!(follower.view(), Some(before.view(player)));
            for report in reports(&follower, &before, &step) {
                assert_eq!(report.to_string().parse().as_ref(), Ok(&report));
                let foregone = follower.foregone().map(|foregone| (follower.clone(), foregone));
                follower.report(report).unwrap();
                if let Some((mut other, foregone)) = foregone {
                    other.report(foregone).unwrap();
                    assert_eq!(
                        (other.question(), other.view()),
                        (follower.question(), follower.view())
                    );
                }
            }
            before = step.game;
        }
        assert_eq!((follower.view(), follower.question()), (Some(before.view(player)), None));
        // Whatever is said at any moment is refused, or leaves a view that can be stored and played on.
        let mut muddled = Follower::<G>::new(rules, player);
        for report in follower.reports() {
            let stray =
                &follower.reports()[cards_core::chance::below(&mut rng, follower.reports().len())];
            if muddled.report(report.clone()).is_err() && muddled.report(stray.clone()).is_ok()
                || muddled.reports().len() == 9 && muddled.report(stray.clone()).is_ok()
            {
                muddled.view().inspect(|view| {
                    assert_eq!(round_trip(view).sample(&mut rng).view(player), *view)
                });
            }
        }
        let (whole, last) = (round_trip(&follower), follower.undo().unwrap());
        assert!(
            follower.question().is_some()
                && follower.report(last.clone()).is_ok()
                && follower == whole
        );
        assert!(matches!(follower.report(last), Err(ReportError::GameOver)));
    });
}

/// A follower that has been told `reports`, which have commas between them.
#[track_caller]
pub fn told<G: Follow>(rules: G::Rules, seat: u8, reports: &str) -> Follower<G> {
    let mut follower = Follower::new(rules, Player::new(seat));
    reports
        .split_terminator(',')
        .for_each(|report| follower.report(report.parse().unwrap()).unwrap());
    follower
}

/// Asserts that each report is refused for its cause, and changes nothing.
#[track_caller]
pub fn assert_impossible<G: Follow + Debug>(follower: &Follower<G>, cases: &[(&str, &str)]) {
    for (report, cause) in cases {
        let mut after = follower.clone();
        let error = after.report(report.parse().unwrap()).expect_err(report).to_string();
        assert!(error.contains(cause) && after == *follower, "{report}: {error}");
    }
}
