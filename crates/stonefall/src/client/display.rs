//! Games and views as text.

use core::fmt;

use cards_core::notation::Spaced;

use crate::{Slot, Stonefall, StonefallView, Table};

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let floor = self.floor();
        write!(f, "Floor:    health {}, attack {}", floor.health(), floor.attack())?;
        if floor.shield() > 0 {
            write!(f, " after a shield of {}", floor.shield())?;
        }
        for slot in Slot::ALL {
            write!(f, "\n  slot {slot}: {}", Spaced(floor.get(slot).iter()))?;
        }
        write!(f, "\nHand:     {}", self.hand())?;
        if self.owed() > 0 {
            write!(f, " (must absorb {})", self.owed())?;
        }
        let stone = if self.stone() { "held" } else { "not found yet" };
        write!(f, "\nJesters:  {}\nStone:    {stone}\nDiscard:  {}", self.jesters(), self.discard())
    }
}

impl fmt::Display for Stonefall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tavern, monsters) = (Spaced(self.tavern().iter()), Spaced(self.monsters().iter()));
        write!(f, "{}\nTavern:   {tavern}\nMonsters: {monsters}", self.table)
    }
}

impl fmt::Display for StonefallView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\nTavern:   {}\nMonsters: {}", **self, self.tavern(), self.monsters())
    }
}
