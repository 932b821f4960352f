//! The buttons that make a move, each with its preview.

use cards_bots::Estimate;
use cards_core::{MovePreview, View};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::board::{Board, Caption};

#[derive(Properties, PartialEq)]
pub struct Props<G: Board> {
    pub view: G::View,
    pub selection: G::Selection,
    pub hint: Option<Estimate<G::Action>>,
    pub on_make: Callback<G::Action>,
}

/// The legal moves that the selection spells, and below them those that need no selection.
#[component]
pub fn Moves<G: Board>(props: &Props<G>) -> Html {
    let hinted_button = use_node_ref();
    use_effect_with((props.hint, hinted_button.clone()), |(_, button)| {
        if let Some(button) = button.cast::<HtmlElement>() {
            let _ = button.focus();
        }
    });

    let buttons_for = |selection: G::Selection| -> Html {
        let actions = props.view.legal_actions().into_iter();
        let spelled = actions.filter(|&action| G::selection_for(action) == selection);
        spelled.filter_map(|action| move_button(props, action, &hinted_button)).collect()
    };
    let nothing = G::Selection::default();
    html! {
        <>
            <div class="moves selected">
                if props.selection != nothing {
                    { buttons_for(props.selection) }
                }
            </div>
            <div class="moves">{ buttons_for(nothing) }</div>
        </>
    }
}

fn move_button<G: Board>(props: &Props<G>, action: G::Action, hinted: &NodeRef) -> Option<Html> {
    let preview = G::preview(&props.view, action).ok()?;
    let Caption { name, note, picture } = G::caption(&props.view, action, &preview);
    let mut results = vec![preview.to_string(), note];
    results.retain(|result| !result.is_empty());
    let hint = props.hint.filter(|hint| hint.action == action);
    Some(html! {
        <button
            key={action.to_string()}
            ref={hint.map_or(NodeRef::default(), |_| hinted.clone())}
            class={classes!("move", preview.loses().then_some("fatal"))}
            onclick={props.on_make.reform(move |_| action)}
        >
            <b>{ name }</b>
            <span>{ results.join(" · ") }</span>
            { picture }
            if let Some(hint) = hint {
                <span class="hint">{ format!("★ {}", prospects(hint.win_chance)) }</span>
            }
        </button>
    })
}

/// The Expert's chance to win, in words. It gives 0 or 1 only for what is sure.
fn prospects(win_chance: f32) -> String {
    match win_chance {
        0.0 => "no way to win".into(),
        1.0 => "a sure win".into(),
        _ => format!("{:.0}% to win", (100.0 * win_chance).clamp(1.0, 99.0)),
    }
}
