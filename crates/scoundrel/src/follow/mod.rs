//! Following a game whose dungeon we can't see.

use alloc::vec::Vec;
use core::fmt;

use cards_core::follow::{Follow, ReportError, Sighting, Track};
use cards_core::{Card, Game, Player};

use crate::{Action, DECK, Room, Rules, Scoundrel, ScoundrelView};

/// What the player tells a [`Follower`](crate::Follower): the first room, then each move, and after a
/// move that opens a room, its new cards in order. The card that stayed may be named again or left out.
pub type Report = Sighting<Action>;

/// What a [`Follower`](crate::Follower) needs to be told next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The player's move.
    Move,
    /// So many cards from the dungeon.
    TurnedUp(usize),
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move => f.write_str("your move"),
            Self::TurnedUp(1) => f.write_str("the card turned up"),
            Self::TurnedUp(count) => write!(f, "the {count} cards turned up"),
        }
    }
}

/// A game whose dungeon is in any order that fits what has been seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    game: Scoundrel,
    /// What will open a room once so many of its cards are known. A fled room is already under.
    waiting: Option<(Option<Action>, usize)>,
}

impl Follow for Scoundrel {
    type Report = Report;
    type Question = Question;
    type Card = Card;
    type Tracker = Tracker;
}

impl Track<Scoundrel> for Tracker {
    fn new(rules: Rules, _: Player) -> Self {
        Self { game: Scoundrel::undealt(rules, 0), waiting: Some((None, Room::SIZE)) }
    }

    fn after(self, report: &Report) -> Result<Self, ReportError<Scoundrel>> {
        self.question().ok_or(ReportError::GameOver)?;
        match (report, self.waiting) {
            (&Report::Move(action), None) => self.after_move(action).map_err(ReportError::Illegal),
            (Report::Cards(cards), Some((action, count))) => self.after_cards(cards, action, count),
            _ => Err(ReportError::unasked(self.question())),
        }
    }

    fn question(&self) -> Option<Question> {
        self.waiting
            .map(|(_, count)| Question::TurnedUp(count))
            .or(self.game.current_player().map(|_| Question::Move))
    }

    fn view(&self, player: Player) -> Option<ScoundrelView> {
        self.waiting.is_none().then(|| self.game.view(player))
    }

    fn foregone(&self) -> Option<Report> {
        let (_, count) = self.waiting?;
        let is_known = self.game.dungeon.view().groups().take(count).all(|group| group.len() == 1);
        is_known.then(|| Report::Cards(self.game.dungeon()[..count].into()))
    }
}

impl Tracker {
    fn after_move(mut self, action: Action) -> Result<Self, crate::Error> {
        let count = self.game.view(Player::FIRST).preview(action)?.turns_up.into();
        match action {
            Action::Flee => self.game.put_room_under()?,
            _ if count == 0 => drop(self.game.apply(action)?),
            _ => {}
        }
        Ok(Self { waiting: (count > 0).then_some((Some(action), count)), ..self })
    }

    fn after_cards(
        self,
        cards: &[Card],
        action: Option<Action>,
        count: usize,
    ) -> Result<Self, ReportError<Scoundrel>> {
        let mut game = self.game;
        let mut trial = game.clone();
        let stays = action
            .and_then(|action| trial.apply(action).ok())
            .map(|_| trial.room().cards() & game.room().cards());
        let is_named_again = |card: Card| {
            cards.len() == count + 1 && stays.is_some_and(|stays| stays.contains(card))
        };
        let new: Vec<Card> = cards.iter().copied().filter(|&card| !is_named_again(card)).collect();
        ReportError::check_count(count, new.len())?;
        game.dungeon
            .stack(&new, DECK)
            .map_err(|(card, absence)| ReportError::Card(card, absence))?;
        match action {
            None => drop(game.begin_room()),
            Some(Action::Flee) => drop(game.enter_after_fleeing()),
            Some(action) => drop(game.apply(action).map_err(ReportError::Illegal)?),
        }
        Ok(Self { game, waiting: None })
    }
}
