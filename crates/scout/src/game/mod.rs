//! The state, and how a move changes it.

mod deal;
pub(crate) mod legal;
mod sample;
pub(crate) mod setup;
pub(crate) mod table;
pub(crate) mod view;

use core::iter::repeat_n;
use core::ops::{Deref, RangeInclusive};

use cards_core::chance::shuffle;
use cards_core::rand::Rng;
use cards_core::{Chance, Game, Outcome, Player};

use crate::bits::places::Places;
use crate::bits::planes::Planes;
use crate::card::SORTED_DECK;
use crate::hand::check_gap;
use crate::hand::hands::{Hands, RESERVE};
use crate::{
    Action, Actions, Effect, End, Ending, Error, Event, Hand, Phase, Position, RoundResult, Rules,
    ScoutView, Table, Take,
};

/// A match of SCOUT, with every hand and the seed.
///
/// Play it through [`Game`], and read it through the getters of its [`Table`].
///
/// ```
/// use scout::{Game, Player, Rules, Scout};
///
/// let mut game = Scout::new(Rules::new(3)?, 42);
/// for action in ["keep", "flip", "keep", "show 0", "scout left flipped at 12"] {
///     game.apply(action.parse()?)?;
/// }
/// assert_eq!((game.seats()[0].chips(), game.hand_size(Player::new(1))), (1, 13));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scout {
    pub(crate) table: Table,
    pub(crate) hands: Hands,
    pub(crate) chance: Chance,
}

impl Game for Scout {
    const NAME: &'static str = "scout";
    /// Five rounds of 10,000 turns, with five more actions each to orient and to Scout & Show.
    const MAX_LENGTH: usize = 1 << 16;

    type Rules = Rules;
    type Action = Action;
    type Actions = Actions;
    type Effect = Effect;
    type Error = Error;
    type View = ScoutView;

    #[inline]
    fn new(rules: Rules, seed: u64) -> Self {
        let mut game =
            Self { table: Table::new(rules), hands: Hands::default(), chance: Chance::new(seed) };
        game.begin_round();
        game
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.table.rules
    }

    #[inline]
    fn player_count(&self) -> usize {
        self.table.player_count()
    }

    #[inline]
    fn player_count_under(rules: &Rules) -> usize {
        rules.players().into()
    }

    /// The total of the finished rounds.
    fn score_so_far(&self, player: Player) -> i32 {
        self.seats().get(player.index()).map_or(0, crate::Seat::total)
    }

    /// A round gains or loses at most the whole deck, and gains at most a chip a turn.
    fn score_bounds(rules: &Rules) -> RangeInclusive<i32> {
        let (rounds, cards) = (i32::from(rules.rounds()), rules.deck().len() as i32);
        -rounds * cards..=rounds * (cards + i32::from(rules.turn_limit()))
    }

    #[inline]
    fn current_player(&self) -> Option<Player> {
        self.table.current_player()
    }

    #[inline]
    fn legal_actions(&self) -> Actions {
        Actions::new(&self.table, &self.hands)
    }

    #[inline]
    fn apply(&mut self, action: Action) -> Result<Effect, Error> {
        let player = self.table.to_move;
        let (event, ending) = self.make_move(action)?;
        if let Some(ending) = ending {
            self.end_round(ending);
        }
        Ok(Effect { player, event, ending })
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    #[inline]
    fn view(&self, player: Player) -> ScoutView {
        ScoutView::new(self, player)
    }
}

impl Scout {
    /// `player`'s hand, if there is such a seat. The others don't know it.
    ///
    /// ```
    /// # use scout::{Game, Player, Rules, Scout};
    /// let game = Scout::new(Rules::new(3)?, 42);
    /// assert!(game.hand(Player::FIRST).unwrap().to_string().starts_with("3/6 7/5 2/9"));
    /// assert_eq!(game.hand(Player::new(3)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn hand(&self, player: Player) -> Option<Hand> {
        (player.index() < self.player_count()).then(|| self.hands.get(player))
    }

