//! What `play` and `companion` show a player.
//!
//! Each game has a file that draws its table and tells of its moves.
//! `frame` fits the news and the table on one screen, above the `menu` or the `advice`.

mod advice;
mod cards;
mod frame;
mod menu;
mod review;
mod scoundrel;
mod scout;
mod stonefall;

use cards_bots::Estimate;
use cards_core::{Outcome, Player, Topic, View};

pub(crate) use self::advice::Advice;
pub(crate) use self::cards::Look;
pub(crate) use self::frame::Frame;
pub(crate) use self::menu::{Menu, MenuEntry};
pub(crate) use self::review::{Mistake, write_review};
pub(crate) use self::scoundrel::fled_order;
pub(crate) use self::scout::{round_report, subject};
use crate::typed::Typing;

/// A game that can be shown in a terminal. Everything is said to the player whose view it is.
pub(crate) trait Screen: Typing {
    /// The table, as lines of text.
    fn table(view: &Self::View, look: Look) -> String;

    /// The legal moves, with what each is sure to do.
    fn menu(view: &Self::View) -> Vec<MenuEntry<Self::Action>>;

    /// What a move did. `action` is the move itself if it was the viewer's. The text may be empty.
    fn narrate(
        before: &Self::View,
        action: Option<Self::Action>,
        effect: Self::Effect,
        after: &Self::View,
    ) -> String;

    /// The viewer's `actions`, which make up one turn, in notation and with their cards.
    fn describe(_view: &Self::View, actions: &[Self::Action]) -> String {
        let notations: Vec<String> = actions.iter().map(ToString::to_string).collect();
        notations.join(", ")
    }

    /// Whether `action` is only part of a turn, given the view `after` it. Such a move turns up no card.
    fn is_unfinished(_action: Self::Action, _after: &Self::View) -> bool {
        false
    }

    /// What to say of a hint besides its chance to win. It may be empty.
    fn prospects(view: &Self::View, hint: &Estimate<Self::Action>) -> String;

    /// The cards that are still to come.
    fn cards_left(view: &Self::View) -> String;

    /// Why the viewer has lost.
    fn why_lost(view: &Self::View) -> String;

    /// A sentence on the option in force where published rules differ, or nothing.
    fn notable_option(_rules: Self::Rules) -> &'static str {
        ""
    }
}

/// The first words of an application about `G`.
pub(crate) fn greeting<G: Screen>(rules: G::Rules) -> String {
    let greeting =
        format!("{}. Type `help` for the commands.\n{}", G::TITLE, G::notable_option(rules));
    greeting.trim_end().into()
}

/// The rules in force, for a player.
pub(crate) fn rules_text<G: Screen>(rules: G::Rules) -> String {
    let paragraph = |topic: Topic| format!("{}: {}", topic.heading, topic.text);
    let paragraphs: Vec<String> = G::rules_in_short(rules).into_iter().map(paragraph).collect();
    paragraphs.join("\n")
}

/// How the game went for the viewer, if it is over.
pub(crate) fn verdict<G: Screen>(view: &G::View) -> Option<String> {
    let outcome = view.outcome()?;
    let me = view.player()?;
    let result = match outcome.scores() {
        [score] if outcome.is_winner(me) => format!("you won with a score of {score}"),
        [score] => format!("you lost with a score of {score}"),
        _ => winners(outcome, me),
    };
    let reason = if outcome.is_winner(me) { String::new() } else { G::why_lost(view) };
    Some(format!("Game over: {result}. {reason}").trim_end().into())
}

fn winners(outcome: Outcome, me: Player) -> String {
    let names: Vec<String> = outcome.winners().map(|winner| name_of(winner, me)).collect();
    match &names[..] {
        [_] if outcome.is_winner(me) => "you win".into(),
        [name] => format!("{name} wins"),
        _ => format!("{} share the win", names.join(" and ")),
    }
}

/// `seat` as it is called when speaking to `me`.
pub(crate) fn name_of(seat: Player, me: Player) -> String {
    if seat == me { "you".into() } else { seat.to_string() }
}

/// Such as `1 card` or `3 cards`.
pub(crate) fn count_cards(count: usize) -> String {
    if count == 1 { "1 card".into() } else { format!("{count} cards") }
}
