//! Playing cards, for the two solo games. The style sheet gives them their shapes.

use cards_core::{Card, Suit};
use yew::prelude::*;

/// A whole card, face up.
pub fn face(card: Card) -> Html {
    let corner = html! {
        <span class="corner">
            { card.rank().to_string() }
            <span class="suit">{ symbol(card.suit()) }</span>
        </span>
    };
    html! {
        <span class={classes!("card", colour(card))} role="img" aria-label={name(card)}>
            { corner.clone() }
            <span class="pip">{ symbol(card.suit()) }</span>
            { corner }
        </span>
    }
}

/// A pile, face down, with the number of its cards.
pub fn pile(count: usize) -> Html {
    html! { <span class="card back"><span class="pip">{ count }</span></span> }
}

/// The outline of a place that has no card.
pub fn empty_place() -> Html {
    html! { <span class="card empty" /> }
}

/// Small cards that fit in a sentence.
pub fn inline(cards: impl IntoIterator<Item = Card>) -> Html {
    html! {
        for card in cards {
            <span class={classes!("mini", colour(card))} role="img" aria-label={name(card)}>
                { card.rank().to_string() }{ symbol(card.suit()) }
            </span>
        }
    }
}

pub fn symbol(suit: Suit) -> String {
    // Without this variation selector, some phones draw a suit as an emoji.
    const AS_TEXT: char = '\u{fe0e}';
    format!("{}{AS_TEXT}", suit.symbol())
}

/// What a screen reader calls the card, such as `Queen of Clubs`.
fn name(card: Card) -> String {
    format!("{:?} of {:?}", card.rank(), card.suit())
}

fn colour(card: Card) -> &'static str {
    match card.suit() {
        Suit::Diamonds | Suit::Hearts => "red",
        Suit::Clubs | Suit::Spades => "black",
    }
}
