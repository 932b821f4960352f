//! Changing one hidden hand of a sample.

use cards_testkit::drawn::for_all_positions;
use cards_testkit::play;
use scout::{Game, Hand, Player, ReplaceError, Scout, Setup, View, generator};

use crate::positions::{position, with_chips};

const RIVAL: Player = Player::new(1);

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

/// Why seat 0's view of `game` refuses to give `seat` these `cards`. Nothing may have changed.
fn refusal(game: &Scout, seat: Player, cards: &str) -> String {
    let mut sample = game.clone();
    let error = game.view(Player::FIRST).replace_hand(&mut sample, seat, hand(cards)).unwrap_err();
    assert_eq!(sample, *game);
    error.to_string()
}

#[test]
fn a_card_from_another_hand_trades_places_with_one_that_is_given_up() {
    let mut sample = position("5/1 6/1 | 2/3 4/2 | 7/8 9/1", "");
    sample.view(Player::FIRST).replace_hand(&mut sample, RIVAL, hand("1/9 3/2")).unwrap();
    assert_eq!(sample.hand(RIVAL), Some(hand("1/9 3/2")));
    assert_eq!(sample.hand(Player::new(2)), Some(hand("7/8 4/2")));
}

#[test]
fn a_hand_that_contradicts_the_view_is_refused() {
    let game = position("5/1 6/1 | 2/3 4/2", "");
    assert_eq!(refusal(&game, RIVAL, "2/3"), "the hand's size is 1, but the seat's is 2");
    assert_eq!(
        refusal(&game, RIVAL, "2/3 5/1"),
        "5/1 can't be in the hand: it is not among the unseen cards"
    );
    assert_eq!(
        refusal(&game, Player::FIRST, "6/1 5/1"),
        "seat 0 has no hand that is hidden from the viewer"
    );
    assert_eq!(
        refusal(&game, Player::new(2), "2/3 4/2"),
        "seat 2 has no hand that is hidden from the viewer"
    );
}

#[test]
fn a_scouted_card_stays_in_its_hand() {
    let mut game = position("5/1 6/1 8/3 | 2/3 4/2 | 7/8", "");
    play(&mut game, "show 0-1, scout left at 0");
    assert_eq!(
        refusal(&game, RIVAL, "2/3 4/2 7/8"),
        "the hand lacks 1/5, which the seat was seen to scout"
    );
}

#[test]
fn a_rival_who_has_to_show_keeps_a_set_that_beats_the_active_set() {
    let mut game = with_chips(&position("5/1 8/3 | 1/3 7/4", ""), 1, 0);
    play(&mut game, "show 0");
    assert_eq!(
        refusal(&game, RIVAL, "1/3 4/7"),
        "seat 1 would have no move, though the round goes on"
    );
}

#[test]
fn a_game_with_another_view_is_no_sample() {
    let view = position("5/1 6/1 | 2/3 4/2", "").view(Player::FIRST);
    let refused = view.replace_hand(&mut position("6/1 5/1 | 2/3 4/2", ""), RIVAL, hand("4/2 2/3"));
    assert_eq!(refused, Err(ReplaceError::NotASample));
}

#[test]
fn the_hands_of_one_sample_can_be_put_into_another_one_by_one() {
    for_all_positions::<Scout>(300, |game| {
        let mover = game.current_player().unwrap_or(Player::FIRST);
        for viewer in [Player::FIRST, Player::SPECTATOR] {
            let view = game.view(viewer);
            let mut sample = view.sample(&mut generator(1));
            let seats = mover.and_after(game.player_count());
            for seat in seats.clone().filter(|&seat| view.hand(seat).is_none()) {
                view.replace_hand(&mut sample, seat, game.hand(seat).unwrap()).unwrap();
                assert_eq!(sample.view(viewer), view);
                assert!(Scout::try_from(Setup::from(&sample)).is_ok(), "{sample}");
            }
            for seat in seats {
                assert_eq!(sample.hand(seat), game.hand(seat));
            }
        }
    });
}
