//! Scoundrel's board. The player selects one card of the room.

use scoundrel::{
    Action, Card, Event, FleeOrder, FourthCard, Game, MAX_HEALTH, Preview, Role, Rules, Scoundrel,
    ScoundrelView, WeaponLimit, value,
};
use yew::prelude::*;

use super::count_cards;
use super::playing_cards::{empty_place, face, inline, pile};
use crate::board::{Board, Caption, Scene, Setting};
use crate::session::PastMove;

impl Board for Scoundrel {
    const TITLE: &'static str = "Scoundrel";
    const BLURB: &'static str = "Get through a dungeon alive, one room at a time.";

    type Selection = Option<Card>;

    fn cover() -> Html {
        Self::new(Rules::default(), 3).room().iter().map(face).collect()
    }

    fn settings(rules: Rules) -> Vec<Setting<Rules>> {
        vec![
            Setting::new(
                "After a kill, a weapon fights",
                rules.weapon_limit(),
                [
                    (WeaponLimit::Weaker, "weaker monsters"),
                    (WeaponLimit::WeakerOrEqual, "equal ones too"),
                ],
                |limit| Some(rules.with_weapon_limit(limit)),
            ),
            Setting::new(
                "A fled room goes under the dungeon",
                rules.flee_order(),
                [(FleeOrder::Shuffled, "shuffled"), (FleeOrder::Kept, "in order")],
                |order| Some(rules.with_flee_order(order)),
            ),
            Setting::new(
                "A room's fourth card",
                rules.fourth_card(),
                [(FourthCard::CarriesOver, "always stays"), (FourthCard::Optional, "may be taken")],
                |fourth_card| Some(rules.with_fourth_card(fourth_card)),
            ),
        ]
    }

    fn selection_for(action: Action) -> Option<Card> {
        action.card()
    }

    fn table(scene: &Scene<Self>) -> Html {
        let view = &scene.view;
        let health = view.health();
        let place = |name: &str, content: Html| {
            html! { <figure>{ content }<figcaption>{ name }</figcaption></figure> }
        };
        html! {
            <>
                <label class="health">
                    <span>{ "Health " }<b>{ health }</b>{ format!(" / {MAX_HEALTH}") }</span>
                    <progress max={MAX_HEALTH.to_string()} value={health.to_string()} />
                </label>
                <div class="row kit">
                    { place("Dungeon", pile(view.dungeon().len())) }
                    { place("Weapon", view.weapon().map_or(empty_place(), face)) }
                    { place("Last kill", view.last_kill().map_or(empty_place(), face)) }
                    <div class="quiet">
                        if view.last_kill().is_some() {
                            <p>{ format!("The weapon {}.", reach_in_words(view.reach())) }</p>
                        }
                        if view.potion_used() {
                            <p>{ "This room's potion is drunk." }</p>
                        }
                    </div>
                </div>
                <div class="row room" role="group" aria-label="Room">
                    for card in view.room().iter() {
                        <div key={card.index()}>{ room_card(scene, card) }</div>
                    }
                </div>
            </>
        }
    }

    fn prompt(scene: &Scene<Self>) -> String {
        if scene.selection.is_none() { "Choose a card." } else { "Choose your move." }.into()
    }

    fn caption(view: &ScoundrelView, action: Action, preview: &Preview) -> Caption {
        let name = match action {
            Action::Equip(_) => "Equip",
            Action::Drink(_) => "Drink",
            Action::FightBare(_) => "Fight bare-handed",
            Action::FightArmed(_) => "Fight with weapon",
            Action::Flee => "Flee",
            Action::Next => "Move on",
            newer => &newer.to_string(),
        };
        let note = match (action, view.weapon()) {
            (Action::Equip(_), Some(old)) => format!("replaces your {}", value(old)),
            (Action::Equip(_), None) => "your first weapon".into(),
            (Action::FightArmed(_), _) if preview.outcome.is_none() => {
                format!("{} left · then {}", preview.health, reach_in_words(preview.reach))
            }
            (Action::Flee | Action::Next, _) => {
                format!("turns up {}", count_cards(preview.turns_up.into()))
            }
            _ if preview.loses => String::new(),
            _ => format!("{} left", preview.health),
        };
        Caption { name: name.into(), note, ..Caption::default() }
    }

    fn narrate(past: &PastMove<Self>) -> Html {
        let deed = match past.effect.event {
            Event::Equipped { weapon, .. } => html! { <>{ "Equipped " }{ inline([weapon]) }</> },
            Event::Drank { potion, healed, .. } => {
                html! { <>{ "Drank " }{ inline([potion]) }{ format!(" and healed {healed}") }</> }
            }
            Event::Fought { monster, weapon, damage, .. } => html! {
                <>
                    { "Fought " }{ inline([monster]) }
                    if weapon.is_some() { { " with " }{ inline(weapon) } }
                    { format!(" and took {damage} damage") }
                </>
            },
            Event::Fled => html! { <>{ "Fled from " }{ inline(past.changes.put_under) }</> },
            Event::MovedOn => html! { "Moved on" },
            _ => return past.effect.to_string().into(),
        };
        let turned_up = &past.changes.turned_up;
        html! {
            <>
                { deed }{ "." }
                if !turned_up.is_empty() { { " Turned up " }{ inline(turned_up.clone()) }{ "." } }
            </>
        }
    }

    fn ending(view: &ScoundrelView) -> Option<String> {
        Some(view.ending()?.to_string())
    }
}

fn reach_in_words(reach: u8) -> String {
    let can_fight = Role::Monster.cards().iter().any(|monster| value(monster) <= reach);
    if can_fight { format!("fights up to {reach}") } else { "is spent".into() }
}

fn room_card(scene: &Scene<Scoundrel>, card: Card) -> Html {
    let is_selected = scene.selection == Some(card);
    let after_tap = if is_selected { None } else { Some(card) };
    let can_be_taken = scene.choices.contains(&Some(card));
    let meaning = format!("{} {}", Role::of(card), value(card));
    let content = html! { <>{ face(card) }<span class="caption">{ meaning }</span></> };
    scene.toggle(content, is_selected, can_be_taken.then_some(after_tap))
}
