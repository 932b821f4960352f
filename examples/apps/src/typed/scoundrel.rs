//! Scoundrel's moves.

use cards_core::{ActionList, Card, View};
use scoundrel::{Action, Role, Scoundrel, ScoundrelView};

use super::playing_cards::{CardName, card_names, check_for_article};
use super::{Choice, Key, Reading, Typing, Words};
use crate::Result;

const FORM: &str =
    "name a card of the room, as in `8S`, `fight 8S bare`, `equip 5D` or `drink 3H`, or say `flee`";

pub(crate) const FLEE: &[&str] =
    &["flee", "avoid", "run", "skip", "escape", "scoop", "pass", "retreat", "dodge", "evade"];
const NEXT: &[&str] = &["next", "continue", "move", "done", "go"];
/// What may go with those, as in `run away`, `skip this room` or `move on`.
const ABOUT_THE_ROOM: &[&str] = &["away", "from", "this", "the", "room", "on", "to", "it"];

const FIGHT: &[&str] = &["fight", "attack", "hit", "kill", "slay", "battle", "monster"];
const EQUIP: &[&str] = &["equip", "wield"];
const DRINK: &[&str] = &["drink", "heal", "quaff", "potion"];
/// Verbs that suit any card, and the small words round them.
const FILLERS: &[&str] =
    &["take", "use", "play", "pick", "up", "grab", "with", "using", "handed", "my", "the", "it"];

const BARE: &[&str] =
    &["b", "bare", "barehanded", "barehand", "unarmed", "hands", "hand", "fists", "fist", "punch"];
const ARMED: &[&str] = &["w", "weapon", "armed", "sword", "blade"];
/// These turn `weapon` into its opposite.
const WITHOUT: &[&str] = &["without", "no"];

/// How a monster is fought.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Bare,
    Armed,
}

impl Typing for Scoundrel {
    fn read_move(view: &ScoundrelView, line: &str) -> Result<Reading<Action>> {
        let words = Words::new(line);
        if words.has(FLEE) || words.has(NEXT) || words.has(&["leave"]) {
            read_leaving(view, words).map(Reading::one)
        } else {
            read_taking(view, words)
        }
    }
}

/// Reads a line that leaves the room, by fleeing it or by moving on from its last card.
fn read_leaving(view: &ScoundrelView, mut words: Words) -> Result<Action> {
    // `leave` alone may be meant for the program.
    if words.as_slice() == ["leave"] && !view.legal_actions().contains(Action::Next) {
        return Err("say `flee` to leave the room, or `quit` to leave the game".into());
    }
    let says_flee = words.take(FLEE) | words.take(&["leave"]);
    words.take(NEXT);
    words.take(ABOUT_THE_ROOM);
    words.finish("a room is left whole, with `flee`")?;
    // The two are never both legal.
    let flees = says_flee && !view.legal_actions().contains(Action::Next);
    Ok(if flees { Action::Flee } else { Action::Next })
}

/// Reads a line that takes a card.
fn read_taking(view: &ScoundrelView, mut words: Words) -> Result<Reading<Action>> {
    check_for_article(&words)?;
    // In `take the weapon` and `equip weapon`, that word names the card and not a way to fight.
    let mentions_weapon = words.has(&["weapon"]);
    let mut way = take_way(&mut words)?;
    let mut role = take_role(&mut words)?;
    words.take(FILLERS);
    let mut names = card_names(&words, FORM)?;

    // `fight 8S with 5D` names the weapon.
    if names.len() == 2 && way != Some(Way::Bare) && view.weapon().is_some() {
        let is_in_room = |name: &CardName| view.room().iter().any(|card| name.fits(card));
        let is_weapon = |name: &CardName| view.weapon().is_some_and(|card| name.fits(card));
        if let Some(index) = names.iter().rposition(|name| is_weapon(name) && !is_in_room(name)) {
            names.remove(index);
            way = Some(Way::Armed);
        }
    }
    let name = match names[..] {
        [] => None,
        [name] => Some(name),
        _ => return Err("cards are taken one at a time".into()),
    };

    if mentions_weapon && way == Some(Way::Armed) && role != Some(Role::Monster) {
        let names_a = |role: Role| {
            let fits = |card: Card| name.is_some_and(|name| name.fits(card));
            view.room().iter().any(|card| fits(card) && Role::of(card) == role)
        };
        if !names_a(Role::Monster) {
            way = None;
            role = agree(role, Role::Weapon)?;
        } else if names_a(Role::Weapon) {
            // `weapon 9` may be the weapon of that rank, or a fight with the monster.
            return choose_card(view, name, role, way);
        }
    }
    if name.is_none() && role.is_none() {
        return Err(FORM.into());
    }
    if way.is_some() {
        role = agree(role, Role::Monster)?;
    }
    choose_card(view, name, role, way)
}

