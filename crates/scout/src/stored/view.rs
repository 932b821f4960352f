//! A view's stored form.

use alloc::vec::Vec;

use cards_core::stored::{self, Document, at_most, nullable};
use cards_core::{Chance, Game, Player, View};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::card::{Card, CardSet};
use crate::game::{Phase, Scout, ScoutView, SeatSetup, Setup, SetupError};
use crate::hand::Hand;
use crate::rules::{MAX_PLAYERS, Rules};
use crate::score::result::RoundResult;
use crate::set::LONGEST_SET;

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
        let mut seats = Vec::new();
        for (player, seat) in Player::all(view.player_count()).zip(view.seats()) {
            seats.push(SeatFields {
                hand: view.hand(player),
                hand_size: view.hands.len(player),
                captured: seat.captured,
                chips: seat.chips,
                token: seat.token,
                scores: seat.scores().into(),
                scouted: seat.scouted,
            });
        }
        Self {
            rules: view.rules,
            player: view.player(),
            round: view.round,
            phase: view.phase,
            to_move: view.current_player(),
            seats,
            active: view.active.iter().collect(),
            owner: view.owner(),
            scouts: view.scouts,
            turns: view.turns,
            unseen: view.unseen,
            last_round: view.last_round,
        }
    }
}

impl ViewFields {
    /// A position that has this view, if any does, so that the checks of a position can be used on
    /// it. The unseen cards fill the hidden hands in order, and the rest are the reserve.
    fn any_setup(&self) -> Setup {
        let mut unseen = self.unseen.iter();
        let mut seats = Vec::new();
        for seat in &self.seats {
            let hand = match seat.hand {
                Some(hand) => hand.iter().collect(),
                None => {
                    seat.scouted.iter().chain(&mut unseen).take(seat.hand_size.into()).collect()
                }
            };
            seats.push(SeatSetup {
                hand,
                captured: seat.captured,
                chips: seat.chips,
                token: seat.token,
                scores: seat.scores.clone(),
                scouted: seat.scouted,
            });
        }
        Setup {
            rules: self.rules,
            round: self.round,
            phase: self.phase,
            to_move: self.to_move,
            seats,
            active: self.active.clone(),
            owner: self.owner,
            scouts: self.scouts,
            turns: self.turns,
            reserve: unseen.collect(),
            last_round: self.last_round,
            chance: Chance::default(),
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
        let game = fields.any_setup().lay_out().map_err(D::Error::custom)?;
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
