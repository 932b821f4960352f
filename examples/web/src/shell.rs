//! The frame around any game. It decides what a link opens, and saves each move.

use cards_core::View;
use yew::html::Scope;
use yew::prelude::*;

use crate::board::Board;
use crate::link::{self, Link, LinkError};
use crate::lobby::Lobby;
use crate::play::Play;
use crate::save::{SaveError, SaveSlot};
use crate::session::{Deal, Session};

/// A random seed is below this, so that it is easy to read out. It needn't be a secret.
const RANDOM_SEEDS: f64 = 1e9;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
}

pub struct Shell<G: Board> {
    slot: SaveSlot<G>,
    session: Option<Session<G>>,
    /// While the lobby is open, the deal that its form began with.
    lobby: Option<Deal<G>>,
    link_error: Option<LinkError>,
    save_error: Option<SaveError>,
}

pub enum Message<G: Board> {
    OpenLobby,
    Start(Deal<G>),
    Resume,
    Moved(Session<G>),
    LoadSave,
    DeleteSave,
}

impl<G: Board> Shell<G> {
    /// Follows a link that asks for `wanted`, or for no particular deal. A game that has begun is
    /// never replaced without asking.
    fn open(&mut self, wanted: Option<Deal<G>>) {
        let saved_deal = self.session.as_ref().map(Session::deal);
        let is_over = self.session.as_ref().is_some_and(|session| session.view().is_over());
        match wanted {
            None if self.has_begun() && !is_over => self.resume(),
            None => self.open_lobby(),
            Some(deal) if Some(&deal) == saved_deal.as_ref() => self.resume(),
            Some(deal) if deal.seed.is_some() && !self.has_begun() => self.start(&deal),
            Some(deal) => self.lobby = Some(deal),
        }
    }

    fn open_lobby(&mut self) {
        let last_deal = self.session.as_ref().map(Session::deal).unwrap_or_default();
        self.lobby = Some(Deal { seed: None, ..last_deal });
    }

    fn start(&mut self, deal: &Deal<G>) {
        let seed = deal.seed.unwrap_or_else(|| (js_sys::Math::random() * RANDOM_SEEDS) as u64);
        self.session = Some(Session::new(deal.rules, seed, deal.level));
        self.save();
        self.resume();
    }

    fn resume(&mut self) {
        self.lobby = None;
        self.link_error = None;
        if let Some(session) = &self.session {
            link::show(&session.deal());
        }
    }

    fn has_begun(&self) -> bool {
        self.session.as_ref().is_some_and(Session::has_begun)
    }

    fn load(&mut self) {
        self.save_error = None;
        match self.slot.load() {
            Ok(Some(session)) => self.session = Some(session),
            Ok(None) => {}
            Err(error) => self.save_error = Some(error),
        }
    }

    fn save(&mut self) {
        if let Some(session) = &self.session {
            self.save_error = self.slot.store(session).err();
        }
    }
}

impl<G: Board> Component for Shell<G> {
    type Message = Message<G>;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let slot = SaveSlot::new();
        let mut shell =
            Self { slot, session: None, lobby: None, link_error: None, save_error: None };
        shell.load();
        match context.props().link.deal() {
            Ok(wanted) => shell.open(wanted),
            Err(error) => {
                shell.link_error = Some(error);
                shell.open_lobby();
            }
        }
        shell
    }

    fn update(&mut self, _: &Context<Self>, message: Message<G>) -> bool {
        match message {
            Message::OpenLobby => self.open_lobby(),
            Message::Start(deal) => self.start(&deal),
            Message::Resume => self.resume(),
            Message::Moved(session) => {
                self.session = Some(session);
                self.save();
            }
            Message::LoadSave => {
                self.load();
                self.resume();
            }
            Message::DeleteSave => {
                self.save_error = self.slot.delete().err();
                self.save();
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let scope = context.link();
        let on_start = scope.callback(Message::Start);
        let on_resume = self.has_begun().then(|| scope.callback(|_| Message::Resume));
        html! {
            <main class={classes!("page", G::NAME)}>
                <header>
                    <h1>{ G::TITLE }</h1>
                    <a href="#">{ "All games" }</a>
                </header>
                { self.link_error.as_ref().map(link_notice) }
                { self.save_error.as_ref().map(|error| save_notice(error, scope)) }
                if let Some(deal) = self.lobby.clone() {
                    <Lobby<G> {deal} {on_start} {on_resume} />
                } else if let Some(session) = self.session.clone() {
                    <Play<G>
                        {session}
                        {on_start}
                        on_move={scope.callback(Message::Moved)}
                        on_new_game={scope.callback(|_| Message::OpenLobby)}
                    />
                }
            </main>
        }
    }
}

pub fn link_notice(error: &LinkError) -> Html {
    html! {
        <div class="notice" role="alert">
            <p>{ "This link is damaged, so nothing was dealt." }</p>
            <small>{ format!("The cause: {error}.") }</small>
        </div>
    }
}

fn save_notice<G: Board>(error: &SaveError, scope: &Scope<Shell<G>>) -> Html {
    let on_load = scope.callback(|_| Message::LoadSave);
    let on_delete = scope.callback(|_| Message::DeleteSave);
    html! {
        <div class="notice unsaved" role="alert">
            <p>{ error.to_string() }</p>
            if let SaveError::Unreadable(cause) = error {
                <small>{ format!("The cause: {cause}.") }</small>
                <button onclick={on_delete}>{ "Delete that save" }</button>
            } else if let SaveError::ChangedElsewhere = error {
                <div class="buttons">
                    <button onclick={on_load}>{ "Open the other game" }</button>
                    <button onclick={on_delete}>{ "Save this one over it" }</button>
                </div>
            }
        </div>
    }
}
