//! The network's best lines, checked in sampled games.

use alloc::vec::Vec;

use cards_core::chance::Stream;
use cards_core::{Player, View};

use super::Forecast;
use super::search_config::Searched;
use super::endgame::Endgame;
use super::network::Network;
use super::planner::{Opinion, Planner};
use crate::Estimate;
use crate::estimate::mean_and_error;
use crate::lines::{Breadth, Moves};
use crate::search::halving::heats;

/// How many lines get samples at first.
pub(super) const CONTENDERS: usize = 8;
/// A line drops out early if it trails by this many standard errors, which is asked this often.
const OUT_OF_REACH: f32 = 2.0;
const LOOK_EVERY: usize = 3;
/// Even where a game looks decided, lines this close in margin are checked.
const CLOSE_MARGIN: f32 = 0.5;

/// A line, and what is known of it.
#[derive(Clone, Debug)]
pub(crate) struct Contender<A> {
    pub(crate) moves: Moves<A>,
    /// The network's opinion, or the truth.
    pub(crate) prior: Forecast,
    pub(crate) is_sure: bool,
    /// The mean of that and the samples.
    pub(crate) forecast: Forecast,
    pub(crate) samples: Vec<Forecast>,
}

impl<A: Copy> Contender<A> {
    fn add<G: Searched>(&mut self, sample: Forecast) {
        self.samples.push(sample);
        let share = 1.0 / (G::PRIOR + self.samples.len() as f32);
        let Forecast { win_chance, margin } = &mut self.forecast;
        *win_chance += share * (sample.win_chance - *win_chance);
        *margin += share * (sample.margin - *margin);
        if !self.is_sure {
            self.forecast = self.forecast.doubted();
        }
    }

    pub(crate) fn estimate<G: Searched>(&self) -> Estimate<A> {
        let (value, count) = (G::value(self.forecast), self.samples.len() as f32);
        let scatter: f32 =
            self.samples.iter().map(|&sample| G::value(sample) - value).map(|off| off * off).sum();
        let error = libm::hypotf(G::PRIOR * G::doubt(self.forecast), libm::sqrtf(scatter))
            / (G::PRIOR + count);
        let Forecast { win_chance, margin } = self.forecast;
        Estimate {
            action: self.moves.first(),
            value,
            uncertainty: if self.is_sure { 0.0 } else { error },
            win_chance,
            margin,
        }
    }

    /// Whether more samples would hardly bring this line level with the `leader`.
    fn is_out_of_reach<G: Searched>(&self, leader: &Self) -> bool {
        let pairs = leader.samples.iter().zip(&self.samples);
        let (_, error) =
            mean_and_error(pairs.map(|(theirs, ours)| theirs.merit::<G>() - ours.merit::<G>()));
        leader.forecast.rank::<G>() - self.forecast.rank::<G>() >= OUT_OF_REACH * error
    }
}

/// A network, and the means to check what it says.
#[derive(Clone, Debug)]
pub(crate) struct Judge<G: Searched> {
    pub(crate) network: Network,
    pub(crate) planner: Planner<G>,
    pub(crate) rng: Stream,
}

impl<G: Searched> Judge<G> {
    /// The lines of the player to move, as the network alone ranks them.
    pub(crate) fn opinions(&mut self, game: &G, breadth: Breadth) -> Vec<Contender<G::Action>> {
        self.planner.plan(&self.network, game, breadth);
        self.planner.sort();
        self.planner.opinions.iter().map(|opinion| self.contender(opinion)).collect()
    }

    fn contender(
        &self,
        &Opinion { line, forecast, is_sure, .. }: &Opinion,
    ) -> Contender<G::Action> {
        Contender {
            moves: self.planner.lines[line].moves,
            prior: forecast,
            is_sure,
            forecast,
            samples: Vec::new(),
        }
    }

    /// The viewer's best few lines, best first, after about so many sampled games.
    pub(crate) fn search(
        &mut self,
        view: &G::View,
        game: &G,
        samples: u32,
    ) -> Vec<Contender<G::Action>> {
        let Some(best) = self.planner.best(&self.network, game) else { return Vec::new() };
        if samples == 0 || best.forecast.is_won() && best.is_sure && game.player_count() > 1 {
            return alloc::vec![self.contender(&best)];
        }
        self.planner.sort();

        let is_endgame = G::is_endgame(view);
        let close = self
            .planner
            .opinions
            .iter()
            .take_while(|opinion| is_endgame || is_close::<G>(opinion.forecast, best.forecast));
        let mut contenders: Vec<_> =
            close.take(CONTENDERS).map(|opinion| self.contender(opinion)).collect();
        if is_endgame {
            Endgame::new(self, samples).settle(view, game, &mut contenders);
            sort::<G>(&mut contenders);
        }
        let leader = contenders[0].forecast;
        let close = contenders
            .iter()
            .take_while(|contender| is_close::<G>(contender.forecast, leader))
            .count();
        self.race(view, &mut contenders[..close], samples);
        contenders
    }

