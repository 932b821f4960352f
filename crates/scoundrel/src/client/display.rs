//! Games and views as text.

use core::fmt;

use cards_core::notation::Spaced;

use crate::game::{MAX_HEALTH, Scoundrel, ScoundrelView, Table};

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Health:  {} of {MAX_HEALTH}", self.health())?;

        match self.weapon() {
            Some(weapon) => write!(f, "Weapon:  {weapon}")?,
            None => f.write_str("Weapon:  -")?,
        }
        if let Some(last_kill) = self.last_kill() {
            write!(f, " (last kill {last_kill})")?;
        }
        writeln!(f)?;

        write!(f, "Room:    {}", self.room())?;
        if self.fled() {
            f.write_str(" (reached by fleeing)")?;
        }
        if self.potion_used() {
            f.write_str(" (potion used)")?;
        }
        Ok(())
    }
}

/// The table, and the dungeon in its hidden order.
impl fmt::Display for Scoundrel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table: &Table = self;
        writeln!(f, "{table}")?;
        write!(f, "Dungeon: {}", Spaced(self.dungeon().iter()))
    }
}

/// The table, and the dungeon in the groups that the player knows.
impl fmt::Display for ScoundrelView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table: &Table = self;
        writeln!(f, "{table}")?;
        write!(f, "Dungeon: {}", self.dungeon())
    }
}
