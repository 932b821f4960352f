//! A game in progress.

use cards_bots::{Agent, BotName};
use cards_core::{Player, Record, View, generator};
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{About, New, Question, Request, Seed};
use crate::bots::adviser;
use crate::game::random_seed;
use crate::protocol::{CodedError, ViewQuery, add_fields, read_action};
use crate::{Playable, Result};

const NOTHING_TO_UNDO: &str = "there is nothing to undo";

/// A bot, or `None` for one of the client's seats.
type Occupant<G> = Option<Box<dyn Agent<G> + Send>>;

/// A game of whichever kind.
pub(crate) trait Match {
    /// Lets the bots move until it is the client's turn, and reports all that happened.
    fn go_on(&mut self, questions: &[Question]) -> Result<Value>;
    /// Answers any request but `new`.
    fn answer(&mut self, request: Request) -> Result<Value>;
}

struct Table<G: Playable> {
    record: Record<G>,
    agents: Vec<Occupant<G>>,
    /// Whether the cards are the referee's own, and so unknown to the client.
    is_secret: bool,
    /// The positions of the client's earlier moves, which a fresh deal has cut from the record.
    earlier: Vec<G>,
    /// The effects that the client hasn't been sent, each with its changes.
    news: Vec<(G::Effect, G::Changes)>,
}

/// The match that `new` asks for. No bot has moved in it yet.
pub(crate) fn open<G: Playable>(new: &New) -> Result<Box<dyn Match>> {
    let seed = match new.seed {
        Some(Seed(seed)) => seed,
        None => random_seed(),
    };
    let record: Record<G> = match (&new.position, &new.record, &new.rules) {
        (None, None, None) => Record::new(G::Rules::default(), seed),
        (None, None, Some(rules)) => Record::new(G::Rules::deserialize(rules)?, seed),
        (Some(position), None, None) => Record::from_position(G::deserialize(position)?),
        (None, Some(record), None) => Record::deserialize(record)?,
        _ => return Err("give only one of `rules`, `position` and `record`".into()),
    };
    let agents = occupants(new.bots.clone(), record.game().player_count(), seed)?;
    let is_secret = new.seed.is_none() && new.position.is_none() && new.record.is_none();
    Ok(Box::new(Table { record, agents, is_secret, earlier: Vec::new(), news: Vec::new() }))
}

/// Who has each of `seat_count` seats. By default the client has the first, against heuristics.
fn occupants<G: Playable>(
    bots: Option<Vec<Option<BotName>>>,
    seat_count: usize,
    seed: u64,
) -> Result<Vec<Occupant<G>>> {
    let mut default = vec![Some("heuristic".parse()?); seat_count];
    default[0] = None;
    let bots = bots.unwrap_or(default);
    if bots.len() != seat_count {
        let error = format!("`bots` needs one entry a seat, which is {seat_count}");
        return Err(format!("{error}, with null for each of yours").into());
    }

    let mut occupants = Vec::new();
    for (seat, bot) in (0..).zip(bots) {
        occupants.push(match bot {
            Some(bot) if bot.weights_file().is_some() => {
                return Err("the referee opens no file for a client".into());
            }
            Some(bot) => Some(bot.maker::<G>(None)?.make(seed.wrapping_add(seat))),
            None => None,
        });
    }
    Ok(occupants)
}

impl<G: Playable> Table<G> {
    fn own_seats(&self) -> impl Iterator<Item = Player> {
        Player::all(self.agents.len()).filter(|seat| self.agents[seat.index()].is_none())
    }

    /// Answers `question` about `seat`. By default that is the seat to move, or after the game the
    /// client's first seat.
    fn ask(&self, question: Question, seat: Option<Player>) -> Result<Value> {
        if let Some(seat) = seat
            && !self.own_seats().any(|own| own == seat)
        {
            return Err(format!("{seat} is not yours").into());
        }
        let game = self.record.game();
        let seat = seat.or(game.current_player()).or(self.own_seats().next());
        let view = game.view(seat.unwrap_or(Player::SPECTATOR));
        let query = match question {
            Question::Hint => return hints::<G>(&view),
            Question::Scores => return Ok(scores(game)),
            Question::View => ViewQuery::View,
            Question::Legal => ViewQuery::Legal,
            Question::Mask => ViewQuery::Mask,
            Question::Tensor => ViewQuery::Tensor,
            Question::Details => ViewQuery::Details,
            Question::Layout => ViewQuery::Layout,
        };
        query.answer::<G>(&view)
    }

