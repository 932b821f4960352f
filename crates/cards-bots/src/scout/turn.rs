//! The ways to take a turn.

use scout::{Action, Capture, Game, Player, Scout, Set, Take};

use super::fewest::Numbers;
use crate::learned::{Breadth, Moves};

/// One way to take a turn, and what it leaves.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) moves: Moves<Action>,
    pub(super) hand: Numbers,
    pub(super) fewest_sets: u8,
    /// The Active Set afterwards.
    pub(super) active: Option<Set>,
    pub(super) shows: bool,
    pub(super) scouts: bool,
    /// The points that the player gains.
    pub(super) gain: i8,
    /// The points that the owner of the Active Set gains.
    pub(super) gift: i8,
}

/// Calls `visit` with each turn open to the player to move.
pub(super) fn turns(game: &Scout, breadth: Breadth, visit: &mut impl FnMut(&Turn)) {
    let Some((player, hand)) =
        game.current_player().and_then(|player| Some((player, game.hand(player)?)))
    else {
        return;
    };
    let (numbers, active) = (Numbers::new(&hand), game.active());
    let way = |take: Take| 2 * take.end as usize + usize::from(take.flipped);
    // What each Scout leaves, and the least for each way. Scouts are listed before Scout & Shows.
    let (mut scouted, mut least) = ([[0; 48]; 4], [u8::MAX; 4]);
    for action in game.legal_actions() {
        let moves = Moves::new(action);
        let start = Turn {
            moves,
            hand: numbers,
            fewest_sets: 0,
            active,
            shows: false,
            scouts: false,
            gain: 0,
            gift: 0,
        };
        match action {
            Action::Flip => visit(&Turn { hand: Numbers::new(&hand.flipped()), ..start }.counted()),
            Action::Show { .. } => visit(&start.show(game, player, action).counted()),
            Action::Scout(take) => {
                let turn = start.scout(game, take).counted();
                scouted[way(take)][take.at.index()] = turn.fewest_sets;
                least[way(take)] = least[way(take)].min(turn.fewest_sets);
                visit(&turn);
            }
            Action::ScoutAndShow(take) => {
                if breadth == Breadth::Promising
                    && scouted[way(take)][take.at.index()] > least[way(take)]
                {
                    continue;
                }
                let (mut next, half) = (game.clone(), start.scout(game, take));
                let Ok(_) = next.apply(action) else { continue };
                for show in next.legal_actions() {
                    visit(
                        &Turn { moves: Moves::after(Some(&moves), show), ..half }
                            .show(&next, player, show)
                            .counted(),
                    );
                }
            }
            _ => visit(&start.counted()),
        }
    }
}

impl Turn {
    fn counted(self) -> Self {
        Self { fewest_sets: self.hand.fewest_sets(), ..self }
    }

    fn scout(mut self, game: &Scout, take: Take) -> Self {
        let Some(active) = self.active else { return self };
        self.hand = self.hand.with(take.card(&active).top(), take.at.index());
        (self.active, self.scouts) = (active.without(take.end), true);
        if game.player_count() == 2 { Self { gain: -1, ..self } } else { Self { gift: 1, ..self } }
    }

    fn show(mut self, game: &Scout, player: Player, action: Action) -> Self {
        let Action::Show { first, last } = action else { return self };
        let beaten = self.active.map_or(0, |active| active.size() as i8);
        self.active =
            game.hand(player).and_then(|hand| hand.show(first, last).ok()).map(|(_, set)| set);
        (self.hand, self.shows) = (self.hand.without(first.index(), last.index()), true);
        match game.rules().capture() {
            Capture::Owner => Self { gift: self.gift + beaten, ..self },
            _ => Self { gain: beaten, ..self },
        }
    }
}
