//! Keeping score at a real table.

use cards_testkit::{for_all_dealt_games, playout};
use scout::{Capture, Game, PadError, Player, RoundScore, Rules, ScorePad, Scout};

const SEAT_0: Player = Player::new(0);
const SEAT_1: Player = Player::new(1);

fn rules_for(players: u8) -> Rules {
    Rules::new(players).unwrap()
}

fn score(text: &str) -> RoundScore {
    text.parse().unwrap()
}

/// Enters `scores`, which are separated by `|`, and returns what the pad says to the last of them.
/// The others must be accepted, and a refusal must change nothing.
#[track_caller]
fn enter_under(rules: Rules, scores: &str) -> Result<(), PadError> {
    let (earlier, last) = scores.rsplit_once('|').unwrap_or(("", scores));
    let mut pad = ScorePad::new(rules);
    for line in earlier.split_terminator('|') {
        pad.enter(score(line)).unwrap();
    }
    let before = pad.clone();
    let result = pad.enter(score(last));
    assert_eq!(pad == before, result.is_err());
    result
}

/// [`enter_under`] the default rules for as many players as there are scores.
#[track_caller]
fn enter_round(scores: &str) -> Result<(), PadError> {
    enter_under(rules_for(scores.split('|').count() as u8), scores)
}

/// [`enter_round`] with another turn limit.
#[track_caller]
fn enter_with_limit(turn_limit: u16, scores: &str) -> Result<(), PadError> {
    let rules = rules_for(scores.split('|').count() as u8);
    enter_under(rules.with_turn_limit(turn_limit).unwrap(), scores)
}

/// Enters each round that ends among a match's `positions`, and holds the pad to the match.
fn assert_pad_follows(rules: Rules, positions: impl IntoIterator<Item = Scout>) {
    let mut pad = ScorePad::new(rules);
    for game in positions {
        if game.seats()[0].scores().len() == pad.rounds().len() {
            continue;
        }
        let round = game.last_round().unwrap();
        for score in round.scores() {
            assert_eq!(pad.enter(score), Ok(()), "under {rules:?}:\n{round}");
        }
        let totals: Vec<i32> = game.seats().iter().map(|seat| seat.total()).collect();
        assert_eq!(pad.totals(), totals);
        assert_eq!(pad.outcome(), game.outcome());
        if game.is_over() {
            assert_eq!(pad.enter(score("0 0 1")), Err(PadError::MatchOver));
        }
    }
}

#[test]
fn the_pad_adds_up_what_a_real_match_does() {
    for_all_dealt_games::<Scout>(100, |record| {
        assert_pad_follows(record.game().rules(), record.steps().map(|step| step.game));
    });
}

#[test]
fn real_rounds_are_accepted_under_every_option() {
    for players in 2..=5 {
        for capture in [Capture::Beater, Capture::Owner] {
            for turn_limit in [1, 2, 3, 5, 8, 15, 40, 10_000] {
                let rules =
                    rules_for(players).with_capture(capture).with_turn_limit(turn_limit).unwrap();
                for seed in 0..15 {
                    assert_pad_follows(rules, playout(Scout::new(rules, seed), seed));
                }
            }
        }
    }
}

#[test]
fn the_pad_goes_seat_by_seat_and_counts_only_finished_rounds() {
    let mut pad = ScorePad::new(rules_for(2));
    assert_eq!(pad.next_entry(), Some((0, SEAT_0)));
    pad.enter(score("5 3 0")).unwrap();
    assert_eq!(pad.next_entry(), Some((0, SEAT_1)));
    assert_eq!(pad.totals(), [0, 0]);

    pad.enter(score("3 3 6")).unwrap();
    assert_eq!(pad.next_entry(), Some((1, SEAT_0)));
    assert_eq!(pad.totals(), [8, 0]);
    assert_eq!(pad.outcome(), None);

    pad.enter(score("0 0 14")).unwrap();
    assert_eq!(pad.next_entry(), Some((1, SEAT_1)));
    assert!(pad.rounds().eq([[score("5 3 0"), score("3 3 6")]]));

    pad.enter(score("0 3 7 unbeaten")).unwrap();
    assert_eq!(pad.next_entry(), None);
    assert_eq!(pad.outcome().unwrap().to_string(), "seat 1 wins; scores -6 3");
}

