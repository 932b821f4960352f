//! Decks, and what a player knows of them.

use std::hash::{BuildHasher, RandomState};

use cards_core::follow::Absence;
use cards_core::{CardSet, Deck, DeckError, generator};

use crate::cards;

fn deck(names: &str, group_sizes: &[u8]) -> Deck<4> {
    Deck::with_groups(&cards(names), group_sizes).unwrap()
}

#[test]
fn a_deck_forgets_its_drawn_cards() {
    let mut drawn_from = deck("5C 2C 4C 3C", &[2, 2]);
    assert_eq!(drawn_from.draw_many(1), cards("5C"));
    let same = deck("2C 4C 3C", &[1, 2]);
    let other_groups = deck("2C 4C 3C", &[]);
    assert_eq!(drawn_from, same);
    assert_ne!(drawn_from, other_groups);
    assert_ne!(drawn_from, deck("2C 3C 4C", &[1, 2]));

    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(drawn_from), hasher.hash_one(same));
    assert_ne!(hasher.hash_one(drawn_from), hasher.hash_one(other_groups));
}

#[test]
fn a_deck_gives_only_the_cards_that_it_has() {
    let mut deck = deck("2C 4C 3C", &[1, 2]);
    assert_eq!(deck.view().len(), 3);
    assert_eq!(deck.view().cards().to_string(), "2C 3C 4C");
    assert!(!deck.is_empty() && !deck.view().is_empty());
    assert_eq!(deck.draw_many(9).len(), 3);
    assert_eq!(deck.draw(), None);
    assert!(deck.is_empty() && deck.view().is_empty());
    assert_eq!(deck.view().to_string(), "-");
}

#[test]
fn cards_that_go_under_together_are_a_group() {
    let mut deck = deck("5C", &[]);
    assert_eq!(deck.group_sizes(), [0; 0]);
    deck.put_under(&cards("4C 2C")).unwrap();
    deck.try_put_under(&cards("3C")).unwrap();
    deck.put_under(&[]).unwrap();
    assert_eq!(deck.group_sizes(), [1, 2, 1]);
    assert_eq!(format!("{deck:?}"), "[[5C], [4C, 2C], [3C]]");
    assert_eq!(format!("{:?}", deck.view()), "[{5C}, {2C, 4C}, {3C}]");
    assert_eq!(deck.put_under(&cards("6C")), Err(DeckError::TooManyCards(4)));

    deck.shuffle(&mut generator(0));
    assert_eq!(deck.view().to_string(), "(2C 3C 4C 5C)");
}

#[test]
fn the_checked_forms_refuse_a_card_twice() {
    let ace = cards("AC")[0];
    let twice = DeckError::CardTwice(ace);
    assert_eq!(Deck::try_new([ace, ace]), Err(twice));
    assert_eq!(Deck::try_new([ace]), Ok(Deck::new([ace])));
    assert_eq!(Deck::<4>::with_groups(&[ace, ace], &[1, 1]), Err(twice));

    for (held, added) in [("AC 2C", "AC"), ("2C", "AC AC")] {
        let mut after = deck(held, &[]);
        assert_eq!(after.try_put_under(&cards(added)), Err(twice));
        assert_eq!(after, deck(held, &[]));
    }
}

#[test]
fn groups_have_to_add_up_to_the_deck() {
    for sizes in [&[2][..], &[2, 2], &[0, 3], &[200]] {
        assert_eq!(Deck::<4>::with_groups(&cards("2C 3C 4C"), sizes), Err(DeckError::Groups));
    }
}

#[test]
fn a_deck_is_stacked_only_within_its_groups() {
    let pack: CardSet = "2C 3C 4C 5C 6C".parse().unwrap();
    let before = deck("2C 3C 4C 5C", &[2, 2]);

    let mut stacked = before;
    stacked.stack(&cards("3C 2C 5C"), pack).unwrap();
    assert_eq!(stacked, deck("3C 2C 5C 4C", &[2, 2]));

    let impossible = [
        ("3C 4C", Absence::Buried),
        ("3C 3C", Absence::Twice),
        ("3C 6C", Absence::Gone),
        ("3C 7C", Absence::NotInGame),
    ];
    for (names, absence) in impossible {
        let mut after = before;
        assert_eq!(after.stack(&cards(names), pack), Err((cards(names)[1], absence)));
        assert_eq!(after, before);
    }
}

#[test]
fn a_decks_tensor_says_how_deep_each_card_can_lie() {
    let mut tensor = [9.0; 156];
    deck("AD AC 2C 2D", &[2, 2]).view().write_tensor(&mut tensor).unwrap();
    // The indices of AC, AD, 2C and 2D are 0, 1, 4 and 5.
    assert_eq!(tensor[..6], [1.0, 1.0, 0.0, 0.0, 1.0, 1.0]);
    assert_eq!(tensor[52..58], [0.0, 0.0, 0.0, 0.0, 0.5, 0.5]);
    assert_eq!(tensor[104..110], [0.25, 0.25, 0.0, 0.0, 0.75, 0.75]);

    deck("AC AD 2C 2D", &[1, 1, 2]).view().write_tensor(&mut tensor).unwrap();
    assert_eq!(tensor[52..58], [0.0, 0.25, 0.0, 0.0, 0.5, 0.5]);
    assert_eq!(tensor[104..110], [0.0, 0.25, 0.0, 0.0, 0.75, 0.75]);

    deck("", &[]).view().write_tensor(&mut tensor).unwrap();
    assert_eq!(tensor, [0.0; 156]);
    assert!(deck("", &[]).view().write_tensor(&mut tensor[1..]).is_err());
}
