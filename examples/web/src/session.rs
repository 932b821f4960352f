//! One person's game: a record, and the level of any bots. Nothing here touches the browser.

use cards_bots::{Agent, Estimate, Expert, Level, LevelBot};
use cards_core::{Player, Record};
use serde::{Deserialize, Serialize};

use crate::board::Board;

/// The person's seat. Bots have the others.
pub const ME: Player = Player::FIRST;

/// All that decides a game before its first move.
#[derive(Clone, PartialEq)]
pub struct Deal<G: Board> {
    pub rules: G::Rules,
    /// `None` stands for a seed that is still to be picked at random.
    pub seed: Option<u64>,
    pub level: Level,
}

impl<G: Board> Default for Deal<G> {
    fn default() -> Self {
        Self { rules: G::Rules::default(), seed: None, level: Level::Casual }
    }
}

impl<G: Board> Deal<G> {
    pub fn has_bots(&self) -> bool {
        G::player_count_under(&self.rules) > 1
    }
}

/// A game so far. Its JSON is the save, and loading that replays and checks every move.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "", expecting = "a saved game")]
pub struct Session<G: Board> {
    level: Level,
    record: Record<G>,
}

/// A move as the whole table saw it.
pub struct PastMove<G: Board> {
    pub player: Player,
    pub effect: G::Effect,
    pub changes: G::Changes,
}

impl<G: Board> Session<G> {
    pub fn new(rules: G::Rules, seed: u64, level: Level) -> Self {
        Self { level, record: Record::new(rules, seed) }
    }

    pub fn deal(&self) -> Deal<G> {
        Deal { rules: self.record.game().rules(), seed: self.record.seed(), level: self.level }
    }

    pub fn view(&self) -> G::View {
        self.record.game().view(ME)
    }

    /// Whether replacing this game would lose more than a link can bring back.
    pub fn has_begun(&self) -> bool {
        !self.record.actions().is_empty() || self.record.seed().is_none()
    }

    pub fn history(&self) -> Vec<PastMove<G>> {
        let mut history = Vec::new();
        let mut before = self.record.start().clone();
        for step in self.record.steps() {
            let Some(player) = before.current_player() else { break };
            let changes = G::changes(&before.view(ME), step.effect, &step.game.view(ME));
            history.push(PastMove { player, effect: step.effect, changes });
            before = step.game;
        }
        history
    }

    /// The game after the person's `action`, unless the rules refuse it.
    pub fn after(&self, action: G::Action) -> Option<Self> {
        let mut next = self.clone();
        next.record.apply_as(ME, action).ok()?;
        Some(next)
    }

    /// The game after a bot's move, if a bot is to move.
    pub fn after_bot(&self) -> Option<Self> {
        let game = self.record.game();
        let seat = game.current_player().filter(|&seat| seat != ME)?;
        // A fresh bot for each move answers the same after an undo or a reload.
        let mut bot = LevelBot::<G>::new(self.level, self.record.actions().len() as u64);
        let mut next = self.clone();
        next.record.apply(bot.act(&game.view(seat))).ok()?;
        Some(next)
    }

    /// The game before the person's last move, if they have made one.
    pub fn undone(&self) -> Option<Self> {
        let mut earlier = self.clone();
        loop {
            earlier.record.undo()?;
            if earlier.record.game().current_player() == Some(ME) {
                return Some(earlier);
            }
        }
    }

    /// The Expert's choice, after thinking for no longer than `has_time` allows.
    pub fn hint(&self, has_time: impl FnMut() -> bool) -> Option<Estimate<G::Action>> {
        Expert::<G>::new(0).rank_while(&self.view(), has_time).first().copied()
    }
}
