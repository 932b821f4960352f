//! Cards, hands, sets, actions and scores as values of their own.

use std::hash::{BuildHasher, RandomState};

use cards_testkit::{assert_refused, for_all_positions, play, round_trip};
use scout::{
    Action, Card, CardSet, End, Error, Game, Hand, Player, Position, RoundScore, Rules, Scout, Set,
    Take,
};
use serde_json::json;

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

fn set(cards: &str) -> Set {
    cards.parse().unwrap()
}

/// All 90 ways that a card can lie.
fn every_card_either_way_up() -> impl Iterator<Item = Card> {
    CardSet::ALL.iter().flat_map(|card| [card, card.flipped()])
}

#[test]
fn there_are_45_card_indices() {
    assert_eq!(Card::from_index(44), Card::new(9, 10));
    assert_eq!(Card::from_index(45), None);
}

#[test]
fn every_card_reads_back_and_nothing_else_is_a_card() {
    for card in every_card_either_way_up() {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    for text in ["3/3", "0/1", "1/11", "3"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
}

#[test]
fn every_action_that_can_be_built_reads_back_and_apply_still_refuses_nonsense() {
    let mut game = Scout::new(Rules::new(2).unwrap(), 0);
    play(&mut game, "keep, keep");
    let positions = [0, 1, 3, 44, 255].map(Position::new);
    for first in positions {
        for last in positions {
            let show = round_trip(&Action::Show { first, last });
            if first > last {
                assert!(matches!(game.apply(show), Err(Error::NotInHand { .. })));
            }
        }
        round_trip(&Action::ScoutAndShow(Take { end: End::Right, flipped: true, at: first }));
    }
    assert!("show 4-".parse::<Action>().is_err());
}

#[test]
fn a_hand_never_takes_a_card_twice() {
    let hand = hand("1/2 3/4");
    for card in every_card_either_way_up() {
        let is_held = hand.cards().contains(card);
        let refusal = if is_held { Some(Error::AlreadyInHand(card)) } else { None };
        assert_eq!(hand.with(card, Position::new(2)).err(), refusal);

        let cards: Vec<Card> = hand.iter().chain([card]).collect();
        assert_eq!(Hand::new(&cards).is_none(), is_held);
    }
    assert_eq!("1/2 2/1".parse::<Hand>().unwrap_err().to_string(), "2/1 appears twice");
    assert!("1/2 2/1".parse::<CardSet>().is_err());
    assert_refused::<Hand>(json!(["1/2", "2/1"]), "2/1 appears twice");
}

#[test]
fn a_hand_holds_the_whole_deck_and_no_more() {
    let deck: Vec<Card> = CardSet::ALL.iter().collect();
    let full = Hand::new(&deck).unwrap();
    assert_eq!(full.get(Position::new(44)), Some(deck[44]));
    assert!(full.with(deck[0], Position::new(0)).is_err());
    assert_eq!(Hand::new(&[deck[0]; 46]), None);
}

#[test]
fn a_hand_can_be_tried_out_on_its_own() {
    let hand = hand("1/2 1/3");
    assert_eq!(hand.get(Position::new(2)), None);
    let longer = hand.flipped().with("9/10".parse().unwrap(), Position::new(1)).unwrap();
    assert_eq!(format!("{longer:?}"), "[2/1, 9/10, 3/1]");
    assert!(hand.can_beat(set("10/1")));
    assert!(!hand.can_beat(set("2/4 2/5")));
}

#[test]
fn showing_from_a_hand_on_its_own_closes_the_gap() {
    let hand = hand("1/2 5/3 5/4 2/3 9/1");
    let (rest, shown) = hand.show(Position::new(1), Position::new(2)).unwrap();
    assert_eq!(rest.len(), 3);
    assert_eq!(rest.to_string(), "1/2 2/3 9/1");
    assert_eq!(shown, set("5/3 5/4"));
}

#[test]
fn a_hands_sets_are_the_stretches_that_can_be_shown() {
    for_all_positions::<Scout>(100, |game| {
        let hand = game.hand(Player::FIRST).unwrap();
        let len = hand.len() as u8;
        let mut can_be_shown = Vec::new();
        for size in 1..=len {
            for start in 0..=len - size {
                let first = Position::new(start);
                let last = Position::new(start + size - 1);
                if let Ok((_, set)) = hand.show(first, last) {
                    can_be_shown.push((first, last, set));
                }
            }
        }
        assert!(hand.sets().eq(can_be_shown));
    });
}

#[test]
fn hands_and_sets_read_back() {
    assert_eq!(Hand::default().to_string().parse(), Ok(Hand::default()));
    for_all_positions::<Scout>(100, |game| {
        let hand = game.hand(Player::FIRST).unwrap();
        assert_eq!(hand.to_string().parse(), Ok(hand));
        assert_eq!(hand.cards().to_string().parse(), Ok(hand.cards()));
        for (_, _, set) in hand.sets() {
            assert_eq!(set.to_string().parse(), Ok(round_trip(&set)));
        }
    });
}

#[test]
fn a_set_has_at_least_one_card_no_card_twice_and_no_wrap_from_10_to_1() {
    for text in ["", "2/3 3/2", "10/1 1/2"] {
        let cards: Vec<Card> = text.split_whitespace().map(|card| card.parse().unwrap()).collect();
        assert_eq!(Set::new(&cards), None, "{text}");
        assert!(text.parse::<Set>().is_err(), "{text}");
    }
}

#[test]
fn a_set_loses_a_card_from_either_end() {
    assert_eq!(set("2/4 2/5").without(End::Left), Some(set("2/5")));
    assert_eq!(set("2/4 2/5").without(End::Right), Some(set("2/4")));
    assert_eq!(set("2/4").without(End::Left), None);
}

#[test]
fn sets_are_equal_and_hash_alike_just_when_their_cards_are() {
    let hasher = RandomState::new();
    let single = set("2/5");
    let left_over = set("2/4 2/5").without(End::Left).unwrap();
    assert_eq!(single, left_over);
    assert_eq!(hasher.hash_one(single), hasher.hash_one(left_over));

    let just_as_strong = set("2/4");
    assert_ne!(single, just_as_strong);
    assert_ne!(hasher.hash_one(single), hasher.hash_one(just_as_strong));
}

#[test]
fn a_round_can_be_scored_without_a_game() {
    let score = RoundScore::new(6, 1, 4);
    assert_eq!(score.total(), 3);
    assert_eq!(score.exempted().total(), 7);
}

#[test]
fn a_hand_of_every_card_already_holds_any_other() {
    let whole_deck = Hand::new(&Vec::from_iter(CardSet::ALL)).unwrap();
    let card = "2/1".parse().unwrap();
    assert_eq!(whole_deck.with(card, Position::new(0)), Err(Error::AlreadyInHand(card)));
}

#[test]
fn hands_and_sets_know_how_many_cards_are_left_to_iterate() {
    let mut cards = hand("1/2 5/3 9/1").iter();
    cards.next();
    assert_eq!(cards.len(), 2);

    let mut cards = set("1/2 2/3 3/4").iter();
    assert_eq!(cards.next_back(), "3/4".parse().ok());
    assert_eq!(cards.len(), 2);
    assert!(cards.rev().eq(set("2/3 1/2").iter()));
}

#[test]
fn stored_cards_that_are_no_set_are_refused() {
    assert_refused::<Set>(json!(["1/2", "3/4"]), "not a set");
}

#[test]
fn a_mistyped_report_is_offered_every_word() {
    let error = "stuk".parse::<scout::Report>().unwrap_err().to_string();
    assert!(error.contains("oriented, stuck or skip"), "{error}");
    let error = "show x".parse::<scout::Report>().unwrap_err().to_string();
    assert!(error.contains("a position in the hand"), "{error}");
}

#[test]
fn orienting_is_told_without_the_way_up() {
    let mut game = Scout::new(Rules::default(), 42);
    assert_eq!(play(&mut game, "flip").to_string(), "Seat 0 has chosen a way up.");
}

#[test]
fn a_strength_debugs_as_what_decides_it() {
    assert_eq!(format!("{:?}", set("5/3 5/4").strength()), "Strength(2 matching from 5)");
    assert_eq!(format!("{:?}", set("6/1 5/2 4/3").strength()), "Strength(3 running from 4)");
}
