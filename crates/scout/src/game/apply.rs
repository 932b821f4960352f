//! The moves, and the end of a round.
//!
//! Each move makes all its checks before it changes anything, so a refusal leaves the game as it was.
//! The moves are always inlined: as calls that return an effect through memory, they are a tenth slower.

use cards_core::Player;

use crate::action::{Action, Take};
use crate::card::Card;
use crate::effect::{Effect, Event};
use crate::error::Error;
use crate::game::{Phase, Scout};
use crate::hand::check_gap;
use crate::position::Position;
use crate::rules::MAX_PLAYERS;
use crate::score::result::{Ending, RoundResult};
use crate::set::End;

impl Scout {
    /// Makes a move. If that ends the round, the caller has to [score it](Self::end_round).
    #[inline(always)]
    pub(crate) fn make_move(&mut self, action: Action) -> Result<Effect, Error> {
        match action {
            Action::Keep => self.orient(false),
            Action::Flip => self.orient(true),
            Action::Show { first, last } => self.show(first, last),
            Action::Scout(take) => self.scout(take),
            Action::ScoutAndShow(take) => self.scout_and_show(take),
        }
    }

    /// Keeps or flips a new hand. Play begins once everyone has.
    #[inline(always)]
    fn orient(&mut self, flip: bool) -> Result<Effect, Error> {
        let table = &mut self.table;
        let player = table.to_move;
        match table.phase {
            Phase::Orient => {}
            Phase::Over => return Err(Error::GameOver),
            Phase::Turn | Phase::MustShow => return Err(Error::AlreadyOriented),
        }

        if flip {
            self.hands.flip(player);
        }
        table.pass_turn();
        if table.to_move == table.starter() {
            table.phase = Phase::Turn;
        }
        Ok(Effect { player, event: Event::Oriented, ending: None })
    }

    /// Shows a set that beats the Active Set, which is captured.
    #[inline(always)]
    fn show(&mut self, first: Position, last: Position) -> Result<Effect, Error> {
        let table = &mut self.table;
        let player = table.to_move;
        table.check_may_show()?;
        let set = self.hands.get(player).set(first, last)?;
        if !set.beats(table.active) {
            return Err(Error::TooWeak { set, active: table.active });
        }

        // The beaten set is captured.
        let beaten = table.active.size();
        let captor = table.captor();
        table.seats[captor.index()].captured |= table.active.cards();

        // The new set leaves the hand, and becomes the Active Set.
        self.hands.remove(player, first, set.size());
        table.held -= set.cards();
        table.seats[player.index()].scouted = table.mover().scouted & table.held;
        table.active = set;
        table.owner = player;
        table.scouts = 0;

        table.phase = Phase::Turn;
        table.pass_turn();
        table.turns += 1;
        let ending = if self.hands.len(player) == 0 {
            Some(Ending::EmptiedHand(player))
        } else {
            self.ending_before_next_turn()
        };
        Ok(Effect { player, event: Event::Showed { set, beaten }, ending })
    }

    /// Scouts a card. With two players the same player then moves again.
    #[inline(always)]
    fn scout(&mut self, take: Take) -> Result<Effect, Error> {
        self.check_take(take)?;

        let player = self.table.to_move;
        let owner = self.table.owner;
        let card = self.take_card(take);

        let table = &mut self.table;
        if !table.rules.is_two_player() {
            table.scouts += 1;
            table.pass_turn();
        }
        table.turns += 1;
        let every_rival_has_scouted = table.scouts == table.rules.players() - 1;
        let ending = if every_rival_has_scouted {
            Some(Ending::Unbeaten(owner))
        } else {
            self.ending_before_next_turn()
        };
        let event = Event::Scouted { card, end: take.end, owner, and_show: false };
        Ok(Effect { player, event, ending })
    }

    /// Makes the first half of a Scout & Show, which is allowed only if a Show can follow.
    #[inline(always)]
    fn scout_and_show(&mut self, take: Take) -> Result<Effect, Error> {
        self.check_scout_and_show(take)?;
        self.check_show_can_follow(take)?;
        Ok(self.begin_scout_and_show(take))
    }

