//! Following a game that somebody else deals. This file has the tracker, and `report` has its
//! questions and their answers.
//!
//! The tracker keeps a game whose decks are in some order that fits what has been seen. A move
//! that heals, draws or reveals cards is held back until they are reported. They are then put where
//! the move will find them, and it is made as usual.

mod report;

use alloc::vec::Vec;

use cards_core::follow::{Absence, Follow, ReportError, Track};
use cards_core::{Card, CardSet, Game, Player, View, generator};

pub use report::{Question, Report};

use crate::action::Action;
use crate::card::{HAND_LIMIT, MONSTERS_DECK, TAVERN};
use crate::error::Error;
use crate::game::{Stonefall, StonefallView};
use crate::rules::Rules;
use crate::slot::FLOOR_SIZE;

impl Follow for Stonefall {
    type Report = Report;
    type Question = Question;
    type Card = Card;
    type Tracker = Tracker;
}

/// What the reports to a [`Follower`](crate::Follower) add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    game: Stonefall,
    pending: Option<PendingMove>,
}

/// A move that is waiting for its cards, and how many of each kind are still to be reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PendingMove {
    /// The move, or `None` for the deal.
    action: Option<Action>,
    to_heal: usize,
    to_draw: usize,
    to_reveal: usize,
}

impl Track<Stonefall> for Tracker {
    fn new(rules: Rules, _: Player) -> Self {
        let deal =
            PendingMove { action: None, to_heal: 0, to_draw: HAND_LIMIT, to_reveal: FLOOR_SIZE };
        // The seed doesn't matter, because the reports decide every card.
        Self { game: Stonefall::undealt(rules, 0), pending: Some(deal) }
    }

    fn from_view(view: &StonefallView, _: Player) -> Option<Self> {
        // Any sample will do, because the reports decide every hidden card.
        Some(Self { game: view.sample(&mut generator(0)), pending: None })
    }

    #[cfg(feature = "serde")]
    fn write_view<S: serde::Serializer>(
        view: &StonefallView,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serde::Serialize::serialize(view, serializer)
    }

    #[cfg(feature = "serde")]
    fn read_view<'de, D: serde::Deserializer<'de>>(
        deserializer: D,
    ) -> Result<StonefallView, D::Error> {
        serde::Deserialize::deserialize(deserializer)
    }

    fn after(mut self, report: &Report) -> Result<Self, ReportError<Stonefall>> {
        let Some(question) = self.question() else { return Err(ReportError::GameOver) };
        let pending = match (report, self.pending) {
            (Report::Move(action), None) => {
                PendingMove::new(&self.game, *action).map_err(ReportError::Illegal)?
            }
            (Report::Cards(cards), Some(pending)) => self.take_cards(cards, pending)?,
            _ => return Err(ReportError::Unasked(question)),
        };
        if pending.question().is_some() {
            self.pending = Some(pending);
        } else {
            self.finish(pending).map_err(ReportError::Illegal)?;
        }
        Ok(self)
    }

    fn question(&self) -> Option<Question> {
        match self.pending {
            Some(pending) => pending.question(),
            None if self.game.is_over() => None,
            None => Some(Question::Move),
        }
    }

    fn view(&self, player: Player) -> Option<StonefallView> {
        if self.pending.is_some() { None } else { Some(self.game.view(player)) }
    }

    fn foregone(&self) -> Option<Report> {
        let cards = match self.question()? {
            Question::Healed(count) if count == self.game.discard().len() => self.game.discard(),
            Question::Drawn(count) => self.known_top_of_tavern(count)?,
            _ => return None,
        };
        Some(Report::Cards(cards.iter().collect()))
    }
}

