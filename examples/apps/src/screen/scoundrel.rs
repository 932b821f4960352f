//! Scoundrel on the screen.

use cards_bots::Estimate;
use cards_core::notation::Spaced;
use cards_core::{CardSet, Present, View};
use scoundrel::{
    Action, Effect, Event, FleeOrder, FourthCard, MAX_HEALTH, Role, Rules, Scoundrel, ScoundrelView,
};

use super::cards::{BOLD, GREEN, RED, side_by_side};
use super::menu::with_notes;
use super::{Look, MenuEntry, Screen, count_cards};

/// At this health or less, the bar is red.
const LOW_HEALTH: usize = 7;

impl Screen for Scoundrel {
    fn table(view: &ScoundrelView, look: Look) -> String {
        let weapon = match (view.weapon(), view.last_kill()) {
            (Some(weapon), Some(kill)) => {
                format!("{weapon}, last killed {kill}, so it fights up to {}", view.reach())
            }
            (Some(weapon), None) => format!("{weapon}, fresh"),
            (None, _) => "none".into(),
        };
        let below = count_cards(view.dungeon().len());
        let potion = if view.potion_used() { " A potion has been used." } else { "" };
        let room = view.room().iter().map(|card| {
            let caption = format!("{} {}", Role::of(card), scoundrel::value(card));
            look.playing_card(card).above(&format!("{caption:^10}"))
        });
        [
            format!("{} {} {}", look.paint(BOLD, "Health"), health_bar(view, look), view.health()),
            format!("{} {weapon}", look.paint(BOLD, "Weapon")),
            format!("{}   {below} below.{potion}", look.paint(BOLD, "Room")),
            side_by_side(room, 2),
        ]
        .join("\n")
    }

    fn menu(view: &ScoundrelView) -> Vec<MenuEntry<Action>> {
        let entry = |action: Action| {
            let preview = Self::preview(view, action).ok()?;
            Some(MenuEntry { label: with_notes(action, preview), actions: vec![action] })
        };
        view.legal_actions().into_iter().filter_map(entry).collect()
    }

    fn narrate(
        before: &ScoundrelView,
        _: Option<Action>,
        effect: Effect,
        _: &ScoundrelView,
    ) -> String {
        let deed = match effect.event {
            Event::Equipped { weapon, .. } => format!("You equip {weapon}."),
            Event::Drank { potion, healed, .. } => format!("You drink {potion} and heal {healed}."),
            Event::Fought { monster, weapon: Some(weapon), damage, .. } => {
                format!("You fight {monster} with {weapon} and take {damage}.")
            }
            Event::Fought { monster, damage, .. } => {
                format!("You fight {monster} bare-handed and take {damage}.")
            }
            Event::Fled => format!("You flee. {}", fled_order(before)),
            _ => "You move on.".into(),
        };
        match effect.new_room {
            Some(room) => format!("{deed} New room: {room}."),
            None => deed,
        }
    }

    fn prospects(_: &ScoundrelView, hint: &Estimate<Action>) -> String {
        // Adding zero turns -0 into 0.
        format!("mean score {}", hint.margin.round() + 0.0)
    }

    fn cards_left(view: &ScoundrelView) -> String {
        let dungeon = view.dungeon();
        let mut text = format!("The dungeon has {}.", count_cards(dungeon.len()));
        for (name, role) in
            [("Monsters", Role::Monster), ("Weapons", Role::Weapon), ("Potions", Role::Potion)]
        {
            let mut cards: Vec<_> = (dungeon.cards() & role.cards()).iter().collect();
            cards.sort_by_key(|&card| scoundrel::value(card));
            text += &format!("\n  {name:<8}  {}", Spaced(cards.iter()));
        }
        let fled: Vec<CardSet> = dungeon.groups().skip(1).collect();
        if !fled.is_empty() {
            let groups = Spaced(fled.iter().map(|group| format!("({group})")));
            text += &format!("\nOf those, the fled cards come last, in this order: {groups}");
        }
        text
    }

    fn why_lost(view: &ScoundrelView) -> String {
        view.ending().map(|ending| ending.to_string()).unwrap_or_default()
    }

    fn notable_option(rules: Rules) -> &'static str {
        match rules.fourth_card() {
            FourthCard::Optional => {
                "You may take a room's fourth card too, or leave it with `next`."
            }
            _ => {
                "A room's fourth card stays for the next; `--fourth-card optional` lets you choose."
            }
        }
    }
}

/// How the room in `view` goes under the dungeon if it is fled.
pub(crate) fn fled_order(view: &ScoundrelView) -> String {
    match view.rules().flee_order() {
        FleeOrder::Kept => format!("{} go under in that order, the first uppermost.", view.room()),
        _ => format!("{} are shuffled and go under.", view.room()),
    }
}

fn health_bar(view: &ScoundrelView, look: Look) -> String {
    let health = view.health().max(0) as usize;
    let colour = if health > LOW_HEALTH { GREEN } else { RED };
    look.paint(colour, &"█".repeat(health)) + &"░".repeat(MAX_HEALTH as usize - health)
}