#[test]
fn undo_takes_back_the_last_score() {
    let mut pad = ScorePad::new(rules_for(2));
    pad.enter(score("6, 3, 3 UNBEATEN")).unwrap();
    assert_eq!(pad.undo().map(RoundScore::total), Some(9));
    assert_eq!(pad, ScorePad::new(rules_for(2)));
    assert_eq!(pad.undo(), None);
}

#[test]
fn only_one_seat_ends_a_round() {
    assert_eq!(enter_round("6 3 3 unbeaten | 1 1 0"), Err(PadError::AlreadyEnded(SEAT_0)));
    assert_eq!(enter_round("1 1 5 | 6 3 0 | 1 2 3 unbeaten"), Err(PadError::AlreadyEnded(SEAT_1)));
}

#[test]
fn a_seat_is_not_both_out_of_cards_and_unbeaten() {
    assert_eq!(enter_under(rules_for(3), "6 3 0 unbeaten"), Err(PadError::UnbeatenWithoutCards));
    assert_eq!(enter_under(rules_for(3), "6 3 1 unbeaten"), Ok(()));
}

#[test]
fn the_seats_together_have_no_more_cards_than_were_dealt() {
    assert_eq!(enter_round("6 3 3 unbeaten | 44 2 6"), Err(PadError::TooManyCards(22)));
    // No seat has too many by itself.
    assert_eq!(enter_under(rules_for(4), "9 0 6 | 9 0 6 | 9 0 6"), Err(PadError::TooManyCards(44)));
    assert_eq!(enter_under(rules_for(4), "9 0 6 | 9 0 6 | 9 0 5"), Ok(()));
    assert_eq!(enter_under(rules_for(5), "255 65535 255"), Err(PadError::TooManyCards(45)));
}

#[test]
fn only_two_players_are_limited_to_three_chips() {
    assert_eq!(enter_round("6 3 3 unbeaten | 1 4 6"), Err(PadError::TooManyChips));
    assert_eq!(enter_under(rules_for(2), "1 3 6"), Ok(()));
    assert_eq!(enter_with_limit(10_000, "11 300 0 | 11 300 1 | 0 300 12"), Ok(()));
}

#[test]
fn no_more_cards_are_missing_than_the_longest_set() {
    assert_eq!(enter_round("0 0 1 | 0 0 1 | 0 0 0"), Err(PadError::CardsMissing(34)));
    // Three players have no 10s, so their longest set has nine cards.
    assert_eq!(enter_round("3 0 0 | 3 0 9 | 0 0 12"), Ok(()));
    assert_eq!(enter_round("3 0 0 | 3 0 9 | 0 0 11"), Err(PadError::CardsMissing(10)));
    assert_eq!(enter_round("1 0 0 | 1 0 10 | 0 0 11 | 0 0 11"), Ok(()));
    assert_eq!(enter_round("1 0 0 | 1 0 10 | 0 0 11 | 0 0 10"), Err(PadError::CardsMissing(11)));
    assert_eq!(enter_with_limit(1, "0 0 3 | 0 0 12 | 0 0 12"), Ok(()));
    assert_eq!(enter_with_limit(1, "0 0 2 | 0 0 12 | 0 0 12"), Err(PadError::CardsMissing(10)));
}

#[test]
fn an_unbeaten_set_has_lost_a_card_to_each_rival_except_with_two_players() {
    assert_eq!(enter_round("0 2 3 u | 0 0 13 | 0 0 13"), Ok(()));
    assert_eq!(enter_round("0 2 2 u | 0 0 13 | 0 0 13"), Err(PadError::CardsMissing(8)));
    assert_eq!(enter_round("0 0 1 u | 0 0 11"), Ok(()));
    assert_eq!(enter_round("0 0 1 u | 0 0 10"), Err(PadError::CardsMissing(11)));
}

#[test]
fn the_last_set_stays_on_the_table_unless_it_was_scouted_away() {
    assert_eq!(enter_round("12 0 0 | 11 0 1 | 0 0 12"), Err(PadError::NoLastSet));
    assert_eq!(enter_round("11 0 0 | 11 0 1 | 0 0 12"), Ok(()));
    assert_eq!(enter_round("0 3 8 u | 0 0 14"), Err(PadError::NoLastSet));
    assert_eq!(enter_round("0 3 7 u | 0 0 14"), Ok(()));
    assert_eq!(enter_round("0 2 10 u | 0 0 13 | 0 0 13"), Ok(()));
}

