//! Following a match whose other hands can't be seen.
//!
//! The tracker in this file plays each report in a game whose hidden hands are made up. `redeal`
//! makes them up again whenever cards are seen, and `report` has the questions and their answers.
//! `standings` starts a follower at a later round.

mod redeal;
mod report;
mod standings;

use alloc::vec::Vec;

use cards_core::follow::{Absence, Follow, ReportError, Track};
use cards_core::{Game, Player, View};

use redeal::Redeal;
pub use report::{Question, Report};
pub use standings::{Standings, StandingsError};

use crate::action::{Action, Take};
use crate::card::{Card, CardSet};
use crate::error::Error;
use crate::game::{Phase, RoundStatus, Scout, ScoutView};
use crate::hand::Hand;
use crate::position::Position;
use crate::rules::Rules;
use crate::score::result::Ending;
use crate::set::End;

/// What a follower's reports add up to: a match whose hidden hands are any that fit them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    game: Scout,
    /// The seat whose view the follower keeps.
    player: Player,
    stage: Stage,
    /// The cards that rivals have turned up for this round's scoring.
    turned_up: CardSet,
}

/// Which part of a round is being reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The player's new hand comes next.
    Dealing,
    /// A move comes next, unless the match is over.
    Playing,
    /// The round has ended, and the rivals' hands are being turned up in seat order.
    Scoring {
        /// How the round ended, or `None` if that depends on a rival's hand.
        ending: Option<Ending>,
        /// The rival whose hand comes next.
        next: Player,
    },
}

/// Where a report comes from, which decides how hard it is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// It is being reported now.
    New,
    /// It was accepted before. A saved follower may say that a rival was stuck although no hand that
    /// they could hold is, and it still has to load.
    Recorded,
}

impl Follow for Scout {
    type Report = Report;
    type Question = Question;
    type Card = Card;
    type Tracker = Tracker;
}

impl Track<Scout> for Tracker {
    fn new(rules: Rules, player: Player) -> Self {
        // Any seed will do, since every card that it deals is made up.
        let game = Scout::new(rules, 0);
        let stage = first_stage(&game, player);
        Self { game, player, stage, turned_up: CardSet::EMPTY }
    }

    fn from_view(view: &ScoutView, player: Player) -> Option<Self> {
        let game = view.any_game();
        let stage = match view.player() {
            Some(_) => Stage::Playing,
            None => first_stage(&game, player),
        };
        // Once play has begun, not every hand that could be reported would fit the table.
        if stage == Stage::Dealing && game.phase != Phase::Orient {
            return None;
        }
        Some(Self { game, player, stage, turned_up: CardSet::EMPTY })
    }

    #[cfg(feature = "serde")]
    fn write_view<S: serde::Serializer>(
        view: &ScoutView,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serde::Serialize::serialize(view, serializer)
    }

    #[cfg(feature = "serde")]
    fn read_view<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<ScoutView, D::Error> {
        serde::Deserialize::deserialize(deserializer)
    }

    fn is_in_format_1(report: &Report) -> bool {
        *report != Report::FlipReversed
    }

    fn after(mut self, report: &Report) -> Result<Self, ReportError<Scout>> {
        self.apply(*report, Source::New)?;
        Ok(self)
    }

    fn after_recorded(mut self, report: &Report) -> Result<Self, ReportError<Scout>> {
        self.apply(*report, Source::Recorded)?;
        Ok(self)
    }

    fn question(&self) -> Option<Question> {
        let question = match self.stage {
            Stage::Dealing => Question::Dealt(self.game.hand_size(self.player)),
            Stage::Playing => {
                let mover = self.game.current_player()?;
                if mover == self.player { Question::Move } else { Question::RivalsMove(mover) }
            }
            Stage::Scoring { next, .. } => Question::Left(next, self.game.hand_size(next)),
        };
        Some(question)
    }

    fn view(&self, player: Player) -> Option<ScoutView> {
        let is_known = match self.stage {
            Stage::Dealing => player != self.player,
            Stage::Playing => true,
            Stage::Scoring { .. } => false,
        };
        if is_known { Some(self.game.view(player)) } else { None }
    }

