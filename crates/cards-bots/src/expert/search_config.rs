//! How each game's Expert searches. The numbers were chosen on seeds below 1,000,000.

use cards_core::{CardSet, Game, Player, View};
use scoundrel::{FleeOrder, Scoundrel, ScoundrelView};
use scout::Scout;
use stonefall::{Stonefall, StonefallView};

use super::Forecast;
use super::model::Judged;
use crate::lines;

pub(crate) trait Searched: Judged {
    const BUILT_IN: &'static [u8];

    /// How many of the player's decisions a sampled game goes on for.
    const DEPTH: u32;
    /// The network's opinion counts as this many samples.
    const PRIOR: f32;
    /// Lines within this of the best are sampled. It is in log-odds of a win.
    const WINDOW: f32;

    /// How much the four weaker levels blur a line's log-odds.
    const BLURS: [f32; 4];

    /// The most sampled games for a decision.
    fn samples(view: &Self::View) -> u32;

    /// How far samples typically move the network's value of a line.
    fn doubt(forecast: Forecast) -> f32;

    /// The forecast of a finished game.
    fn last_word(&self, player: Player) -> Forecast;

    /// A rival's move in a sampled game. The Heuristic's does as well there as the network's, in an
    /// eighth of the time.
    fn quick_reply(&self) -> Option<Self::Action> {
        None
    }

    /// Whether the end is near enough to try working it out.
    fn is_endgame(_view: &Self::View) -> bool {
        false
    }

    /// In how many equally likely ways the cards can fall in a line, if that is known.
    fn ways(_view: &Self::View, _after: &Self::After) -> Option<u32> {
        None
    }

    /// What tells those ways apart.
    fn luck(&self) -> [u64; 2] {
        [0; 2]
    }
}

fn choose(of: usize, count: usize) -> Option<u32> {
    let ways =
        (0..count as u64).fold(1, |ways: u64, taken| ways * (of as u64 - taken) / (taken + 1));
    ways.try_into().ok()
}

/// The ways to draw `count` cards from groups of these sizes, top first.
fn draws(groups: impl Iterator<Item = usize>, mut count: usize) -> Option<u32> {
    for size in groups {
        if count <= size {
            return choose(size, count);
        }
        count -= size;
    }
    Some(1)
}

fn solo_doubt(Forecast { win_chance, .. }: Forecast, in_even_games: f32) -> f32 {
    2.0 * in_even_games * libm::sqrtf(win_chance * (1.0 - win_chance))
}

impl Searched for Scoundrel {
    const BUILT_IN: &'static [u8] = include_bytes!("../../weights/scoundrel.bin");

    const DEPTH: u32 = 3;
    const PRIOR: f32 = 8.0;
    const WINDOW: f32 = 0.75;
    const BLURS: [f32; 4] = [1.2, 0.6, 0.33, 0.17];

    fn samples(_: &ScoundrelView) -> u32 {
        1100
    }

    fn doubt(forecast: Forecast) -> f32 {
        solo_doubt(forecast, 0.045)
    }

    fn last_word(&self, _: Player) -> Forecast {
        lines::scoundrel::finish(self).map_or(Forecast::LOST, Forecast::of_finish)
    }

    fn is_endgame(view: &ScoundrelView) -> bool {
        /// The cards of three more rooms.
        const LAST_CARDS: usize = 7;
        view.dungeon().len() <= LAST_CARDS
    }

    fn ways(view: &ScoundrelView, after: &lines::scoundrel::After) -> Option<u32> {
        const ROOM: usize = 4;
        let (dungeon, drawn) = (view.dungeon(), ROOM - usize::from(after.carried.is_some()));
        let groups = dungeon.groups().map(CardSet::len);
        if view.rules().flee_order() == FleeOrder::Shuffled {
            return draws(groups.chain(after.fled.then_some(ROOM)), drawn);
        }
        // A room's order matters if it may be fled and kept, so then only a known order will do.
        let may_be_fled = !after.fled && dungeon.len() > drawn;
        draws(groups.clone(), drawn)
            .filter(|_| !may_be_fled || groups.take(drawn).all(|size| size == 1))
    }

    fn luck(&self) -> [u64; 2] {
        [self.room().cards().bits(), 0]
    }
}

impl Searched for Stonefall {
    const BUILT_IN: &'static [u8] = include_bytes!("../../weights/stonefall.bin");

    const DEPTH: u32 = 3;
    const PRIOR: f32 = 4.0;
    const WINDOW: f32 = 1.1;
    const BLURS: [f32; 4] = [2.0, 1.2, 0.7, 0.35];

    fn samples(view: &StonefallView) -> u32 {
        // The network alone wins nearly every game but Hard Mode's.
        if view.rules().difficulty() == stonefall::Difficulty::Hard { 48 } else { 36 }
    }

    fn doubt(forecast: Forecast) -> f32 {
        solo_doubt(forecast, 0.04)
    }

    fn last_word(&self, _: Player) -> Forecast {
        lines::stonefall::finish(self).map_or(Forecast::LOST, Forecast::of_finish)
    }

    fn is_endgame(view: &StonefallView) -> bool {
        view.monsters().is_empty()
    }

    fn ways(view: &StonefallView, after: &lines::stonefall::After) -> Option<u32> {
        let healed = usize::from(after.healed);
        let groups = view.tavern().groups().map(CardSet::len).chain([healed]);
        choose(view.discard().len(), healed)?.checked_mul(draws(groups, after.drawn.into())?)
    }

    fn luck(&self) -> [u64; 2] {
        [self.hand().bits(), self.discard().bits()]
    }
}

impl Searched for Scout {
    const BUILT_IN: &'static [u8] = include_bytes!("../../weights/scout.bin");

    const DEPTH: u32 = 1;
    const PRIOR: f32 = 5.0;
    const WINDOW: f32 = 0.25;
    const BLURS: [f32; 4] = [0.35, 0.2, 0.12, 0.06];

    fn samples(view: &scout::ScoutView) -> u32 {
        if view.player_count() == 2 { 40 } else { 64 }
    }

    fn quick_reply(&self) -> Option<scout::Action> {
        crate::heuristic::scout::best_move(self)
    }

    fn doubt(_: Forecast) -> f32 {
        0.6
    }

    fn last_word(&self, player: Player) -> Forecast {
        let Some((outcome, round)) = self.outcome().zip(self.last_round()) else {
            return Forecast::LOST;
        };
        let scores = round.scores().map(|score| score.total() as f32);
        let own = scores.clone().nth(player.index()).unwrap_or(0.0);
        let others = (scores.sum::<f32>() - own) / (self.player_count() - 1) as f32;
        Forecast { win_chance: outcome.reward(player) as f32, margin: own - others }
    }
}
