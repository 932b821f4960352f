//! One test for each rule, ruling and option.

use cards_testkit::{json, legal, play, refusal};
use scout::{Action, CardSet, Ending, Game, Player, Position, RoundScore, Rules, Scout, Seat, Set};
use serde_json::json;

use crate::positions::{position, position_with, with_chips};

fn set(cards: &str) -> Set {
    cards.parse().unwrap()
}

fn hand(game: &Scout, seat: u8) -> String {
    game.hand(Player::new(seat)).unwrap().to_string()
}

/// The final scores of a finished match.
fn scores(game: &Scout) -> Vec<i32> {
    game.outcome().unwrap().scores().to_vec()
}

/// The legal Shows, separated by commas.
fn shows(game: &Scout) -> String {
    let actions = legal(game);
    let shows: Vec<&str> =
        actions.split(", ").filter(|action| action.starts_with("show")).collect();
    shows.join(", ")
}

#[test]
fn the_deck_hands_and_rounds_follow_the_player_count() {
    let tens = "1/10 2/10 3/10 4/10 5/10 6/10 7/10 8/10 9/10";
    for (players, left_out, hand_size, reserve_size) in
        [(2, "9/10", 11, 22), (3, tens, 12, 0), (4, "9/10", 11, 0), (5, "-", 9, 0)]
    {
        let game = Scout::new(Rules::new(players).unwrap(), 1);
        let mut dealt = game.reserve().cards();
        for seat in Player::all(players.into()) {
            let hand = game.hand(seat).unwrap();
            assert_eq!(hand.len(), hand_size);
            dealt |= hand.cards();
        }
        assert_eq!((CardSet::ALL - dealt).to_string(), left_out);
        assert_eq!(game.reserve().len(), reserve_size);
        assert_eq!(game.rules().rounds(), players);

        let no_such_seat = Player::new(players);
        assert_eq!(game.hand(no_such_seat), None);
        assert_eq!(game.hand_size(no_such_seat), 0);
    }
}

#[test]
fn shuffling_turns_each_card_at_random() {
    let cards = (0..100)
        .flat_map(|seed| Scout::new(Rules::default(), seed).hand(Player::FIRST).unwrap().iter());
    let high_side_up = cards.filter(|card| card.top() > card.bottom()).count();
    // Half of the 1,100 cards would be 550.
    assert!((490..610).contains(&high_side_up));
}

#[test]
fn each_player_first_keeps_or_flips_and_positions_stay() {
    let mut game = position_with("1/2 3/4 | 5/6 7/8 | 1/9", "", json!({"phase": "orient"}));
    assert_eq!(legal(&game), "keep, flip");
    assert!(refusal(&game, "show 0").contains("kept or flipped"));
    assert!(refusal(&game, "scout left at 0").contains("kept or flipped"));
    play(&mut game, "keep, flip, keep");
    assert_eq!(hand(&game, 0), "1/2 3/4");
    assert_eq!(hand(&game, 1), "6/5 8/7");
    assert!(refusal(&game, "flip").contains("only once"));
}

#[test]
fn a_set_is_one_card_matching_numbers_or_a_run_either_way() {
    let game = position("3/1 3/2 4/1 5/1 4/2 9/1 | 1/8 | 2/9", "");
    assert!(shows(&game).ends_with("show 5, show 0-1, show 1-2, show 2-3, show 3-4, show 1-3"));
    assert!(refusal(&game, "show 0-2").contains("not a set"));
    assert!(refusal(&game, "show 2-4").contains("not a set"));
    assert!(refusal(&game, "show 5-6").contains("hand of 6"));
    let backwards = Action::Show { first: Position::new(1), last: Position::new(0) };
    assert!(game.clone().apply(backwards).is_err());
}

#[test]
fn runs_reach_ten_cards() {
    let mut game = position("10/1 9/1 8/1 7/1 6/1 5/1 4/1 3/1 2/3 1/2 5/6 | 2/8 | 2/9 | 2/7", "");
    assert!(refusal(&game, "show 0-10").contains("not a set"));
    play(&mut game, "show 0-9");
    assert_eq!(game.active().unwrap().to_string(), "10/1 9/1 8/1 7/1 6/1 5/1 4/1 3/1 2/3 1/2");
}

