//! Dealing the cards that a view doesn't show.

use core::array;

use cards_core::chance::{below, shuffle};
use cards_core::rand::Rng;
use cards_core::{Chance, Player};

use crate::bits::places::Places;
use crate::bits::planes::Planes;
use crate::card::{DECK_SIZE, HIGHEST, SORTED_DECK};
use crate::hand::hands::{Hands, RESERVE};
use crate::hand::sets::STEPS;
use crate::set::{LONGEST_SET, Strength};
use crate::{Card, CardSet, Position, Scout, ScoutView};

const REDRAWS: usize = 64;

/// A place in a set that is being built: the number that it needs, and its card.
type Place = (u8, Option<Card>);

#[inline]
pub(crate) fn sample<R: Rng + ?Sized>(view: &ScoutView, rng: &mut R) -> Scout {
    let mut game =
        Scout { table: view.table, hands: deal(view, rng), chance: Chance::new(rng.next_u64()) };
    if game.is_stuck() {
        unstick(&mut game, view, rng);
    }
    game
}

/// Deals the hidden cards uniformly.
#[inline]
fn deal<R: Rng + ?Sized>(view: &ScoutView, rng: &mut R) -> Hands {
    let mut unseen = SORTED_DECK;
    let unseen = view.unseen.write_to(&mut unseen);
    shuffle(rng, unseen);
    let mut unseen = unseen.iter();
    let mut row = [Card(0); DECK_SIZE.next_multiple_of(8)];
    for seat in Player::all(view.player_count()).chain([RESERVE]).filter(|&seat| !view.sees(seat)) {
        let hand = &mut row[view.hands.bounds.range(seat)];
        let scouted = view.seats.get(seat.index()).map_or(CardSet::EMPTY, |seat| seat.scouted);
        let known = scouted.write_to(hand).len();
        hand[known..].iter_mut().zip(&mut unseen).for_each(|(place, &card)| *place = card);
        if known > 0 {
            shuffle(rng, hand);
        }
    }
    let mut hidden = Planes::new(&row);
    hidden.flip(Places(rng.next_u64()));
    let mut hands = view.hands;
    hands.row = hands.row | hidden;
    hands
}

/// Deals again so that the player to move holds a Show, if any deal gives them one.
#[cold]
fn unstick<R: Rng + ?Sized>(game: &mut Scout, view: &ScoutView, rng: &mut R) {
    for _ in 0..REDRAWS {
        game.hands = deal(view, rng);
        if !game.is_stuck() {
            return;
        }
    }
    let mover = view.to_move;
    let Some(show) = find_show(view, rng).filter(|_| !view.sees(mover)) else { return };
    // Deal round the Show's cards, and then slip it in.
    let cards: CardSet = show.iter().flatten().copied().collect();
    let mut rest = view.clone();
    rest.unseen -= cards;
    rest.table.seats[mover.index()].scouted -= cards;
    rest.hands.remove(mover, Position(0), cards.len() as u8);
    game.hands = deal(&rest, rng);
    let at = Position(below(rng, usize::from(game.hands.len(mover)) + 1) as u8);
    for &card in show.iter().flatten() {
        game.hands.insert(mover, at, card);
    }
}

/// A random set that beats the Active Set, and that the player to move could be holding.
fn find_show<R: Rng + ?Sized>(
    view: &ScoutView,
    rng: &mut R,
) -> Option<[Option<Card>; LONGEST_SET as usize]> {
    let (active, scouted) = (view.active.strength(), view.mover().scouted);
    let unknown = usize::from(view.hands.len(view.to_move)) - scouted.len();
    let mut unseen = SORTED_DECK;
    let unseen = view.unseen.write_to(&mut unseen);
    shuffle(rng, unseen);

    // Any set that is two or more cards longer contains one that is one card longer.
    let mut shapes: [(u8, i8, u8); 2 * STEPS.len() * HIGHEST as usize] =
        array::from_fn(|i| (active.size() + i as u8 % 2, STEPS[i / 2 % 3], i as u8 / 6 + 1));
    shuffle(rng, &mut shapes);
    shapes.into_iter().find_map(|(size, step, first)| {
        let mut places: [Place; LONGEST_SET as usize] =
            array::from_fn(|place| (first.wrapping_add_signed(step * place as i8), None));
        let set = places.get_mut(..size.into())?;
        if Strength::new(size, first, set.last()?.0) <= active {
            return None;
        }
        // A card that has a place keeps one, so this uses as few unseen cards as can be.
        let known = scouted.iter().filter(|&card| fit(card, set, &mut 0)).count();
        let found = unseen.iter().filter(|&&card| fit(card, set, &mut 0)).count();
        (known + found == set.len() && found <= unknown).then(|| places.map(|(_, card)| card))
    })
}

/// Finds `card` a place, moving other cards to their other number if need be. `tried` is a mask of
/// the places that this search has been to.
fn fit(card: Card, set: &mut [Place], tried: &mut u16) -> bool {
    for place in 0..set.len() {
        let (number, occupant) = set[place];
        let Some(card) = [card, card.flipped()].into_iter().find(|card| card.top() == number)
        else {
            continue;
        };
        if *tried >> place & 1 == 0 {
            *tried |= 1 << place;
            if occupant.is_none_or(|occupant| fit(occupant, set, tried)) {
                set[place].1 = Some(card);
                return true;
            }
        }
    }
    false
}
