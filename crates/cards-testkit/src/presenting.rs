//! What the games agree on through `Present`.

use std::cell::Cell;

use cards_core::{ActionList, ErrorCode, MovePreview, Player};

use crate::laws::first_illegal_action;
use crate::random_play::{positions_of, transitions};
use crate::subject::viewers;
use crate::{Subject, for_all_games, for_all_positions};

pub fn a_preview_is_refused_as_its_move_would_be<G: Subject>() {
    for_all_positions::<G>(30, |game| {
        let view = game.view(game.current_player().unwrap_or(Player::FIRST));
        for action in (0..).map_while(G::action_at) {
            assert_eq!(
                G::preview(&view, action).err(),
                game.clone().apply(action).err(),
                "{action}"
            );
        }
    });
}

pub fn only_the_seat_to_move_gets_a_preview<G: Subject>() {
    for_all_games::<G>(10, |record| {
        for game in positions_of(&record) {
            let code = if game.is_over() { "game_over" } else { "not_your_move" };
            let legal = game.legal_actions().get(0);
            for action in legal.into_iter().chain([first_illegal_action(&game)]) {
                for viewer in viewers(&game).filter(|&seat| game.current_player() != Some(seat)) {
                    assert_eq!(G::preview(&game.view(viewer), action).unwrap_err().code(), code);
                }
            }
        }
    });
}

pub fn a_previewed_ending_comes_true<G: Subject>() {
    let outcomes = Cell::new(0);
    let losses = Cell::new(0);
    for_all_games::<G>(100, |record| {
        for (before, step) in transitions(&record) {
            let mover = before.current_player().unwrap();
            let preview = G::preview(&before.view(mover), step.action).unwrap();
            if let Some(outcome) = preview.outcome() {
                assert_eq!(step.game.outcome(), Some(outcome));
                assert_eq!(preview.loses(), !outcome.is_winner(mover));
                outcomes.set(outcomes.get() + 1);
            }
            if preview.loses() {
                assert!(step.game.outcome().is_some_and(|outcome| !outcome.is_winner(mover)));
                losses.set(losses.get() + 1);
            }
        }
    });
    assert!(outcomes.get() > 0, "no preview told an outcome");
    assert!(losses.get() > 0, "no preview told a loss");
}

pub fn every_seat_sees_the_same_changes<G: Subject>() {
    for_all_games::<G>(20, |record| {
        for (before, step) in transitions(&record) {
            let changes_for =
                |seat| G::changes(&before.view(seat), step.effect, &step.game.view(seat));
            let spectators = changes_for(Player::SPECTATOR);
            for seat in Player::all(before.player_count()) {
                assert_eq!(changes_for(seat), spectators);
            }
        }
    });
}

/// The text of the rules in short, without their headings.
pub fn short_rules_text<G: Subject>(rules: G::Rules) -> String {
    G::rules_in_short(rules).into_iter().map(|topic| topic.text + "\n").collect()
}
