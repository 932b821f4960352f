//! Games and views as text.

use core::fmt;

use cards_core::Player;

use crate::game::{Phase, Scout, ScoutView, Table};

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Round {} of {}: ", self.round + 1, self.rules.rounds())?;
        match self.phase {
            Phase::Orient => write!(f, "{} to keep or flip", self.to_move)?,
            Phase::Turn => write!(f, "{} to move", self.to_move)?,
            Phase::MustShow => write!(f, "{} must Show", self.to_move)?,
            Phase::Over => f.write_str("the match is over")?,
        }
        write!(f, "\nActive Set: {}", self.active)?;
        if let Some(owner) = self.owner() {
            write!(f, " ({owner}'s)")?;
        }
        for (index, seat) in self.seats().iter().enumerate() {
            write!(f, "\nSeat {index}: total {}", seat.total())?;
            write!(f, ", captured {}, chips {}", seat.captured.len(), seat.chips)?;
            if seat.token {
                f.write_str(", Scout & Show unspent")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Scout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.table.fmt(f)?;
        for seat in Player::all(self.table.player_count()) {
            write!(f, "\nHand {}: {}", seat.index(), self.hands.get(seat))?;
        }
        if !self.reserve().is_empty() {
            write!(f, "\nReserve: {}", self.reserve())?;
        }
        Ok(())
    }
}

impl fmt::Display for ScoutView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.table.fmt(f)?;
        for (player, seat) in Player::all(self.player_count()).zip(self.seats()) {
            write!(f, "\nHand {}: ", player.index())?;
            if let Some(hand) = self.hand(player) {
                write!(f, "{hand}")?;
            } else {
                write!(f, "{} hidden", self.hand_size(player))?;
                if !seat.scouted.is_empty() {
                    write!(f, ", among them {}", seat.scouted)?;
                }
            }
        }
        Ok(())
    }
}
