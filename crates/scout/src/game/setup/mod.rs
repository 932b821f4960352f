//! Positions as plain data. `validate` turns that data into a game, or into one of the reasons in
//! `error`.

mod error;
mod validate;

use alloc::vec::Vec;

use cards_core::{Chance, Player};

pub use error::SetupError;

use crate::card::{Card, CardSet};
use crate::game::{Phase, Scout, Table};
use crate::rules::Rules;
use crate::score::result::RoundResult;

/// A position as plain data, for puzzles and games on a real table. `try_into` validates it.
///
/// Cards that appear nowhere are out of this round. Validation is about consistency, not about
/// whether play could reach the position.
///
/// ```
/// use scout::{ActionList, Game, Phase, Rules, Scout, Setup};
///
/// let mut setup = Setup::new(Rules::new(3)?);
/// setup.phase = Phase::Turn;
/// setup.seats[0].hand = vec!["4/1".parse()?, "5/2".parse()?];
/// setup.seats[1].hand = vec!["9/3".parse()?];
/// setup.seats[2].hand = vec!["1/2".parse()?];
/// let puzzle = Scout::try_from(setup)?;
/// assert_eq!(puzzle.legal_actions().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The options.
    pub rules: Rules,
    /// The round, counted from 0.
    pub round: u8,
    /// What the player to move has to do.
    pub phase: Phase,
    /// Whose move it is, or `None` when the match is over.
    pub to_move: Option<Player>,
    /// One seat for each player.
    pub seats: Vec<SeatSetup>,
    /// The Active Set from left to right, or no cards.
    pub active: Vec<Card>,
    /// Who showed the Active Set, if there is one.
    pub owner: Option<Player>,
    /// The number of plain Scouts since the last Show. It is 0 with two players.
    pub scouts: u8,
    /// The number of this round's Shows and plain Scouts.
    pub turns: u16,
    /// The cards set aside: 22 throughout round 0 of a two-player game, and otherwise none.
    pub reserve: Vec<Card>,
    /// The round that finished last, if it is remembered.
    pub last_round: Option<RoundResult>,
    /// The source of the deals to come.
    pub chance: Chance,
}

/// One seat of a [`Setup`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SeatSetup {
    /// The hand from left to right.
    pub hand: Vec<Card>,
    /// The cards captured in this round.
    pub captured: CardSet,
    /// This round's chips: at most 3 with two players. With more players the limit is 10,000, plus
    /// one for each turn begun.
    pub chips: u16,
    /// Whether this round's Scout & Show is unspent.
    pub token: bool,
    /// One score for each finished round, from -25,000 to 25,000.
    pub scores: Vec<i16>,
    /// The cards of the hand that everyone saw this player scout.
    pub scouted: CardSet,
}

impl Setup {
    /// The start of a match under `rules`, with chips and tokens handed out but no cards.
    pub fn new(rules: Rules) -> Self {
        let mut table = Table::new(rules);
        table.clear_for_round();
        Self::of_table(&table)
    }

    /// The setup of `table`, with empty hands and no reserve.
    fn of_table(table: &Table) -> Self {
        let seats = table.seats().iter().map(|seat| SeatSetup {
            hand: Vec::new(),
            captured: seat.captured,
            chips: seat.chips,
            token: seat.token,
            scores: seat.scores().into(),
            scouted: seat.scouted,
        });
        Self {
            rules: table.rules,
            round: table.round,
            phase: table.phase,
            to_move: table.current_player(),
            seats: seats.collect(),
            active: table.active.iter().collect(),
            owner: table.owner(),
            scouts: table.scouts,
            turns: table.turns,
            reserve: Vec::new(),
            last_round: table.last_round,
            chance: Chance::default(),
        }
    }
}

/// [`Setup::new`] under the default rules.
impl Default for Setup {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl From<&Scout> for Setup {
    fn from(game: &Scout) -> Self {
        let mut setup = Self {
            reserve: game.reserve().iter().collect(),
            chance: game.chance,
            ..Self::of_table(&game.table)
        };
        for (player, seat) in Player::all(game.table.player_count()).zip(&mut setup.seats) {
            seat.hand = game.hands.get(player).iter().collect();
        }
        setup
    }
}
