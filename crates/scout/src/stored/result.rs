//! A finished round's stored form.

use alloc::vec::Vec;

use cards_core::stored::{at_most, read_struct};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::card::{Card, CardSet, DECK_SIZE};
use crate::game::SetupError;
use crate::hand::Hand;
use crate::hand::hands::Hands;
use crate::rules::MAX_PLAYERS;
use crate::score::result::{Ending, RoundResult};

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

impl ResultFields {
    /// Whether the ending names a seat that exists, and that has no cards if it emptied its hand.
    fn ending_fits(&self) -> bool {
        match self.ending {
            Ending::EmptiedHand(player) => {
                self.seats.get(player.index()).is_some_and(|seat| seat.hand.is_empty())
            }
            Ending::Unbeaten(player) => player.index() < self.seats.len(),
            Ending::TurnLimit => true,
        }
    }

    /// How many cards the seats hold and have captured.
    fn card_count(&self) -> usize {
        self.seats.iter().map(|seat| seat.hand.len() + usize::from(seat.captured)).sum()
    }
}

impl Serialize for RoundResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut seats = Vec::new();
        for (score, hand) in self.scores().zip(self.hands()) {
            seats.push(ResultSeatFields { hand, captured: score.captured(), chips: score.chips() });
        }
        ResultFields { ending: self.ending, seats }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RoundResult {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields: ResultFields = read_struct(deserializer)?;
        let held: Vec<Card> = fields.seats.iter().flat_map(|seat| seat.hand).collect();
        let mut seen = CardSet::EMPTY;
        for &card in &held {
            if !seen.insert(card) {
                return Err(D::Error::custom(SetupError::CardTwice(card)));
            }
        }
        if !fields.ending_fits() || fields.card_count() > DECK_SIZE {
            return Err(D::Error::custom(
                "the last round's ending or card counts don't fit its seats",
            ));
        }

        let mut result = Self {
            ending: fields.ending,
            players: fields.seats.len() as u8,
            captured: [0; MAX_PLAYERS],
            chips: [0; MAX_PLAYERS],
            hands: Hands::new(&held, fields.seats.iter().map(|seat| seat.hand.len())),
        };
        for (index, seat) in fields.seats.iter().enumerate() {
            result.captured[index] = seat.captured;
            result.chips[index] = seat.chips;
        }
        Ok(result)
    }
}
