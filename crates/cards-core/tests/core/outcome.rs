//! Seats and outcomes.

use cards_core::{Outcome, Player};

#[test]
fn seats_go_round_the_table() {
    assert!(Player::new(2).and_after(3).map(Player::index).eq([2, 0, 1]));
    assert_eq!(Player::SPECTATOR.next(usize::MAX), Player::FIRST);
}

#[test]
fn an_outcome_has_one_to_eight_seats_and_its_winners_among_them() {
    assert_eq!(Outcome::new([], &[]), None);
    assert_eq!(Outcome::new([], &[0; 9]), None);
    assert_eq!(Outcome::new([Player::new(1)], &[0]), None);
    assert_eq!(Outcome::new([Player::FIRST; 2], &[0]), None);

    let largest = Outcome::new([Player::new(7)], &[0; 8]).unwrap();
    assert!(largest.winners().eq([Player::new(7)]));
    assert!(!largest.is_winner(Player::new(8)));
}

#[test]
fn the_winners_share_the_reward() {
    let tie = Outcome::highest_wins(&[3, 3, -1]).unwrap();
    assert_eq!(tie.reward(Player::new(0)), 0.5);
    assert_eq!(tie.reward(Player::new(2)), 0.0);
    assert_eq!(tie.reward(Player::SPECTATOR), 0.0);
}

#[test]
fn an_outcome_says_who_won() {
    let text = |winners: &[u8]| {
        Outcome::new(winners.iter().copied().map(Player::new), &[3, -1]).unwrap().to_string()
    };
    assert_eq!(text(&[]), "nobody wins; scores 3 -1");
    assert_eq!(text(&[1]), "seat 1 wins; scores 3 -1");
    assert_eq!(text(&[0, 1]), "seats 0 1 share the win; scores 3 -1");
    assert_eq!(Outcome::solo(true, 3).to_string(), "won with a score of 3");
    assert_eq!(format!("{:?}", Outcome::solo(false, 3)), "Outcome(lost with a score of 3)");
}

#[test]
#[cfg(feature = "serde")]
fn an_outcome_is_stored_as_winners_and_scores() {
    let stored = |outcome| serde_json::to_string(&outcome).unwrap();
    assert_eq!(stored(Outcome::solo(true, 17)), r#"{"winners":[0],"scores":[17]}"#);
    assert_eq!(stored(Outcome::solo(false, -3)), r#"{"winners":[],"scores":[-3]}"#);
    assert!(serde_json::from_str::<Outcome>(r#"{"winners":[1],"scores":[17]}"#).is_err());
}
