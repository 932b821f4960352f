//! Starting a game from a list of cards.

use stonefall::{Card, Game, MONSTERS, Player, Rules, STONE, SetupError, Stonefall, TAVERN};

use crate::positions::{card, cards, first_floor};

/// The sorted Monsters deck with the Stone last, and then the sorted Tavern.
fn sorted_deal() -> Vec<Card> {
    MONSTERS.iter().chain([STONE]).chain(TAVERN).collect()
}

fn refusal(cards: &[Card]) -> SetupError {
    Stonefall::from_deal(Rules::default(), cards, 0).unwrap_err()
}

#[test]
fn a_list_of_cards_starts_the_game_that_dealt_them() {
    for seed in 0..30 {
        let game = Stonefall::new(Rules::default(), seed);
        let mut monsters = first_floor(&game);
        monsters.extend(game.monsters());
        let mut tavern: Vec<Card> = game.hand().iter().collect();
        tavern.extend(game.tavern());

        let monsters_first = [monsters.clone(), tavern.clone()].concat();
        let tavern_first = [tavern, monsters].concat();
        for mut cards in [monsters_first, tavern_first] {
            let dealt = Stonefall::from_deal(Rules::default(), &cards, seed).unwrap();
            assert_eq!(dealt, game);
            assert_eq!(dealt.view(Player::FIRST), game.view(Player::FIRST));

            let last_card = cards.pop().unwrap();
            assert_eq!(refusal(&cards), SetupError::CardMissing(last_card));
        }
    }
}

#[test]
fn a_tavern_is_recognised_even_if_it_begins_like_a_monsters_deck() {
    let mut cards: Vec<Card> = (TAVERN & MONSTERS).iter().collect();
    // The first of the red cards is the Ace of diamonds, which has the Stone's name.
    cards.extend(TAVERN - MONSTERS);
    cards.extend(MONSTERS);
    cards.push(STONE);
    let game = Stonefall::from_deal(Rules::default(), &cards, 0).unwrap();
    assert_eq!(game.hand().to_string(), "AC AS 2C 2S 3C 3S 4C 4S");
}

#[test]
fn a_deal_has_each_card_of_each_deck_once() {
    let with_card_at = |place: usize, name: &str| {
        let mut cards = sorted_deal();
        cards[place] = card(name);
        refusal(&cards)
    };
    assert_eq!(with_card_at(1, "AC"), SetupError::CardTwice(card("AC")));
    assert_eq!(with_card_at(1, "5H"), SetupError::NotMonster(card("5H")));
    assert_eq!(with_card_at(66, "2H"), SetupError::CardTwice(card("2H")));
    assert_eq!(with_card_at(66, "KC"), SetupError::NotTavernCard(card("KC")));
    assert_eq!(refusal(&[]), SetupError::CardMissing(card("AC")));
}

#[test]
fn a_monsters_deck_is_recognised_despite_four_mistyped_cards() {
    let mut deal = sorted_deal();
    deal[..4].copy_from_slice(&cards("2H 3H 4H 5H"));
    assert_eq!(refusal(&deal), SetupError::NotMonster(card("2H")));
}
