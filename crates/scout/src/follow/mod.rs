//! Following a match whose other hands we can't see.

mod report;

use alloc::vec::Vec;

use cards_core::follow::{Absence, Follow, ReportError, Track};
use cards_core::{Game, Player};

pub use report::{Question, Report};

use crate::bits::planes::Planes;
use crate::client::preview::Sequel;
use crate::hand::hands::Hands;
use crate::{
    Action, Card, CardSet, End, Ending, Error, Phase, Position, Rules, Scout, ScoutView, Take,
};

type Refusal = ReportError<Scout>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Dealing,
    Playing,
    /// The hands of the seats before `next` have been asked for. The ending is `None` if the hand
    /// will tell whether the turn limit ended the round, or an unbeaten set.
    Scoring {
        ending: Option<Ending>,
        next: Player,
    },
}

/// A match whose hidden hands are any that fit what has been seen. They are dealt anew round each report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    game: Scout,
    player: Player,
    stage: Stage,
    /// The cards that rivals have turned up for this round's scoring.
    turned_up: CardSet,
}

impl Follow for Scout {
    type Report = Report;
    type Question = Question;
    type Card = Card;
    type Tracker = Tracker;
}

impl Track<Scout> for Tracker {
    fn new(rules: Rules, player: Player) -> Self {
        Self {
            game: Scout::new(rules, 0),
            player,
            stage: Stage::Playing,
            turned_up: CardSet::EMPTY,
        }
        .at_deal()
    }

    fn after(mut self, report: &Report) -> Result<Self, Refusal> {
        let question = self.question();
        match (*report, question) {
            (Report::Hand(hand), Some(Question::Dealt(count))) => {
                Refusal::check_count(count, hand.len())?;
                self.give(self.player, hand.iter().collect())?;
                Ok(Self { stage: Stage::Playing, ..self })
            }
            (Report::Move(action), Some(Question::Move)) => self.after_move(action),
            (report, Some(Question::RivalsMove(rival))) => self.after_rival(rival, report),
            (Report::Hand(hand), Some(Question::Left(rival, count))) => {
                Refusal::check_count(count, hand.len())?;
                if let Some(card) = (self.game.seats[rival.index()].scouted - hand.cards()).first()
                {
                    return Err(Refusal::Card(card, Absence::HeldBy(rival)));
                }
                self.give(rival, hand.iter().collect())?;
                self.turned_up |= hand.cards();
                self.after_left(rival, true)
            }
            (Report::Skip, Some(Question::Left(rival, _))) if self.may_skip() => {
                self.after_left(rival, false)
            }
            _ => Err(Refusal::unasked(question)),
        }
    }

    fn question(&self) -> Option<Question> {
        Some(match self.stage {
            Stage::Dealing => Question::Dealt(self.game.hand_size(self.player)),
            Stage::Scoring { next, .. } => Question::Left(next, self.game.hand_size(next)),
            Stage::Playing => match self.game.current_player()? {
                rival if rival != self.player => Question::RivalsMove(rival),
                _ => Question::Move,
            },
        })
    }

    fn view(&self, player: Player) -> Option<ScoutView> {
        (self.stage == Stage::Playing).then(|| self.game.view(player))
    }

    fn foregone(&self) -> Option<Report> {
        let is_rival = matches!(self.question()?, Question::RivalsMove(_));
        (is_rival && self.game.phase == Phase::Orient).then_some(Report::Oriented)
    }
}

impl Tracker {
    fn at_deal(self) -> Self {
        let is_dealt = self.player.index() < self.game.player_count() && !self.game.is_over();
        Self { stage: if is_dealt { Stage::Dealing } else { Stage::Playing }, ..self }
    }

    fn may_skip(&self) -> bool {
        let tells_the_reserve =
            self.game.rules.is_two_player() && self.game.round + 1 < self.game.rules.rounds();
        !tells_the_reserve && matches!(self.stage, Stage::Scoring { ending: Some(_), .. })
    }

    fn after_move(mut self, action: Action) -> Result<Self, Refusal> {
        let (_, ending) = self.game.make_move(action).map_err(Refusal::Illegal)?;
        Ok(match Sequel::of(&self.game, ending, self.player) {
            Sequel::GoesOn | Sequel::MayEnd => self,
            Sequel::Ends(ending) => self.score_from(0, ending),
        })
    }

