//! A view's stored form.

use alloc::vec::Vec;

use cards_core::stored::{self, Document, at_most, nullable};
use cards_core::{Chance, Game, Player, View};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::MAX_PLAYERS;
use crate::set::LONGEST_SET;
use crate::{
    Card, CardSet, Hand, Phase, RoundResult, Rules, Scout, ScoutView, SeatSetup, Setup, SetupError,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ViewFields {
    #[serde(default)]
    rules: Rules,
    #[serde(deserialize_with = "nullable")]
    player: Option<Player>,
    round: u8,
    phase: Phase,
    #[serde(deserialize_with = "nullable")]
    to_move: Option<Player>,
    #[serde(deserialize_with = "at_most::<MAX_PLAYERS, _, _>")]
    seats: Vec<SeatFields>,
    #[serde(deserialize_with = "at_most::<{ LONGEST_SET as usize }, _, _>")]
    active: Vec<Card>,
    #[serde(deserialize_with = "nullable")]
    owner: Option<Player>,
    scouts: u8,
    turns: u16,
    unseen: CardSet,
    last_round: Option<RoundResult>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatFields {
    #[serde(deserialize_with = "nullable")]
    hand: Option<Hand>,
    hand_size: u8,
    captured: CardSet,
    chips: u16,
    token: bool,
    #[serde(deserialize_with = "at_most::<MAX_PLAYERS, _, _>")]
    scores: Vec<i16>,
    scouted: CardSet,
}

impl From<&ScoutView> for ViewFields {
    fn from(view: &ScoutView) -> Self {
        let Setup {
            rules,
            round,
            phase,
            to_move,
            seats,
            active,
            owner,
            scouts,
            turns,
            last_round,
            ..
        } = Setup::of_table(view);
        let seats = Player::all(seats.len()).zip(seats).map(|(player, seat)| {
            let SeatSetup { captured, chips, token, scores, scouted, .. } = seat;
            let (hand, hand_size) = (view.hand(player), view.hands.len(player));
            SeatFields { hand, hand_size, captured, chips, token, scores, scouted }
        });
        let (player, seats, unseen) = (view.player(), seats.collect(), view.unseen);
        Self {
            rules,
            player,
            round,
            phase,
            to_move,
            seats,
            active,
            owner,
            scouts,
            turns,
            unseen,
            last_round,
        }
    }
}

impl ViewFields {
    /// A position that has this view, if any does: the unseen cards fill the hidden hands in order.
    fn stand_in(&self) -> Setup {
        let mut unseen = self.unseen.iter();
        let seats = self.seats.iter().map(|seat| {
            let SeatFields { captured, chips, token, scouted, .. } = *seat;
            let hand = match seat.hand {
                Some(hand) => hand.iter().collect(),
                None => scouted.iter().chain(&mut unseen).take(seat.hand_size.into()).collect(),
            };
            SeatSetup { hand, captured, chips, token, scores: seat.scores.clone(), scouted }
        });
        let Self { rules, round, phase, to_move, owner, scouts, turns, last_round, .. } = *self;
        let (seats, active, chance) = (seats.collect(), self.active.clone(), Chance::default());
        Setup {
            rules,
            round,
            phase,
            to_move,
            seats,
            active,
            owner,
            scouts,
            turns,
            reserve: unseen.collect(),
            last_round,
            chance,
        }
    }
}

impl Document for ScoutView {
    const GAME: &'static str = Scout::NAME;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ViewFields::from(self).serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = ViewFields::deserialize(deserializer)?;
        let game = fields.stand_in().lay_out().map_err(D::Error::custom)?;
        let view = stored::view_of(&game, fields.player)?;
        if ViewFields::from(&view).seats != fields.seats {
            return Err(D::Error::custom(
                "a view must show just the hands that its player sees, and their sizes must fit the cards",
            ));
        }
        if view.is_surely_stuck() {
            return Err(D::Error::custom(SetupError::NoShow));
        }
        Ok(view)
    }
}
