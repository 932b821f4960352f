//! A record as one of its players saw it.

use cards_core::{Player, Record};

use crate::screen::Screen;

/// The moves that a seat makes in one go, in words.
pub(super) struct Turn {
    /// The index of the first of them in the record.
    pub(super) first_move: usize,
    text: String,
}

/// The turns in `record` from move `first` on, as told to `me`. One that is secret is left out.
pub(super) fn turns<G: Screen>(record: &Record<G>, first: usize, me: Player) -> Vec<Turn> {
    let Some(mut game) = record.game_at(first) else { return Vec::new() };
    let mut turns: Vec<Turn> = Vec::new();
    let mut goes_on = false;
    for (index, &action) in record.actions().iter().enumerate().skip(first) {
        let before = game.view(me);
        let own_action = (game.current_player() == Some(me)).then_some(action);
        let Ok(effect) = game.apply(action) else { break };
        let after = game.view(me);

        let text = G::narrate(&before, own_action, effect, &after);
        match turns.last_mut() {
            Some(turn) if goes_on => turn.text += &format!(" {text}"),
            _ if text.is_empty() => {}
            _ => turns.push(Turn { first_move: index, text }),
        }
        goes_on = G::is_unfinished(action, &after);
    }
    turns
}

/// What has happened in `record` from move `first` on, with a line for each turn.
pub(super) fn since<G: Screen>(record: &Record<G>, first: usize, me: Player) -> String {
    let lines: Vec<String> = turns(record, first, me).into_iter().map(|turn| turn.text).collect();
    lines.join("\n")
}

/// All that has happened in `record`, with the turns numbered from 1.
pub(super) fn numbered<G: Screen>(record: &Record<G>, me: Player) -> String {
    let line = |(number, turn): (usize, Turn)| format!("{number:>3}. {}", turn.text);
    let lines: Vec<String> = (1..).zip(turns(record, 0, me)).map(line).collect();
    lines.join("\n")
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
