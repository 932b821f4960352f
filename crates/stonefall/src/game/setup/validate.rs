//! The checks that turn a setup into a game.

use cards_core::{Card, CardSet, Deck};

use super::{MonsterSetup, Setup, SetupError};
use crate::card::{HAND_LIMIT, MONSTERS, STONE, TAVERN};
use crate::floor::Floor;
use crate::game::Stonefall;
use crate::game::table::Table;
use crate::monster::Monster;
use crate::rules::Shield;
use crate::slot::FLOOR_SIZE;

impl TryFrom<Setup> for Stonefall {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        check_cards(&setup)?;
        check_counts(&setup)?;
        Ok(Self {
            table: build_table(&setup)?,
            tavern: Deck::with_groups(&setup.tavern, &setup.tavern_groups)?,
            monsters: Deck::with_groups(&setup.monsters, &[])?,
            chance: setup.chance,
        })
    }
}

/// Checks that every card is in its own pack, and in only one place.
fn check_cards(setup: &Setup) -> Result<(), SetupError> {
    let tavern_cards = setup.hand.iter().chain(setup.discard).chain(setup.tavern.iter().copied());
    check_pack(tavern_cards, TAVERN, SetupError::NotTavernCard)?;

    let on_the_floor = setup.floor.iter().flatten().map(|monster| monster.card);
    let in_the_deck = setup.monsters.iter().copied().filter(|&card| card != STONE);
    check_pack(on_the_floor.chain(in_the_deck), MONSTERS, SetupError::NotMonster)?;

    let stones_in_the_deck = setup.monsters.iter().filter(|&&card| card == STONE).count();
    let stones_held = usize::from(setup.stone);
    if stones_in_the_deck + stones_held != 1 {
        return Err(SetupError::Stone);
    }
    Ok(())
}

/// Checks that `cards` are different cards of `pack`. `not_in_pack` makes the error for any other.
fn check_pack(
    cards: impl Iterator<Item = Card>,
    pack: CardSet,
    not_in_pack: fn(Card) -> SetupError,
) -> Result<(), SetupError> {
    let mut seen = CardSet::EMPTY;
    for card in cards {
        if !pack.contains(card) {
            return Err(not_in_pack(card));
        }
        if !seen.insert(card) {
            return Err(SetupError::CardTwice(card));
        }
    }
    Ok(())
}

/// Checks the sizes of the Monsters deck and the hand, and the number of Jesters.
fn check_counts(setup: &Setup) -> Result<(), SetupError> {
    if !setup.monsters.len().is_multiple_of(FLOOR_SIZE) {
        return Err(SetupError::PartialFloor(setup.monsters.len()));
    }
    if setup.hand.len() > HAND_LIMIT {
        return Err(SetupError::HandTooLarge(setup.hand.len()));
    }
    if setup.jesters > setup.rules.jesters() {
        return Err(SetupError::Jesters(setup.jesters));
    }
    Ok(())
}

fn build_table(setup: &Setup) -> Result<Table, SetupError> {
    let mut table = Table::new(setup.rules);
    for card in setup.hand {
        table.hand.add(card);
    }
    table.discard = setup.discard;
    table.floor = build_floor(setup)?;
    table.stone = setup.stone;
    table.jesters = setup.jesters;
    if let Some(absorbed) = setup.absorbed {
        if absorbed >= table.floor.attack() {
            return Err(SetupError::Absorbed(absorbed));
        }
        table.owed = table.floor.attack() - absorbed;
    }
    Ok(table)
}

fn build_floor(setup: &Setup) -> Result<Floor, SetupError> {
    let mut monsters = [None; FLOOR_SIZE];
    for (slot, given) in setup.floor.into_iter().enumerate() {
        let Some(MonsterSetup { card, damage, shield }) = given else { continue };
        let monster = Monster::wounded(card, setup.rules.difficulty(), damage, shield);
        monsters[slot] = Some(monster.ok_or(SetupError::Monster(card))?);
    }
    let floor = Floor::new(monsters, setup.floor_shield);

    let has_the_other_kind_of_shield = match setup.rules.shield() {
        Shield::Target => floor.shield() > 0,
        Shield::Floor => floor.iter().any(|(_, monster)| monster.shield() > 0),
    };
    if has_the_other_kind_of_shield {
        return Err(SetupError::Shield);
    }
    if floor.is_empty() && (floor.shield() > 0 || !setup.monsters.is_empty()) {
        return Err(SetupError::FloorNotRevealed);
    }
    Ok(floor)
}
