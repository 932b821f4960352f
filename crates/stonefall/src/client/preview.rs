//! What a move is sure to do.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use cards_core::{Card, CardSet, Game, Player, View, generator};

use crate::{Action, Error, Event, Shield, Stonefall, StonefallView, TAVERN};

/// The part of a move's result that doesn't depend on the hidden cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Preview {
    /// The damage that it deals, any excess included.
    pub damage: u8,
    /// Whether the monster falls.
    pub kills: bool,
    /// Whether that is the floor's last.
    pub clears_floor: bool,
    /// The shield that it puts up, or 0 if there is nothing left to shield against.
    pub shield: u8,
    /// How many cards go from the discard pile under the Tavern.
    pub healed: u8,
    /// How many cards are drawn.
    pub drawn: u8,
    /// What has to be discarded afterwards.
    pub owed: u8,
    /// Whether it wins the game.
    pub wins: bool,
    /// Whether it loses on the spot, whatever is drawn.
    pub loses: bool,
    /// Whether it does so with the worst cards that can be drawn.
    pub may_lose: bool,
}

impl StonefallView {
    /// What `action` is sure to do. It comes from the view alone, so it gives nothing away.
    ///
    /// ```
    /// use stonefall::{Game, Player, Rules, Stonefall};
    ///
    /// let view = Stonefall::new(Rules::default(), 42).view(Player::FIRST);
    /// let preview = view.preview("jester".parse()?)?;
    /// assert_eq!((preview.drawn, preview.owed, preview.may_lose), (8, 0, false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As `apply` would.
    pub fn preview(&self, action: Action) -> Result<Preview, Error> {
        let before = self.sample(&mut generator(0));
        let mut game = before.clone();
        let effect = game.apply(action)?;
        let wins = game.outcome().is_some_and(|outcome| outcome.is_winner(Player::FIRST));
        let mut preview = Preview {
            drawn: effect.drawn.len() as u8,
            owed: effect.owed,
            wins,
            ..Preview::default()
        };
        if let Event::Played { healed, shield, damage, defeated, .. } = effect.event {
            let clears_floor = defeated && self.floor().iter().count() == 1;
            let is_of_use = !defeated || self.rules().shield() == Shield::Floor && !clears_floor;
            let (healed, shield) = (healed.len() as u8, shield * u8::from(is_of_use));
            preview = Preview { damage, kills: defeated, clears_floor, shield, healed, ..preview };
        }
        let [loses, may_lose] = [true, false]
            .map(|is_lucky| !wins && ends(before.clone(), action, preview.healed, is_lucky));
        Ok(Preview { loses, may_lose, ..preview })
    }
}

/// Whether `action` ends the game, if the highest cards come first or the lowest do.
fn ends(mut game: Stonefall, action: Action, healed: u8, is_lucky: bool) -> bool {
    let in_order = |cards: CardSet| -> Vec<Card> {
        if is_lucky { cards.iter().rev().collect() } else { cards.iter().collect() }
    };
    game.move_under(&in_order(game.discard())[..healed.into()]);
    let tavern: Vec<Card> = game.tavern.view().groups().flat_map(in_order).collect();
    game.tavern.stack(&tavern, TAVERN).is_ok()
        && game.apply_after_heal(action).is_ok()
        && game.is_over()
}

/// A few words for a menu, such as `deal 8, kill, draw 3, owe 9`. It may be empty.
impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: [(bool, String); 9] = [
            (self.damage > 0, format!("deal {}", self.damage)),
            (self.kills, "kill".into()),
            (self.shield > 0, format!("shield {}", self.shield)),
            (self.healed > 0, format!("heal {}", self.healed)),
            (self.drawn > 0, format!("draw {}", self.drawn)),
            (self.owed > 0, format!("owe {}", self.owed)),
            (self.wins, "wins".into()),
            (self.loses, "FATAL".into()),
            (self.may_lose && !self.loses, "RISKY".into()),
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
