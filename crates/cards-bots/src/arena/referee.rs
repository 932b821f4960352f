//! One game among agents that may misbehave.

use alloc::vec::Vec;
use core::fmt;

use cards_core::rand::Rng;
use cards_core::{ActionList, Chance, Game, Player, Record, generator};

use crate::{Agent, Fault};

/// The round whose stream gives the agents their seeds. No game lasts that long.
const AGENT_SEEDS: u32 = u32::MAX - 1;

/// An illegal action by an agent, or its [`Fault`]. It prints as the cause.
///
/// The agent can't win that game. Random moves finish it for the seat, so that it still has scores.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit<G: Game> {
    /// Which entrant it was, counted from 0. A field comes after the last.
    pub entrant: usize,
    /// The game up to that moment.
    pub record: Record<G>,
    /// The action that the record's game refuses. After a fault it means nothing.
    pub action: G::Action,
    /// What went wrong, if it was not an illegal action.
    pub fault: Option<Fault>,
}

impl<G: Game> Forfeit<G> {
    /// The rule that the action breaks, unless it was a fault.
    pub fn reason(&self) -> Option<G::Error> {
        self.record.game().clone().apply(self.action).err().filter(|_| self.fault.is_none())
    }
}

impl<G: Game> fmt::Display for Forfeit<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(fault) = &self.fault {
            return fault.fmt(f);
        }
        write!(f, "tried `{}`", self.action)?;
        self.reason().map_or(Ok(()), |reason| write!(f, ", but {reason}"))
    }
}

/// Plays `seed` out, and returns the finished game with its forfeits. Their `entrant` is the seat.
pub(super) fn play<G: Game, A: Agent<G>>(
    rules: G::Rules,
    seed: u64,
    make: impl Fn(Player, u64) -> A,
) -> (G, Vec<Forfeit<G>>) {
    let mut record = Record::<G>::new(rules, seed);
    // Handed the game's own seed, an agent could deal itself the hidden cards.
    let mut agent_seeds = Chance::new(seed).deal(AGENT_SEEDS);
    let seats = Player::all(record.game().player_count());
    let mut agents: Vec<Option<A>> =
        seats.map(|seat| Some(make(seat, agent_seeds.next_u64()))).collect();
    let (mut forfeits, mut stand_in) = (Vec::new(), generator(seed));

    while let Some(seat) = record.game().current_player() {
        let mut forfeit =
            |record: &Record<G>, entrant: usize, action: G::Action, fault: Option<Fault>| {
                forfeits.push(Forfeit { entrant, record: record.clone(), action, fault });
            };
        let agent = &mut agents[seat.index()];
        let (action, fault) =
            match agent.as_mut().map(|agent| agent.try_act(&record.game().view(seat))) {
                Some(Ok(action)) => (Some(action), None),
                Some(Err(fault)) => (record.game().legal_actions().get(0), Some(fault)),
                None => (record.game().legal_actions().choose(&mut stand_in), None),
            };
        let Some(action) = action else { break };
        let effect = if fault.is_none() { record.apply(action).ok() } else { None };
        let Some(effect) = effect else {
            if agent.take().is_none() {
                // The game refuses its own listed action, and can't be finished.
                break;
            }
            forfeit(&record, seat.index(), action, fault);
            continue;
        };
        for (seat, agent) in agents.iter_mut().enumerate() {
            if let Some(Err(fault)) = agent.as_mut().map(|agent| agent.try_observe(effect)) {
                *agent = None;
                forfeit(&record, seat, action, Some(fault));
            }
        }
    }
    (record.game().clone(), forfeits)
}
