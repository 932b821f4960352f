//! Positions as plain data, and their validation.

use alloc::vec::Vec;

use cards_core::{Card, CardSet, Chance, Deck, DeckError};

use crate::floor::FLOOR_SIZE;
use crate::{
    Floor, HAND_LIMIT, MONSTERS, Monster, Rules, STONE, Shield, Slot, Stonefall, TAVERN, Table,
};

/// A position as plain data, for puzzles and games on a real table. `try_into` validates it.
///
/// Cards that appear nowhere are out of the game. Validation is about consistency, not about
/// whether play could reach the position.
///
/// ```
/// use stonefall::{Game, MonsterSetup, Setup, Stonefall};
///
/// let mut setup = Setup::default();
/// setup.hand = "7C".parse()?;
/// setup.floor[0] = Some(MonsterSetup::new("KS".parse()?));
/// setup.stone = true;
/// let mut puzzle = Stonefall::try_from(setup)?;
/// puzzle.apply("play 7C at 0".parse()?)?;
/// assert_eq!(puzzle.outcome().unwrap().scores(), [26]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The options.
    pub rules: Rules,
    /// At most eight cards.
    pub hand: CardSet,
    /// The Tavern deck, top first.
    pub tavern: Vec<Card>,
    /// The discard pile.
    pub discard: CardSet,
    /// The monster in each slot. All are empty only in a won game.
    pub floor: [Option<MonsterSetup>; FLOOR_SIZE],
    /// The shield against the whole floor, under [`Shield::Floor`].
    pub floor_shield: u8,
    /// The Monsters deck, top first: whole floors, with the Stone unless it is held.
    pub monsters: Vec<Card>,
    /// Whether the Stone has been picked up.
    pub stone: bool,
    /// How many Jesters are left.
    pub jesters: u8,
    /// The value discarded so far at Step 4, or `None` at Step 1.
    pub absorbed: Option<u8>,
    /// The sizes of the [groups](crate::StonefallView::tavern) that the player knows the Tavern to
    /// be in, top first. Empty if nothing is known of its order.
    pub tavern_groups: Vec<u8>,
    /// The source of the shuffles to come.
    pub chance: Chance,
}

/// A monster on the floor of a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct MonsterSetup {
    /// A club or a spade.
    pub card: Card,
    /// The damage that it has taken, less than its strength.
    pub damage: u8,
    /// How far its attack is lowered, at most by its strength.
    pub shield: u8,
}

impl MonsterSetup {
    /// An untouched monster.
    pub const fn new(card: Card) -> Self {
        Self { card, damage: 0, shield: 0 }
    }
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A card of one pack is in two places.
    #[error("{0} appears twice")]
    CardTwice(Card),
    /// A face card is among the player's cards.
    #[error("{0} is not a Tavern card: those run from Ace to 10")]
    NotTavernCard(Card),
    /// A red card is among the monsters, or the Stone is on the floor.
    #[error(
        "{0} is not a monster: those are clubs and spades, and the Stone leaves the floor at once"
    )]
    NotMonster(Card),
    /// The hand is over its limit.
    #[error("the hand holds {0} cards, but its limit is {HAND_LIMIT}")]
    HandTooLarge(usize),
    /// More Jesters are left than the rules give.
    #[error("{0} jesters are left, which is more than the rules give")]
    Jesters(u8),
    /// A monster's damage or shield is out of range.
    #[error("{0} must have less damage than its strength, and no more shield than that")]
    Monster(Card),
    /// There is a shield of the kind that the rules don't have.
    #[error("there is a shield of the kind that the `shield` option rules out")]
    Shield,
    /// The Stone is in no place or in two.
    #[error("the Stone must be either held or in the Monsters deck")]
    Stone,
    /// The Monsters deck doesn't divide into floors.
    #[error("the Monsters deck must hold whole floors of three, but its size is {0}")]
    PartialFloor(usize),
    /// The floor is empty in a game that is not won, or keeps a shield.
    #[error("the floor is cleared, so its shield would be gone and the next floor revealed")]
    FloorNotRevealed,
    /// Step 4 would be over.
    #[error("{0} is absorbed, which already covers the floor's attack")]
    Absorbed(u8),
    /// The Tavern's groups don't fit it.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// A [deal](Stonefall::from_deal) lacks this card.
    #[error(
        "{0} is missing: a deal has all 27 cards of the Monsters deck, and all 40 of the Tavern"
    )]
    CardMissing(Card),
}

