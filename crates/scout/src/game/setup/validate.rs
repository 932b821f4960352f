//! From plain data to a position.
//!
//! Whatever play makes of a valid position must be valid too, or a game could not be saved.

use alloc::vec::Vec;

use cards_core::Player;

use super::error::SCORE_LIMIT;
use crate::card::{Card, CardSet};
use crate::game::{Phase, Scout, SeatSetup, Setup, SetupError, Table};
use crate::hand::hands::Hands;
use crate::rules::{MAX_TURN_LIMIT, RESERVE_SIZE, TWO_PLAYER_CHIPS};
use crate::set::Set;

fn require(holds: bool, error: SetupError) -> Result<(), SetupError> {
    if holds { Ok(()) } else { Err(error) }
}

impl TryFrom<Setup> for Scout {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        let game = setup.lay_out()?;
        require(!game.is_stuck(), SetupError::NoShow)?;
        Ok(game)
    }
}

impl Setup {
    /// The position, checked for everything but whether the player to move has a legal action.
    /// That alone depends on how the hands are arranged, which a stored view doesn't say.
    pub(crate) fn lay_out(&self) -> Result<Scout, SetupError> {
        let seat_count = self.seats.len();
        require(seat_count == self.rules.players().into(), SetupError::SeatCount(seat_count))?;
        self.check_cards()?;
        self.check_counters()?;
        self.check_turn()?;
        self.check_phase()?;
        for (player, seat) in Player::all(seat_count).zip(&self.seats) {
            self.check_hand(player, seat)?;
            self.check_chips_and_token(player, seat)?;
            self.check_scores(player, seat)?;
        }

        let table = self.table()?;
        let held: Vec<Card> = self.held_cards().collect();
        let hands = Hands::new(&held, self.seats.iter().map(|seat| seat.hand.len()));
        self.check_last_round(hands)?;
        Ok(Scout { table, hands, chance: self.chance })
    }

