//! Followers, against the games that they follow.

use std::fmt::Debug;

use cards_core::chance::below;
use cards_core::follow::ReportError;
use cards_core::{Follow, Follower, Player, Step, View};

use crate::{Subject, for_all_dealt_games, rng, round_trip};

/// Follows real games under every option, from any seat or as a spectator.
///
/// `opening(game, player)` is what that player reports of the deal. `reports(follower, before,
/// step)` is what they report of one move, given their follower and the game before that move.
pub fn the_view_is_the_real_one<G: Subject + Follow>(
    opening: impl Fn(&G, Player) -> Vec<G::Report>,
    reports: impl Fn(&Follower<G>, &G, &Step<G>) -> Vec<G::Report>,
) {
    for_all_dealt_games::<G>(300, |record| {
        let seed = record.seed().unwrap();
        let mut game = record.start().clone();
        // The seat after the last is a spectator's.
        let player = Player::new(below(&mut rng(seed), game.player_count() + 1) as u8);

        let mut follower = Follower::<G>::new(game.rules(), player);
        for report in opening(&game, player) {
            follower.report(report).unwrap();
        }
        assert_eq!(follower.view(), Some(game.view(player)));
        // A second follower joins from the player's view, at any move.
        let joining_move = below(&mut rng(seed), record.actions().len() + 1);
        let mut latecomer = None;
        for (index, step) in record.steps().enumerate() {
            if index == joining_move {
                latecomer = Some(Follower::<G>::from_view(game.view(player)).unwrap());
            }
            for report in reports(&follower, &game, &step) {
                if let Some(latecomer) = &mut latecomer {
                    latecomer.report(report.clone()).unwrap();
                }
                report_truthfully(&mut follower, report);
            }
            game = step.game;
            assert_eq!(follower.view(), Some(game.view(player)));
            assert!(latecomer.iter().all(|latecomer| latecomer.view() == follower.view()));
        }
        let latecomer = latecomer.unwrap_or(Follower::from_view(game.view(player)).unwrap());
        assert_eq!(round_trip(&latecomer).view(), follower.view());
        assert_truncating_forgets_the_later_reports(&latecomer, seed);
        assert_truncating_forgets_the_later_reports(&follower, seed);
        assert_eq!(follower.question().is_none(), game.is_over());

        assert_survives_muddled_reports(&follower, seed);
        assert_undo_takes_back_one_report(round_trip(&follower));
        if let Some(last) = follower.reports().last().filter(|_| game.is_over()) {
            assert_eq!(follower.clone().report(last.clone()), Err(ReportError::GameOver));
        }
    });
}

/// Reports what really happened, and checks that a foregone answer would have come to the same.
fn report_truthfully<G: Subject + Follow>(follower: &mut Follower<G>, report: G::Report) {
    assert_eq!(report.to_string().parse().as_ref(), Ok(&report));
    let mut other = follower.clone();
    follower.report(report).unwrap();
    if let Some(foregone) = other.foregone() {
        other.report(foregone).unwrap();
        assert_eq!(other.question(), follower.question());
        assert_eq!(other.view(), follower.view());
    }
}

/// Tells a new follower the reports of a `truthful` one, with some of them out of place. Each must
/// be refused, or leave a view that can be stored and sampled.
fn assert_survives_muddled_reports<G: Subject + Follow>(truthful: &Follower<G>, seed: u64) {
    /// The muddle starts after this many true reports. From then on, one that is refused is
    /// replaced by a stray one.
    const FIRST_STRAY: usize = 9;

    let reports = truthful.reports();
    let mut rng = rng(seed);
    let mut muddled = Follower::<G>::new(truthful.rules(), truthful.player());
    for report in reports {
        let is_refused = muddled.report(report.clone()).is_err();
        if !is_refused && muddled.reports().len() != FIRST_STRAY {
            continue;
        }
        let stray = reports[below(&mut rng, reports.len())].clone();
        if muddled.report(stray).is_ok()
            && let Some(view) = muddled.view()
        {
            assert_eq!(round_trip(&view).sample(&mut rng).view(truthful.player()), view);
        }
    }
}

fn assert_undo_takes_back_one_report<G: Subject + Follow>(mut follower: Follower<G>) {
    let whole = follower.clone();
    let Some(last) = follower.undo() else {
        assert!(whole.reports().is_empty());
        return;
    };
    assert!(follower.question().is_some());
    follower.report(last).unwrap();
    assert_eq!(follower, whole);
}

fn assert_truncating_forgets_the_later_reports<G: Follow>(whole: &Follower<G>, seed: u64) {
    let count = below(&mut rng(seed), whole.reports().len() + 1);
    let mut expected = match whole.start() {
        Some(view) => Follower::from_view(view.clone()).unwrap(),
        None => Follower::new(whole.rules(), whole.player()),
    };
    for report in &whole.reports()[..count] {
        expected.report(report.clone()).unwrap();
    }
    let mut truncated = whole.clone();
    truncated.truncate(count);
    assert_eq!(truncated, expected);
    truncated.truncate(count + 1);
    assert_eq!(truncated, expected);
}

/// A follower for `seat` that has been told `reports`, which have commas between them.
#[track_caller]
pub fn told<G: Follow>(rules: G::Rules, seat: u8, reports: &str) -> Follower<G> {
    after_reports(Follower::new(rules, Player::new(seat)), reports)
}

/// `follower` after `reports`, which have commas between them.
#[track_caller]
pub(crate) fn after_reports<G: Follow>(mut follower: Follower<G>, reports: &str) -> Follower<G> {
    for report in reports.split_terminator(',') {
        follower.report(report.parse().unwrap()).unwrap();
    }
    follower
}

/// Asserts that each case's report is refused, with an error that mentions the case's cause, and
/// that it changes nothing.
#[track_caller]
pub fn assert_impossible<G: Follow + Debug>(follower: &Follower<G>, cases: &[(&str, &str)]) {
    for (report, cause) in cases {
        let mut after = follower.clone();
        let error = after.report(report.parse().unwrap()).expect_err(report).to_string();
        assert!(error.contains(cause), "{report}: {error}");
        assert_eq!(after, *follower, "{report}");
    }
}
