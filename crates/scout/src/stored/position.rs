//! A position's stored form.

use alloc::vec::Vec;

use cards_core::stored::{at_most, briefly, nullable, read_struct};
use cards_core::{Chance, Player};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bits::planes::Planes;
use crate::card::DECK_SIZE;
use crate::hand::hands::Hands;
use crate::rules::MAX_PLAYERS;
use crate::set::LONGEST_SET;
use crate::{
    Card, CardSet, Ending, Hand, Phase, RoundResult, Rules, Scout, SeatSetup, Setup, SetupError,
};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Setup", deny_unknown_fields)]
struct PositionFields {
    #[serde(default)]
    rules: Rules,
    round: u8,
    phase: Phase,
    #[serde(deserialize_with = "nullable")]
    to_move: Option<Player>,
    #[serde(deserialize_with = "at_most::<MAX_PLAYERS, _, _>")]
    seats: Vec<SeatSetup>,
    #[serde(deserialize_with = "at_most::<{ LONGEST_SET as usize }, _, _>")]
    active: Vec<Card>,
    #[serde(deserialize_with = "nullable")]
    owner: Option<Player>,
    scouts: u8,
    turns: u16,
    #[serde(deserialize_with = "at_most::<{ DECK_SIZE / 2 }, _, _>")]
    reserve: Vec<Card>,
    last_round: Option<RoundResult>,
    #[serde(default)]
    chance: Chance,
}

cards_core::impl_document!(Setup, game: Scout, fields: PositionFields);

#[derive(Serialize, Deserialize)]
#[serde(remote = "SeatSetup", deny_unknown_fields)]
struct SeatFields {
    #[serde(deserialize_with = "at_most::<DECK_SIZE, _, _>")]
    hand: Vec<Card>,
    captured: CardSet,
    chips: u16,
    token: bool,
    #[serde(deserialize_with = "at_most::<MAX_PLAYERS, _, _>")]
    scores: Vec<i16>,
    #[serde(default)]
    scouted: CardSet,
}

impl Serialize for SeatSetup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SeatFields::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for SeatSetup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        briefly(SeatFields::deserialize(deserializer))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ResultFields {
    ending: Ending,
    #[serde(deserialize_with = "at_most::<MAX_PLAYERS, _, _>")]
    seats: Vec<ResultSeatFields>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ResultSeatFields {
    hand: Hand,
    captured: u8,
    chips: u16,
}

impl Serialize for RoundResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seats = self.scores().zip(self.hands());
        let seats = seats.map(|(score, hand)| ResultSeatFields {
            hand,
            captured: score.captured(),
            chips: score.chips(),
        });
        ResultFields { ending: self.ending, seats: seats.collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RoundResult {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ResultFields { ending, seats } = read_struct(deserializer)?;
        let row: Vec<Card> = seats.iter().flat_map(|seat| seat.hand.iter()).collect();
        let mut seen = CardSet::EMPTY;
        if let Some(&card) = row.iter().find(|&&card| !seen.insert(card)) {
            return Err(D::Error::custom(SetupError::CardTwice(card)));
        }
        let ending_fits = match ending {
            Ending::EmptiedHand(player) => {
                seats.get(player.index()).is_some_and(|seat| seat.hand.is_empty())
            }
            Ending::Unbeaten(player) => player.index() < seats.len(),
            Ending::TurnLimit => true,
        };
        let captured: usize = seats.iter().map(|seat| usize::from(seat.captured)).sum();
        if !ending_fits || captured + row.len() > DECK_SIZE {
            return Err(D::Error::custom(
                "the last round's ending or card counts don't fit its seats",
            ));
        }
        Ok(Self {
            ending,
            players: seats.len() as u8,
            captured: core::array::from_fn(|seat| seats.get(seat).map_or(0, |seat| seat.captured)),
            chips: core::array::from_fn(|seat| seats.get(seat).map_or(0, |seat| seat.chips)),
            hands: Hands::new(
                Planes::new(&row),
                row.len(),
                seats.iter().map(|seat| seat.hand.len()),
            ),
        })
    }
}
