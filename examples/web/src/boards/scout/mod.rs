//! SCOUT's board. To Show, the player selects neighbours in the hand. To Scout, they select an end
//! of the Active Set, a way up and a gap.

mod pieces;
mod selection;
mod story;
mod table;

use scout::{Action, Capture, Game, Phase, Preview, Rules, Scout, ScoutView};
use yew::prelude::*;

use self::pieces::{face, inline, mini};
use self::selection::Selection;
use crate::board::{Board, Caption, Scene, Setting};
use crate::session::{ME, PastMove};

impl Board for Scout {
    const TITLE: &'static str = "SCOUT";
    const BLURB: &'static str = "Beat the bots' sets, with a hand that you may never rearrange.";

    type Selection = Selection;

    fn cover() -> Html {
        let hand = Self::new(Rules::default(), 2).view(ME).hand(ME);
        hand.into_iter().flatten().take(4).map(face).collect()
    }

    fn settings(rules: Rules) -> Vec<Setting<Rules>> {
        let mut settings = vec![
            Setting::number("Players", rules.players(), |players| with_players(rules, players)),
            Setting::number("Rounds", rules.rounds(), |rounds| rules.with_rounds(rounds).ok()),
            Setting::new(
                "A beaten set goes to",
                rules.capture(),
                [(Capture::Beater, "whoever beat it"), (Capture::Owner, "its owner")],
                |capture| Some(rules.with_capture(capture)),
            ),
        ];
        // Only a link can change the turn limit. The form then shows it, and the way back.
        let usual_limit = Rules::default().turn_limit();
        if rules.turn_limit() != usual_limit {
            settings.push(Setting::new(
                "Most turns in a round",
                rules.turn_limit(),
                [rules.turn_limit(), usual_limit].map(|limit| (limit, limit)),
                |limit| rules.with_turn_limit(limit).ok(),
            ));
        }
        settings
    }

    fn selection_for(action: Action) -> Selection {
        Selection::for_action(action)
    }

    fn table(scene: &Scene<Self>) -> Html {
        table::table(scene)
    }

    fn prompt(scene: &Scene<Self>) -> String {
        let can_show = scene.choices.iter().any(|choice| choice.positions().is_some());
        let can_scout = scene.choices.iter().any(|choice| choice.end().is_some());
        match scene.selection {
            _ if scene.view.phase() == Phase::Orient => "Which way up will you hold your hand?",
            Selection::Nothing if !can_scout => "Choose cards to Show.",
            Selection::Nothing if !can_show => "Choose an end of the Active Set to Scout.",
            Selection::Nothing => "Choose cards to Show, or an end to Scout.",
            spelled if scene.choices.contains(&spelled) => "Make this move, or choose again.",
            Selection::Cards { .. } => "Add a neighbour to beat the Active Set.",
            Selection::Scouting { .. } => "Choose a way up, and a gap in your hand.",
        }
        .into()
    }

    fn caption(_: &ScoutView, action: Action, preview: &Preview) -> Caption {
        let name = match action {
            Action::Keep => html! { "Keep" },
            Action::Flip => html! { "Flip" },
            Action::Scout(_) => html! { "Scout" },
            Action::ScoutAndShow(_) => html! { "Scout & Show" },
            Action::Show { .. } => html! { <>{ "Show " }{ preview.shown.map(inline) }</> },
            newer => newer.to_string().into(),
        };
        let picture = html! {
            <span class="next-hand" role="group" aria-label="Your hand afterwards">
                for card in preview.hand { { mini(card, Some(card) == preview.scouted) } }
            </span>
        };
        Caption { name, note: story::gains(&preview.changes).unwrap_or_default(), picture }
    }

    fn narrate(past: &PastMove<Self>) -> Html {
        story::narrate(past)
    }

    fn ending(view: &ScoutView) -> Option<String> {
        story::ending(view)
    }

    fn bot_pause(view: &ScoutView) -> u32 {
        // There is nothing to see while the bots keep or flip their hands.
        if view.phase() == Phase::Orient { 250 } else { 900 }
    }

    fn round_report(view: &ScoutView, last_move: &PastMove<Self>) -> Option<Html> {
        story::round_report(view, last_move)
    }
}

/// `rules` for another number of players. A shortened match stays as short, if it can.
fn with_players(rules: Rules, players: u8) -> Option<Rules> {
    let full_match = Rules::new(players).ok()?.with_capture(rules.capture());
    let full_match = full_match.with_turn_limit(rules.turn_limit()).ok()?;
    let is_shortened = rules.rounds() < Rules::new(rules.players()).ok()?.rounds();
    match full_match.with_rounds(rules.rounds()) {
        Ok(shortened) if is_shortened => Some(shortened),
        _ => Some(full_match),
    }
}
