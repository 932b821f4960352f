//! The last rooms and floors, worked out over every way that the cards can fall.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use cards_core::{Player, View};

use super::Forecast;
use super::search_config::Searched;
use super::search::{Contender, Judge};
use crate::lines::{Breadth, Leaf, Line};
use crate::search::tree::key;

/// Samples for each way to draw. The chance that they miss one is below one in a million.
const TRIES: u32 = 20;

/// Expectimax for a solo game. It stops at the first sure win, so a margin is one that can be had,
/// and may not be the largest.
pub(super) struct Endgame<'a, G: Searched> {
    judge: &'a mut Judge<G>,
    /// How many more positions it may look at.
    budget: u32,
    known: BTreeMap<u64, Option<Forecast>>,
}

impl<'a, G: Searched> Endgame<'a, G> {
    pub(super) fn new(judge: &'a mut Judge<G>, samples: u32) -> Self {
        Self { judge, budget: samples.saturating_mul(G::DEPTH), known: BTreeMap::new() }
    }

    /// Replaces the network's opinions with the truth, as far as the budget reaches.
    pub(super) fn settle(
        mut self,
        view: &G::View,
        game: &G,
        contenders: &mut [Contender<G::Action>],
    ) {
        let mut lines = Vec::new();
        game.lines(Breadth::Promising, &mut lines);
        for contender in contenders.iter_mut().filter(|contender| !contender.is_sure) {
            let line = lines.iter().find(|line| line.moves.actions() == contender.moves.actions());
            if let Some(truth) = line.and_then(|line| self.after(view, line)) {
                (contender.prior, contender.forecast, contender.is_sure) = (truth, truth, true);
            }
        }
    }

    /// The mean over what `line` may turn up. Samples find each way, and the count says when all are found.
    fn after(&mut self, view: &G::View, line: &Line<G>) -> Option<Forecast> {
        let Leaf::Open(after) = &line.leaf else { return None };
        let ways = G::ways(view, after).filter(|&ways| ways <= self.budget)?;
        self.budget -= ways;
        let mut found: BTreeMap<[u64; 2], G> = BTreeMap::new();
        for _ in 0..u64::from(TRIES) * u64::from(ways) {
            let mut game = view.sample(&mut self.judge.rng);
            line.moves.play(&mut game);
            found.entry(game.luck()).or_insert(game);
            if found.len() == ways as usize {
                let (mut wins, mut margins) = (0.0, 0.0);
                for game in found.values() {
                    let Forecast { win_chance, margin } = self.value(game)?;
                    (wins, margins) = (wins + win_chance, margins + margin);
                }
                return Some(Forecast {
                    win_chance: wins / ways as f32,
                    margin: margins / ways as f32,
                });
            }
        }
        None
    }

    fn value(&mut self, game: &G) -> Option<Forecast> {
        if game.is_over() {
            return Some(game.last_word(Player::FIRST));
        }
        let view = game.view(Player::FIRST);
        let key = key(0, &view);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let planner = &mut self.judge.planner;
        planner.plan(&self.judge.network, game, Breadth::Promising);
        planner.sort();
        let (lines, opinions) = (planner.lines.clone(), planner.opinions.clone());
        let (mut best, mut is_whole) = (None::<Forecast>, true);
        for opinion in opinions {
            let truth = if opinion.is_sure {
                Some(opinion.forecast)
            } else {
                self.after(&view, &lines[opinion.line])
            };
            is_whole &= truth.is_some();
            best = crate::lines::first_best(best.into_iter().chain(truth), |forecast| {
                forecast.rank::<G>()
            });
            if best.is_some_and(Forecast::is_won) {
                is_whole = true;
                break;
            }
        }
        *self.known.entry(key).or_insert(best.filter(|_| is_whole))
    }
}