    /// Sorts `contenders` by successive halving.
    fn race(&mut self, view: &G::View, contenders: &mut [Contender<G::Action>], mut samples: u32) {
        let mut left = contenders.len();
        while left > 1 && samples as usize >= left && !contenders[0].forecast.is_won() {
            let halved = left.div_ceil(2);
            for _ in 0..heats(samples, left) {
                self.heat(view, &mut contenders[..left]);
                samples -= left as u32;
                if contenders[0].samples.len() % LOOK_EVERY == 0 {
                    sort::<G>(&mut contenders[..left]);
                    while left > 1 && contenders[left - 1].is_out_of_reach::<G>(&contenders[0]) {
                        left -= 1;
                    }
                    if left == 1 {
                        break;
                    }
                }
            }
            sort::<G>(&mut contenders[..left]);
            left = left.min(halved);
        }
    }

    /// Plays each of the `contenders` on in the same sampled game.
    pub(crate) fn heat(&mut self, view: &G::View, contenders: &mut [Contender<G::Action>]) {
        let (game, player) = (view.sample(&mut self.rng), view.player().unwrap_or(Player::FIRST));
        for contender in contenders {
            let sample = if contender.is_sure {
                contender.prior
            } else {
                self.play_on(game.clone(), player, contender.moves)
            };
            contender.add::<G>(sample);
        }
    }

    /// What `player` expects a few decisions after `moves`, if the network makes those.
    fn play_on(&mut self, mut game: G, player: Player, mut moves: Moves<G::Action>) -> Forecast {
        let (stakes, mut depth) = (game.stakes(player), G::DEPTH);
        loop {
            let mover = game.current_player();
            if let Some(result) =
                moves.play(&mut game).and_then(|effect| game.result(effect, player))
            {
                return G::forecast(&stakes, &result);
            }
            if game.current_player() != Some(player)
                && let Some(quick) = game.quick_reply()
            {
                moves = Moves::new(quick);
                continue;
            }
            let Some(best) = self.planner.best(&self.network, &game) else { return Forecast::LOST };
            // At a table, a second move in a row has shown nothing new.
            let is_next_turn = game.player_count() == 1 || mover != Some(player);
            depth -= u32::from(game.current_player() == Some(player) && is_next_turn);
            if depth == 0 {
                return best.forecast;
            }
            moves = self.planner.lines[best.line].moves;
        }
    }

    /// What each seat expects at its next decision, if the network plays every seat until then.
    pub(crate) fn values(&mut self, mut game: G) -> Vec<Forecast> {
        let stakes: Vec<G::Stakes> =
            Player::all(game.player_count()).map(|seat| game.stakes(seat)).collect();
        let mut values: Vec<Option<Forecast>> = alloc::vec![None; stakes.len()];
        while let (Some(player), Some(best)) =
            (game.current_player(), self.planner.best(&self.network, &game))
        {
            values[player.index()].get_or_insert(best.forecast);
            let Some(effect) =
                values.contains(&None).then(|| self.planner.play(&best, &mut game)).flatten()
            else {
                break;
            };
            for (seat, value) in Player::all(stakes.len()).zip(&mut values) {
                *value = value.or_else(|| {
                    Some(G::forecast(&stakes[seat.index()], &game.result(effect, seat)?))
                });
            }
            if !values.contains(&None) {
                break;
            }
        }
        Player::all(stakes.len())
            .zip(values)
            .map(|(seat, value)| value.unwrap_or_else(|| game.last_word(seat)))
            .collect()
    }
}

/// Whether samples might show a line to be better than the `best`.
pub(super) fn is_close<G: Searched>(forecast: Forecast, best: Forecast) -> bool {
    let window = G::WINDOW * best.win_chance * (1.0 - best.win_chance) + CLOSE_MARGIN * G::MARGIN;
    forecast.rank::<G>() >= best.rank::<G>() - window
}

fn sort<G: Searched>(contenders: &mut [Contender<G::Action>]) {
    contenders.sort_by(|a, b| b.forecast.rank::<G>().total_cmp(&a.forecast.rank::<G>()));
}
