//! A record as one of its players saw it.

use cards_core::{Player, Record};

use crate::screen::Screen;

/// What has happened in `record` from move `first` on, as told to `me`. Each turn has a line.
pub(super) fn since<G: Screen>(record: &Record<G>, first: usize, me: Player) -> String {
    let Some(mut game) = record.game_at(first) else { return String::new() };
    let mut story = String::new();
    for &action in &record.actions()[first..] {
        let before = game.view(me);
        let own_action = (game.current_player() == Some(me)).then_some(action);
        let Ok(effect) = game.apply(action) else { break };
        let after = game.view(me);

        let told = G::narrate(&before, own_action, effect, &after);
        if !told.is_empty() {
            story += &told;
            story += if G::is_unfinished(action, &after) { " " } else { "\n" };
        }
    }
    story.trim_end().into()
}

/// The index in `record` of the first move of each of `me`'s turns.
pub(super) fn turn_starts<G: Screen>(record: &Record<G>, me: Player) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut begins_turn = record.start().current_player() == Some(me);
    for (index, step) in record.steps().enumerate() {
        if begins_turn {
            starts.push(index);
        }
        let is_unfinished = G::is_unfinished(step.action, &step.game.view(me));
        begins_turn = step.game.current_player() == Some(me) && !is_unfinished;
    }
    starts
}
