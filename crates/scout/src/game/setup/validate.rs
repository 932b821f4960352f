//! From plain data to a position.
//!
//! Whatever play makes of a valid position must be valid too, or a game could not be saved.

use alloc::vec::Vec;

use cards_core::Player;

use crate::bits::planes::Planes;
use crate::hand::hands::Hands;
use crate::rules::{MAX_TURN_LIMIT, TWO_PLAYER_CHIPS};
use crate::{Card, CardSet, Phase, Scout, SeatSetup, Set, Setup, Table};

/// Above any round's score, even with the most chips that a position may hold.
const SCORE_LIMIT: i16 = 25_000;
const RESERVE_SIZE: usize = 22;

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A card is in two places, either way up.
    #[error("{0} appears twice")]
    CardTwice(Card),
    /// A card is left out with this many players.
    #[error("{0} is not in the game with this many players")]
    NotInGame(Card),
    /// The seats are not as many as the rules' players.
    #[error("there are {0} seats, but the rules have another number of players")]
    SeatCount(usize),
    /// The player to move or the owner is not at the table.
    #[error("{0} doesn't exist")]
    NoSuchSeat(Player),
    /// The round is past the last, or the match is over before it.
    #[error("round {0} doesn't fit: rounds count from 0, and a match is over only in its last")]
    Round(u8),
    /// `to_move` is missing from a live game, or given for a finished one.
    #[error("there must be a player to move unless the match is over, and none if it is")]
    ToMove,
    /// The Active Set's cards are not a set.
    #[error("the Active Set is not a set: its numbers must match, or go up or down by one")]
    NotASet,
    /// There is an Active Set without an owner, or the reverse.
    #[error("there must be an owner if there is an Active Set, and none if there isn't")]
    Owner,
    /// The player to move doesn't follow from the owner and the Scouts.
    #[error(
        "the player to move must be the next after the Active Set's owner and those who scouted"
    )]
    TurnOrder,
    /// The count of Scouts is out of range.
    #[error(
        "{0} scouts since the last Show would have ended the round, or aren't counted with two players"
    )]
    Scouts(u8),
    /// The count of turns is out of range.
    #[error("after {0} turns the turn limit would have ended the round")]
    Turns(u16),
    /// The reserve has the wrong size.
    #[error(
        "the reserve has {0} cards, but holds {RESERVE_SIZE} in round 0 of a two-player game and otherwise none"
    )]
    Reserve(usize),
    /// A hand is empty in a live round.
    #[error("{0}'s hand is empty, which would have ended the round")]
    EmptyHand(Player),
    /// A seat has too many chips.
    #[error("{0} has too many chips")]
    Chips(Player),
    /// A seat has a token that it can't have.
    #[error(
        "{0} can't have a Scout & Show token: two players have none, and `must_show` spends it"
    )]
    Token(Player),
    /// A seat's scores are too many, too few or out of range.
    #[error("{0} needs one score for each finished round, from -{SCORE_LIMIT} to {SCORE_LIMIT}")]
    Scores(Player),
    /// A card is known to be in a hand that doesn't hold it.
    #[error("{0} is listed as scouted, but is not in that seat's hand")]
    ScoutedNotInHand(Card),
    /// Hands are being oriented, but play has begun.
    #[error("the phase is `orient`, but the table shows that play has begun")]
    PlayBegun,
    /// Two players are in the middle of a Scout & Show.
    #[error("the phase is `must_show`, but two players have no Scout & Show")]
    TwoPlayerMustShow,
    /// The player to move has no legal action.
    #[error("the player to move can only Show, but holds no set that beats the Active Set")]
    NoShow,
    /// The last round's result contradicts the position.
    #[error("the last round's result doesn't match the seats' scores or final hands")]
    LastRound,
    /// A [deal](Scout::from_deal) lacks this card.
    #[error("{0} is missing: a deal has every card that this many players use")]
    CardMissing(Card),
}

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
    /// The position, checked for all that doesn't depend on how the hands are arranged.
    pub(crate) fn lay_out(&self) -> Result<Scout, SetupError> {
        require(
            self.seats.len() == self.rules.players().into(),
            SetupError::SeatCount(self.seats.len()),
        )?;
        self.check_cards()?;
        self.check_counters()?;
        self.check_turn()?;
        let mut table = Table::new(self.rules);
        for (player, plain) in Player::all(self.seats.len()).zip(&self.seats) {
            self.check_seat(player, plain)?;
            let seat = &mut table.seats[player.index()];
            (seat.captured, seat.scouted) = (plain.captured, plain.scouted);
            (seat.chips, seat.token) = (plain.chips, plain.token);
            plain.scores.iter().for_each(|&score| seat.add_score(score));
        }
        if !self.active.is_empty() {
            table.active = Set::new(&self.active).ok_or(SetupError::NotASet)?;
        }
        (table.round, table.phase, table.scouts, table.turns) =
            (self.round, self.phase, self.scouts, self.turns);
        table.to_move = self.to_move.unwrap_or(Player::FIRST);
        table.owner = self.owner.unwrap_or(Player::FIRST);
        table.last_round = self.last_round;

        let row: Vec<Card> = self.held().collect();
        table.held = row.iter().copied().collect();
        let hands =
            Hands::new(Planes::new(&row), row.len(), self.seats.iter().map(|seat| seat.hand.len()));
        self.check_last_round(hands)?;
        Ok(Scout { table, hands, chance: self.chance })
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn held(&self) -> impl Iterator<Item = Card> {
        self.seats.iter().flat_map(|seat| &seat.hand).chain(&self.reserve).copied()
    }

    fn check_cards(&self) -> Result<(), SetupError> {
        let captured = self.seats.iter().flat_map(|seat| seat.captured);
        let mut seen = CardSet::EMPTY;
        for card in self.held().chain(captured).chain(self.active.iter().copied()) {
            require(self.rules.deck().contains(card), SetupError::NotInGame(card))?;
            require(seen.insert(card), SetupError::CardTwice(card))?;
        }
        let reserve = if self.rules.is_two_player() && self.round == 0 { RESERVE_SIZE } else { 0 };
        require(self.reserve.len() == reserve, SetupError::Reserve(self.reserve.len()))
    }

    fn check_counters(&self) -> Result<(), SetupError> {
        let last = self.rules.rounds() - 1;
        let round_fits = if self.is_over() { self.round == last } else { self.round <= last };
        require(round_fits, SetupError::Round(self.round))?;
        // A finished round may stand at the count that ended it.
        let ended = u8::from(self.is_over());
        let most_scouts =
            if self.rules.is_two_player() { 0 } else { self.rules.players() - 2 + ended };
        require(self.scouts <= most_scouts, SetupError::Scouts(self.scouts))?;
        require(
            self.turns < self.rules.turn_limit() + u16::from(ended),
            SetupError::Turns(self.turns),
        )
    }

    fn check_turn(&self) -> Result<(), SetupError> {
        let players = self.seats.len();
        for &seat in self.to_move.iter().chain(&self.owner) {
            require(seat.index() < players, SetupError::NoSuchSeat(seat))?;
        }
        require(self.to_move.is_none() == self.is_over(), SetupError::ToMove)?;
        require(self.owner.is_none() == self.active.is_empty(), SetupError::Owner)?;
        if let (Some(to_move), Some(owner)) = (self.to_move, self.owner) {
            let next = (owner.index() + usize::from(self.scouts) + 1) % players;
            require(to_move.index() == next, SetupError::TurnOrder)?;
        }
        let has_must_show = !self.rules.is_two_player();
        require(self.phase != Phase::MustShow || has_must_show, SetupError::TwoPlayerMustShow)?;
        let untouched = self.active.is_empty()
            && (self.scouts, self.turns) == (0, 0)
            && self.seats.iter().all(|seat| (seat.captured | seat.scouted).is_empty());
        require(self.phase != Phase::Orient || untouched, SetupError::PlayBegun)
    }

    fn check_seat(&self, player: Player, seat: &SeatSetup) -> Result<(), SetupError> {
        require(self.is_over() || !seat.hand.is_empty(), SetupError::EmptyHand(player))?;
        if let Some(card) = (seat.scouted - seat.hand.iter().copied().collect()).first() {
            return Err(SetupError::ScoutedNotInHand(card));
        }
        // A turn earns at most one chip, so play stays within a limit that rises with the turns.
        let must_show = self.phase == Phase::MustShow;
        let turns_begun = self.turns + u16::from(must_show);
        let most_chips = if self.rules.is_two_player() {
            TWO_PLAYER_CHIPS
        } else {
            MAX_TURN_LIMIT + turns_begun
        };
        require(seat.chips <= most_chips, SetupError::Chips(player))?;
        let tokenless = self.rules.is_two_player() || must_show && self.to_move == Some(player);
        require(!(seat.token && tokenless), SetupError::Token(player))?;
        let scores_fit = seat.scores.len() == usize::from(self.round + u8::from(self.is_over()))
            && seat.scores.iter().all(|score| (-SCORE_LIMIT..=SCORE_LIMIT).contains(score));
        require(scores_fit, SetupError::Scores(player))
    }

    fn check_last_round(&self, hands: Hands) -> Result<(), SetupError> {
        let Some(result) = &self.last_round else { return Ok(()) };
        let last_scores = self.seats.iter().map(|seat| seat.scores.last().copied().map(i32::from));
        let fits = result.scores().map(|score| Some(score.total())).eq(last_scores)
            && (!self.is_over() || result.hands == hands.without_reserve());
        require(fits, SetupError::LastRound)
    }
}
