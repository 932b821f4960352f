//! Each game's rules on one screen, with the options in force. The crates' rules pages have the
//! rulings and their reasons.

use scoundrel::{FleeOrder, FourthCard, WeaponLimit};
use scout::Capture;
use stonefall::{Difficulty, Shield};

pub(super) fn of_scoundrel(rules: scoundrel::Rules) -> String {
    let fourth_card = match rules.fourth_card() {
        FourthCard::Optional => "take the fourth too, or leave it for the next room with 'next'",
        _ => "the fourth stays, and three more cards join it as the next room",
    };
    let limit = match rules.weapon_limit() {
        WeaponLimit::WeakerOrEqual => "no stronger than",
        _ => "weaker than",
    };
    let order = match rules.flee_order() {
        FleeOrder::Kept => "in their order, the first uppermost",
        _ => "shuffled",
    };
    format!(
        "Scoundrel, by Zach Gage and Kurt Bieg\n\
         Get through a dungeon of 44 cards alive. You start with 20 health, and lose at 0.\n\n\
         A room has four cards. Take three, in any order; then {fourth_card}.\n  \
         ♦ is a weapon. It replaces the one that you had.\n  \
         ♥ is a potion. The first in a room heals its number, up to 20 health. Any other in that \
         room is wasted.\n  \
         ♣ and ♠ are monsters: their number, or J 11, Q 12, K 13, A 14. Bare-handed you lose that \
         much health. With a weapon you lose only what exceeds the weapon, and from then on it \
         fights only monsters {limit} its last kill.\n\n\
         You may flee a room before you take a card, but not two rooms in a row, and not the last. \
         Its cards go under the dungeon, {order}.\n\n\
         A win scores your health, and at 20 also a potion that was your last card. A loss scores \
         your health less all the monsters that are left."
    )
}

pub(super) fn of_stonefall(rules: stonefall::Rules) -> String {
    let faces = match rules.difficulty() {
        Difficulty::Hard => "J 16, Q 17, K 18, A 19",
        _ => "J 11, Q 12, K 13, A 14",
    };
    let shielded = match rules.shield() {
        Shield::Floor => "the whole floor's attack, until it is cleared",
        _ => "that monster's attack, for good",
    };
    let jesters = rules.jesters();
    format!(
        "Stonefall, from stonefallgame.com\n\
         Clear nine floors of three monsters. One place holds the Stone (AD) instead. A monster's \
         health and attack are its number, or {faces}. You hold up to eight cards from the Tavern, \
         where an Ace is worth 1.\n\n\
         1. Play at one monster: a card, or cards of one rank that total 10 at most, or an Ace with \
         any one card. The total is the damage, which lasts.\n\
         2. Each suit in the play acts with the whole total.\n  \
         ♥ moves that many random cards from the discard pile under the Tavern.\n  \
         ♦ draws that many cards, while your hand has room.\n  \
         ♠ takes that much off {shielded}.\n  \
         ♣ doubles the damage.\n\
         3. The surviving monsters attack together. Discard cards worth at least as much. A new \
         floor doesn't attack at once.\n\n\
         A Jester discards your hand and draws eight, before a play or before your first discard. \
         You start with {jesters}. You lose when you can't play, or can't cover an attack."
    )
}

pub(super) fn of_scout(rules: scout::Rules) -> String {
    let captor = match rules.capture() {
        Capture::Owner => "Its owner captures",
        _ => "You capture",
    };
    let (scouting, ending) = if rules.players() == 2 {
        (
            "That costs one of your three chips, and you move again.",
            "the other can neither Show nor Scout",
        )
    } else {
        (
            "Its owner gets a chip.\n  Scout & Show, once a round: Scout, and then Show.",
            "everyone else has only scouted from their set",
        )
    };
    let rounds = rules.rounds();
    format!(
        "SCOUT, by Kei Kajino\n\
         Only a card's upper number counts: 3/7 is a 3. Begin a round by keeping your hand or \
         flipping all of it. You can't change its order.\n\n\
         A set is one card, or neighbours in your hand that match, or that run up or down by one. \
         More cards beat fewer. At equal length matching beats running, and then the higher \
         numbers win. On your turn, do one of these:\n  \
         Show a set that beats the Active Set. {captor} the beaten cards. With no Active Set, you \
         have to Show.\n  \
         Scout a card from either end of the Active Set into any place in your hand, either way \
         up. {scouting}\n\n\
         A round ends when a player has no cards, or when {ending}. Each captured card and each chip \
         scores a point. Each card in hand costs one, unless yours is the unbeaten set. The \
         highest total wins after round {rounds}."
    )
}
