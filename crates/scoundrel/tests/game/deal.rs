//! Starting a game from a list of cards.

use scoundrel::{Card, DECK, Game, Rules, Scoundrel, SetupError};

use crate::positions::card;

#[test]
fn a_list_of_cards_starts_the_game_that_dealt_them() {
    let game = Scoundrel::new(Rules::ORIGINAL, 7);
    let mut cards: Vec<Card> = game.room().iter().collect();
    cards.extend(game.dungeon());
    assert_eq!(Scoundrel::from_deal(Rules::ORIGINAL, &cards, 7), Ok(game));
}

#[test]
fn a_deal_has_each_of_the_44_cards_once() {
    let refusal = |cards: &[Card]| Scoundrel::from_deal(Rules::default(), cards, 0).unwrap_err();
    let deck: Vec<Card> = DECK.iter().collect();

    let mut with_an_extra_card = deck.clone();
    with_an_extra_card.push(card("AC"));
    assert_eq!(refusal(&with_an_extra_card), SetupError::CardTwice(card("AC")));

    let mut with_another_last_card = deck.clone();
    with_another_last_card[43] = card("AC");
    assert_eq!(refusal(&with_another_last_card), SetupError::CardTwice(card("AC")));
    with_another_last_card[43] = card("KH");
    assert_eq!(refusal(&with_another_last_card), SetupError::NotInGame(card("KH")));

    assert_eq!(refusal(&deck[..43]), SetupError::CardMissing(card("KS")));
}