#[test]
fn every_rival_has_scouted_from_an_unbeaten_set() {
    assert_eq!(enter_round("0 0 13 | 0 1 10 u | 0 0 13"), Err(PadError::NotScoutedByAll(SEAT_1)));
    assert_eq!(enter_round("9 2 1 u | 7 0 2 | 2 0 11"), Ok(()));
    assert_eq!(enter_round("9 2 1 u | 7 0 1 | 2 0 11"), Err(PadError::NotScoutedByAll(SEAT_0)));
}

#[test]
fn one_of_two_players_is_unbeaten_only_if_the_other_has_no_chips() {
    assert_eq!(enter_round("0 3 7 u | 0 1 13"), Err(PadError::CouldStillScout(SEAT_1)));
    assert_eq!(enter_round("0 1 13 | 0 3 7 u"), Err(PadError::CouldStillScout(SEAT_0)));
}

#[test]
fn a_round_that_nobody_ends_has_reached_the_turn_limit() {
    assert_eq!(enter_round("0 0 12 | 0 0 12 | 0 0 12"), Err(PadError::NoEnding));
    for (most_turns, scores) in [
        (1, "0 0 12 | 0 0 12 | 0 0 3"),
        (2, "0 1 11 | 0 0 13 | 0 0 12"),
        (2, "0 0 11 | 1 0 11 | 0 0 12"),
        (10, "2 1 9 | 1 2 10 | 0 0 12"),
    ] {
        assert_eq!(enter_with_limit(most_turns, scores), Ok(()), "{scores}");
        assert_eq!(enter_with_limit(most_turns + 1, scores), Err(PadError::NoEnding), "{scores}");
    }
}

#[test]
fn a_round_fits_within_the_turn_limit() {
    assert_eq!(enter_with_limit(1, "0 3 1 | 0 3 11"), Ok(()));
    for (fewest_turns, scores) in [
        (2, "0 1 11 | 0 0 13 | 0 0 12"),
        (2, "5 3 0 | 3 3 6"),
        (2, "0 3 10 | 1 3 1"),
        (4, "0 3 7 u | 0 0 14"),
        (8, "0 0 1 u | 0 0 11"),
        (33, "11 10 0 | 11 10 1 | 0 10 12"),
    ] {
        assert_eq!(enter_with_limit(fewest_turns, scores), Ok(()), "{scores}");
        let too_few = fewest_turns - 1;
        let refusal = PadError::TooManyTurns(too_few);
        assert_eq!(enter_with_limit(too_few, scores), Err(refusal), "{scores}");
    }
}

#[test]
fn each_hand_is_what_was_dealt_and_scouted_less_what_was_shown() {
    for (right, slip) in [
        // Three Scouts make a hand of 14.
        ("0 3 7 u | 0 0 14", "0 3 8 u | 0 0 13"),
        // A seat that has captured a card has shown one.
        ("10 0 0 | 10 0 2 | 1 0 11", "10 0 0 | 10 0 2 | 1 0 12"),
        // One Scout makes only one hand grow.
        ("3 1 0 | 3 0 6 | 0 0 10 | 0 0 9 | 3 0 4", "3 1 0 | 3 0 6 | 0 0 10 | 0 0 10 | 3 0 4"),
        // Each spent chip has added a card to a hand.
        ("5 2 0 | 3 2 6", "5 2 0 | 3 2 5"),
    ] {
        assert_eq!(enter_round(right), Ok(()), "{right}");
        assert_eq!(enter_round(slip), Err(PadError::HandsDontFit), "{slip}");
    }
    // Only one seat can have shown the set on the table.
    assert_eq!(enter_with_limit(1, "0 0 11 | 0 0 11 | 0 0 12"), Err(PadError::HandsDontFit));
}

#[test]
fn the_capture_option_decides_whose_cards_were_captured() {
    let owner_captures = rules_for(2).with_capture(Capture::Owner);
    assert_eq!(enter_round("5 3 0 | 3 3 6"), Ok(()));
    assert_eq!(enter_under(owner_captures, "5 3 0 | 3 3 6"), Err(PadError::HandsDontFit));
    assert_eq!(enter_round("3 3 0 | 5 3 6"), Err(PadError::HandsDontFit));
    assert_eq!(enter_under(owner_captures, "3 3 0 | 5 3 6"), Ok(()));
}

#[test]
fn a_long_round_of_three_players_is_accepted() {
    assert_eq!(enter_round("9 7 3 | 1 1 9 | 8 7 3 unbeaten"), Ok(()));
}

