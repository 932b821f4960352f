//! A player's mistakes, in words.

use cards_bots::{Expert, Remark};
use cards_core::{Player, Record};

use super::Screen;

/// A move that clearly cost its player.
pub(crate) struct Mistake {
    /// The number of the move in its record, from 1. A caller may put in another, from its history.
    pub(crate) number: usize,
    text: String,
}

impl Mistake {
    /// `player`'s mistakes in `record`, and how many moves they made.
    pub(crate) fn all_in<G: Screen>(
        expert: &mut Expert<G>,
        record: &Record<G>,
        player: Player,
    ) -> (Vec<Self>, usize) {
        let remarks = expert.review(record, player);
        let mut mistakes = Vec::new();
        for remark in remarks.iter().filter(|remark| remark.is_mistake()) {
            if let Some(game) = record.game_at(remark.index) {
                mistakes.push(Self::new::<G>(&game.view(player), remark));
            }
        }
        (mistakes, remarks.len())
    }

    fn new<G: Screen>(view: &G::View, remark: &Remark<G::Action>) -> Self {
        let played = G::describe(view, &[remark.played]);
        let best = G::describe(view, &[remark.best]);
        let before = 100.0 * remark.win_chance;
        let after = 100.0 * (remark.win_chance - remark.loss);
        let text = format!(
            "`{played}` cut the chance to win from {before:.0}% to {after:.0}%; `{best}` was best."
        );
        Self { number: remark.index + 1, text }
    }
}

/// A line that counts the `mistakes` among so many `moves`, and then a line for each.
pub(crate) fn write_review(mistakes: &[Mistake], moves: usize) -> String {
    let mut text = format!("{} of {moves} moves were mistakes that mattered.", mistakes.len());
    for Mistake { number, text: mistake } in mistakes {
        text += &format!("\n{number:>4}. {mistake}");
    }
    text
}