#[test]
fn more_cards_beat_fewer() {
    assert!(set("1/2 2/3 3/4").beats(set("10/1 10/2")));
    assert!(refusal(&position("9/1 | 1/8 | 2/9", "1/2 2/3"), "show 0").contains("fewer cards"));
}

#[test]
fn matching_beats_a_run() {
    assert!(set("1/2 1/3").beats(set("9/1 10/2")));
    assert!(
        refusal(&position("8/2 9/1 | 1/8 | 2/9", "1/2 1/3"), "show 0-1").contains("a run loses")
    );
}

#[test]
fn the_higher_lowest_number_wins_and_an_equal_set_does_not() {
    let game = position("5/1 4/1 9/1 6/1 5/2 | 1/8 | 2/9", "4/2 5/3");
    assert_eq!(shows(&game), "show 3-4");
    assert_eq!(
        refusal(&game, "show 0-1"),
        "5/1 4/1 doesn't beat 4/2 5/3: its lowest number must be higher"
    );
    let active = game.active().unwrap();
    assert_eq!(active.lowest(), 4);
    assert!(!active.is_matching());
    assert!(!active.beats(active));
}

#[test]
fn with_no_active_set_the_player_must_show() {
    let game = position("1/2 | 1/8 | 2/9", "");
    assert_eq!(legal(&game), "show 0");
    assert!(refusal(&game, "scout left at 0").contains("no Active Set"));
}

#[test]
fn the_beater_captures_the_beaten_set() {
    let mut game = position("9/1 9/2 1/2 | 1/8 | 2/7", "5/3 4/2");
    assert_eq!(play(&mut game, "show 0-1").to_string(), "Seat 0 shows 9/1 9/2, beating 2 cards.");
    assert_eq!(game.seats()[0].captured().to_string(), "2/4 3/5");
    assert_eq!(game.owner(), Some(Player::FIRST));
}

#[test]
fn the_owner_captures_it_under_that_option() {
    let mut game = position_with(
        "9/1 1/2 | 1/8 | 2/7",
        "5/3",
        json!({"rules": {"players": 3, "capture": "owner"}}),
    );
    play(&mut game, "show 0");
    assert_eq!(
        game.seats().iter().map(|seat| seat.captured().len()).collect::<Vec<_>>(),
        [0, 0, 1]
    );
}

#[test]
fn a_scout_takes_an_end_either_way_up_into_any_gap_and_the_owner_gains_a_chip() {
    let mut game = position("1/2 1/3 | 1/8 | 2/7", "4/2 5/3 6/1");
    assert!(refusal(&game, "scout left at 3").contains("no gap at 3"));
    assert_eq!(
        play(&mut game, "scout right flipped at 1").to_string(),
        "Seat 0 scouts 6/1 from seat 2."
    );
    assert_eq!(hand(&game, 0), "1/2 1/6 1/3");
    assert_eq!(game.active(), Some(set("4/2 5/3")));
    assert_eq!(game.seats()[2].chips(), 1);
    assert_eq!(game.scouts(), 1);
    assert_eq!(game.turns(), 1);
}

#[test]
fn what_is_left_is_judged_as_it_stands() {
    let mut game = position("1/2 | 5/8 4/1 | 2/7", "4/2 5/3");
    play(&mut game, "scout right at 0");
    assert_eq!(shows(&game), "show 0, show 0-1");
}

#[test]
fn a_lone_card_is_the_left_end() {
    assert!(
        refusal(&position("1/2 | 1/8 | 2/7", "4/2"), "scout right at 0").contains("`left` end")
    );
}

