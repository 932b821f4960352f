//! The rules in short, for a player. `RULES.md` has the rulings and their reasons.

use alloc::vec::Vec;
use alloc::{format, vec};

use cards_core::Topic;

use crate::rules::{Capture, Rules};

pub(super) fn topics(rules: Rules) -> Vec<Topic> {
    let rounds = rules.rounds();
    let turn_limit = rules.turn_limit();
    let capture = match rules.capture() {
        Capture::Beater => "You capture the beaten cards",
        Capture::Owner => "The beaten set is put aside. Its owner captures it",
    };
    let price = if rules.is_two_player() {
        "That costs one of your three chips, and you move again"
    } else {
        "The set's owner gets a chip. Once a round you may Scout & Show: Scout, and then Show"
    };
    let unbeaten = if rules.is_two_player() {
        "its owner's rival can neither Show nor Scout"
    } else {
        "everyone else has only scouted from it"
    };
    vec![
        Topic::new(
            "SCOUT",
            format!(
                "A game by Kei Kajino. On your turn, Show or Scout. The highest total wins after \
                 round {rounds}."
            ),
        ),
        Topic::new(
            "Your hand",
            "Only a card's upper number counts: 3/7 is a 3. Begin a round by keeping your hand or \
             flipping all of it. You can't change its order.",
        ),
        Topic::new(
            "Sets",
            "A set is one card, or neighbours in your hand that match, or that run up or down by one. \
             More cards beat fewer. At equal length matching beats running, and then the higher \
             numbers win.",
        ),
        Topic::new(
            "Show",
            format!(
                "Play a set that beats the Active Set, which is the one in the middle. {capture}. \
                 With no Active Set, you have to Show."
            ),
        ),
        Topic::new(
            "Scout",
            format!(
                "Take a card from either end of the Active Set into any place in your hand, either way \
                 up. {price}."
            ),
        ),
        Topic::new(
            "A round's end",
            format!(
                "A round ends when a player has no cards, or after turn {turn_limit}. It also \
                 ends when a set is unbeaten: {unbeaten}. Each captured card and each chip scores \
                 a point. Each card in hand costs one, unless yours is the unbeaten set."
            ),
        ),
    ]
}
