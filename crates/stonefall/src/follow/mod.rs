//! Following a game whose decks we can't see.

use alloc::vec::Vec;
use core::fmt;

use cards_core::follow::{Absence, Follow, ReportError, Sighting, Track};
use cards_core::{Card, CardSet, Game, Player};

use crate::card::MONSTERS_DECK;
use crate::floor::FLOOR_SIZE;
use crate::{Action, HAND_LIMIT, Rules, Stonefall, StonefallView, TAVERN};

/// What the player tells a [`Follower`](crate::Follower): the hand and the first floor, then each move,
/// and after it the cards healed, the cards drawn and a new floor, if there are any. A floor is named
/// from slot 0, with the Stone as `AD`. One report may answer several questions in a row.
pub type Report = Sighting<Action>;

/// What a [`Follower`](crate::Follower) needs to be told next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The player's move.
    Move,
    /// So many cards that went from the discard pile under the Tavern, in any order.
    Healed(usize),
    /// So many cards that came into the hand, in any order.
    Drawn(usize),
    /// The three cards of a new floor.
    Floor,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move => f.write_str("your move"),
            Self::Healed(1) => f.write_str("the card healed"),
            Self::Healed(count) => write!(f, "the {count} cards healed"),
            Self::Drawn(1) => f.write_str("the card drawn"),
            Self::Drawn(count) => write!(f, "the {count} cards drawn"),
            Self::Floor => f.write_str("the floor's 3 cards"),
        }
    }
}

/// A game whose decks are in any order that fits what has been seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    game: Stonefall,
    /// The move that waits for its cards to be laid ready, or `None` for the deal.
    action: Option<Action>,
    /// How many it still needs to be healed, drawn and revealed.
    needed: [usize; 3],
}

impl Follow for Stonefall {
    type Report = Report;
    type Question = Question;
    type Card = Card;
    type Tracker = Tracker;
}

impl Track<Stonefall> for Tracker {
    fn new(rules: Rules, _: Player) -> Self {
        Self {
            game: Stonefall::undealt(rules, 0),
            action: None,
            needed: [0, HAND_LIMIT, FLOOR_SIZE],
        }
    }

    fn after(mut self, report: &Report) -> Result<Self, ReportError<Stonefall>> {
        self.question().ok_or(ReportError::GameOver)?;
        match report {
            &Report::Move(action) if self.is_ready() => {
                let preview =
                    self.game.view(Player::FIRST).preview(action).map_err(ReportError::Illegal)?;
                let revealed = if preview.clears_floor {
                    FLOOR_SIZE.min(self.game.monsters().len())
                } else {
                    0
                };
                (self.action, self.needed) =
                    (Some(action), [preview.healed.into(), preview.drawn.into(), revealed]);
            }
            Report::Cards(cards) if !self.is_ready() => self.lay_ready(cards)?,
            _ => return Err(ReportError::unasked(self.question())),
        }
        match self.action {
            _ if !self.is_ready() => {}
            Some(action) => drop(self.game.apply_after_heal(action).map_err(ReportError::Illegal)?),
            None => self.game.begin(),
        }
        Ok(self)
    }

    fn question(&self) -> Option<Question> {
        match self.needed {
            [healed @ (1..), _, _] => Some(Question::Healed(healed)),
            [_, drawn @ (1..), _] => Some(Question::Drawn(drawn)),
            [_, _, (1..)] => Some(Question::Floor),
            _ => self.game.current_player().map(|_| Question::Move),
        }
    }

    fn view(&self, player: Player) -> Option<StonefallView> {
        self.is_ready().then(|| self.game.view(player))
    }

    fn foregone(&self) -> Option<Report> {
        let cards: Vec<Card> = match self.question()? {
            Question::Healed(count) if count == self.game.discard().len() => {
                self.game.discard().iter().collect()
            }
            Question::Drawn(count) => {
                let drawn: CardSet = self.game.tavern()[..count].iter().copied().collect();
                let is_whole = |group: CardSet| group.is_subset(drawn) || group.is_disjoint(drawn);
                self.game.tavern.view().groups().all(is_whole).then(|| drawn.iter().collect())?
            }
            _ => return None,
        };
        Some(Report::Cards(cards))
    }
}

impl Tracker {
    fn is_ready(&self) -> bool {
        self.needed == [0; 3]
    }

    /// Puts `cards` where the waiting move will find them.
    fn lay_ready(&mut self, mut cards: &[Card]) -> Result<(), ReportError<Stonefall>> {
        let [first, second, third] = self.needed;
        if ![first, first + second, first + second + third].contains(&cards.len())
            || cards.is_empty()
        {
            return ReportError::check_count(
                self.needed.into_iter().find(|&count| count > 0).unwrap_or(0),
                cards.len(),
            );
        }
        let [healed, drawn, floor] = self.needed.each_mut().map(|count| {
            let given = cards.split_off(..*count).unwrap_or_default();
            *count -= given.len();
            given
        });
        let (game, refusal) =
            (&mut self.game, |(card, absence): (Card, Absence)| ReportError::Card(card, absence));
        let mut discard = game.discard();
        if let Some(&card) = healed.iter().find(|&&card| !discard.remove(card)) {
            return Err(refusal((
                card,
                if game.discard().contains(card) { Absence::Twice } else { Absence::NotDiscarded },
            )));
        }
        game.move_under(healed);
        // A hand has no order, so the cards may have been named in any.
        let mut drawn = drawn.to_vec();
        drawn.sort_by_cached_key(|&card| {
            game.tavern.view().groups().position(|group| group.contains(card))
        });
        game.tavern.stack(&drawn, TAVERN).map_err(refusal)?;
        game.monsters.stack(floor, MONSTERS_DECK).map_err(refusal)
    }
}
