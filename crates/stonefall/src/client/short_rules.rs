//! The rules in short, for a player. `RULES.md` has the rulings and their reasons.

use alloc::vec::Vec;
use alloc::{format, vec};

use cards_core::Topic;

use crate::rules::{Difficulty, Rules, Shield};

pub(super) fn topics(rules: Rules) -> Vec<Topic> {
    let faces = match rules.difficulty() {
        Difficulty::Normal => "J 11, Q 12, K 13, A 14",
        Difficulty::Hard => "J 16, Q 17, K 18, A 19",
    };
    let shielded = match rules.shield() {
        Shield::Target => "that monster's attack, for good",
        Shield::Floor => "the whole floor's attack, until it is cleared",
    };
    let jesters = rules.jesters();
    vec![
        Topic::new(
            "Stonefall",
            "A game from stonefallgame.com. Clear nine floors of three monsters. The Stone, A♦, takes \
             one monster's place, and is yours on sight. You lose when you can't play, or can't cover \
             an attack. You score a point for each monster that you defeat.",
        ),
        Topic::new(
            "Cards",
            format!(
                "A monster's health and attack are its number, or {faces}. You hold up to eight cards \
                 from the Tavern, where an Ace is worth 1."
            ),
        ),
        Topic::new(
            "Your play",
            "Play at one monster: a card, or an Ace with any one card, or other cards of one rank \
             that total 10 at most. The total is the damage, which lasts. Each suit in the play \
             acts with the whole total.",
        ),
        Topic::new(
            "♥ Hearts",
            "Move that many random cards from the discard pile under the Tavern.",
        ),
        Topic::new("♦ Diamonds", "Draw that many cards, while your hand has room."),
        Topic::new("♠ Spades", format!("Take that much off {shielded}.")),
        Topic::new("♣ Clubs", "Double the damage."),
        Topic::new(
            "Their attack",
            "The surviving monsters attack together. You owe that much, and cover it by discarding \
             cards worth at least as much. A new floor doesn't attack at once.",
        ),
        Topic::new(
            "Jesters",
            format!(
                "A Jester discards your hand and draws up to eight, before a play or before your \
                 first discard. You start with {jesters}."
            ),
        ),
    ]
}