    /// Spends the token and takes the card, without any check. The player must then Show.
    #[inline]
    pub(crate) fn begin_scout_and_show(&mut self, take: Take) -> Effect {
        let player = self.table.to_move;
        let owner = self.table.owner;
        self.table.seats[player.index()].token = false;
        self.table.phase = Phase::MustShow;
        let card = self.take_card(take);
        let event = Event::Scouted { card, end: take.end, owner, and_show: true };
        Effect { player, event, ending: None }
    }

    /// Checks that the player to move may Scout, and that the end and the gap exist.
    #[inline]
    fn check_take(&self, take: Take) -> Result<(), Error> {
        self.table.check_may_scout()?;
        if take.end == End::Right && self.table.active.size() == 1 {
            return Err(Error::NoRightEnd);
        }
        check_gap(self.hands.len(self.table.to_move), take.at)
    }

    /// Makes those checks of a Scout & Show that the whole table can make.
    #[inline]
    pub(crate) fn check_scout_and_show(&self, take: Take) -> Result<(), Error> {
        self.check_take(take)?;
        if self.table.mover().token {
            Ok(())
        } else if self.table.rules.is_two_player() {
            Err(Error::NoScoutAndShow)
        } else {
            Err(Error::TokenSpent)
        }
    }

    /// Checks that the hand, with the scouted card in it, would beat the rest of the Active Set.
    #[inline]
    fn check_show_can_follow(&self, take: Take) -> Result<(), Error> {
        let table = &self.table;
        let to_beat = table.active.strength_without(take.end);
        if to_beat.size() == 0 {
            return Ok(());
        }
        let hand = self.hands.get(table.to_move).with_unchecked(take.card(&table.active), take.at);
        if hand.has_set_above(to_beat) {
            return Ok(());
        }
        let mut rest = table.active;
        rest.remove(take.end);
        Err(Error::NoShowToFollow { rest })
    }

    /// Moves a card from the Active Set into the mover's hand, and settles the chip. Returns the
    /// card as it lay on the table.
    #[inline(always)]
    fn take_card(&mut self, take: Take) -> Card {
        let table = &mut self.table;
        let player = table.to_move;
        let owner = table.owner;
        let card = table.active.end(take.end);

        self.hands.insert(player, take.at, take.card(&table.active));
        table.held |= card.into();
        table.seats[player.index()].scouted |= card.into();
        table.active.remove(take.end);
        if table.active().is_none() {
            // With no set there is no owner. The field is reset, so that equal tables compare equal.
            table.owner = Player::FIRST;
        }

        if table.rules.is_two_player() {
            table.seats[player.index()].chips -= 1;
        } else {
            table.seats[owner.index()].chips += 1;
        }
        card
    }

    /// How the round ends if there can be no next turn: the player to move is stuck, or the turn
    /// limit is reached.
    #[inline]
    fn ending_before_next_turn(&self) -> Option<Ending> {
        if self.table.rules.is_two_player() && self.is_stuck() {
            Some(Ending::Unbeaten(self.table.owner))
        } else if self.table.is_at_turn_limit() {
            Some(Ending::TurnLimit)
        } else {
            None
        }
    }

    /// Whether the player to move can neither Show nor Scout.
    pub(crate) fn is_stuck(&self) -> bool {
        let table = &self.table;
        table.can_only_show() && !self.hands.get(table.to_move).can_beat(table.active)
    }

    /// Scores the round, and then deals the next one or ends the match.
    pub(crate) fn end_round(&mut self, ending: Ending) {
        let table = &mut self.table;
        let mut result = RoundResult {
            ending,
            players: table.rules.players(),
            captured: [0; MAX_PLAYERS],
            chips: [0; MAX_PLAYERS],
            hands: self.hands.without_reserve(),
        };
        for (player, seat) in Player::all(table.player_count()).zip(&mut table.seats) {
            result.captured[player.index()] = seat.captured.len() as u8;
            result.chips[player.index()] = seat.chips;
            // The limit on a position's chips keeps the score within an `i16`.
            seat.add_score(result.score(player).total() as i16);
        }
        table.last_round = Some(result);

        if table.round + 1 == table.rules.rounds() {
            table.phase = Phase::Over;
            table.to_move = Player::FIRST;
        } else {
            table.round += 1;
            self.begin_round();
        }
    }
}
