//! Cards, and sets of them.

use std::collections::BTreeSet;
use std::str::FromStr;

use cards_core::rand::Rng;
use cards_core::{Card, CardSet, Rank, Suit, generator};

use crate::cards;

fn set(names: &str) -> CardSet {
    names.parse().unwrap()
}

#[test]
fn every_card_prints_and_parses() {
    for (index, card) in <CardSet>::ALL.iter().enumerate() {
        assert_eq!(card.index(), index);
        assert_eq!(Card::new(card.rank(), card.suit()), card);
        assert_eq!(card.to_string().to_lowercase().parse(), Ok(card));
        assert_eq!(format!("{}{}", card.rank(), card.suit().symbol()).parse(), Ok(card));
        assert_eq!(card.rank().cards() & card.suit().cards(), card.into());
    }
    assert_eq!(Card::from_index(52), None);
    assert_eq!(format!("{:>4}|", cards("AS")[0]), "  AS|");
    assert_eq!(format!("{:?}", cards("AS 10H")), "[AS, 10H]");
}

#[test]
fn the_ace_is_low_or_high() {
    let row = cards("AC AS 2C 10H KS");
    assert!(row.iter().map(|card| card.ace_low()).eq([1, 1, 2, 10, 13]));
    assert!(row.iter().map(|card| card.ace_high()).eq([14, 14, 2, 10, 13]));
}

#[test]
fn a_card_is_read_as_people_type_it() {
    for text in ["10H", "th", " 10 h\n", "T♥", "10♡", "10♥\u{FE0F}", "10♥\u{FE0E}"] {
        assert_eq!(text.parse(), Ok(Card::new(Rank::Ten, Suit::Hearts)));
    }
    for text in ["", "10", "1H", "11H", "H10", "10HH", "10X", "é", "1♥", "10H 2C"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
}

#[test]
fn a_set_prints_in_order_and_an_empty_one_as_a_dash() {
    assert_eq!(set("KS AC 2D").to_string(), "AC 2D KS");
    assert_eq!(format!("{:?}", set("KS AC")), "{AC, KS}");
    assert_eq!(format!("{:?}", set("KS AC").iter()), "CardSetIter({AC, KS})");
    assert_eq!(<CardSet>::EMPTY.to_string(), "-");
    assert_eq!(set("-"), CardSet::EMPTY);
    assert_eq!(CardSet::from_str("AC, 2D"), Ok(set("AC 2D")));
}

#[test]
fn a_card_that_is_collected_twice_is_in_the_set_once() {
    assert_eq!(cards("KS 2D KS").into_iter().collect::<CardSet>(), set("2D KS"));
}

#[test]
fn a_set_drops_the_bits_that_are_no_card() {
    assert_eq!(<CardSet>::from_bits(u64::MAX).len(), 52);
}

#[test]
fn a_set_fills_an_array_or_the_front_of_a_buffer() {
    assert_eq!(set("KS 3H").to_array::<2>().unwrap()[..], cards("3H KS"));
    assert_eq!(set("AC 2D KS").to_array::<2>(), None);
    assert_eq!(set("AC 2D KS").write_to(&mut cards("5C 5D")), cards("AC 2D"));
    assert_eq!(set("KS").write_to(&mut cards("5C 5D")), cards("KS"));
}

#[test]
fn a_set_is_written_as_a_row_of_any_length() {
    let mut row = [9.0; 7];
    set("AC AS 2D 2S").write_row(&mut row, 0.5);
    assert_eq!(row, [0.5, 0.0, 0.0, 0.5, 0.0, 0.5, 0.0]);
}

#[test]
fn a_card_set_behaves_as_a_b_tree_set() {
    /// The lowest and the highest cards. With so few, random sets often overlap or nest.
    const SOME_CARDS: u64 = 0xF_F000_0000_00FF;
    let mut rng = generator(0);
    let mut sparse_set =
        || <CardSet>::from_bits(rng.next_u64() & rng.next_u64() & rng.next_u64() & SOME_CARDS);
    let plain = |set: CardSet| BTreeSet::from_iter(&set);

    for _ in 0..300 {
        let mut left = sparse_set();
        let right = sparse_set();
        let plain_left = plain(left);
        let plain_right = plain(right);
        assert_eq!(plain(left | right), &plain_left | &plain_right);
        assert_eq!(plain(left & right), &plain_left & &plain_right);
        assert_eq!(plain(left ^ right), &plain_left ^ &plain_right);
        assert_eq!(plain(left - right), &plain_left - &plain_right);
        assert_eq!(plain(!left), &plain(CardSet::ALL) - &plain_left);
        assert_eq!(left.is_empty(), plain_left.is_empty());
        assert_eq!(left.is_subset(right), plain_left.is_subset(&plain_right));
        assert_eq!(left.is_superset(right), plain_left.is_superset(&plain_right));
        assert_eq!(left.is_disjoint(right), plain_left.is_disjoint(&plain_right));
        assert_eq!(left.iter().len(), plain_left.len());
        assert!(left.iter().rev().eq(plain_left.iter().rev().copied()));
        assert_eq!(<CardSet as FromStr>::from_str(&left.to_string()), Ok(left));

        for card in right {
            assert_eq!(left.remove(card), plain_left.contains(&card));
        }
        left.extend(right);
        assert_eq!(plain(left), &plain_left | &plain_right);
    }
}