    fn foregone(&self) -> Option<Report> {
        let is_rivals_move = matches!(self.question(), Some(Question::RivalsMove(_)));
        if is_rivals_move && self.game.phase == Phase::Orient {
            Some(Report::Oriented)
        } else {
            None
        }
    }
}

/// How a round begins for `player`. A spectator is dealt no hand, and nor is anyone after the match.
fn first_stage(game: &Scout, player: Player) -> Stage {
    if game.has_seat(player) && !game.is_over() { Stage::Dealing } else { Stage::Playing }
}

/// A rival's Scout from `end`. Nobody else sees where the card goes or which way up, so any will do.
const fn rivals_take(end: End) -> Take {
    Take { end, flipped: false, at: Position(0) }
}

impl Tracker {
    /// Applies `report`. After an error the tracker may be half changed, and must be dropped.
    fn apply(&mut self, report: Report, source: Source) -> Result<(), ReportError<Scout>> {
        let Some(question) = self.question() else { return Err(ReportError::GameOver) };
        match (question, report) {
            (Question::Dealt(count), Report::Hand(hand)) => {
                ReportError::check_count(count, hand.len())?;
                self.reveal(self.player, hand)?;
                self.stage = Stage::Playing;
                Ok(())
            }
            (Question::Move, Report::Move(action)) => self.make_move(action),
            (Question::Move, Report::FlipReversed) => self.flip_reversed(),

            (Question::RivalsMove(_), Report::Oriented) => self.make_move(Action::Keep),
            (Question::RivalsMove(rival), Report::Show(set)) => {
                self.reveal(rival, set)?;
                self.make_move(Action::show(0, set.size()))
            }
            (Question::RivalsMove(_), Report::Scout(end)) => {
                self.make_move(Action::Scout(rivals_take(end)))
            }
            (Question::RivalsMove(_), Report::ScoutAndShow(end)) => self.rivals_scout_and_show(end),
            (Question::RivalsMove(rival), Report::Stuck) => self.rival_is_stuck(rival, source),

            (Question::Left(rival, count), Report::Hand(hand)) => {
                ReportError::check_count(count, hand.len())?;
                self.turn_up(rival, hand)?;
                self.check_stuck_hand(source)?;
                self.score_after(rival);
                Ok(())
            }
            (Question::Left(rival, _), Report::Skip) if self.may_skip() => {
                self.score_after(rival);
                Ok(())
            }
            _ => Err(ReportError::Unasked(question)),
        }
    }

    /// Makes a move, and starts the scoring if the player can tell that it ends the round.
    fn make_move(&mut self, action: Action) -> Result<(), ReportError<Scout>> {
        let effect = self.game.make_move(action).map_err(ReportError::Illegal)?;
        match RoundStatus::new(&self.game, effect.ending, self.player) {
            RoundStatus::GoesOn | RoundStatus::MayEnd => {}
            RoundStatus::Ends(ending) => self.ask_for_hand_or_score(0, Some(ending)),
            RoundStatus::EndsEitherWay => self.ask_for_hand_or_score(0, None),
        }
        Ok(())
    }

    /// Flips the player's new hand, and reverses its order.
    fn flip_reversed(&mut self) -> Result<(), ReportError<Scout>> {
        self.make_move(Action::Flip)?;
        let mut cards: Vec<Card> = self.game.hands.get(self.player).iter().collect();
        cards.reverse();
        self.reveal(self.player, cards)
    }

    /// Begins a rival's Scout & Show, if any hand that they could hold has a Show to follow.
    fn rivals_scout_and_show(&mut self, end: End) -> Result<(), ReportError<Scout>> {
        let take = rivals_take(end);
        self.game.check_scout_and_show(take).map_err(ReportError::Illegal)?;
        self.game.begin_scout_and_show(take);
        if self.game.view(self.player).is_surely_stuck() {
            return Err(ReportError::Illegal(Error::NoShowToFollow { rest: self.game.active }));
        }
        Ok(())
    }

