//! What a move is sure to do.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use cards_core::{Card, CardSet, Game, MovePreview, Outcome, Player, View, generator};

use crate::action::Action;
use crate::card::TAVERN;
use crate::effect::Event;
use crate::error::Error;
use crate::game::{Stonefall, StonefallView};
use crate::rules::Shield;

/// The part of a move's result that doesn't depend on the hidden cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Preview {
    /// The damage that the move deals, any excess included.
    pub damage: u8,
    /// Whether the move defeats its target.
    pub kills: bool,
    /// Whether the move defeats the floor's last monster.
    pub clears_floor: bool,
    /// The shield that the move puts up, any excess included. It is 0 if the shield would go at
    /// once: with a defeated target, or under [`Shield::Floor`] with a cleared floor.
    pub shield: u8,
    /// How many cards go from the discard pile under the Tavern.
    pub healed: u8,
    /// How many cards are drawn.
    pub drawn: u8,
    /// How much of the monsters' attack is left to cover afterwards.
    pub owed: u8,
    /// Whether the move wins the game.
    pub wins: bool,
    /// Whether the move loses on the spot, whatever is drawn.
    pub loses: bool,
    /// Whether the move loses on the spot if the worst possible cards are drawn. It is true
    /// whenever `loses` is.
    pub may_lose: bool,
    /// How the game ends, if the move `wins` or `loses`.
    pub outcome: Option<Outcome>,
}

impl StonefallView {
    /// What `action` is sure to do. It comes from the view alone, so it gives nothing away.
    ///
    /// A spectator's view gets the same answer as the player's, whereas
    /// [`Present::preview`](crate::Present::preview) refuses a spectator.
    ///
    /// ```
    /// use stonefall::{Game, Player, Rules, Stonefall};
    ///
    /// let view = Stonefall::new(Rules::default(), 42).view(Player::FIRST);
    /// let preview = view.preview("play 4C at 2".parse()?)?;
    /// assert_eq!(preview.to_string(), "deal 8, kill, owe 11");
    /// assert_eq!(preview.outcome, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The error that [`Game::apply`] would give for `action`.
    pub fn preview(&self, action: Action) -> Result<Preview, Error> {
        // The counts below don't depend on the decks' order, so any game with this view will do.
        let game = self.sample(&mut generator(0));
        let effect = game.clone().apply(action)?;

        let mut preview = Preview {
            clears_floor: effect.cleared_floor(self.floor()),
            healed: effect.healed().len() as u8,
            drawn: effect.drawn.len() as u8,
            owed: effect.owed,
            ..Preview::default()
        };
        if let Event::Played { shield, damage, defeated, .. } = effect.event {
            let shield_lasts = match self.rules().shield() {
                Shield::Target => !defeated,
                Shield::Floor => !preview.clears_floor,
            };
            preview.damage = damage;
            preview.kills = defeated;
            preview.shield = if shield_lasts { shield } else { 0 };
        }

        // No card that is drawn changes the score or undoes a win, and a higher card never hurts.
        // So if the game ends with the best cards, it ends in the same way with any.
        let best_case = outcome_with(Luck::Best, game.clone(), action, preview.healed);
        let worst_case = outcome_with(Luck::Worst, game, action, preview.healed);
        preview.wins = best_case.is_some_and(is_win);
        preview.loses = best_case.is_some_and(|outcome| !is_win(outcome));
        preview.may_lose = worst_case.is_some_and(|outcome| !is_win(outcome));
        preview.outcome = best_case;
        Ok(preview)
    }
}

fn is_win(outcome: Outcome) -> bool {
    outcome.is_winner(Player::FIRST)
}

/// Which cards come first, wherever the player doesn't know the order.
#[derive(Clone, Copy)]
enum Luck {
    /// The highest, which cover the most of an attack.
    Best,
    /// The lowest.
    Worst,
}

impl Luck {
    fn order(self, cards: CardSet) -> Vec<Card> {
        match self {
            Self::Best => cards.iter().rev().collect(),
            Self::Worst => cards.iter().collect(),
        }
    }
}

/// How `game` ends after a legal `action`, if it does, when `luck` picks the `heal_count` cards
/// that are healed, and the cards that are drawn.
fn outcome_with(
    luck: Luck,
    mut game: Stonefall,
    action: Action,
    heal_count: u8,
) -> Option<Outcome> {
    let mut healed = luck.order(game.discard());
    healed.truncate(heal_count.into());
    game.heal_cards(&healed);

    let mut tavern = Vec::new();
    for group in game.tavern.view().groups() {
        tavern.extend(luck.order(group));
    }
    game.tavern.stack(&tavern, TAVERN).expect("each card stays in its group");
    game.apply_after_heal(action).expect("the action is legal");
    game.outcome()
}

impl MovePreview for Preview {
    fn loses(&self) -> bool {
        self.loses
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

/// A few words for a menu, such as `deal 8, kill, draw 3, owe 9`. The text may be empty.
impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut notes: Vec<String> = Vec::new();
        if self.damage > 0 {
            notes.push(format!("deal {}", self.damage));
        }
        if self.kills {
            notes.push("kill".into());
        }
        if self.shield > 0 {
            notes.push(format!("shield {}", self.shield));
        }
        if self.healed > 0 {
            notes.push(format!("heal {}", self.healed));
        }
        if self.drawn > 0 {
            notes.push(format!("draw {}", self.drawn));
        }
        if self.owed > 0 {
            notes.push(format!("owe {}", self.owed));
        }
        if self.wins {
            notes.push("wins".into());
        }
        if self.loses {
            notes.push("FATAL".into());
        } else if self.may_lose {
            notes.push("RISKY".into());
        }
        f.pad(&notes.join(", "))
    }
}
