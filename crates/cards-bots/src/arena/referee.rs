//! One game among agents that may make illegal moves, or fail.

use alloc::vec::Vec;

use cards_core::chance::Stream;
use cards_core::rand::Rng;
use cards_core::{ActionList, Chance, Game, Player, Record, generator};

use super::forfeit::Forfeit;
use super::played::PlayedGame;
use crate::agent::{Agent, Fault};

/// The agents' seeds come from the random stream that would deal this round. No game has that many.
const AGENT_SEEDS_ROUND: u32 = u32::MAX - 1;

/// Plays the game of `seed` to its end. `table` has the entrant in each seat, and
/// `make(entrant, agent_seed)` creates its agent.
pub(super) fn play<G: Game, A: Agent<G>>(
    rules: G::Rules,
    seed: u64,
    table: Vec<usize>,
    make: impl Fn(usize, u64) -> A,
) -> PlayedGame<G> {
    // An agent must not get the game's own seed, or it could deal itself the hidden cards.
    let mut agent_seeds = Chance::new(seed).deal(AGENT_SEEDS_ROUND);
    let mut referee = Referee {
        record: Record::<G>::new(rules, seed),
        table: &table,
        agents: table.iter().map(|&entrant| Some(make(entrant, agent_seeds.next_u64()))).collect(),
        substitute_rng: generator(seed),
        forfeits: Vec::new(),
    };
    while let Some(seat) = referee.record.game().current_player() {
        if referee.take_turn(seat).is_err() {
            break;
        }
    }
    if referee.record.game().is_over() {
        referee.announce_end();
    }
    let Referee { record, forfeits, .. } = referee;
    PlayedGame { record, table, forfeits }
}

/// The game is not over, but it has no legal action or refuses one. It can't be finished.
struct FaultyGame;

struct Referee<'a, G: Game, A> {
    record: Record<G>,
    /// The entrant in each seat.
    table: &'a [usize],
    /// The agent in each seat, until it forfeits.
    agents: Vec<Option<A>>,
    /// Chooses the moves of the seats that have forfeited.
    substitute_rng: Stream,
    forfeits: Vec<(Player, Forfeit<G>)>,
}

impl<G: Game, A: Agent<G>> Referee<'_, G, A> {
    /// Makes one move for `seat`, or else records its agent's forfeit.
    fn take_turn(&mut self, seat: Player) -> Result<(), FaultyGame> {
        let Some(agent) = &mut self.agents[seat.index()] else {
            return self.move_at_random();
        };
        match agent.try_act(&self.record.game().view(seat)) {
            Ok(action) => match self.record.apply(action) {
                Ok(effect) => self.announce(action, effect),
                Err(_) => self.forfeit(seat, action, None),
            },
            Err(fault) => {
                let placeholder = self.record.game().legal_actions().get(0).ok_or(FaultyGame)?;
                self.forfeit(seat, placeholder, Some(fault));
            }
        }
        Ok(())
    }

    fn move_at_random(&mut self) -> Result<(), FaultyGame> {
        let actions = self.record.game().legal_actions();
        let action = actions.choose(&mut self.substitute_rng).ok_or(FaultyGame)?;
        let effect = self.record.apply(action).map_err(|_| FaultyGame)?;
        self.announce(action, effect);
        Ok(())
    }

    /// Tells every agent the `effect` of `action`. One that fails to take it in forfeits.
    fn announce(&mut self, action: G::Action, effect: G::Effect) {
        for seat in Player::all(self.agents.len()) {
            let Some(agent) = &mut self.agents[seat.index()] else { continue };
            if let Err(fault) = agent.try_observe(effect) {
                self.forfeit(seat, action, Some(fault));
            }
        }
    }

    /// Shows every agent that is still playing how the game ended.
    fn announce_end(&mut self) {
        for seat in Player::all(self.agents.len()) {
            if let Some(agent) = &mut self.agents[seat.index()] {
                agent.observe_end(&self.record.game().view(seat));
            }
        }
    }

    /// Removes `seat`'s agent from the game, and records why.
    fn forfeit(&mut self, seat: Player, action: G::Action, fault: Option<Fault>) {
        self.agents[seat.index()] = None;
        let entrant = self.table[seat.index()];
        let record = self.record.clone();
        self.forfeits.push((seat, Forfeit { entrant, record, action, fault }));
    }
}
