//! The rules and the link to share, each a button and the dialog that it opens.

use gloo::utils::window;
use web_sys::{HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

use crate::board::Board;

pub fn rules<G: Board>(rules: G::Rules) -> Html {
    html! {
        <Dialog title="Rules">
            <dl>
                for topic in G::rules_in_short(rules) {
                    <dt>{ topic.heading }</dt>
                    <dd>{ topic.text }</dd>
                }
            </dl>
        </Dialog>
    }
}

/// During play the address bar holds the deal, so the link to share is the page's address.
pub fn share() -> Html {
    let address = window().location().href().unwrap_or_default();
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <Dialog title="Share">
            <label>
                { "Copy this link. It deals the same cards, with the same options." }
                <input readonly=true autofocus=true value={address} {onfocus} />
            </label>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    title: &'static str,
    children: Html,
}

/// The dialog is modal, so a tap beside it can't make a move.
#[component]
fn Dialog(Props { title, children }: &Props) -> Html {
    let node = use_node_ref();
    let on_click = |act: fn(HtmlDialogElement)| {
        let node = node.clone();
        move |_: MouseEvent| act(node.cast().expect("the dialog is drawn with its buttons"))
    };
    let open = on_click(|dialog| dialog.show_modal().unwrap_or_default());
    let close = on_click(|dialog| dialog.close());
    html! {
        <>
            <button type="button" onclick={open}>{ *title }</button>
            <dialog ref={node} closedby="any" aria-label={*title}>
                <header>
                    <h2>{ *title }</h2>
                    <button type="button" onclick={close}>{ "Close" }</button>
                </header>
                { children.clone() }
            </dialog>
        </>
    }
}