#[test]
fn each_refusal_says_what_is_wrong() {
    for (error, text) in [
        (PadError::MatchOver, "the match is over"),
        (
            PadError::AlreadyEnded(SEAT_1),
            "seat 1 ended this round, so nobody else is unbeaten or out of cards",
        ),
        (PadError::TooManyCards(36), "that makes more cards than the 36 in a round"),
        (PadError::TooManyChips, "with two players nobody has more than 3 chips"),
        (
            PadError::CardsMissing(34),
            "that leaves 34 of the round's cards missing, more than the last set could hold",
        ),
        (
            PadError::NoLastSet,
            "that counts every card of the round, but the last set stays on the table",
        ),
        (
            PadError::UnbeatenWithoutCards,
            "a player with no cards left is out of cards, and not unbeaten",
        ),
        (
            PadError::NotScoutedByAll(SEAT_1),
            "seat 1 is unbeaten only if every rival has just scouted, which gives it a chip from \
             each and leaves each with at least 2 cards",
        ),
        (
            PadError::CouldStillScout(SEAT_1),
            "seat 1 still has a chip to Scout with, so the other set isn't unbeaten",
        ),
        (
            PadError::NoEnding,
            "nobody is out of cards or marked `unbeaten`, and the turn limit can't have ended the round",
        ),
        (PadError::TooManyTurns(7), "that takes more turns than the limit of 7"),
        (
            PadError::HandsDontFit,
            "the cards left in the hands don't fit the captured cards and the chips",
        ),
    ] {
        assert_eq!(error.to_string(), text);
        let sent = cards_testkit::json(&error);
        assert_eq!(sent["message"], text);
        let variant = format!("{error:?}").to_lowercase();
        assert_eq!(
            variant.split('(').next(),
            Some(&*sent["code"].as_str().unwrap().replace('_', ""))
        );
    }
}

#[test]
fn a_score_reads_back_from_its_own_text_and_from_the_short_form() {
    for captured in [0, 6, u8::MAX] {
        for chips in [0, 3, 256, 300, u16::MAX] {
            for in_hand in [0, 13, u8::MAX] {
                let paying = RoundScore::new(captured, chips, in_hand);
                let exempt = paying.exempted();
                assert_eq!(paying.to_string().parse(), Ok(paying));
                assert_eq!(exempt.to_string().parse(), Ok(exempt));
                assert_eq!(format!("{captured} {chips} {in_hand}").parse(), Ok(paying));
                assert_eq!(format!("{captured} {chips} {in_hand} unbeaten").parse(), Ok(exempt));
            }
        }
    }
}

#[test]
fn a_score_may_have_commas_stray_spaces_and_any_letter_case() {
    let paying = RoundScore::new(6, 3, 4);
    for text in ["6,3,4", " 6 , 3 , 4 , ", "006\t3 4", "6 CAPTURED+3 in  chips-4 In Hand=5 "] {
        assert_eq!(text.parse(), Ok(paying), "{text}");
    }
    for text in ["6 3 4u", "6 3 4 U", "6, 3, 4, Unbeaten"] {
        assert_eq!(text.parse(), Ok(paying.exempted()), "{text}");
    }
}

#[test]
fn text_that_is_no_score_is_refused_with_the_cause() {
    for (text, expected) in [
        ("", "the number of captured cards, but the text ends"),
        ("999 0 0", r#"the number of captured cards, but found "999""#),
        ("4 -2 6", r#"the number of chips, but found "-2""#),
        ("4 65536 6", r#"the number of chips, but found "65536""#),
        ("4 é 6", r#"the number of chips, but found "é""#),
        ("4 2", "the number of cards left, but the text ends"),
        ("4 2 256", r#"the number of cards left, but found "256""#),
        ("4 2 6 7", r#"`unbeaten`, or nothing more, but found "7""#),
        ("4 2 6 u 7", r#"nothing more, but found "7""#),
        ("6 captured 1 in chips", r#"+, but found "1""#),
        ("6 captured + 1 in hand", r#"in chips, but found "in""#),
        ("6 captured + 1 in chips + 4 in hand = 3", r#"-, but found "+""#),
        ("6 captured + 1 in chips (exempt for 4 in hand = 7", r#"in hand), but found "in""#),
        ("6 captured + 1 in chips - 4 in hand", "=, but the text ends"),
        ("6 captured + 1 in chips - 4 in hand = 7", r#"the total of those numbers, but found "7""#),
    ] {
        let error = text.parse::<RoundScore>().unwrap_err();
        assert_eq!(error.to_string(), format!("expected {expected}"));
    }
}
