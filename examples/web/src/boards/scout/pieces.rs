//! SCOUT's cards, and what the seats are called.

use scout::{Card, Player};
use yew::prelude::*;

use crate::session::ME;

/// A whole card. Each number has a colour of its own, which only helps the eye.
pub fn face(card: Card) -> Html {
    html! {
        <span class="card two-way" role="img" aria-label={name(card)}>
            <span class="top" style={colour(card.top())}>{ card.top() }</span>
            <span class="bottom" style={colour(card.bottom())}>{ card.bottom() }</span>
        </span>
    }
}

/// The upper numbers of `cards`, small enough for a sentence.
pub fn inline(cards: impl IntoIterator<Item = Card>) -> Html {
    cards.into_iter().map(|card| mini(card, false)).collect()
}

/// A card's upper number. One that is new in a hand stands out.
pub fn mini(card: Card, is_new: bool) -> Html {
    let class = classes!("mini", "number", is_new.then_some("new"));
    let style = colour(card.top());
    html! { <span {class} {style} role="img" aria-label={name(card)}>{ card.top() }</span> }
}

/// `You`, or such as `Bot 2`, with a space that doesn't break.
pub fn seat_name(seat: Player) -> String {
    if seat == ME { "You".into() } else { format!("Bot\u{a0}{}", seat.index()) }
}

/// `to you`, or `to` and a bot's name.
pub fn to_seat(seat: Player) -> String {
    if seat == ME { "to you".into() } else { format!("to {}", seat_name(seat)) }
}

fn name(card: Card) -> String {
    format!("{} over {}", card.top(), card.bottom())
}

fn colour(number: u8) -> String {
    format!("--colour: var(--number-{number})")
}