#[test]
fn scout_and_show_faces_the_reduced_set_and_then_only_shows_are_legal() {
    let mut game = position("2/3 2/4 | 1/8 | 1/9", "5/1 6/1 7/1");
    assert_eq!(
        play(&mut game, "scout-and-show right at 2").to_string(),
        "Seat 0 scouts 7/1 from seat 2 with Scout & Show."
    );
    assert_eq!(legal(&game), "show 0-1");
    assert_eq!(game.seats()[2].chips(), 1);
    assert_eq!(game.turns(), 0);
    assert!(refusal(&game, "scout left at 0").contains("a Show must follow"));
}

#[test]
fn scout_and_show_is_legal_only_if_a_show_can_follow() {
    let game = position("2/3 2/4 | 1/8 | 1/9", "5/1 6/1 7/1");
    assert!(refusal(&game, "scout-and-show right at 1").ends_with("would beat 5/1 6/1"));
}

#[test]
fn scout_and_show_is_once_a_round_and_counts_as_a_show() {
    let mut game = position("2/3 | 1/8 3/4 | 9/1 9/2 3/5", "5/1 6/1");
    assert_eq!(play(&mut game, "scout left at 0, scout-and-show left at 0, show 0").ending, None);
    let mut game = position("2/3 2/4 | 8/1 3/4 | 9/1 3/5", "5/1");
    play(&mut game, "scout-and-show left at 0, show 0, show 0, show 0");
    assert!(refusal(&game, "scout-and-show left at 0").contains("token is spent"));
    assert!(game.seats().iter().map(Seat::token).eq([false, true, true]));
}

#[test]
fn an_emptied_hand_ends_the_round_and_the_rest_pay_for_their_cards() {
    let mut game = with_chips(&position("9/1 | 1/8 3/4 | 2/7", "5/1"), 1, 4);
    assert_eq!(
        play(&mut game, "show 0").to_string(),
        "Seat 0 shows 9/1, beating 1 card. The round ends: seat 0's hand is empty."
    );
    assert_eq!(scores(&game), [1, 2, -1]);
    assert_eq!(hand(&game, 1), "1/8 3/4");
    for action in ["keep", "show 0", "scout left at 0"] {
        assert_eq!(refusal(&game, action), "the game is over");
    }
}

#[test]
fn when_all_the_others_scout_the_owner_is_exempt_even_if_the_set_is_emptied() {
    for active in ["8/1 9/1", "7/1 8/1 9/1"] {
        let mut game = position("2/3 | 3/5 | 1/4 1/5 1/6", active);
        assert_eq!(
            play(&mut game, "scout left at 0, scout left at 0").ending,
            Some(Ending::Unbeaten(Player::new(2)))
        );
        assert_eq!(scores(&game), [-2, -2, 2]);
        assert!(
            game.last_round().unwrap().scores().map(RoundScore::is_exempt).eq([false, false, true])
        );
        assert!(game.last_round().unwrap().to_string().ends_with(
            "\nSeat 2: 0 captured + 2 in chips (exempt for 3 in hand) = 2\n        left with 1/4 1/5 1/6"
        ));
    }
}

#[test]
fn when_the_set_is_emptied_earlier_the_next_player_must_show() {
    let mut game = position("2/3 | 3/5 | 1/4", "9/1");
    play(&mut game, "scout left at 0");
    assert_eq!(legal(&game), "show 0");
    assert_eq!(game.owner(), None);
    assert_eq!(game.scouts(), 1);
}

#[test]
fn the_turn_limit_scores_the_round_with_nobody_exempt_and_a_tie_is_shared() {
    let mut game = position_with("2/3 7/4 | 3/5 | 1/4", "", json!({"turns": 999}));
    assert_eq!(play(&mut game, "show 0").ending, Some(Ending::TurnLimit));
    assert_eq!(game.outcome().unwrap().to_string(), "seats 0 1 2 share the win; scores -1 -1 -1");
}

#[test]
fn the_other_endings_come_before_the_turn_limit() {
    let mut game = position_with("2/3 | 3/5 | 1/4", "8/1 9/1", json!({"turns": 998}));
    assert_eq!(
        play(&mut game, "scout left at 0, scout left at 0").ending,
        Some(Ending::Unbeaten(Player::new(2)))
    );
}