    /// Ends the round because `rival` has no move, if that can be so.
    fn rival_is_stuck(&mut self, rival: Player, source: Source) -> Result<(), ReportError<Scout>> {
        let is_possible = match source {
            Source::New => RoundStatus::new(&self.game, None, self.player) == RoundStatus::MayEnd,
            Source::Recorded => self.game.ends_unless_beaten(),
        };
        if !is_possible {
            return Err(ReportError::NotStuck(rival));
        }
        self.ask_for_hand_or_score(0, Some(Ending::Unbeaten(self.game.owner)));
        Ok(())
    }

    /// Takes in the `hand` that `rival` turns up for the scoring.
    fn turn_up(&mut self, rival: Player, hand: Hand) -> Result<(), ReportError<Scout>> {
        let scouted = self.game.seats[rival.index()].scouted;
        if let Some(left_out) = (scouted - hand.cards()).first() {
            return Err(ReportError::Card(left_out, Absence::HeldBy(rival)));
        }
        self.reveal(rival, hand)?;
        self.turned_up |= hand.cards();
        Ok(())
    }

    /// If the round ended because a rival was stuck, checks that the hands turned up still allow that.
    fn check_stuck_hand(&self, source: Source) -> Result<(), ReportError<Scout>> {
        let game = &self.game;
        let stuck = game.to_move;
        let is_unbeaten = matches!(self.ending(), Some(Ending::Unbeaten(_)));
        if !is_unbeaten || !game.rules.is_two_player() || stuck == self.player {
            return Ok(());
        }
        let is_possible = if game.hands.get(stuck).cards().is_subset(self.turned_up) {
            game.is_stuck()
        } else if source == Source::Recorded {
            // Followers were saved without the check below.
            true
        } else {
            // A spectator has seen the other hand, which tells what this one can't hold.
            let hand = game.view(self.player).hidden_hand(stuck).without_candidates(self.turned_up);
            hand.could_fail_to_beat(game.active.strength())
        };
        if is_possible { Ok(()) } else { Err(ReportError::NotStuck(stuck)) }
    }

    /// How the round that is being scored ended, if that is known.
    const fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Scoring { ending, .. } => ending,
            Stage::Dealing | Stage::Playing => None,
        }
    }

    /// Whether a rival's hand may go unseen at the scoring. Two players need it if it tells how the
    /// round ended, or which cards make their second round.
    fn may_skip(&self) -> bool {
        let rules = self.game.rules;
        let reserve_is_dealt_next = rules.is_two_player() && self.game.round + 1 < rules.rounds();
        self.ending().is_some() && !reserve_is_dealt_next
    }

    /// Goes on with the scoring once `rival`'s hand has been turned up or skipped.
    fn score_after(&mut self, rival: Player) {
        self.ask_for_hand_or_score(rival.index() + 1, self.ending());
    }

    /// Asks for the next hidden hand from `first_seat` on, or scores the round if there is none.
    fn ask_for_hand_or_score(&mut self, first_seat: usize, ending: Option<Ending>) {
        for seat in Player::all(self.game.player_count()).skip(first_seat) {
            if seat != self.player && self.game.hand_size(seat) > 0 {
                self.stage = Stage::Scoring { ending, next: seat };
                return;
            }
        }
        // An unknown ending is settled now, because the hand that it depends on can't be skipped.
        let ending = match ending {
            Some(ending) => ending,
            None if self.game.is_stuck() => Ending::Unbeaten(self.game.owner),
            None => Ending::TurnLimit,
        };
        self.game.end_round(ending);
        self.turned_up = CardSet::EMPTY;
        self.stage = first_stage(&self.game, self.player);
    }

    /// Makes up the hidden hands again, so that `holder`'s starts with `cards`.
    fn reveal(
        &mut self,
        holder: Player,
        cards: impl IntoIterator<Item = Card>,
    ) -> Result<(), ReportError<Scout>> {
        let mut seen = self.turned_up;
        if self.stage != Stage::Dealing
            && let Some(own_hand) = self.game.hand(self.player)
        {
            seen |= own_hand.cards();
        }
        let cards: Vec<Card> = cards.into_iter().collect();
        self.game.hands = Redeal { game: &self.game, seen }.with(holder, &cards)?;
        Ok(())
    }
}