    fn apply(&mut self, action: G::Action) -> Result {
        let before = self.record.game().view(Player::SPECTATOR);
        let effect = self.record.apply(action).map_err(CodedError::of)?;
        let after = self.record.game().view(Player::SPECTATOR);
        for agent in self.agents.iter_mut().flatten() {
            agent.observe(effect);
        }
        self.news.push((effect, G::changes(&before, effect, &after)));
        Ok(())
    }

    /// Each position in the record in which the client moved, after so many moves.
    fn own_turns(&self) -> Vec<(usize, G)> {
        let mut turns = Vec::new();
        let mut game = self.record.start().clone();
        for (moves, step) in self.record.steps().enumerate() {
            if game.current_player().is_some_and(|player| self.agents[player.index()].is_none()) {
                turns.push((moves, game));
            }
            game = step.game;
        }
        turns
    }

    /// Goes back to before the client's last move.
    fn undo(&mut self) -> Result {
        if self.is_secret && self.own_seats().count() <= 1 {
            return self.undo_and_deal_again();
        }
        let (moves, _) = self.own_turns().pop().ok_or(NOTHING_TO_UNDO)?;
        let has_bot_moved = moves + 1 < self.record.actions().len();
        let has_round_ended =
            self.record.steps().last().is_some_and(|step| G::ends_round(&step.effect));
        if self.is_secret && (has_bot_moved || has_round_ended) {
            return Err("that move has shown you hidden cards; with several seats, give a `seed` to undo freely".into());
        }
        self.record.truncate(moves);
        Ok(())
    }

    /// What the client's last move has shown of a secret deal must not stay true, so the hidden
    /// cards are dealt again.
    fn undo_and_deal_again(&mut self) -> Result {
        self.earlier.extend(self.own_turns().into_iter().map(|(_, game)| game));
        let game = self.earlier.pop().ok_or(NOTHING_TO_UNDO)?;
        let view = game.view(game.current_player().unwrap_or(Player::SPECTATOR));
        self.record = Record::from_position(view.sample(&mut generator(random_seed())));
        Ok(())
    }
}

fn hints<G: Playable>(view: &G::View) -> Result<Value> {
    let mut hints = Vec::new();
    for hint in adviser::<G>(None)?.rank(view) {
        hints.push(json!({
            "action": hint.action,
            "index": G::action_index(hint.action),
            "win_chance": hint.win_chance,
            "margin": hint.margin,
        }));
    }
    Ok(json!({"hints": hints}))
}

fn scores<G: Playable>(game: &G) -> Value {
    let seats = Player::all(game.player_count());
    let totals: Vec<i32> = seats.map(|seat| game.score_so_far(seat)).collect();
    json!({"rounds": game.round_scores(), "totals": totals})
}

impl<G: Playable> Match for Table<G> {
    fn go_on(&mut self, questions: &[Question]) -> Result<Value> {
        while let Some(player) = self.record.game().current_player() {
            let Some(agent) = &mut self.agents[player.index()] else { break };
            let action = agent.act(&self.record.game().view(player));
            self.apply(action)?;
        }
        let game = self.record.game();
        let (effects, changes): (Vec<G::Effect>, Vec<G::Changes>) = self.news.drain(..).unzip();
        let mut reply = json!({
            "effects": effects,
            "changes": changes,
            "to_move": game.current_player(),
            "outcome": game.outcome(),
        });
        for &question in questions {
            add_fields(&mut reply, self.ask(question, None)?);
        }
        Ok(reply)
    }

    fn answer(&mut self, request: Request) -> Result<Value> {
        let (question, About { seat }) = match request {
            Request::Act { action, with } => {
                self.apply(read_action::<G>(&action)?)?;
                return self.go_on(&with);
            }
            Request::Undo { with } => {
                self.undo()?;
                return self.go_on(&with);
            }
            Request::Record {} if self.record.game().is_over() => {
                return Ok(json!({"record": self.record}));
            }
            Request::Record {} | Request::New(_) => {
                return Err(
                    "the record shows every card, so it waits until the game is over".into()
                );
            }
            Request::View(about) => (Question::View, about),
            Request::Legal(about) => (Question::Legal, about),
            Request::Mask(about) => (Question::Mask, about),
            Request::Tensor(about) => (Question::Tensor, about),
            Request::Details(about) => (Question::Details, about),
            Request::Hint(about) => (Question::Hint, about),
            Request::Layout(about) => (Question::Layout, about),
            Request::Scores(about) => (Question::Scores, about),
        };
        self.ask(question, seat)
    }
}
