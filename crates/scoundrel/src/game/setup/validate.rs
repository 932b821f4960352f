//! The checks that turn a setup into a game.

use cards_core::{Card, CardSet, Deck};

use super::{Setup, SetupError};
use crate::card::{DECK, Role, value};
use crate::game::Scoundrel;
use crate::game::table::{MAX_HEALTH, MIN_HEALTH, Table};
use crate::room::Room;
use crate::rules::FourthCard;

impl TryFrom<Setup> for Scoundrel {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        check_cards(&setup)?;
        check_role(setup.weapon, Role::Weapon)?;
        check_role(setup.last_kill, Role::Monster)?;
        let table = build_table(&setup)?;
        let dungeon = Deck::with_groups(&setup.dungeon, &setup.dungeon_groups)?;
        check_room_is_dealt(&table, dungeon.len())?;
        check_bonus(&table)?;
        Ok(Self { table, dungeon, chance: setup.chance })
    }
}

/// Checks that every card is in the game, and in only one place.
fn check_cards(setup: &Setup) -> Result<(), SetupError> {
    let cards =
        setup.room.iter().chain(&setup.dungeon).chain(&setup.weapon).chain(&setup.last_kill);
    let mut seen = CardSet::EMPTY;
    for &card in cards {
        if !DECK.contains(card) {
            return Err(SetupError::NotInGame(card));
        }
        if !seen.insert(card) {
            return Err(SetupError::CardTwice(card));
        }
    }
    Ok(())
}

/// Checks that `card`, if there is one, has the `needed` role.
fn check_role(card: Option<Card>, needed: Role) -> Result<(), SetupError> {
    match card {
        Some(card) if Role::of(card) != needed => Err(SetupError::WrongRole { card, needed }),
        _ => Ok(()),
    }
}

fn build_table(setup: &Setup) -> Result<Table, SetupError> {
    if !(MIN_HEALTH..=MAX_HEALTH).contains(&setup.health) {
        return Err(SetupError::Health(setup.health));
    }
    let mut table = Table::new(setup.rules);
    table.room = Room::new(&setup.room).ok_or(SetupError::RoomTooLarge)?;
    table.health = setup.health;
    table.potion_used = setup.potion_used;
    table.fled = setup.fled;
    table.bonus = setup.bonus;
    if let Some(weapon) = setup.weapon {
        table.equip(weapon);
    }
    if let Some(monster) = setup.last_kill {
        if setup.weapon.is_none() {
            return Err(SetupError::LastKillWithoutWeapon);
        }
        table.record_kill(monster);
    }
    Ok(table)
}

/// Checks that the room isn't one that play would already have replaced with the next.
fn check_room_is_dealt(table: &Table, dungeon_len: usize) -> Result<(), SetupError> {
    // No room is due after a fatal blow, but even then a card that carries over is still there.
    let needs_a_card = table.rules.fourth_card == FourthCard::CarriesOver && dungeon_len > 0;
    if table.next_room_is_due(dungeon_len) || (needs_a_card && table.room.is_empty()) {
        return Err(SetupError::RoomNotDealt);
    }
    Ok(())
}

/// Checks that a bonus is one that a last potion could have given.
fn check_bonus(table: &Table) -> Result<(), SetupError> {
    let is_won_at_full_health = table.room.is_empty() && table.health == MAX_HEALTH;
    let is_a_potions_value = Role::Potion.cards().iter().any(|potion| value(potion) == table.bonus);
    if table.bonus == 0 || (is_won_at_full_health && is_a_potions_value) {
        Ok(())
    } else {
        Err(SetupError::Bonus(table.bonus))
    }
}
