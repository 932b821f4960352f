//! Following a game that somebody else deals. This file has the tracker, and `report` has its
//! questions and their answers.
//!
//! The tracker keeps a game whose dungeon is in some order that fits what has been seen. A move
//! that turns up cards is held back until they are reported. They are then brought to the top of
//! the dungeon, and the move is made as usual.

mod report;

use alloc::vec::Vec;

use cards_core::follow::{Absence, Follow, ReportError, Track};
use cards_core::{Card, CardSet, Game, Player, View, generator};

pub use report::{Question, Report};

use crate::action::Action;
use crate::card::DECK;
use crate::error::Error;
use crate::game::{Scoundrel, ScoundrelView};
use crate::room::Room;
use crate::rules::{FleeOrder, Rules};

impl Follow for Scoundrel {
    type Report = Report;
    type Question = Question;
    type Card = Card;
    type Tracker = Tracker;
}

/// What the reports to a [`Follower`](crate::Follower) add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    game: Scoundrel,
    pending: Option<PendingRoom>,
    /// Whether the last report was an order. A second is refused, which bounds a game's reports.
    is_rearranged: bool,
}

/// A room that is waiting for its cards to be reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PendingRoom {
    /// The move that begins the room, or `None` for the first room. If it is `flee`, the fled cards
    /// are already under the dungeon, since some of them may be turned up again.
    action: Option<Action>,
    /// The card that stays from the old room.
    carried_over: Option<Card>,
    /// How many cards come from the dungeon.
    cards_needed: usize,
}

impl Track<Scoundrel> for Tracker {
    fn new(rules: Rules, _: Player) -> Self {
        let first_room = PendingRoom { action: None, carried_over: None, cards_needed: Room::SIZE };
        // The seed doesn't matter, because the reports decide every card.
        Self { game: Scoundrel::undealt(rules, 0), pending: Some(first_room), is_rearranged: false }
    }

    fn from_view(view: &ScoundrelView, _: Player) -> Option<Self> {
        // Any sample will do, because the reports decide every hidden card.
        Some(Self { game: view.sample(&mut generator(0)), pending: None, is_rearranged: false })
    }

    #[cfg(feature = "serde")]
    fn write_view<S: serde::Serializer>(
        view: &ScoundrelView,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serde::Serialize::serialize(view, serializer)
    }

    #[cfg(feature = "serde")]
    fn read_view<'de, D: serde::Deserializer<'de>>(
        deserializer: D,
    ) -> Result<ScoundrelView, D::Error> {
        serde::Deserialize::deserialize(deserializer)
    }

    fn is_in_format_1(report: &Report) -> bool {
        !matches!(report, Report::Order(_))
    }

    fn after(mut self, report: &Report) -> Result<Self, ReportError<Scoundrel>> {
        let Some(question) = self.question() else { return Err(ReportError::GameOver) };
        let takes_order = self.game.rules().flee_order() == FleeOrder::Kept && !self.is_rearranged;
        match (report, self.pending) {
            (Report::Move(action), None) => {
                self.take_move(*action).map_err(ReportError::Illegal)?
            }
            (Report::Cards(cards), Some(pending)) => self.take_cards(cards, pending)?,
            (Report::Order(cards), None) if takes_order => self.take_order(cards)?,
            _ => return Err(ReportError::Unasked(question)),
        }
        self.is_rearranged = matches!(report, Report::Order(_));
        Ok(self)
    }

    fn question(&self) -> Option<Question> {
        match self.pending {
            Some(pending) => Some(Question::TurnedUp(pending.cards_needed)),
            None if self.game.is_over() => None,
            None => Some(Question::Move),
        }
    }

    fn view(&self, player: Player) -> Option<ScoundrelView> {
        if self.pending.is_some() { None } else { Some(self.game.view(player)) }
    }

    fn foregone(&self) -> Option<Report> {
        let count = self.pending?.cards_needed;
        // A card's place is known when it is alone in its group.
        let view = self.game.view(Player::FIRST);
        if view.dungeon().groups().take(count).any(|group| group.len() > 1) {
            return None;
        }
        Some(Report::Cards(self.game.dungeon()[..count].to_vec()))
    }
}

impl Tracker {
    /// Makes the move, or holds it back if it turns up cards.
    fn take_move(&mut self, action: Action) -> Result<(), Error> {
        let mut trial = self.game.clone();
        let effect = trial.apply(action)?;
        if effect.new_room.is_none() {
            self.game = trial;
            return Ok(());
        }
        let old_room = self.game.room();
        self.pending = Some(PendingRoom {
            action: Some(action),
            carried_over: effect.carried_over(old_room),
            cards_needed: effect.turned_up(old_room).len(),
        });
        if action == Action::Flee {
            self.game.put_room_under()?;
        }
        Ok(())
    }

    /// Lays the room's cards out in the order of `cards`, if the room can be fled.
    fn take_order(&mut self, cards: &[Card]) -> Result<(), ReportError<Scoundrel>> {
        self.game.clone().apply(Action::Flee).map_err(ReportError::Illegal)?;
        let room = self.game.room();
        ReportError::check_count(room.len(), cards.len())?;
        let mut named = CardSet::EMPTY;
        for &card in cards {
            if !room.cards().contains(card) {
                return Err(ReportError::Illegal(Error::NotInRoom(card)));
            }
            if !named.insert(card) {
                return Err(ReportError::Card(card, Absence::Twice));
            }
        }
        self.game.rearrange_room(Room::new(cards).expect("the cards are those of a room"));
        Ok(())
    }

    /// Brings the reported cards to the top of the dungeon, and begins the pending room with them.
    fn take_cards(
        &mut self,
        reported: &[Card],
        pending: PendingRoom,
    ) -> Result<(), ReportError<Scoundrel>> {
        let turned_up = pending.cards_from_dungeon(reported)?;
        if let Err((card, absence)) = self.game.dungeon.stack(&turned_up, DECK) {
            return Err(ReportError::Card(card, absence));
        }
        match pending.action {
            None => {
                self.game.begin_room();
            }
            Some(Action::Flee) => {
                self.game.begin_room_after_fleeing();
            }
            Some(action) => {
                self.game.apply(action).map_err(ReportError::Illegal)?;
            }
        }
        self.pending = None;
        Ok(())
    }
}

impl PendingRoom {
    /// The `reported` cards, without the carried card if the report names the whole room.
    ///
    /// # Errors
    /// If that leaves the wrong number of cards, or the carried card is named twice.
    fn cards_from_dungeon(self, reported: &[Card]) -> Result<Vec<Card>, ReportError<Scoundrel>> {
        let mut cards = reported.to_vec();
        let names_the_whole_room = reported.len() == self.cards_needed + 1;
        if let Some(carried_over) = self.carried_over
            && names_the_whole_room
        {
            cards.retain(|&card| card != carried_over);
            if cards.len() < self.cards_needed {
                return Err(ReportError::Card(carried_over, Absence::Twice));
            }
        }
        ReportError::check_count(self.cards_needed, cards.len())?;
        Ok(cards)
    }
}