    fn after_rival(mut self, rival: Player, report: Report) -> Result<Self, Refusal> {
        let take = |end: End| Take { end, flipped: false, at: Position(0) };
        match report {
            Report::Oriented => self.after_move(Action::Keep),
            Report::Scout(end) => self.after_move(Action::Scout(take(end))),
            Report::Show(set) => {
                self.give(rival, set.iter().collect())?;
                self.after_move(Action::show(0, set.size()))
            }
            Report::ScoutAndShow(end) => {
                self.game.scout_and_show(take(end), false).map_err(Refusal::Illegal)?;
                let is_stuck = self.game.view(self.player).is_surely_stuck();
                if is_stuck {
                    Err(Refusal::Illegal(Error::NoShowToFollow { rest: self.game.active }))
                } else {
                    Ok(self)
                }
            }
            Report::Stuck if Sequel::of(&self.game, None, self.player) == Sequel::MayEnd => {
                let ending = Ending::Unbeaten(self.game.owner);
                Ok(self.score_from(0, Some(ending)))
            }
            Report::Stuck => Err(Refusal::NotStuck(rival)),
            _ => Err(Refusal::Unasked(Question::RivalsMove(rival))),
        }
    }

    fn after_left(self, rival: Player, was_seen: bool) -> Result<Self, Refusal> {
        let Stage::Scoring { ending, .. } = self.stage else { return Ok(self) };
        let was_stuck =
            self.game.rules.is_two_player() && matches!(ending, Some(Ending::Unbeaten(_)));
        if was_seen && was_stuck && self.game.to_move == rival && !self.game.is_stuck() {
            return Err(Refusal::NotStuck(rival));
        }
        Ok(self.score_from(rival.index() + 1, ending))
    }

    /// Asks for the first hidden hand from `seat` on, or scores the round if there is none.
    fn score_from(mut self, seat: usize, ending: Option<Ending>) -> Self {
        let is_hidden = |&seat: &Player| seat != self.player && self.game.hand_size(seat) > 0;
        if let Some(next) = Player::all(self.game.player_count()).skip(seat).find(is_hidden) {
            return Self { stage: Stage::Scoring { ending, next }, ..self };
        }
        let by_the_hand = if self.game.is_stuck() {
            Ending::Unbeaten(self.game.owner)
        } else {
            Ending::TurnLimit
        };
        self.game.end_round(ending.unwrap_or(by_the_hand));
        self.turned_up = CardSet::EMPTY;
        self.at_deal()
    }

    /// Deals the hidden hands again, so that `taker`'s starts with `cards`.
    fn give(&mut self, taker: Player, cards: Vec<Card>) -> Result<(), Refusal> {
        let game = &self.game;
        let seats = Player::all(game.player_count());
        let is_own = |seat: Player| seat == self.player && self.stage != Stage::Dealing;
        let is_fixed =
            |seat: Player| is_own(seat) || game.hands.get(seat).cards().is_subset(self.turned_up);
        let known = |seat: Player| {
            if is_fixed(seat) {
                game.hands.get(seat).cards()
            } else {
                game.seats[seat.index()].scouted
            }
        };
        for &card in &cards {
            let absence =
                match seats.clone().find(|&seat| seat != taker && known(seat).contains(card)) {
                    Some(holder) => Absence::HeldBy(holder),
                    None if game.held.contains(card) => continue,
                    None if game.rules.deck().contains(card) => Absence::Gone,
                    None => Absence::NotInGame,
                };
            return Err(Refusal::Card(card, absence));
        }
        let given: CardSet = cards.iter().copied().collect();
        if (given | known(taker)).len() > game.hand_size(taker) {
            return Err(Refusal::TooManyUnseen(taker));
        }
        let mut unseen =
            seats.clone().fold(game.held - given, |unseen, seat| unseen - known(seat)).iter();
        let mut row: Vec<Card> = Vec::new();
        for seat in seats.clone() {
            let first: Vec<Card> = match seat {
                _ if seat == taker => cards.iter().copied().chain(known(seat) - given).collect(),
                _ if is_fixed(seat) => game.hands.get(seat).iter().collect(),
                _ => known(seat).iter().collect(),
            };
            row.extend(first.into_iter().chain(&mut unseen).take(game.hand_size(seat)));
        }
        row.extend(unseen);
        self.game.hands =
            Hands::new(Planes::new(&row), row.len(), seats.map(|seat| game.hand_size(seat)));
        Ok(())
    }
}
