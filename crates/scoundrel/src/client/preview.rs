//! What a move is sure to do.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use cards_core::{Game, MovePreview, Outcome, View, generator};

use crate::action::Action;
use crate::effect::Event;
use crate::error::Error;
use crate::game::ScoundrelView;

/// The part of a move's result that doesn't depend on the hidden cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Preview {
    /// The health that the move costs.
    pub damage: u8,
    /// The health that the move restores.
    pub healed: u8,
    /// Whether the move drinks a potion that neither heals nor earns a bonus.
    pub wasted: bool,
    /// The player's health afterwards.
    pub health: i8,
    /// The highest value that the weapon can fight afterwards, or 0 with no weapon.
    pub reach: u8,
    /// How many cards the move turns up from the dungeon.
    pub turns_up: u8,
    /// Whether the move loses on the spot.
    pub loses: bool,
    /// How the game ends, if the move ends it.
    pub outcome: Option<Outcome>,
}

impl ScoundrelView {
    /// What `action` is sure to do. It comes from the view alone, so it gives nothing away.
    ///
    /// A spectator's view gets the same answer as the player's, whereas
    /// [`Present::preview`](crate::Present::preview) refuses a spectator.
    ///
    /// ```
    /// use scoundrel::{Game, Player, Rules, Scoundrel};
    ///
    /// let view = Scoundrel::new(Rules::default(), 42).view(Player::FIRST);
    /// let preview = view.preview("fight JS bare".parse()?)?;
    /// assert_eq!(preview.health, 9);
    /// assert_eq!(preview.to_string(), "-11 health");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The error that [`Game::apply`] would give for `action`.
    pub fn preview(&self, action: Action) -> Result<Preview, Error> {
        // Nothing below depends on the dungeon's order, so any game with this view will do.
        let mut game = self.sample(&mut generator(0));
        let effect = game.apply(action)?;

        let mut preview = Preview {
            damage: 0,
            healed: 0,
            wasted: false,
            health: game.health(),
            reach: game.reach(),
            turns_up: effect.turned_up(self.room()).len() as u8,
            loses: game.is_dead(),
            outcome: game.outcome(),
        };
        match effect.event {
            Event::Fought { damage, .. } => preview.damage = damage,
            Event::Drank { healed, .. } => {
                preview.healed = healed;
                preview.wasted = healed == 0 && game.bonus() == 0;
            }
            Event::Equipped { .. } | Event::Fled | Event::MovedOn => {}
        }
        Ok(preview)
    }
}

impl MovePreview for Preview {
    fn loses(&self) -> bool {
        self.loses
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

/// A few words for a menu, such as `-8 health, FATAL`. The text may be empty.
impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut notes: Vec<String> = Vec::new();
        if self.damage > 0 {
            notes.push(format!("-{} health", self.damage));
        }
        if self.healed > 0 {
            notes.push(format!("+{} health", self.healed));
        }
        if self.wasted {
            notes.push("wasted".into());
        }
        if self.loses {
            notes.push("FATAL".into());
        } else if self.outcome.is_some() {
            notes.push("wins".into());
        }
        f.pad(&notes.join(", "))
    }
}
