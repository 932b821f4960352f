//! The screen on which any game is played: its table, the moves on offer, the tools and the log.

use cards_bots::Estimate;
use cards_core::{Outcome, View};
use gloo::timers::callback::Timeout;
use js_sys::Date;
use web_sys::{FocusOptions, HtmlElement};
use yew::prelude::*;

use crate::board::{Board, Scene};
use crate::dialogs;
use crate::moves::Moves;
use crate::session::{Deal, ME, PastMove, Session};

/// The page is frozen while the Expert thinks, so a hint is cut short after this long.
const HINT_LIMIT_MS: f64 = 200.0;

#[derive(Properties, PartialEq)]
pub struct Props<G: Board> {
    pub session: Session<G>,
    /// Takes the game after a move or an undo.
    pub on_move: Callback<Session<G>>,
    pub on_start: Callback<Deal<G>>,
    pub on_new_game: Callback<MouseEvent>,
}

pub struct Play<G: Board> {
    selection: G::Selection,
    hint: Option<Estimate<G::Action>>,
    /// Whether the person has closed the scoring of a round that the last move ended.
    is_scoring_closed: bool,
    /// The next bot's move. Dropping the timeout cancels it.
    bot_timer: Option<Timeout>,
    table: NodeRef,
}

pub enum Message<G: Board> {
    Select(G::Selection),
    Make(G::Action),
    BotMove,
    Hint,
    Undo,
    NextRound,
}

impl<G: Board> Play<G> {
    /// The move that ended a round, while that round's scoring is on the screen.
    fn scored_move<'a>(&self, history: &'a [PastMove<G>]) -> Option<&'a PastMove<G>> {
        history.last().filter(|last| G::ends_round(&last.effect) && !self.is_scoring_closed)
    }

    /// What goes under the table: the verdict, a way on from a round's scoring, or the moves.
    fn controls(&self, context: &Context<Self>, scene: &Scene<G>, is_scoring: bool) -> Html {
        if let Some(outcome) = scene.view.outcome() {
            return verdict(outcome, context.props());
        }
        if is_scoring {
            let onclick = context.link().callback(|_| Message::NextRound);
            return html! { <button class="primary" {onclick}>{ "Next round" }</button> };
        }
        let prompt = if scene.view.is_to_move() {
            G::prompt(scene)
        } else {
            "The bots are playing…".into()
        };
        let view = scene.view.clone();
        let on_make = context.link().callback(Message::Make);
        html! {
            <>
                <p class="prompt" role="status">{ prompt }</p>
                <Moves<G> {view} selection={self.selection} hint={self.hint} {on_make} />
            </>
        }
    }

    /// Takes the keyboard back to the cards, from a button that is about to vanish.
    fn focus_table(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        if let Some(table) = self.table.cast::<HtmlElement>() {
            let _ = table.focus_with_options(&options);
        }
    }
}

impl<G: Board> Component for Play<G> {
    type Message = Message<G>;
    type Properties = Props<G>;

    fn create(_: &Context<Self>) -> Self {
        Self {
            selection: G::Selection::default(),
            hint: None,
            is_scoring_closed: false,
            bot_timer: None,
            table: NodeRef::default(),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message<G>) -> bool {
        let Props { session, on_move, .. } = context.props();
        let go_to = |next: Option<Session<G>>| {
            if let Some(next) = next {
                on_move.emit(next);
            }
        };
        match message {
            Message::Select(selection) => self.selection = selection,
            Message::Make(action) => {
                self.focus_table();
                go_to(session.after(action));
            }
            Message::BotMove => go_to(session.after_bot()),
            Message::Undo => go_to(session.undone()),
            Message::Hint => {
                let deadline = Date::now() + HINT_LIMIT_MS;
                self.hint = session.hint(|| Date::now() < deadline);
                self.selection =
                    self.hint.map(|hint| G::selection_for(hint.action)).unwrap_or_default();
            }
            Message::NextRound => {
                self.focus_table();
                self.is_scoring_closed = true;
            }
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old_props: &Props<G>) -> bool {
        if context.props().session != old_props.session {
            self.selection = G::Selection::default();
            self.hint = None;
            self.is_scoring_closed = false;
            self.bot_timer = None;
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let session = &context.props().session;
        let is_bots_turn = session.view().current_player().is_some_and(|seat| seat != ME);
        if is_bots_turn && self.scored_move(&session.history()).is_none() {
            let scope = context.link().clone();
            let make_move = move || scope.send_message(Message::BotMove);
            self.bot_timer = Some(Timeout::new(G::bot_pause(&session.view()), make_move));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let session = &context.props().session;
        let view = session.view();
        let scene = Scene::<G> {
            history: session.history(),
            selection: self.selection,
            choices: view.legal_actions().into_iter().map(G::selection_for).collect(),
            on_select: context.link().callback(Message::Select),
            view,
        };
        let scored_move = self.scored_move(&scene.history);
        let is_scoring = scored_move.is_some();
        let report = scored_move.and_then(|last_move| G::round_report(&scene.view, last_move));
        html! {
            <div class="play">
                <section class="table" aria-label="Table" tabindex="-1" ref={&self.table}>
                    { report.unwrap_or_else(|| G::table(&scene)) }
                </section>
                <section class="controls" aria-label="Your move">
                    { self.controls(context, &scene, is_scoring) }
                </section>
                { tools(context, scene.view.is_to_move() && !is_scoring) }
                { log(&scene.history) }
            </div>
        }
    }
}

fn verdict<G: Board>(outcome: Outcome, props: &Props<G>) -> Html {
    let heading = match outcome.winners().count() {
        _ if !outcome.is_winner(ME) => "You lose",
        1 => "You win!",
        _ => "You share the win",
    };
    let deal = props.session.deal();
    let has_seed = deal.seed.is_some();
    let on_retry = props.on_start.reform(move |_| deal.clone());
    html! {
        <div class="verdict" role="alert">
            <h2>{ heading }</h2>
            <p>{ G::ending(&props.session.view()) }</p>
            <p>{ "Your score: " }<b>{ outcome.scores()[ME.index()] }</b></p>
            <div class="buttons">
                <button class="primary" onclick={&props.on_new_game}>{ "New game" }</button>
                if has_seed {
                    <button onclick={on_retry}>{ "Same deal again" }</button>
                }
            </div>
        </div>
    }
}

fn tools<G: Board>(context: &Context<Play<G>>, may_move: bool) -> Html {
    let Props { session, on_new_game, .. } = context.props();
    let on_hint = context.link().callback(|_| Message::Hint);
    let on_undo = context.link().callback(|_| Message::Undo);
    html! {
        <div class="tools" role="group" aria-label="Tools">
            <button disabled={!may_move} onclick={on_hint}>{ "Hint" }</button>
            <button disabled={session.undone().is_none()} onclick={on_undo}>{ "Undo" }</button>
            { dialogs::rules::<G>(session.deal().rules) }
            { session.deal().seed.map(|_| dialogs::share()) }
            <button onclick={on_new_game}>{ "New" }</button>
        </div>
    }
}

/// Every move so far, the latest first.
fn log<G: Board>(history: &[PastMove<G>]) -> Html {
    html! {
        <section class="log" aria-label="Moves so far" tabindex="0">
            <ol reversed=true aria-live="polite">
                for (index, past) in history.iter().enumerate().rev() {
                    <li key={index} class={classes!((past.player == ME).then_some("mine"))}>
                        { G::narrate(past) }
                    </li>
                }
            </ol>
        </section>
    }
}
