//! An arena's entrant, and the guard that times its agents and survives their panics.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use cards_bots::{Agent, Fault};
use cards_core::Game;

use crate::stop::is_stopping;

/// Makes a fresh agent from a seed.
pub type Maker<G> = Box<dyn Fn(u64) -> Box<dyn Agent<G>> + Send + Sync>;

/// A named maker of agents, and how long they have thought.
#[expect(missing_debug_implementations, reason = "it holds a closure")]
pub struct Entrant<G> {
    name: String,
    make: Maker<G>,
    nanoseconds: AtomicU64,
    moves: AtomicU64,
}

impl<G: Game> Entrant<G> {
    /// The entrant whose agents `make` makes.
    pub fn new(name: String, make: Maker<G>) -> Self {
        Self { name, make, nanoseconds: 0.into(), moves: 0.into() }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A fresh agent, whose panic is a [`Fault`].
    pub fn agent(&self, seed: u64) -> impl Agent<G> {
        Guarded { agent: guard(|| Ok((self.make)(seed))), entrant: self }
    }

    /// Its name and its mean time a move, if it has made one.
    pub fn time_a_move(&self) -> Option<String> {
        let milliseconds = self.nanoseconds.load(Relaxed) as f64 / 1e6;
        let moves = self.moves.load(Relaxed);
        (moves > 0).then(|| format!("{} {:.3} ms", self.name, milliseconds / moves as f64))
    }
}

/// An entrant's agent, or the fault with which making it failed.
struct Guarded<'a, G> {
    agent: Result<Box<dyn Agent<G>>, Fault>,
    entrant: &'a Entrant<G>,
}

/// Turns a panic into a fault. An agent is dropped after one, so its broken state is never seen.
///
/// Once the run is stopping, every call is a fault, which ends the games in play quickly. The `workers`
/// drop those games, so these forfeits are never counted.
fn guard<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    if is_stopping() {
        return Err(Fault::new("the run is stopping"));
    }
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|panic| Err(Fault::new(format_args!("panicked: {}", message_of(&*panic)))))
}

fn message_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let literal = panic.downcast_ref::<&str>().copied();
    formatted.or(literal).unwrap_or("no message")
}

impl<G: Game> Agent<G> for Guarded<'_, G> {
    fn act(&mut self, view: &G::View) -> G::Action {
        self.try_act(view).unwrap_or_else(|fault| panic!("{fault}"))
    }

    fn observe(&mut self, effect: G::Effect) {
        self.try_observe(effect).unwrap_or_else(|fault| panic!("{fault}"));
    }

    fn try_act(&mut self, view: &G::View) -> Result<G::Action, Fault> {
        let agent = self.agent.as_mut().map_err(|fault| fault.clone())?;
        let start = Instant::now();
        let action = guard(|| agent.try_act(view));
        self.entrant.nanoseconds.fetch_add(start.elapsed().as_nanos() as u64, Relaxed);
        self.entrant.moves.fetch_add(1, Relaxed);
        action
    }

    fn try_observe(&mut self, effect: G::Effect) -> Result<(), Fault> {
        let agent = self.agent.as_mut().map_err(|fault| fault.clone())?;
        guard(|| agent.try_observe(effect))
    }

    fn observe_end(&mut self, view: &G::View) {
        if let Ok(agent) = &mut self.agent {
            // The game is over, so a fault can no longer forfeit it.
            let _ = guard(|| {
                agent.observe_end(view);
                Ok(())
            });
        }
    }
}
