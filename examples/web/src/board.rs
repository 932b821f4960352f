//! What the shell needs from a game, beyond what the libraries give.
//!
//! A board works out no rule. It draws the table, and says which taps spell which move. The shell
//! offers a move when the player's selection is the one that spells it.

use cards_bots::BotGame;
use cards_core::Present;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::session::PastMove;

/// A game that the page can draw.
pub trait Board:
    Present<Rules: Copy + Serialize + DeserializeOwned> + BotGame + Serialize + DeserializeOwned
{
    const TITLE: &'static str;
    /// A sentence for the list of games.
    const BLURB: &'static str;

    /// What the player has tapped so far. The default is nothing.
    type Selection: Copy + Default + PartialEq + 'static;

    /// A few cards for the list of games.
    fn cover() -> Html;

    /// The options to choose from, while `rules` are the ones chosen.
    fn settings(rules: Self::Rules) -> Vec<Setting<Self::Rules>>;

    /// The selection that spells `action`. Several moves may share one, such as two ways to fight a
    /// monster. A move that needs no tap has the default.
    fn selection_for(action: Self::Action) -> Self::Selection;

    /// The cards and counters.
    fn table(scene: &Scene<Self>) -> Html;

    /// What the player should do next, when it is their move.
    fn prompt(scene: &Scene<Self>) -> String;

    /// What a move's button shows.
    fn caption(view: &Self::View, action: Self::Action, preview: &Self::Preview) -> Caption;

    /// What a move did, for the log.
    fn narrate(past: &PastMove<Self>) -> Html;

    /// Why the game is over, if it is.
    fn ending(view: &Self::View) -> Option<String>;

    /// How many milliseconds a bot waits before its move, so that a person can follow the play.
    fn bot_pause(_view: &Self::View) -> u32 {
        0
    }

    /// The scoring of the round that `last_move` ended. A game without rounds has none.
    fn round_report(_view: &Self::View, _last_move: &PastMove<Self>) -> Option<Html> {
        None
    }
}

/// All that a board draws from. It has the player's view and never the game, so no card can leak.
pub struct Scene<G: Board> {
    pub view: G::View,
    pub history: Vec<PastMove<G>>,
    pub selection: G::Selection,
    /// The selection for each legal move. A card that is in none of them can't be tapped.
    pub choices: Vec<G::Selection>,
    pub on_select: Callback<G::Selection>,
}

impl<G: Board> Scene<G> {
    /// A button around `content`. A tap changes the selection to `next`; `None` disables it.
    pub fn toggle(&self, content: Html, is_selected: bool, next: Option<G::Selection>) -> Html {
        let onclick = next.map(|next| self.on_select.reform(move |_| next));
        html! {
            <button
                class="toggle"
                aria-pressed={is_selected.to_string()}
                disabled={next.is_none()}
                {onclick}
            >
                { content }
            </button>
        }
    }
}

/// What a move's button shows, besides the preview's own text.
#[derive(Default)]
pub struct Caption {
    pub name: Html,
    /// What else the move is sure to do, in a few words.
    pub note: String,
    /// The cards as the move would leave them.
    pub picture: Html,
}

/// One question of the lobby, whose answers each lead to a `T`.
pub struct Setting<T> {
    pub question: &'static str,
    pub answers: Vec<Answer<T>>,
}

pub struct Answer<T> {
    pub label: String,
    pub is_chosen: bool,
    pub result: T,
}

impl<T> Setting<T> {
    /// A choice among labelled `values`. One that `apply` refuses is left out.
    pub fn new<V: PartialEq>(
        question: &'static str,
        chosen: V,
        values: impl IntoIterator<Item = (V, impl ToString)>,
        apply: impl Fn(V) -> Option<T>,
    ) -> Self {
        let answer = |(value, label): (V, _)| {
            let is_chosen = value == chosen;
            Some(Answer { label: ToString::to_string(&label), is_chosen, result: apply(value)? })
        };
        Self { question, answers: values.into_iter().filter_map(answer).collect() }
    }

    /// A choice among all the small numbers that `apply` accepts, so the library sets the range.
    pub fn number(question: &'static str, chosen: u8, apply: impl Fn(u8) -> Option<T>) -> Self {
        Self::new(question, chosen, (0..=u8::MAX).map(|number| (number, number)), apply)
    }
}
