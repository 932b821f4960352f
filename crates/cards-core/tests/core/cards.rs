//! Cards, sets, decks, seats and outcomes.

use cards_core::*;

fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

#[test]
fn every_card_prints_and_parses() {
    for (index, card) in <CardSet>::ALL.iter().enumerate() {
        assert_eq!((card.index(), Card::new(card.rank(), card.suit())), (index, card));
        assert_eq!(card.to_string().to_lowercase().parse(), Ok(card));
        assert_eq!(format!("{}{}", card.rank(), card.suit().symbol()).parse(), Ok(card));
        assert_eq!(card.rank().cards() & card.suit().cards(), card.into());
    }
    assert_eq!((Card::from_index(52), format!("{:>4}|", cards("AS")[0])), (None, "  AS|".into()));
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
fn an_error_repeats_only_the_start_of_a_long_text() {
    assert!("♠".repeat(100_000).parse::<Card>().unwrap_err().to_string().len() < 150);
}

#[test]
fn sets_behave_as_sets() {
    let (a, b): (CardSet, CardSet) = ("AC 2D KS".parse().unwrap(), "KS 3H".parse().unwrap());
    assert_eq!(
        [a | b, a & b, a - b, b - b].map(|set| set.to_string()),
        ["AC 2D 3H KS", "KS", "AC 2D", "-"]
    );
    assert_eq!(("-".parse(), <CardSet>::from_bits(u64::MAX).len()), (Ok(b - b), 52));
    assert_eq!(
        (a.to_array::<2>(), b.to_array().map(|cards: [Card; 2]| cards.to_vec())),
        (None, Some(cards("3H KS")))
    );
    assert_eq!(a.write_to(&mut cards("5C 5D")), cards("AC 2D"));
}

#[test]
fn a_deck_forgets_its_drawn_cards_and_refuses_too_many() {
    let mut deck = Deck::<4>::with_groups(&cards("5C 2C 4C 3C"), &[2, 2]).unwrap();
    assert_eq!(deck.put_under(&cards("6C")), Err(DeckError::TooManyCards(4)));
    assert_eq!(deck.draw_many(1), cards("5C"));
    assert_eq!(Ok(deck), Deck::with_groups(&cards("2C 4C 3C"), &[1, 2]));
    assert_ne!(Ok(deck), Deck::with_groups(&cards("2C 4C 3C"), &[]));
    assert_eq!((deck.draw_many(9).len(), deck.draw(), deck.view().groups().count()), (3, None, 0));
}

#[test]
fn seats_go_round_the_table() {
    assert!(Player::new(2).and_after(3).map(Player::index).eq([2, 0, 1]));
    assert_eq!(Player::SPECTATOR.next(usize::MAX), Player::FIRST);
}

#[test]
fn an_outcome_has_winners_among_its_seats() {
    let seat = Player::new;
    assert!(
        [
            Outcome::new([], &[]),
            Outcome::new([], &[0; 9]),
            Outcome::new([seat(1)], &[0]),
            Outcome::new([seat(0); 2], &[0])
        ] == [None; 4]
    );
    let tie = Outcome::highest_wins(&[3, 3, -1]).unwrap();
    assert_eq!([0, 2, 200].map(|index| tie.reward(seat(index))), [0.5, 0.0, 0.0]);
}

#[test]
#[cfg(feature = "serde")]
fn an_outcome_is_stored_as_winners_and_scores() {
    assert_eq!(
        serde_json::to_string(&Outcome::solo(true, 17)).unwrap(),
        r#"{"winners":[0],"scores":[17]}"#
    );
    assert_eq!(
        serde_json::to_string(&Outcome::solo(false, -3)).unwrap(),
        r#"{"winners":[],"scores":[-3]}"#
    );
    assert!(serde_json::from_str::<Outcome>(r#"{"winners":[1],"scores":[17]}"#).is_err());
}

#[test]
fn a_card_set_is_a_b_tree_set() {
    use std::collections::BTreeSet;
    use std::str::FromStr;

    use cards_core::rand::Rng;

    let mut rng = cards_core::generator(0);
    let plain = |set: CardSet| BTreeSet::from_iter(&set);
    for _ in 0..300 {
        let mut sparse = || {
            <CardSet>::from_bits(
                rng.next_u64() & rng.next_u64() & rng.next_u64() & 0xF_F000_0000_00FF,
            )
        };
        let (mut ours, other) = (sparse(), sparse());
        let (a, b) = (plain(ours), plain(other));
        assert_eq!(
            [ours | other, ours & other, ours ^ other, ours - other].map(plain),
            [&a | &b, &a & &b, &a ^ &b, &a - &b]
        );
        assert_eq!(plain(!ours), &plain(CardSet::ALL) - &a);
        assert_eq!(
            (ours.is_subset(other), ours.is_superset(other), ours.is_disjoint(other)),
            (a.is_subset(&b), a.is_superset(&b), a.is_disjoint(&b))
        );
        assert!(ours.iter().rev().eq(a.iter().rev().copied()));
        assert_eq!(<CardSet as FromStr>::from_str(&ours.to_string()), Ok(ours));
        assert!(b.iter().all(|&card| ours.remove(card) == a.contains(&card)));
        ours.extend(other);
        assert_eq!(plain(ours), &a | &b);
    }
    assert_eq!(CardSet::from_str("AC, 2D").unwrap().len(), 2);
}

#[test]
fn a_deck_refuses_a_card_twice() {
    let card = "AC".parse().unwrap();
    assert_eq!(
        cards_core::Deck::<4>::with_groups(&[card, card], &[1, 1]),
        Err(cards_core::DeckError::CardTwice(card))
    );
}
