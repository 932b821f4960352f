//! Games and views as text.

use core::fmt;

use cards_core::notation::Spaced;

use crate::{MAX_HEALTH, Scoundrel, ScoundrelView, Table};

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Health:  {} of {MAX_HEALTH}", self.health())?;
        write!(f, "Weapon:  {}", Spaced(self.weapon().iter()))?;
        if let Some(last_kill) = self.last_kill() {
            write!(f, " (last kill {last_kill})")?;
        }
        write!(f, "\nRoom:    {}", self.room())?;
        if self.fled() {
            f.write_str(" (reached by fleeing)")?;
        }
        if self.potion_used() {
            f.write_str(" (potion used)")?;
        }
        Ok(())
    }
}

impl fmt::Display for Scoundrel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\nDungeon: {}", self.table, Spaced(self.dungeon().iter()))
    }
}

impl fmt::Display for ScoundrelView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\nDungeon: {}", **self, self.dungeon())
    }
}
