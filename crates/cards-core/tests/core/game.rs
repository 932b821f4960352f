//! What the traits give every game: lists, perft, scores and layouts.

use cards_core::{Game, Layout, Part, Player, Present, perft};
use scout::{Action, Rules, Scout};

#[test]
fn a_list_of_actions_iterates_from_either_end() {
    let actions = Scout::new(Rules::default(), 42).legal_actions();
    assert_eq!(actions.into_iter().len(), 2);
    assert!(actions.into_iter().rev().eq([Action::Flip, Action::Keep]));
}

#[test]
fn perft_counts_two_ways_to_orient_each_hand() {
    let game = Scout::new(Rules::new(4).unwrap(), 42);
    assert!((0..5).map(|depth| perft(&game, depth)).eq([1, 2, 4, 8, 16]));
}

#[test]
fn by_default_a_game_has_no_rounds_and_scores_only_at_its_end() {
    let mut game = scoundrel::Scoundrel::new(scoundrel::Rules::default(), 42);
    for action in ["fight JS bare", "fight 5C bare", "equip 5D", "fight KC bare"] {
        assert_eq!(game.score_so_far(Player::FIRST), 0);
        let effect = game.apply(action.parse().unwrap()).unwrap();
        assert!(!scoundrel::Scoundrel::ends_round(&effect));
    }
    assert_eq!(game.score_so_far(Player::FIRST), -188);
    assert_eq!(game.score_so_far(Player::SPECTATOR), 0);
}

#[test]
fn a_layouts_parts_lie_one_after_another() {
    const LAYOUT: Layout = Layout::new(3, &[Part::new("hands", &[2, 3]), Part::new("pot", &[1])]);
    assert_eq!(LAYOUT.version(), 3);
    assert_eq!(LAYOUT.size(), 7);
    assert_eq!(LAYOUT.parts()[0].name(), "hands");
    assert_eq!(LAYOUT.parts()[0].shape(), [2, 3]);
    assert_eq!(LAYOUT.range("pot"), Some(6..7));
    assert_eq!(LAYOUT.range("bets"), None);
}