    /// How many cards `player` holds, or 0 if there is no such seat.
    ///
    /// ```
    /// # use scout::{Game, Player, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.hand_size(Player::FIRST), 12 - 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn hand_size(&self, player: Player) -> usize {
        self.hand(player).map_or(0, |hand| hand.len())
    }

    /// The cards set aside for the second round of a two-player game. No player knows them.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// assert_eq!(Scout::new(Rules::new(2)?, 42).reserve().len(), 22);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reserve(&self) -> Hand {
        self.hands.get(RESERVE)
    }

    /// The seed of the deals to come. No player knows it.
    #[inline]
    pub const fn chance(&self) -> Chance {
        self.chance
    }

    /// All of a move but the scoring of a round that it ends.
    #[inline(always)]
    pub(crate) fn make_move(&mut self, action: Action) -> Result<(Event, Option<Ending>), Error> {
        Ok(match action {
            Action::Keep => (self.orient(false)?, None),
            Action::Flip => (self.orient(true)?, None),
            Action::Show { first, last } => self.show(first, last)?,
            Action::Scout(take) => self.scout(take)?,
            Action::ScoutAndShow(take) => (self.scout_and_show(take, true)?, None),
        })
    }

    #[inline]
    fn orient(&mut self, flip: bool) -> Result<Event, Error> {
        let table = &mut self.table;
        match table.phase {
            Phase::Orient => {}
            Phase::Over => return Err(Error::GameOver),
            Phase::Turn | Phase::MustShow => return Err(Error::AlreadyOriented),
        }
        if flip {
            self.hands.flip(table.to_move);
        }
        table.pass_turn();
        if table.to_move == table.starter() {
            table.phase = Phase::Turn;
        }
        Ok(Event::Oriented)
    }

    #[inline]
    fn show(&mut self, first: Position, last: Position) -> Result<(Event, Option<Ending>), Error> {
        let table = &mut self.table;
        let (player, beaten) = (table.to_move, table.active.size());
        table.may_show()?;
        let set = self.hands.get(player).set(first, last)?;
        if set.strength() <= table.active.strength() {
            return Err(Error::TooWeak { set, active: table.active });
        }

        let captor = table.captor();
        table.seats[captor.index()].captured |= table.active.cards();
        self.hands.remove(player, first, set.size());
        table.held -= set.cards();
        table.seats[player.index()].scouted = table.mover().scouted & table.held;
        (table.active, table.owner, table.scouts, table.phase) = (set, player, 0, Phase::Turn);
        table.pass_turn();

        let emptied = (self.hands.len(player) == 0).then_some(Ending::EmptiedHand(player));
        Ok((Event::Showed { set, beaten }, self.end_turn(emptied)))
    }

    #[inline]
    fn scout(&mut self, take: Take) -> Result<(Event, Option<Ending>), Error> {
        self.check_take(take)?;
        let owner = self.table.owner;
        let event = self.take(take, false);
        let table = &mut self.table;
        if !table.rules.is_two_player() {
            table.scouts += 1;
            table.pass_turn();
        }
        let unbeaten =
            (table.scouts == table.rules.players() - 1).then_some(Ending::Unbeaten(owner));
        Ok((event, self.end_turn(unbeaten)))
    }

    #[inline]
    pub(crate) fn scout_and_show(
        &mut self,
        take: Take,
        hand_is_known: bool,
    ) -> Result<Event, Error> {
        self.check_take(take)?;
        let table = &mut self.table;
        if !table.mover().token {
            return Err(if table.rules.is_two_player() {
                Error::NoScoutAndShow
            } else {
                Error::TokenSpent
            });
        }
        let rest = table.active.strength_without(take.end);
        if hand_is_known && rest.size() > 0 {
            let hand =
                self.hands.get(table.to_move).with_scouted(take.card(&table.active), take.at);
            if !hand.has_set_above(rest) {
                let mut rest = table.active;
                rest.remove(take.end);
                return Err(Error::NoShowToFollow { rest });
            }
        }
        table.seats[table.to_move.index()].token = false;
        table.phase = Phase::MustShow;
        Ok(self.take(take, true))
    }

    #[inline]
    fn check_take(&self, take: Take) -> Result<(), Error> {
        self.table.may_scout()?;
        if take.end == End::Right && self.table.active.size() == 1 {
            return Err(Error::NoRightEnd);
        }
        check_gap(self.hands.len(self.table.to_move), take.at)
    }

    /// Moves the card into the hand, and the chip.
    #[inline(always)]
    fn take(&mut self, take: Take, and_show: bool) -> Event {
        let table = &mut self.table;
        let (player, owner, card) = (table.to_move, table.owner, table.active.end(take.end));
        self.hands.insert(player, take.at, take.card(&table.active));
        table.held |= card.into();
        table.seats[player.index()].scouted |= card.into();
        table.active.remove(take.end);
        table.owner = table.owner().unwrap_or(Player::FIRST);
        if table.rules.is_two_player() {
            table.seats[player.index()].chips -= 1;
        } else {
            table.seats[owner.index()].chips += 1;
        }
        Event::Scouted { card, end: take.end, owner, and_show }
    }

    /// Counts the turn. Unless the move itself was an `ending`, looks for the other two.
    #[inline]
    fn end_turn(&mut self, ending: Option<Ending>) -> Option<Ending> {
        self.table.turns += 1;
        if ending.is_some() {
            ending
        } else if self.table.rules.is_two_player() && self.is_stuck() {
            Some(Ending::Unbeaten(self.table.owner))
        } else {
            (self.table.turns == self.table.rules.turn_limit()).then_some(Ending::TurnLimit)
        }
    }

    /// Whether the player to move can neither Show nor Scout.
    pub(crate) fn is_stuck(&self) -> bool {
        self.table.can_only_show()
            && !self.hands.get(self.table.to_move).has_set_above(self.table.active.strength())
    }

    pub(crate) fn end_round(&mut self, ending: Ending) {
        let table = &mut self.table;
        let (players, hands) = (table.rules.players(), self.hands.without_reserve());
        let mut result = RoundResult {
            ending,
            players,
            captured: Default::default(),
            chips: Default::default(),
            hands,
        };
        for (player, seat) in Player::all(players.into()).zip(&mut table.seats) {
            result.captured[player.index()] = seat.captured.len() as u8;
            result.chips[player.index()] = seat.chips;
            // The limit on a position's chips keeps this in range.
            seat.add_score(result.score(player).total() as i16);
        }
        table.last_round = Some(result);
        if table.round + 1 == table.rules.rounds() {
            (table.phase, table.to_move) = (Phase::Over, Player::FIRST);
        } else {
            table.round += 1;
            self.begin_round();
        }
    }

    fn begin_round(&mut self) {
        let table = &mut self.table;
        let (rules, players) = (table.rules, table.player_count());
        let (row, cards) = if rules.is_two_player() && table.round > 0 {
            let reserve = self.hands.get(RESERVE);
            (reserve.planes, reserve.cards())
        } else {
            (shuffled(rules, &mut self.chance.deal(table.round.into())), rules.deck())
        };
        self.hands = Hands::new(row, cards.len(), repeat_n(rules.hand_size(), players));
        table.held = cards;
        table.clear_for_round();
    }
}

/// The deck in a random order, with each card a random way up.
#[inline]
fn shuffled(rules: Rules, stream: &mut impl Rng) -> Planes {
    let mut deck = SORTED_DECK;
    let deck = &mut deck[..rules.deck().len()];
    shuffle(stream, deck);
    let mut row = Planes::new(deck);
    row.flip(Places(stream.next_u64()));
    row
}

impl Deref for Scout {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}
