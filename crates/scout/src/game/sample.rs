//! Dealing the cards that a view doesn't show.

use cards_core::chance::{below, shuffle};
use cards_core::rand::Rng;
use cards_core::{Chance, Player, generator};

use super::hidden_hand::SetCards;
use crate::bits::{Places, Planes};
use crate::card::{Card, CardSet, DECK_SIZE, SORTED_DECK};
use crate::game::{Scout, ScoutView};
use crate::hand::hands::{Hands, RESERVE};
use crate::position::Position;

/// How often a rival who must hold a Show is dealt again, before such a hand is built for them.
const REDRAWS: usize = 64;

impl ScoutView {
    /// A random game that has this view.
    #[inline]
    pub(super) fn sample_game<R: Rng + ?Sized>(&self, rng: &mut R) -> Scout {
        let hands = deal(self, rng);
        let chance = Chance::new(rng.next_u64());
        let mut game = Scout { table: self.table, hands, chance };
        if game.is_stuck() {
            redeal_until_not_stuck(&mut game, self, rng);
        }
        game
    }

    /// Some game that has this view, and always the same one. It serves to work out what doesn't
    /// depend on the hidden cards.
    pub(crate) fn any_game(&self) -> Scout {
        self.sample_game(&mut generator(0))
    }

    /// Whether the player to move can only Show, and no hand that they might hold has a Show.
    pub(crate) fn is_surely_stuck(&self) -> bool {
        // A sample is stuck only if every deal is.
        self.any_game().is_stuck()
    }
}

/// Deals the hidden cards uniformly.
#[inline]
fn deal<R: Rng + ?Sized>(view: &ScoutView, rng: &mut R) -> Hands {
    let mut buffer = SORTED_DECK;
    let unseen = view.unseen.write_to(&mut buffer);
    shuffle(rng, unseen);
    let mut unseen = unseen.iter();

    // Cards are packed eight at a time, which is quickest with no remainder.
    let mut row = [Card::BLANK; DECK_SIZE.next_multiple_of(8)];
    let seats_and_reserve = Player::all(view.player_count()).chain([RESERVE]);
    for seat in seats_and_reserve.filter(|&seat| !view.sees(seat)) {
        let hand = &mut row[view.hands.range(seat)];
        let scouted = view.seats.get(seat.index()).map_or(CardSet::EMPTY, |seat| seat.scouted);
        let scouted_count = scouted.write_to(hand).len();
        for (place, &card) in hand[scouted_count..].iter_mut().zip(&mut unseen) {
            *place = card;
        }
        // The scouted cards are known to be in this hand, but not where.
        if scouted_count > 0 {
            shuffle(rng, hand);
        }
    }

    let mut hidden = Planes::new(&row, Card::byte);
    hidden.flip(Places(rng.next_u64()));
    view.hands.filled_in(hidden)
}

/// Deals again so that the player to move holds a Show, if any deal gives them one.
#[cold]
fn redeal_until_not_stuck<R: Rng + ?Sized>(game: &mut Scout, view: &ScoutView, rng: &mut R) {
    if view.sees(view.to_move) {
        return;
    }
    for _ in 0..REDRAWS {
        game.hands = deal(view, rng);
        if !game.is_stuck() {
            return;
        }
    }
    let hand = view.hidden_hand(view.to_move);
    if let Some(show) = hand.random_set_above(view.active.strength(), rng) {
        game.hands = deal_with_show(view, show, rng);
    }
}

/// Deals all the hidden cards but those of `show`, and then puts `show` into a random gap of the
/// mover's hand.
fn deal_with_show<R: Rng + ?Sized>(view: &ScoutView, show: SetCards, rng: &mut R) -> Hands {
    let mover = view.to_move;
    let cards: CardSet = show.into_iter().flatten().collect();
    let mut without_show = view.clone();
    without_show.unseen -= cards;
    without_show.table.seats[mover.index()].scouted -= cards;
    without_show.hands.remove(mover, Position(0), cards.len() as u8);

    let mut hands = deal(&without_show, rng);
    let gap_count = usize::from(hands.len(mover)) + 1;
    let at = Position(below(rng, gap_count) as u8);
    // This reverses the set, which leaves it just as strong.
    for card in show.into_iter().flatten() {
        hands.insert(mover, at, card);
    }
    hands
}