    /// The table of a setup whose seats have been checked.
    fn table(&self) -> Result<Table, SetupError> {
        let mut table = Table::new(self.rules);
        for (seat, setup) in table.seats.iter_mut().zip(&self.seats) {
            seat.captured = setup.captured;
            seat.scouted = setup.scouted;
            seat.chips = setup.chips;
            seat.token = setup.token;
            for &score in &setup.scores {
                seat.add_score(score);
            }
        }
        if !self.active.is_empty() {
            table.active = Set::new(&self.active).ok_or(SetupError::NotASet)?;
        }
        table.round = self.round;
        table.phase = self.phase;
        table.scouts = self.scouts;
        table.turns = self.turns;
        table.to_move = self.to_move.unwrap_or(Player::FIRST);
        table.owner = self.owner.unwrap_or(Player::FIRST);
        table.last_round = self.last_round;
        table.held = self.held_cards().collect();
        Ok(table)
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// The cards of each hand in turn, and then of the reserve.
    fn held_cards(&self) -> impl Iterator<Item = Card> {
        self.seats.iter().flat_map(|seat| &seat.hand).chain(&self.reserve).copied()
    }

    fn check_cards(&self) -> Result<(), SetupError> {
        let captured = self.seats.iter().flat_map(|seat| seat.captured);
        let mut seen = CardSet::EMPTY;
        for card in self.held_cards().chain(captured).chain(self.active.iter().copied()) {
            require(self.rules.deck().contains(card), SetupError::NotInGame(card))?;
            require(seen.insert(card), SetupError::CardTwice(card))?;
        }
        let has_reserve = self.rules.is_two_player() && self.round == 0;
        let reserve_size = if has_reserve { RESERVE_SIZE } else { 0 };
        require(self.reserve.len() == reserve_size, SetupError::Reserve(self.reserve.len()))
    }

    /// Checks the round, the Scouts and the turns. Only in a finished match may the last two stand
    /// at the count that ends a round.
    fn check_counters(&self) -> Result<(), SetupError> {
        let fits = |count: u16, ending_count: u16| {
            if self.is_over() { count <= ending_count } else { count < ending_count }
        };

        let final_round = self.rules.rounds() - 1;
        let round_fits =
            if self.is_over() { self.round == final_round } else { self.round <= final_round };
        require(round_fits, SetupError::Round(self.round))?;

        let scouts_fit = if self.rules.is_two_player() {
            self.scouts == 0
        } else {
            let rivals = self.rules.players() - 1;
            fits(self.scouts.into(), rivals.into())
        };
        require(scouts_fit, SetupError::Scouts(self.scouts))?;
        require(fits(self.turns, self.rules.turn_limit()), SetupError::Turns(self.turns))
    }

    /// Checks the player to move and the Active Set's owner.
    fn check_turn(&self) -> Result<(), SetupError> {
        let players = self.seats.len();
        for seat in [self.to_move, self.owner].into_iter().flatten() {
            require(seat.index() < players, SetupError::NoSuchSeat(seat))?;
        }
        require(self.to_move.is_none() == self.is_over(), SetupError::ToMove)?;
        require(self.owner.is_none() == self.active.is_empty(), SetupError::Owner)?;
        if let (Some(to_move), Some(owner)) = (self.to_move, self.owner) {
            let next = (owner.index() + usize::from(self.scouts) + 1) % players;
            require(to_move.index() == next, SetupError::TurnOrder)?;
        }
        Ok(())
    }

    fn check_phase(&self) -> Result<(), SetupError> {
        match self.phase {
            Phase::MustShow => require(!self.rules.is_two_player(), SetupError::TwoPlayerMustShow),
            Phase::Orient => require(!self.has_play_begun(), SetupError::PlayBegun),
            Phase::Turn | Phase::Over => Ok(()),
        }
    }

    fn has_play_begun(&self) -> bool {
        let has_taken_cards =
            |seat: &SeatSetup| !seat.captured.is_empty() || !seat.scouted.is_empty();
        !self.active.is_empty()
            || self.scouts > 0
            || self.turns > 0
            || self.seats.iter().any(has_taken_cards)
    }

    fn check_hand(&self, player: Player, seat: &SeatSetup) -> Result<(), SetupError> {
        require(self.is_over() || !seat.hand.is_empty(), SetupError::EmptyHand(player))?;
        let in_hand: CardSet = seat.hand.iter().copied().collect();
        match (seat.scouted - in_hand).first() {
            Some(card) => Err(SetupError::ScoutedNotInHand(card)),
            None => Ok(()),
        }
    }

    fn check_chips_and_token(&self, player: Player, seat: &SeatSetup) -> Result<(), SetupError> {
        let must_show = self.phase == Phase::MustShow;
        let most_chips = if self.rules.is_two_player() {
            TWO_PLAYER_CHIPS
        } else {
            // A turn earns at most one chip, so play stays within a limit that rises with the turns.
            let turns_begun = self.turns + u16::from(must_show);
            MAX_TURN_LIMIT + turns_begun
        };
        require(seat.chips <= most_chips, SetupError::Chips(player))?;

        let has_just_spent_token = must_show && self.to_move == Some(player);
        let may_have_token = !self.rules.is_two_player() && !has_just_spent_token;
        require(may_have_token || !seat.token, SetupError::Token(player))
    }

    fn check_scores(&self, player: Player, seat: &SeatSetup) -> Result<(), SetupError> {
        let finished_rounds = if self.is_over() { self.round + 1 } else { self.round };
        require(seat.scores.len() == finished_rounds.into(), SetupError::Scores(player))?;
        let is_in_range = |score: &i16| (-SCORE_LIMIT..=SCORE_LIMIT).contains(score);
        require(seat.scores.iter().all(is_in_range), SetupError::Scores(player))
    }

    /// Checks that the remembered round gave each seat its last score and, if it ended the match,
    /// that it left these `hands`.
    fn check_last_round(&self, hands: Hands) -> Result<(), SetupError> {
        let Some(result) = &self.last_round else { return Ok(()) };
        require(result.scores().len() == self.seats.len(), SetupError::LastRound)?;
        for (score, seat) in result.scores().zip(&self.seats) {
            let last_score = seat.scores.last().copied().map(i32::from);
            require(last_score == Some(score.total()), SetupError::LastRound)?;
        }
        require(!self.is_over() || result.hands == hands.without_reserve(), SetupError::LastRound)
    }
}