impl Setup {
    /// The Jesters that `rules` give, and no cards.
    pub fn new(rules: Rules) -> Self {
        Self::of_table(&Table::new(rules))
    }

    /// The table with two empty decks.
    pub(crate) fn of_table(table: &Table) -> Self {
        let plain =
            |m: Monster| MonsterSetup { card: m.card(), damage: m.damage(), shield: m.shield() };
        Self {
            rules: table.rules,
            hand: table.hand(),
            tavern: Vec::new(),
            discard: table.discard,
            floor: Slot::ALL.map(|slot| table.floor.get(slot).map(plain)),
            floor_shield: table.floor.shield(),
            monsters: Vec::new(),
            stone: table.stone,
            jesters: table.jesters,
            absorbed: table.absorbed(),
            tavern_groups: Vec::new(),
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

impl From<&Stonefall> for Setup {
    fn from(game: &Stonefall) -> Self {
        Self {
            tavern: game.tavern().into(),
            monsters: game.monsters().into(),
            tavern_groups: game.tavern.group_sizes(),
            chance: game.chance,
            ..Self::of_table(&game.table)
        }
    }
}

impl TryFrom<Setup> for Stonefall {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        setup.check_cards()?;
        Ok(Self {
            table: setup.table()?,
            tavern: Deck::with_groups(&setup.tavern, &setup.tavern_groups)?,
            monsters: Deck::with_groups(&setup.monsters, &[])?,
            chance: setup.chance,
        })
    }
}

/// Checks that `cards` are different cards of `pack`.
fn check_pack(
    cards: impl Iterator<Item = Card>,
    pack: CardSet,
    stranger: fn(Card) -> SetupError,
) -> Result<(), SetupError> {
    let mut seen = CardSet::EMPTY;
    for card in cards {
        if !pack.contains(card) {
            return Err(stranger(card));
        }
        if !seen.insert(card) {
            return Err(SetupError::CardTwice(card));
        }
    }
    Ok(())
}

impl Setup {
    fn check_cards(&self) -> Result<(), SetupError> {
        let players = self.hand.iter().chain(self.discard).chain(self.tavern.iter().copied());
        check_pack(players, TAVERN, SetupError::NotTavernCard)?;
        let on_floor = self.floor.iter().flatten().map(|monster| monster.card);
        let in_deck = self.monsters.iter().copied().filter(|&card| card != STONE);
        check_pack(on_floor.chain(in_deck), MONSTERS, SetupError::NotMonster)?;
        if self.monsters.iter().filter(|&&card| card == STONE).count() != usize::from(!self.stone) {
            return Err(SetupError::Stone);
        }
        if !self.monsters.len().is_multiple_of(FLOOR_SIZE) {
            return Err(SetupError::PartialFloor(self.monsters.len()));
        }
        if self.hand.len() > HAND_LIMIT {
            return Err(SetupError::HandTooLarge(self.hand.len()));
        }
        Ok(())
    }

    fn floor(&self) -> Result<Floor, SetupError> {
        let mut monsters = [None; FLOOR_SIZE];
        for (slot, plain) in monsters.iter_mut().zip(self.floor) {
            if let Some(MonsterSetup { card, damage, shield }) = plain {
                let monster = Monster::new(card, self.rules.difficulty(), damage, shield);
                *slot = Some(monster.ok_or(SetupError::Monster(card))?);
            }
        }
        let floor = Floor::new(monsters, self.floor_shield);
        let wrong_shield = match self.rules.shield() {
            Shield::Target => floor.shield() > 0,
            Shield::Floor => floor.iter().any(|(_, monster)| monster.shield() > 0),
        };
        if wrong_shield {
            return Err(SetupError::Shield);
        }
        if floor.is_empty() && (floor.shield() > 0 || !self.monsters.is_empty()) {
            return Err(SetupError::FloorNotRevealed);
        }
        Ok(floor)
    }

    fn table(&self) -> Result<Table, SetupError> {
        if self.jesters > self.rules.jesters() {
            return Err(SetupError::Jesters(self.jesters));
        }
        let floor = self.floor()?;
        let owed = match self.absorbed {
            None => 0,
            Some(absorbed) if absorbed < floor.attack() => floor.attack() - absorbed,
            Some(absorbed) => return Err(SetupError::Absorbed(absorbed)),
        };
        let Self { discard, stone, jesters, .. } = *self;
        let mut table = Table { discard, floor, stone, jesters, owed, ..Table::new(self.rules) };
        self.hand.iter().for_each(|card| table.hand.add(card));
        Ok(table)
    }
}