fn take_way(words: &mut Words) -> Result<Option<Way>> {
    let is_negated = words.has(ARMED) && words.take(WITHOUT);
    let says_armed = words.take(ARMED) && !is_negated;
    let says_bare = words.take(BARE) || is_negated;
    match (says_bare, says_armed) {
        (true, true) => Err("a monster is fought either bare-handed or with the weapon".into()),
        (true, false) => Ok(Some(Way::Bare)),
        (false, true) => Ok(Some(Way::Armed)),
        (false, false) => Ok(None),
    }
}

/// Takes out the verb, and returns the kind of card that it is for.
fn take_role(words: &mut Words) -> Result<Option<Role>> {
    let mut said = None;
    for (verbs, role) in [(FIGHT, Role::Monster), (EQUIP, Role::Weapon), (DRINK, Role::Potion)] {
        if words.take(verbs) {
            said = agree(said, role)?;
        }
    }
    Ok(said)
}

/// `role`, unless the line has already `said` another.
fn agree(said: Option<Role>, role: Role) -> Result<Option<Role>> {
    match said {
        Some(other) if other != role => {
            Err(format!("that speaks of both a {other} and a {role}: take one card at a time")
                .into())
        }
        _ => Ok(Some(role)),
    }
}

/// The move with the room's card that fits `name` and `role`, or a question if several do.
fn choose_card(
    view: &ScoundrelView,
    name: Option<CardName>,
    role: Option<Role>,
    way: Option<Way>,
) -> Result<Reading<Action>> {
    // The game will say what is wrong with a card that is named in full.
    if let Some(card) = name.and_then(CardName::card) {
        return Ok(take_card(view, card, role.unwrap_or(Role::of(card)), way));
    }
    let fits = |&card: &Card| {
        name.is_none_or(|name| name.fits(card)) && role.is_none_or(|role| role == Role::of(card))
    };
    let cards: Vec<Card> = view.room().iter().filter(fits).collect();
    if cards.is_empty() {
        let kind = role.map_or("card".into(), |role| role.to_string());
        let rank = name.map_or(String::new(), |name| format!(" of rank {}", name.rank));
        return Err(format!("there is no {kind}{rank} in the room").into());
    }
    let names: Vec<String> = cards.iter().map(Card::to_string).collect();
    let choice = |card: Card| Choice {
        keys: vec![Key::Card(card)],
        reading: take_card(view, card, Role::of(card), way),
    };
    Ok(Reading::among(format!("{}?", names.join(" or ")), cards.into_iter().map(choice).collect()))
}

/// The move that takes `card` in this `role`, or a question if it can be fought in two ways.
fn take_card(view: &ScoundrelView, card: Card, role: Role, way: Option<Way>) -> Reading<Action> {
    let bare = Action::FightBare(card);
    let armed = Action::FightArmed(card);
    match (role, way) {
        (Role::Weapon, _) => Reading::one(Action::Equip(card)),
        (Role::Potion, _) => Reading::one(Action::Drink(card)),
        (Role::Monster, Some(Way::Armed)) => Reading::one(armed),
        (Role::Monster, None) if view.legal_actions().contains(armed) => Reading::among(
            format!("Fight {card} bare-handed (b) or with the weapon (w)?"),
            vec![
                Choice::sure(Key::Word(BARE), vec![bare]),
                Choice::sure(Key::Word(ARMED), vec![armed]),
            ],
        ),
        (Role::Monster, _) => Reading::one(bare),
    }
}
