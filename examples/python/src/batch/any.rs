//! A batch of whichever game. The caller needn't hold the GIL.

use std::collections::BTreeMap;
use std::iter;

use cards_bots::{BatchPlans, BotMaker, BotName, Expert, Forecast};
use cards_core::Record;
use cards_core::batch::{Batch, Deal, Snapshot};
use cards_core::chance::Stream;
use pyo3::prelude::*;

use super::arrays::{Shape, Slices};
use super::input::AnyDeal;
use super::settings::{Settings, exception};
use crate::convert::invalid;
use crate::game::Game;
use crate::named_bot::NamedBot;
use crate::{Bindable, interrupt, pickle};

pub(super) trait AnyBatch: Send + Sync {
    fn shape(&self) -> Shape;
    fn observe(&self, out: &mut Slices<'_>) -> PyResult<()>;
    fn step(&mut self, actions: &[usize], out: &mut Slices<'_>) -> PyResult<()>;
    fn deal(&mut self, deals: BTreeMap<usize, AnyDeal>, out: &mut Slices<'_>) -> PyResult<()>;
    fn choose(&self, rng: &mut Stream, actions: &mut [usize]);
    fn game(&self, row: usize) -> Option<Game>;
    fn seeds(&self) -> Vec<u64>;
    fn waiting(&self) -> Vec<bool>;
    fn refusals(&self) -> BTreeMap<usize, String>;
    /// The seat and the action index of each move since the learner's last.
    fn opponent_moves(&self, row: usize) -> Vec<[usize; 2]>;
    /// The moves of the bot with this `name`, whose weights are read the first time.
    fn bot_actions(&mut self, name: BotName, seed: u64) -> PyResult<Vec<Option<usize>>>;
    /// Each seat's forecast in each game, row by row. A forfeited game has none.
    fn expert_values(&self) -> PyResult<Vec<Option<Forecast>>>;
    /// The games and the bots' plans, as [`resume`] reads them.
    fn to_bytes(&self) -> PyResult<Vec<u8>>;
}

struct Of<G: Bindable> {
    batch: Batch<G>,
    /// The bots that have been asked for their moves.
    teachers: Vec<Teacher<G>>,
}

struct Teacher<G: Bindable> {
    bot: NamedBot,
    maker: BotMaker<G>,
    plans: BatchPlans<G>,
}

impl<G: Bindable> Teacher<G> {
    fn new(bot: NamedBot, plans: BatchPlans<G>) -> PyResult<Self> {
        Ok(Self { maker: bot.maker()?, bot, plans })
    }
}

pub(super) fn deal<G: Bindable>(
    settings: &Settings,
    rules: G::Rules,
    games: usize,
) -> PyResult<Box<dyn AnyBatch>> {
    let end = settings.first.checked_add(games as u64);
    let end = end.ok_or_else(|| invalid("the games run past the last place"))?;
    let batch = Batch::<G>::at(rules, settings.seed, settings.first..end).map_err(exception)?;
    Ok(Box::new(Of { batch: settings.apply_to(batch)?, teachers: Vec::new() }))
}

pub(super) fn resume<G: Bindable>(
    settings: &Settings,
    bytes: &[u8],
) -> PyResult<Box<dyn AnyBatch>> {
    let (snapshot, plans): (Snapshot<G>, Vec<(NamedBot, BatchPlans<G>)>) =
        pickle::from_bytes(bytes)?;
    let batch = settings.apply_to(Batch::resume(snapshot))?;
    let mut teachers = Vec::new();
    for (bot, plans) in plans {
        teachers.push(Teacher::new(bot, plans)?);
    }
    Ok(Box::new(Of { batch, teachers }))
}

fn deal_of<G: Bindable>(deal: AnyDeal) -> PyResult<Deal<G>> {
    match deal {
        AnyDeal::Next => Ok(Deal::Next),
        AnyDeal::Seed(seed) => Ok(Deal::Seed(seed)),
        AnyDeal::Game(game) => match game.record::<G>() {
            Some(record) => {
                let seed = G::CHANCE(record.game()).seed();
                Ok(Deal::Record { record: record.clone(), seed })
            }
            None => Err(invalid(format_args!("the deal is of {}, not {}", game.name(), G::NAME))),
        },
    }
}

impl<G: Bindable> AnyBatch for Of<G> {
    fn shape(&self) -> Shape {
        Shape {
            games: self.batch.games().len(),
            observation: G::LAYOUT.size(),
            actions: G::ACTION_COUNT,
            seats: self.batch.player_count(),
        }
    }
    fn observe(&self, out: &mut Slices<'_>) -> PyResult<()> {
        self.batch.observe(&mut out.buffers).map_err(exception)
    }
    fn step(&mut self, actions: &[usize], out: &mut Slices<'_>) -> PyResult<()> {
        self.batch.step(actions, &mut out.buffers).map_err(exception)?;
        self.batch.endings().iter().for_each(|ending| out.write_ending(ending));
        Ok(())
    }
    fn deal(&mut self, deals: BTreeMap<usize, AnyDeal>, out: &mut Slices<'_>) -> PyResult<()> {
        let mut own_deals = BTreeMap::new();
        for (row, deal) in deals {
            own_deals.insert(row, deal_of::<G>(deal)?);
        }
        self.batch.deal(|row| own_deals.remove(&row), &mut out.buffers).map_err(exception)
    }
    fn choose(&self, rng: &mut Stream, actions: &mut [usize]) {
        self.batch.choose(rng, actions);
    }
    fn game(&self, row: usize) -> Option<Game> {
        let record = match self.batch.record(row) {
            Some(record) => record.clone(),
            None => Record::from_position(self.batch.game(row)?.clone()),
        };
        Some(Game::of_record(record))
    }
    fn seeds(&self) -> Vec<u64> {
        self.batch.seeds().collect()
    }
    fn waiting(&self) -> Vec<bool> {
        self.batch.waiting().collect()
    }
    fn refusals(&self) -> BTreeMap<usize, String> {
        self.batch.refusals().map(|(row, refusal)| (row, refusal.to_string())).collect()
    }
    fn opponent_moves(&self, row: usize) -> Vec<[usize; 2]> {
        let moves = self.batch.rival_moves(row);
        moves
            .filter_map(|made| Some([made.player.index(), G::action_index(made.action)?]))
            .collect()
    }
    fn bot_actions(&mut self, name: BotName, seed: u64) -> PyResult<Vec<Option<usize>>> {
        let index = match self.teachers.iter().position(|teacher| teacher.bot.name == name) {
            Some(index) => index,
            None => {
                self.teachers.push(Teacher::new(NamedBot::load(name)?, BatchPlans::default())?);
                self.teachers.len() - 1
            }
        };
        let Teacher { maker, plans, .. } = &mut self.teachers[index];
        let actions = maker.act_in_batch(&self.batch, seed, plans);
        actions.map(|action| interrupt::check().map(|()| action)).collect()
    }
    fn expert_values(&self) -> PyResult<Vec<Option<Forecast>>> {
        let mut expert = Expert::<G>::new(0);
        let mut forecasts = Vec::new();
        for (game, is_waiting) in self.batch.games().zip(self.batch.waiting()) {
            interrupt::check()?;
            let is_forfeited = is_waiting && !game.is_over();
            if is_forfeited {
                forecasts.extend(iter::repeat_n(None, game.player_count()));
            } else {
                forecasts.extend(expert.values(game).into_iter().map(Some));
            }
        }
        Ok(forecasts)
    }
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        let plans: Vec<_> =
            self.teachers.iter().map(|teacher| (&teacher.bot, &teacher.plans)).collect();
        pickle::to_bytes(&(self.batch.snapshot(), plans))
    }
}
