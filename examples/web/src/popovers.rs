//! The rules and the link to share, each a button and the panel that it opens. The browser opens
//! and closes a popover by itself, so the page keeps no state for them.

use gloo::utils::window;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::board::Board;

pub fn rules<G: Board>(rules: G::Rules) -> Html {
    let topics = html! {
        <dl>
            for topic in G::rules_in_short(rules) {
                <dt>{ topic.heading }</dt>
                <dd>{ topic.text }</dd>
            }
        </dl>
    };
    popover("Rules", topics)
}

/// During play the address bar holds the deal, so the link to share is the page's address.
pub fn share() -> Html {
    let address = window().location().href().unwrap_or_default();
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let field = html! {
        <label>
            { "Copy this link. It deals the same cards, with the same options." }
            <input readonly=true autofocus=true value={address} {onfocus} />
        </label>
    };
    popover("Share", field)
}

fn popover(title: &'static str, content: Html) -> Html {
    html! {
        <>
            <button type="button" popovertarget={title}>{ title }</button>
            <div id={title} popover="auto" role="dialog" aria-label={title}>
                <header>
                    <h2>{ title }</h2>
                    <button type="button" popovertarget={title}>{ "Close" }</button>
                </header>
                { content }
            </div>
        </>
    }
}
