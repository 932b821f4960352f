//! Hands, sets and actions as values of their own.

use cards_testkit::laws::round_trip;
use cards_testkit::{assert_refused, for_all, positions};
use scout::*;
use serde_json::json;

#[test]
fn every_action_that_can_be_built_reads_back_and_apply_still_refuses_nonsense() {
    let mut game = Scout::new(Rules::new(2).unwrap(), 0);
    cards_testkit::play(&mut game, "keep, keep");
    let positions = [0, 1, 3, 44, 255].map(Position::new);
    for (first, last) in positions.into_iter().flat_map(|first| positions.map(|last| (first, last)))
    {
        let show = round_trip(&Action::Show { first, last });
        assert!(first <= last || matches!(game.apply(show), Err(Error::NotInHand { .. })));
        round_trip(&Action::ScoutAndShow(Take { end: End::Right, flipped: true, at: last }));
    }
}

#[test]
fn a_hand_never_takes_a_card_twice() {
    let hand: Hand = "1/2 3/4".parse().unwrap();
    for card in CardSet::ALL.iter().flat_map(|card| [card, card.flipped()]) {
        let (held, cards) =
            (hand.cards().contains(card), Vec::from_iter(hand.into_iter().chain([card])));
        assert_eq!(
            hand.with(card, Position::new(2)).err(),
            held.then_some(Error::AlreadyInHand(card))
        );
        assert_eq!(Hand::new(&cards).is_none(), held);
    }
    assert_eq!("1/2 2/1".parse::<Hand>().unwrap_err().to_string(), "2/1 appears twice");
    assert!("1/2 2/1".parse::<CardSet>().is_err() && "".parse::<Set>().is_err());
    assert_refused::<Hand>(json!(["1/2", "2/1"]), "2/1 appears twice");
}

#[test]
fn a_hands_sets_are_the_stretches_that_can_be_shown() {
    for_all(100, positions::<Scout>(), |game| {
        let hand = game.hand(Player::FIRST).unwrap();
        let len = hand.len() as u8;
        let spans =
            (1..=len).flat_map(|size| (0..=len - size).map(move |first| [first, first + size - 1]));
        let shown = spans
            .map(|span| span.map(Position::new))
            .filter_map(|[first, last]| Some((first, last, hand.show(first, last).ok()?.1)));
        assert!(hand.sets().eq(shown));
        assert_eq!(
            (hand.to_string().parse(), hand.cards().to_string().parse()),
            (Ok(hand), Ok(hand.cards()))
        );
        assert!(hand.sets().all(|(_, _, set)| set.to_string().parse() == Ok(round_trip(&set))));
    });
}
