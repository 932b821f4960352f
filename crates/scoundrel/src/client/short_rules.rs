//! The rules in short, for a player. `RULES.md` has the rulings and their reasons.

use alloc::vec::Vec;
use alloc::{format, vec};

use cards_core::Topic;

use crate::rules::{FleeOrder, FourthCard, Rules, WeaponLimit};

pub(super) fn topics(rules: Rules) -> Vec<Topic> {
    let fourth_card = match rules.fourth_card() {
        FourthCard::CarriesOver => "The fourth stays, and new cards join it as the next room",
        FourthCard::Optional => "Then take the fourth too, or leave it for the next room",
    };
    let limit = match rules.weapon_limit() {
        WeaponLimit::Weaker => "weaker than",
        WeaponLimit::WeakerOrEqual => "no stronger than",
    };
    let order = match rules.flee_order() {
        FleeOrder::Shuffled => "shuffled",
        FleeOrder::Kept => "in their order, the first uppermost",
    };
    vec![
        Topic::new(
            "Scoundrel",
            "A game by Zach Gage and Kurt Bieg. Get through a dungeon of 44 cards alive. You start \
             with 20 health, and lose at 0.",
        ),
        Topic::new(
            "Rooms",
            format!(
                "A room has four cards. Take three, in any order. {fourth_card}. In the last \
                 room, take every card."
            ),
        ),
        Topic::new(
            "♣ ♠ Monsters",
            "A monster is worth its number, or J 11, Q 12, K 13, A 14. Bare-handed, you lose that \
             much health.",
        ),
        Topic::new(
            "♦ Weapons",
            format!(
                "A weapon takes its number off a monster's damage. Once used, it fights only \
                 monsters {limit} its last kill. You may always fight bare-handed. A new weapon \
                 replaces the one that you had."
            ),
        ),
        Topic::new(
            "♥ Potions",
            "The first in a room heals its number, up to 20 health. Any other in that room is wasted.",
        ),
        Topic::new(
            "Fleeing",
            format!(
                "You may flee a room before you take a card, but not two rooms in a row, and not the \
                 last. Its cards go under the dungeon, {order}."
            ),
        ),
        Topic::new(
            "Score",
            "A win scores your health. If that is 20 and your last card was a potion, add its \
             number. A loss scores your health less all the monsters that are left.",
        ),
    ]
}
