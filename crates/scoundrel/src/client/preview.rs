//! What a move is sure to do.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use cards_core::{Game, Outcome, View, generator};

use crate::{Action, Error, Event, ScoundrelView};

/// The part of a move's result that doesn't depend on the hidden cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Preview {
    /// The health that it costs.
    pub damage: u8,
    /// The health that it restores.
    pub healed: u8,
    /// Whether it drinks a potion for nothing: the room's second, or one at full health.
    pub wasted: bool,
    /// The health that it leaves.
    pub health: i8,
    /// The strongest monster that the weapon can fight afterwards, or 0 with no weapon.
    pub reach: u8,
    /// How many new cards it turns up.
    pub turns_up: u8,
    /// Whether it loses on the spot.
    pub loses: bool,
    /// How the game ends, if this move ends it.
    pub outcome: Option<Outcome>,
}

impl ScoundrelView {
    /// What `action` is sure to do. It comes from the view alone, so it gives nothing away.
    ///
    /// ```
    /// use scoundrel::{Game, Player, Rules, Scoundrel};
    ///
    /// let view = Scoundrel::new(Rules::default(), 42).view(Player::FIRST);
    /// let preview = view.preview("flee".parse()?)?;
    /// assert_eq!((preview.health, preview.turns_up, preview.loses), (20, 4, false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As `apply` would.
    pub fn preview(&self, action: Action) -> Result<Preview, Error> {
        let mut game = self.sample(&mut generator(0));
        let effect = game.apply(action)?;
        let (damage, healed) = match effect.event {
            Event::Fought { damage, .. } => (damage, None),
            Event::Drank { healed, .. } => (0, Some(healed)),
            _ => (0, None),
        };
        let turns_up = if action == Action::Flee {
            game.room().len()
        } else {
            self.dungeon().len() - game.dungeon().len()
        };
        Ok(Preview {
            damage,
            healed: healed.unwrap_or(0),
            wasted: healed == Some(0) && game.bonus() == 0,
            health: game.health(),
            reach: game.reach(),
            turns_up: turns_up as u8,
            loses: game.health() <= 0,
            outcome: game.outcome(),
        })
    }
}

/// A few words for a menu, such as `-8 health, FATAL`. It may be empty.
impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: [(bool, String); 5] = [
            (self.damage > 0, format!("-{} health", self.damage)),
            (self.healed > 0, format!("+{} health", self.healed)),
            (self.wasted, "wasted".into()),
            (self.loses, "FATAL".into()),
            (self.outcome.is_some() && !self.loses, "wins".into()),
        ];
        f.pad(
            &parts
                .into_iter()
                .filter_map(|(applies, part)| applies.then_some(part))
                .collect::<Vec<String>>()
                .join(", "),
        )
    }
}