impl Tracker {
    /// Puts the reported `cards` where the pending move will find them, and returns what it still
    /// needs. They answer one or more of its questions, in order.
    fn take_cards(
        &mut self,
        cards: &[Card],
        mut pending: PendingMove,
    ) -> Result<PendingMove, ReportError<Stonefall>> {
        pending.check_count(cards.len())?;
        let (healed, rest) = cards.split_at(pending.to_heal);
        let (drawn, revealed) = rest.split_at(pending.to_draw.min(rest.len()));

        self.take_healed(healed)?;
        self.take_drawn(drawn)?;
        self.game.monsters.stack(revealed, MONSTERS_DECK).map_err(card_error)?;

        pending.to_heal -= healed.len();
        pending.to_draw -= drawn.len();
        pending.to_reveal -= revealed.len();
        Ok(pending)
    }

    /// Moves `cards` from the discard pile under the Tavern.
    fn take_healed(&mut self, cards: &[Card]) -> Result<(), ReportError<Stonefall>> {
        let mut named = CardSet::EMPTY;
        for &card in cards {
            if !self.game.discard().contains(card) {
                return Err(ReportError::Card(card, Absence::NotDiscarded));
            }
            if !named.insert(card) {
                return Err(ReportError::Card(card, Absence::Twice));
            }
        }
        self.game.heal_cards(cards);
        Ok(())
    }

    /// Brings `cards` to the top of the Tavern.
    fn take_drawn(&mut self, cards: &[Card]) -> Result<(), ReportError<Stonefall>> {
        // The cards may be named in any order, but must have been drawn from the upper groups first.
        let tavern = self.game.tavern.view();
        let mut cards: Vec<Card> = cards.to_vec();
        cards.sort_by_cached_key(|&card| tavern.groups().position(|group| group.contains(card)));
        self.game.tavern.stack(&cards, TAVERN).map_err(card_error)
    }

    /// Makes the `pending` move, now that all its cards are in place.
    fn finish(&mut self, pending: PendingMove) -> Result<(), Error> {
        if let Some(action) = pending.action {
            self.game.apply_after_heal(action)?;
        } else {
            self.game.begin();
        }
        self.pending = None;
        Ok(())
    }

    /// The top `count` cards of the Tavern, if they are whole groups, so that the player knows them.
    fn known_top_of_tavern(&self, count: usize) -> Option<CardSet> {
        let mut top = CardSet::EMPTY;
        for group in self.game.tavern.view().groups() {
            top.extend(group);
            if top.len() == count {
                return Some(top);
            }
        }
        None
    }
}

impl PendingMove {
    /// Tries `action` on a copy of `game`, to see how many cards it needs. The counts are the same
    /// in whatever order the decks are.
    fn new(game: &Stonefall, action: Action) -> Result<Self, Error> {
        let effect = game.clone().apply(action)?;
        Ok(Self {
            action: Some(action),
            to_heal: effect.healed().len(),
            to_draw: effect.drawn.len(),
            to_reveal: if effect.new_floor().is_some() { FLOOR_SIZE } else { 0 },
        })
    }

    /// The next cards to ask for, or `None` if all have been reported.
    fn question(self) -> Option<Question> {
        if self.to_heal > 0 {
            Some(Question::Healed(self.to_heal))
        } else if self.to_draw > 0 {
            Some(Question::Drawn(self.to_draw))
        } else if self.to_reveal > 0 {
            Some(Question::Floor)
        } else {
            None
        }
    }

    /// Checks that a report of `found` cards answers one or more questions in full.
    fn check_count(self, found: usize) -> Result<(), ReportError<Stonefall>> {
        let through_heal = self.to_heal;
        let through_draw = through_heal + self.to_draw;
        let through_floor = through_draw + self.to_reveal;
        if found > 0 && [through_heal, through_draw, through_floor].contains(&found) {
            return Ok(());
        }
        let expected = match self.question() {
            Some(Question::Healed(count) | Question::Drawn(count)) => count,
            _ => self.to_reveal,
        };
        Err(ReportError::Count { expected, found })
    }
}

/// The refusal for a card that a deck couldn't bring to its top.
fn card_error((card, absence): (Card, Absence)) -> ReportError<Stonefall> {
    ReportError::Card(card, absence)
}
