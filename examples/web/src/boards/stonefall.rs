//! Stonefall's board. The player selects cards of the hand; each target is then a move of its own.

use stonefall::{
    Action, Card, CardSet, Difficulty, Event, FLOORS, Game, Power, Preview, Rules, Shield, Slot,
    Stonefall, StonefallView,
};
use yew::prelude::*;

use super::playing_cards::{empty_place, face, inline, symbol};
use crate::board::{Board, Caption, Scene, Setting};
use crate::session::PastMove;

impl Board for Stonefall {
    const TITLE: &'static str = "Stonefall";
    const BLURB: &'static str = "Fight through floors of monsters, with a power in every suit.";

    type Selection = CardSet;

    fn cover() -> Html {
        Self::new(Rules::default(), 5)
            .floor()
            .iter()
            .map(|(_, monster)| face(monster.card()))
            .collect()
    }

    fn settings(rules: Rules) -> Vec<Setting<Rules>> {
        vec![
            Setting::new(
                "Difficulty",
                rules.difficulty(),
                [(Difficulty::Normal, "normal"), (Difficulty::Hard, "hard")],
                |difficulty| Some(rules.with_difficulty(difficulty)),
            ),
            Setting::number("Jesters", rules.jesters(), |jesters| rules.with_jesters(jesters).ok()),
            Setting::new(
                "Spades shield against",
                rules.shield(),
                [(Shield::Target, "one monster"), (Shield::Floor, "the whole floor")],
                |shield| Some(rules.with_shield(shield)),
            ),
        ]
    }

    fn selection_for(action: Action) -> CardSet {
        action.cards()
    }

    fn table(scene: &Scene<Self>) -> Html {
        let view = &scene.view;
        let floor = view.floor();
        html! {
            <>
                <ul class="counters">
                    <li>{ "Floor " }<b>{ view.floor_number() }</b>{ format!(" / {FLOORS}") }</li>
                    <li>{ "Attack " }<b>{ floor.attack() }</b></li>
                    <li>{ "Jesters " }<b>{ view.jesters() }</b></li>
                    if floor.shield() > 0 { <li>{ "Shield " }<b>{ floor.shield() }</b></li> }
                    if view.stone() { <li>{ "Stone ✓" }</li> }
                </ul>
                <div class="row floor" role="group" aria-label="Monsters">
                    for slot in Slot::ALL { { monster(view, slot) } }
                </div>
                <ul class="counters">
                    <li>{ "Hand worth " }<b>{ view.hand_worth() }</b></li>
                    <li>{ "Tavern " }<b>{ view.tavern().len() }</b></li>
                    <li>{ "Discards " }<b>{ view.discard().len() }</b></li>
                </ul>
                <div class="row hand" role="group" aria-label="Your hand">
                    for card in view.hand() {
                        <div key={card.index()}>{ hand_card(scene, card) }</div>
                    }
                </div>
                <ul class="powers quiet">
                    for power in Power::ALL {
                        <li>{ format!("{} {power}", symbol(power.suit())) }</li>
                    }
                </ul>
            </>
        }
    }

    fn prompt(scene: &Scene<Self>) -> String {
        let can_use_a_card = scene.choices.iter().any(|cards| !cards.is_empty());
        let can_add_a_card =
            (scene.view.hand() - scene.selection).iter().any(|card| can_join(scene, card));
        match scene.view.owed() {
            _ if !can_use_a_card => "Your cards can't save you, but a Jester may.".into(),
            0 if scene.selection.is_empty() => "Choose cards to play.".into(),
            0 if can_add_a_card => "Choose an attack below, or add a card.".into(),
            0 => "Choose an attack below.".into(),
            owed => format!("You owe {owed}. Discard to cover the attack."),
        }
    }

    fn caption(view: &StonefallView, action: Action, preview: &Preview) -> Caption {
        let name = match action {
            Action::Play { at, .. } => {
                let target = view.floor().get(at).map(|monster| monster.card());
                html! { <>{ "Attack " }{ inline(target) }</> }
            }
            Action::Discard(card) => html! { <>{ "Discard " }{ inline([card]) }</> },
            Action::Jester => html! { "Use a Jester" },
            newer => newer.to_string().into(),
        };
        let note = match action {
            _ if preview.loses => "you would lose",
            _ if preview.may_lose => "a bad draw would lose",
            Action::Play { .. } if preview.clears_floor => "clears the floor",
            Action::Discard(_) if preview.owed == 0 => "covers the attack",
            Action::Jester => "for a new hand",
            _ => "",
        };
        Caption { name, note: note.into(), ..Caption::default() }
    }

    fn narrate(past: &PastMove<Self>) -> Html {
        let deed = match past.effect.event {
            Event::Played { cards, monster, healed, damage, defeated, .. } => html! {
                <>
                    { inline(cards) }
                    { if defeated { " defeated " } else { " hit " } }
                    { inline([monster]) }
                    { format!(" with {damage} damage.") }
                    if !healed.is_empty() { { " Healed " }{ inline(healed) }{ "." } }
                </>
            },
            Event::Discarded { card, .. } => {
                html! { <>{ "Discarded " }{ inline([card]) }{ "." }</> }
            }
            Event::UsedJester { .. } => html! { "Used a Jester." },
            _ => return past.effect.to_string().into(),
        };
        let drawn = past.effect.drawn;
        html! {
            <>
                { deed }
                if !drawn.is_empty() { { " Drew " }{ inline(drawn) }{ "." } }
                if past.changes.cleared_floor { <b>{ " The floor is cleared." }</b> }
                if past.changes.found_stone { <b>{ " You found the Stone!" }</b> }
            </>
        }
    }

    fn ending(view: &StonefallView) -> Option<String> {
        Some(view.ending()?.to_string())
    }
}

fn monster(view: &StonefallView, slot: Slot) -> Html {
    let Some(monster) = view.floor().get(slot) else {
        return html! { <figure key={slot.index()}>{ empty_place() }</figure> };
    };
    html! {
        <figure key={monster.card().to_string()}>
            { face(monster.card()) }
            <figcaption>
                <progress
                    aria-hidden="true"
                    max={monster.strength().to_string()}
                    value={monster.health().to_string()}
                />
                <span>{ "health " }<b>{ monster.health() }</b></span>
                <span>{ "attack " }<b>{ monster.attack() }</b></span>
            </figcaption>
        </figure>
    }
}

/// A tap puts a card back, adds it to the selection, or else starts a new selection with it.
fn hand_card(scene: &Scene<Stonefall>, card: Card) -> Html {
    let alone = CardSet::from(card);
    let is_selected = scene.selection.contains(card);
    let after_tap = if is_selected {
        Some(scene.selection - alone)
    } else if can_join(scene, card) {
        Some(scene.selection | alone)
    } else {
        scene.choices.contains(&alone).then_some(alone)
    };
    scene.toggle(face(card), is_selected, after_tap)
}

/// Whether the selection and `card` together spell a legal move.
fn can_join(scene: &Scene<Stonefall>, card: Card) -> bool {
    scene.choices.contains(&(scene.selection | card.into()))
}