#[test]
fn the_next_seat_starts_the_next_round_whose_deal_ignores_earlier_moves() {
    let after = |moves| {
        let mut game = Scout::new(Rules::new(3).unwrap().with_turn_limit(1).unwrap(), 9);
        play(&mut game, moves);
        game
    };
    let mut game = after("keep, keep, keep, show 0");
    let other = after("flip, flip, keep, show 5");
    assert_eq!(game.round(), 1);
    assert_eq!(game.current_player(), Some(Player::new(1)));
    assert_eq!(hand(&game, 2), hand(&other, 2));
    assert_eq!(game.seats()[0].scores(), [-11]);
    assert_eq!(game.last_round().unwrap().hands().len(), 3);
    assert_eq!(play(&mut game, "keep, keep, keep").player, Player::FIRST);
    play(&mut game, "show 0, keep, keep, keep, show 0");
    assert_eq!(scores(&game), [-35, -35, -35]);
    assert_eq!(game.round(), 2);
}

#[test]
fn with_two_players_a_scout_costs_a_chip_and_the_same_player_moves_again() {
    let mut game = position("2/3 | 3/5", "9/1");
    play(&mut game, "scout left at 0");
    assert_eq!(game.seats()[0].chips(), 2);
    assert_eq!(game.seats()[1].chips(), 3);
    assert_eq!(game.scouts(), 0);
    assert_eq!(game.current_player(), Some(Player::FIRST));
    assert_eq!(legal(&game), "show 0, show 1");
}

#[test]
fn two_players_have_no_scout_and_show_and_cannot_scout_without_chips() {
    let game = position("9/3 | 3/5", "2/1");
    assert!(refusal(&game, "scout-and-show left at 0").contains("no Scout & Show"));
    assert!(refusal(&with_chips(&game, 0, 0), "scout left at 0").contains("costs a chip"));
}

#[test]
fn with_two_players_a_stuck_player_ends_the_round_and_unspent_chips_score() {
    let mut game = with_chips(&position("2/3 | 3/5 4/7", "8/1 9/1"), 0, 1);
    assert_eq!(play(&mut game, "scout left at 0").ending, Some(Ending::Unbeaten(Player::new(1))));
    assert_eq!(scores(&game), [-2, 3]);
    let mut game = with_chips(&position("9/3 1/2 | 3/5", ""), 1, 0);
    play(&mut game, "show 0");
    assert_eq!(scores(&game), [3, -1]);
}

#[test]
fn round_two_deals_the_reserve_as_it_lies() {
    let mut game = Scout::new(Rules::new(2).unwrap().with_turn_limit(1).unwrap(), 3);
    let reserve = game.reserve().to_string();
    play(&mut game, "keep, keep, show 0");
    assert_eq!(format!("{} {}", hand(&game, 0), hand(&game, 1)), reserve);
    assert!(game.reserve().is_empty());
}

#[test]
fn options_have_ranges_and_rounds_follow_players() {
    let rules = Rules::new(3).unwrap();
    assert!(Rules::new(1).is_err());
    assert!(Rules::new(6).is_err());
    assert!(rules.with_rounds(0).is_err());
    assert!(rules.with_rounds(4).is_err());
    assert!(rules.with_turn_limit(0).is_err());
    assert!(rules.with_turn_limit(10_001).is_err());
    assert!(rules.with_turn_limit(10_000).is_ok());
    assert_eq!(serde_json::from_value::<Rules>(json!({"players": 3})).unwrap(), rules);
    assert_eq!(
        json(&Rules::default()),
        json!({"players": 4, "rounds": 4, "capture": "beater", "turn_limit": 1000})
    );
}

#[test]
fn a_score_is_bounded_by_the_deck_and_a_chip_a_turn_in_each_round() {
    let rules = Rules::new(5).unwrap().with_turn_limit(100).unwrap();
    assert_eq!(Scout::score_bounds(&rules), -5 * 45..=5 * (45 + 100));
}
