//! Games and views as text.

use core::fmt;

use cards_core::notation::Spaced;

use crate::floor::Floor;
use crate::game::{Stonefall, StonefallView, Table};
use crate::slot::Slot;

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_floor(f, self.floor())?;

        write!(f, "Hand:     {}", self.hand())?;
        if self.owed() > 0 {
            write!(f, " (must absorb {})", self.owed())?;
        }
        writeln!(f)?;

        let stone = if self.stone() { "held" } else { "not found yet" };
        writeln!(f, "Jesters:  {}", self.jesters())?;
        writeln!(f, "Stone:    {stone}")?;
        write!(f, "Discard:  {}", self.discard())
    }
}

/// Writes a line with the floor's sums, and a line for each slot.
fn write_floor(f: &mut fmt::Formatter<'_>, floor: &Floor) -> fmt::Result {
    write!(f, "Floor:    health {}, attack {}", floor.health(), floor.attack())?;
    if floor.shield() > 0 {
        write!(f, " after a shield of {}", floor.shield())?;
    }
    writeln!(f)?;
    for slot in Slot::ALL {
        match floor.get(slot) {
            Some(monster) => writeln!(f, "  slot {slot}: {monster}")?,
            None => writeln!(f, "  slot {slot}: -")?,
        }
    }
    Ok(())
}

/// The table, and both decks in their hidden order.
impl fmt::Display for Stonefall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table: &Table = self;
        writeln!(f, "{table}")?;
        writeln!(f, "Tavern:   {}", Spaced(self.tavern().iter()))?;
        write!(f, "Monsters: {}", Spaced(self.monsters().iter()))
    }
}

/// The table, and both decks in the groups that the player knows.
impl fmt::Display for StonefallView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table: &Table = self;
        writeln!(f, "{table}")?;
        writeln!(f, "Tavern:   {}", self.tavern())?;
        write!(f, "Monsters: {}", self.monsters())
    }
}
