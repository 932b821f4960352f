//! Stonefall on the screen.

use cards_bots::Estimate;
use cards_core::notation::Spaced;
use cards_core::{CardSet, Present};
use stonefall::{
    Action, Effect, Event, FLOORS, Power, Preview, STONE, Slot, Stonefall, StonefallView,
};

use super::cards::{BOLD, BOLD_RED, Tile, side_by_side};
use super::menu::{grouped_moves, with_notes};
use super::{Look, MenuEntry, Screen, count_cards};

impl Screen for Stonefall {
    fn table(view: &StonefallView, look: Look) -> String {
        if view.floor().is_empty() {
            return look.paint(BOLD, "All nine floors are cleared, and the Stone is yours.");
        }
        let floor = look.paint(BOLD, &format!("Floor {} of {FLOORS}.", view.floor_number()));
        let attack = match view.floor().shield() {
            0 => format!("Attack {}", view.floor().attack()),
            shield => format!("Attack {} after a shield of {shield}", view.floor().attack()),
        };
        let stone = if view.stone() { "yours" } else { "further down" };
        let piles = format!(
            "Tavern {}, discard pile {}, Jesters {}.",
            view.tavern().len(),
            view.discard().len(),
            view.jesters()
        );
        let task = match view.owed() {
            0 => Power::ALL.map(|power| format!("{} {power}", power.suit().symbol())).join("\n"),
            owed => look.paint(BOLD_RED, &format!("Discard {owed} more.")),
        };
        let hand = side_by_side(view.hand().iter().map(|card| look.playing_card(card)), 0);
        [
            format!("{floor} {attack}. The Stone is {stone}."),
            side_by_side(Slot::ALL.into_iter().map(|slot| monster_tile(view, slot, look)), 3),
            format!("{} Worth {}. {piles}", look.paint(BOLD, "Hand."), view.hand_worth()),
            side_by_side([Tile::text(&hand).beside(&task)].into_iter(), 0),
        ]
        .join("\n")
    }

    fn menu(view: &StonefallView) -> Vec<MenuEntry<Action>> {
        let same_cards = |action: Action| match action {
            Action::Play { cards, .. } => Action::Play { cards, at: Slot::ALL[0] },
            other => other,
        };
        let entry = |actions: Vec<Action>| {
            let previews: Vec<Preview> =
                actions.iter().filter_map(|&action| Self::preview(view, action).ok()).collect();
            let label = match (&actions[..], &previews[..]) {
                ([Action::Play { cards, .. }, _, ..], _) => {
                    with_notes(format!("play {cards}"), whatever_the_target(&previews))
                }
                ([action, ..], [preview]) => with_notes(action, preview),
                _ => return None,
            };
            Some(MenuEntry { label, actions })
        };
        grouped_moves::<Self, _>(view, same_cards).into_iter().filter_map(entry).collect()
    }

    fn narrate(_: &StonefallView, _: Option<Action>, effect: Effect, _: &StonefallView) -> String {
        let mut sentences = Vec::new();
        let mut revealed = None;
        match effect.event {
            Event::Played { cards, monster, healed, damage, defeated, new_floor, .. } => {
                let verb = if defeated { "defeat" } else { "hit" };
                sentences
                    .push(format!("You play {cards} and {verb} {monster} with {damage} damage."));
                if !healed.is_empty() {
                    sentences.push(format!("You heal {healed}."));
                }
                revealed = new_floor;
            }
            Event::Discarded { card, .. } => sentences.push(format!("You discard {card}.")),
            _ => sentences.push("You use a Jester.".into()),
        }
        if !effect.drawn.is_empty() {
            sentences.push(format!("You draw {}.", effect.drawn));
        }
        if let Some(cards) = revealed {
            let stone = if cards.contains(&STONE) { ", with the Stone" } else { "" };
            sentences.push(format!("New floor: {}{stone}.", Spaced(cards.iter())));
        }
        sentences.join(" ")
    }

    fn describe(view: &StonefallView, actions: &[Action]) -> String {
        let mut discards = CardSet::EMPTY;
        for &action in actions {
            match action {
                Action::Discard(card) => discards |= card.into(),
                Action::Play { at, .. } => {
                    let monster = view.floor().get(at).map(|monster| monster.card());
                    return monster.map_or(action.to_string(), |card| format!("{action} ({card})"));
                }
                _ => return action.to_string(),
            }
        }
        format!("discard {discards}")
    }

    fn is_unfinished(action: Action, after: &StonefallView) -> bool {
        matches!(action, Action::Discard(_)) && after.owed() > 0
    }

    fn prospects(view: &StonefallView, hint: &Estimate<Action>) -> String {
        match Self::preview(view, hint.action) {
            // What is owed after a first discard says nothing of the whole payment.
            Ok(preview) if !matches!(hint.action, Action::Discard(_)) => preview.to_string(),
            _ => String::new(),
        }
    }

    fn cards_left(view: &StonefallView) -> String {
        let monsters = view.monsters().cards() - STONE.into();
        let stone = if view.stone() { "" } else { ", and the Stone" };
        let tavern = view.tavern();
        [
            format!("Monsters to come: {monsters}{stone}"),
            format!("Tavern, {}, upper groups first: {tavern}", count_cards(tavern.len())),
            format!("Discard pile: {}", view.discard()),
        ]
        .join("\n")
    }

    fn why_lost(view: &StonefallView) -> String {
        view.ending().map(|ending| ending.to_string()).unwrap_or_default()
    }
}

fn monster_tile(view: &StonefallView, slot: Slot, look: Look) -> Tile {
    let Some(monster) = view.floor().get(slot) else {
        return Tile::text(&format!("slot {slot}\nempty"));
    };
    let notes = format!("slot {slot}\nhealth {}\nattack {}", monster.health(), monster.attack());
    look.playing_card(monster.card()).beside(&notes)
}

/// What the same cards are sure to do, given their `previews` at each monster. The question for the
/// slot tells the rest.
fn whatever_the_target(previews: &[Preview]) -> String {
    let most = |amount: fn(&Preview) -> u8| previews.iter().map(amount).max().unwrap_or(0);
    let amounts = [
        ("deal", most(|preview| preview.damage)),
        ("shield", most(|preview| preview.shield)),
        ("heal", most(|preview| preview.healed)),
        ("draw", most(|preview| preview.drawn)),
    ];
    let given = amounts.into_iter().filter(|&(_, amount)| amount > 0);
    let mut notes: Vec<String> = given.map(|(verb, amount)| format!("{verb} {amount}")).collect();
    if previews.iter().all(|preview| preview.loses) {
        notes.push("FATAL".into());
    } else if previews.iter().any(|preview| preview.may_lose) {
        notes.push("RISKY".into());
    }
    notes.join(", ")
}
