//! The Expert's best few ways to play a turn.

use std::fmt;

use cards_bots::{Agent, Expert};

use super::Screen;
use crate::typed::view_after;

const MOST_SUGGESTIONS: usize = 3;
/// Several hints may come to the same turn, so this many are looked at.
const MOST_HINTS: usize = 6;

/// The best few turns, best first. It prints as a line for each.
pub(crate) struct Advice<G: Screen> {
    suggestions: Vec<Suggestion<G::Action>>,
}

struct Suggestion<A> {
    /// The whole turn, such as all the discards that cover an attack.
    actions: Vec<A>,
    description: String,
    prospects: String,
}

impl<G: Screen> Advice<G> {
    /// What `expert` advises the viewer. It is empty off turn.
    pub(crate) fn new(expert: &Expert<G>, view: &G::View) -> Self {
        // A copy gives the same advice however often it is asked, and after an undo.
        let mut expert = expert.clone();
        let mut suggestions: Vec<Suggestion<G::Action>> = Vec::new();
        for hint in expert.rank(view).iter().take(MOST_HINTS) {
            let actions = whole_turn(&mut expert, view, hint.action);
            let description = G::describe(view, &actions);
            if suggestions.iter().any(|earlier| earlier.description == description) {
                continue;
            }
            let prospects = match G::prospects(view, hint) {
                more if more.is_empty() => chance(hint.win_chance),
                more => format!("{}; {more}", chance(hint.win_chance)),
            };
            suggestions.push(Suggestion { actions, description, prospects });
            if suggestions.len() == MOST_SUGGESTIONS {
                break;
            }
        }
        Self { suggestions }
    }

    /// The moves of the best turn.
    pub(crate) fn best(&self) -> &[G::Action] {
        self.suggestions.first().map_or(&[], |best| &best.actions)
    }
}

/// The turn that begins with `first`, as `expert` would finish it.
fn whole_turn<G: Screen>(
    expert: &mut Expert<G>,
    view: &G::View,
    first: G::Action,
) -> Vec<G::Action> {
    let mut actions = vec![first];
    while let Ok(after) = view_after::<G>(view, &actions)
        && G::is_unfinished(actions[actions.len() - 1], &after)
    {
        actions.push(expert.act(&after));
    }
    actions
}

/// A chance to win in words, which say 0% or 100% only of what is sure.
fn chance(win_chance: f32) -> String {
    match win_chance {
        0.0 => "loses".into(),
        1.0 => "wins for sure".into(),
        0.995.. => "wins over 99%".into(),
        ..0.005 => "wins under 1%".into(),
        _ => format!("wins about {:.0}%", 100.0 * win_chance),
    }
}

impl<G: Screen> fmt::Display for Advice<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// A longer description doesn't push the others' prospects to the right.
        const WIDEST_COLUMN: usize = 44;
        let widths = self.suggestions.iter().map(|suggestion| suggestion.description.len());
        let width = widths.filter(|&width| width <= WIDEST_COLUMN).max().unwrap_or(0);
        for (index, Suggestion { description, prospects, .. }) in
            self.suggestions.iter().enumerate()
        {
            let line_break = if index == 0 { "" } else { "\n" };
            write!(f, "{line_break}  {description:<width$}  {prospects}")?;
        }
        Ok(())
    }
}
