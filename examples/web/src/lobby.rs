//! The form that chooses a game's options.

use cards_bots::Level;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::board::{Board, Setting};
use crate::dialogs;
use crate::session::Deal;

#[derive(Properties, PartialEq)]
pub struct Props<G: Board> {
    /// What the form starts with.
    pub deal: Deal<G>,
    pub on_start: Callback<Deal<G>>,
    /// Goes back to the last game, if one has begun.
    pub on_resume: Option<Callback<MouseEvent>>,
}

#[component]
pub fn Lobby<G: Board>(props: &Props<G>) -> Html {
    let rules = use_state(|| props.deal.rules);
    let level = use_state(|| props.deal.level);
    let seed_text = use_state(|| props.deal.seed.map(|seed| seed.to_string()).unwrap_or_default());

    let seed = match seed_text.trim() {
        "" => Ok(None),
        text => text.parse().map(Some),
    };
    let deal = seed.map(|seed| Deal { rules: *rules, seed, level: *level });
    let is_seed_bad = deal.is_err();

    let on_start = props.on_start.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(deal) = &deal {
            on_start.emit(deal.clone());
        }
    };
    let set_seed_text = seed_text.setter();
    let oninput = move |event: InputEvent| {
        set_seed_text.set(event.target_unchecked_into::<HtmlInputElement>().value());
    };
    let levels = Level::ALL.map(|level| (level, level));

    html! {
        <form class="lobby" {onsubmit}>
            <p>{ G::BLURB }</p>
            for setting in G::settings(*rules) {
                { radio_buttons(setting, &rules) }
            }
            if props.deal.has_bots() {
                { radio_buttons(Setting::new("The bots' level", *level, levels, Some), &level) }
            }
            <label class="seed">
                { "Seed" }
                <input
                    value={(*seed_text).clone()}
                    inputmode="numeric"
                    placeholder="Any, at random"
                    aria-invalid={is_seed_bad.to_string()}
                    {oninput}
                />
            </label>
            if is_seed_bad {
                <p class="notice" role="alert">
                    { format!("A seed is a whole number from 0 to {}.", u64::MAX) }
                </p>
            }
            if props.on_resume.is_some() {
                <p>{ "A new deal replaces your last game." }</p>
            }
            <div class="buttons">
                <button class="primary" type="submit" disabled={is_seed_bad}>{ "Deal" }</button>
                if let Some(onclick) = props.on_resume.clone() {
                    <button type="button" {onclick}>{ "Last game" }</button>
                }
                { dialogs::rules::<G>(*rules) }
            </div>
        </form>
    }
}

fn radio_buttons<T: Copy + 'static>(setting: Setting<T>, state: &UseStateHandle<T>) -> Html {
    let choose = |result: T| {
        let state = state.setter();
        move |_: Event| state.set(result)
    };
    html! {
        <fieldset>
            <legend>{ setting.question }</legend>
            for answer in setting.answers {
                <label>
                    <input
                        type="radio"
                        name={setting.question}
                        checked={answer.is_chosen}
                        onchange={choose(answer.result)}
                    />
                    <span>{ answer.label }</span>
                </label>
            }
        </fieldset>
    }
}
