//! The three games in a browser. This file chooses the game, from the page's address.
//! The README has a map of the others.

mod board;
mod boards;
mod dialogs;
mod double_tap;
mod link;
mod lobby;
mod moves;
mod play;
mod save;
mod session;
mod shell;

use cards_core::Game;
use gloo::events::EventListener;
use gloo::utils::window;
use scoundrel::Scoundrel;
use scout::Scout;
use stonefall::Stonefall;
use yew::prelude::*;

use crate::board::Board;
use crate::link::{Link, LinkError};
use crate::shell::{Shell, link_notice};

fn main() {
    double_tap::guard();
    // Yew replaces the body's content, which until now has said that the page is loading.
    yew::Renderer::<App>::new().render();
}

#[component]
fn App() -> Html {
    // Each change of address gets a new key, and so a shell that starts afresh.
    let visit = use_state(|| 0_u32);
    use_effect_with(visit.clone(), |visit| {
        let visit = visit.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| visit.set(*visit + 1));
        move || drop(listener)
    });

    let link = match Link::in_address_bar() {
        Ok(Some(link)) => link,
        Ok(None) => return home(None),
        Err(error) => return home(Some(error)),
    };
    match link.game() {
        Scoundrel::NAME => html! { <Shell<Scoundrel> key={*visit} {link} /> },
        Stonefall::NAME => html! { <Shell<Stonefall> key={*visit} {link} /> },
        Scout::NAME => html! { <Shell<Scout> key={*visit} {link} /> },
        _ => home(Some(LinkError::NoGame)),
    }
}

fn home(error: Option<LinkError>) -> Html {
    html! {
        <main class="page home">
            <h1>{ "Three card games" }</h1>
            { error.as_ref().map(link_notice) }
            <nav aria-label="Games">
                { game_tile::<Scoundrel>() }
                { game_tile::<Stonefall>() }
                { game_tile::<Scout>() }
            </nav>
            <p class="quiet">
                { "These versions are unofficial. The games belong to their makers." }
            </p>
        </main>
    }
}

fn game_tile<G: Board>() -> Html {
    html! {
        <a class={classes!("tile", G::NAME)} href={link::to_game::<G>()}>
            <span class="fan" aria-hidden="true">{ G::cover() }</span>
            <h2>{ G::TITLE }</h2>
            <p>{ G::BLURB }</p>
        </a>
    }
}
