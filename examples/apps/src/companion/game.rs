//! What the companion needs of each game.

use std::error::Error;

use cards_core::follow::ReportError;
use cards_core::{Follow, Follower, Player, View, generator};

use crate::Result;
use crate::console::Console;
use crate::screen::Screen;
use crate::typed::{Reading, Words};

/// What a follower knows and asks between two reports.
pub(super) struct Moment<G: Follow> {
    pub(super) me: Player,
    pub(super) question: Option<G::Question>,
    pub(super) view: Option<G::View>,
    pub(super) spectators_view: Option<G::View>,
}

impl<G: Follow> Moment<G> {
    pub(super) fn of(follower: &Follower<G>) -> Self {
        Self {
            me: follower.player(),
            question: follower.question(),
            view: follower.view(),
            spectators_view: follower.spectators_view(),
        }
    }
}

/// A game that can be followed at a real table.
pub(super) trait Accompany: Screen {
    /// What `help` adds for this game.
    const HELP: &'static str;

    /// A follower that joins at `round`, counted from 1. It is `None` if the player leaves instead of
    /// answering a question.
    fn join(
        _rules: Self::Rules,
        _me: Player,
        _round: u8,
        _totals: &[i16],
        _console: &mut Console<'_>,
    ) -> Result<Option<Follower<Self>>> {
        Err(format!("--round is not an option of {}", Self::TITLE).into())
    }

    /// How to ask `question`, which is not for the player's own move.
    fn prompt(question: Self::Question, view: Option<&Self::View>) -> String;

    /// Reads the answer to the `follower`'s question, be that a move or what the player sees.
    fn read_line(follower: &Follower<Self>, line: &str) -> Result<Reading<Self::Report>>;

    /// The report to make without asking, because it is foregone or doesn't matter.
    fn automatic_report(follower: &Follower<Self>) -> Option<Self::Report> {
        follower.foregone()
    }

    /// The player's own move, if `report` is one.
    fn own_action(report: &Self::Report) -> Option<Self::Action>;

    /// Whether `report` is usually typed in one line with the `previous`. A saved game doesn't say
    /// where its lines ended.
    fn goes_with(previous: &Self::Report, report: &Self::Report) -> bool;

    /// What `report` has recorded, in cards. The text may be empty.
    fn tell(before: &Moment<Self>, report: &Self::Report, after: &Moment<Self>) -> String;

    /// The scores, if a round was scored between two moments.
    fn round_report(_before: &Moment<Self>, _after: &Moment<Self>) -> Option<String> {
        None
    }

    /// Why a report is refused, as told to `me`.
    fn explain(error: &ReportError<Self>, _me: Player) -> String {
        error.to_string()
    }

    /// Whether a `refusal` rests on an `earlier` report, given the player's `view` now.
    fn rests_on(
        refusal: &(dyn Error + 'static),
        view: Option<&Self::View>,
        earlier: &Self::Report,
    ) -> bool;

    /// Whether the cards of the answers to two questions come from the same pack.
    fn share_a_pack(_question: Option<Self::Question>, _other: Option<Self::Question>) -> bool {
        true
    }

    /// Reads the cards that follow `fix`.
    fn read_cards(words: Words) -> Result<Vec<Self::Card>>;

    /// A new follower with the `right` card in place of a `wrong` one that was typed in order to
    /// [join](Self::join). It is `None` if that card wasn't.
    fn corrected_start(
        _follower: &Follower<Self>,
        _wrong: Self::Card,
        _right: Self::Card,
    ) -> Result<Option<Follower<Self>>> {
        Ok(None)
    }

    /// Whether the player may call a card of `report` by this `name`, given their `views` since.
    fn is_known_as(_name: Self::Card, _report: &Self::Report, _views: &[Self::View]) -> bool {
        true
    }

    /// Each way to put the `right` card in place of a `wrong` one in `report`.
    fn corrections(
        report: &Self::Report,
        wrong: Self::Card,
        right: Self::Card,
    ) -> Result<Vec<Self::Report>>;

    /// The reports of a line, typed in this `view`, with its cards in the opposite order. It is
    /// `None` unless the line is a move whose cards can go either way.
    fn reversed(_view: &Self::View, _reports: &[Self::Report]) -> Option<Vec<Self::Report>> {
        None
    }
}

/// What the player's `action` does, in words. It is tried in a game with made-up hidden cards, so
/// `forget_unknown` has to take out of its effect what depends on those.
pub(super) fn tell_own_move<G: Screen>(
    view: &G::View,
    action: G::Action,
    forget_unknown: fn(&mut G::Effect),
) -> String {
    let Ok(mut effect) = view.sample(&mut generator(0)).apply(action) else { return String::new() };
    forget_unknown(&mut effect);
    G::narrate(view, Some(action), effect, view)
}
