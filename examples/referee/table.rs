//! A game in progress.

use cards_bots::Agent;
use cards_core::{Player, Record, View, generator};
use cards_examples::protocol::{CodedError, describe, read_action};
use cards_examples::{Bot, Playable, Result, hints, random_seed};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::{About, New, Question, Request, Seed};

/// A game of whichever kind.
pub(crate) trait Match {
    /// Lets the bots move until it is the client's turn, and reports all that happened.
    fn go_on(&mut self, questions: &[Question]) -> Result<Value>;
    fn answer(&mut self, request: Request) -> Result<Value>;
}

struct Table<G: Playable> {
    record: Record<G>,
    /// `None` for the client's seats.
    agents: Vec<Option<Box<dyn Agent<G>>>>,
    /// Whether the cards are the referee's own, and so unknown to the client.
    is_secret: bool,
    /// The positions of the client's earlier moves, which a fresh deal has cut from the record.
    earlier: Vec<G>,
    /// The effects that the client hasn't been sent, each with its changes.
    news: Vec<(G::Effect, G::Changes)>,
}

pub(crate) fn open<G: Playable>(new: &New) -> Result<Box<dyn Match>> {
    let seed = new.seed.as_ref().map_or_else(random_seed, |&Seed(seed)| seed);
    let record: Record<G> = match (&new.position, &new.record, &new.rules) {
        (None, None, rules) => Record::new(
            rules.as_ref().map(G::Rules::deserialize).transpose()?.unwrap_or_default(),
            seed,
        ),
        (Some(position), None, None) => Record::from_position(G::deserialize(position)?),
        (None, Some(record), None) => Record::deserialize(record)?,
        _ => return Err("give only one of `rules`, `position` and `record`".into()),
    };
    let seats = record.game().player_count();
    let bots = new.bots.clone().unwrap_or_else(|| {
        (0..seats).map(|seat| "heuristic".parse().ok().filter(|_| seat > 0)).collect()
    });
    if bots.len() != seats {
        return Err(format!(
            "`bots` needs one entry a seat, which is {seats}, with null for each of yours"
        )
        .into());
    }
    if bots.iter().flatten().any(|bot| bot.weights().is_some()) {
        return Err("the referee opens no file for a client".into());
    }
    let agent = |(seat, bot): (u64, Option<Bot>)| {
        bot.map(|bot| Ok(bot.maker()?(seed.wrapping_add(seat)))).transpose()
    };
    let agents = (0..).zip(bots).map(agent).collect::<Result<_>>()?;
    let is_secret = new.seed.is_none() && new.position.is_none() && new.record.is_none();
    Ok(Box::new(Table { record, agents, is_secret, earlier: Vec::new(), news: Vec::new() }))
}

impl<G: Playable> Table<G> {
    fn own_seats(&self) -> impl Iterator<Item = Player> {
        Player::all(self.agents.len()).filter(|seat| self.agents[seat.index()].is_none())
    }

    /// By default it is about the seat to move, or after the game about the client's first seat.
    fn ask(&self, question: Question, seat: Option<Player>) -> Result<Value> {
        if let Some(seat) = seat.filter(|&seat| self.own_seats().all(|own| own != seat)) {
            return Err(format!("{seat} is not yours").into());
        }
        let game = self.record.game();
        let view = game.view(
            seat.or(game.current_player()).or(self.own_seats().next()).unwrap_or(Player::SPECTATOR),
        );
        match question {
            Question::Hint => {
                let hint = |hint: cards_bots::Estimate<G::Action>| {
                    let (action, index) = (hint.action, G::action_index(hint.action));
                    json!({"action": action, "index": index, "win_chance": hint.win_chance, "margin": hint.margin})
                };
                Ok(
                    json!({"hints": hints::<G>(&view, None)?.into_iter().map(hint).collect::<Value>()}),
                )
            }
            Question::Scores => {
                let totals: Vec<i32> =
                    Player::all(game.player_count()).map(|seat| game.score_so_far(seat)).collect();
                Ok(json!({"rounds": game.round_scores(), "totals": totals}))
            }
            _ => describe::<G>(&format!("{question:?}").to_lowercase(), &view),
        }
    }

    fn apply(&mut self, action: G::Action) -> Result {
        let before = self.record.game().view(Player::SPECTATOR);
        let effect = self.record.apply(action).map_err(CodedError::of)?;
        let after = self.record.game().view(Player::SPECTATOR);
        self.agents.iter_mut().flatten().for_each(|agent| agent.observe(effect));
        self.news.push((effect, G::changes(&before, effect, &after)));
        Ok(())
    }

    /// Goes back to before the client's last move. What that has shown of a secret deal must not stay
    /// true, so the hidden cards are dealt again.
    fn undo(&mut self) -> Result {
        let record = &self.record;
        let games =
            std::iter::once(record.start().clone()).chain(record.steps().map(|step| step.game));
        let is_own = |game: &G| {
            game.current_player().is_some_and(|player| self.agents[player.index()].is_none())
        };
        let mut own: Vec<(usize, G)> = games
            .take(record.actions().len())
            .enumerate()
            .filter(|(_, game)| is_own(game))
            .collect();
        let last = own.pop();
        if !self.is_secret || self.own_seats().count() > 1 {
            let (moves, _) = last.ok_or("there is nothing to undo")?;
            let has_shown_cards = moves + 1 < record.actions().len()
                || record.steps().last().is_some_and(|step| G::ends_round(&step.effect));
            if self.is_secret && has_shown_cards {
                return Err("that move has shown you hidden cards; with several seats, give a `seed` to undo freely".into());
            }
            self.record.truncate(moves);
            return Ok(());
        }
        self.earlier.extend(own.into_iter().chain(last).map(|(_, game)| game));
        let game = self.earlier.pop().ok_or("there is nothing to undo")?;
        let view = game.view(game.current_player().unwrap_or(Player::SPECTATOR));
        self.record = Record::from_position(view.sample(&mut generator(random_seed())));
        Ok(())
    }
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
        let mut reply = json!({"effects": effects, "changes": changes, "to_move": game.current_player(), "outcome": game.outcome()});
        for &question in questions {
            for (key, value) in self.ask(question, None)?.as_object_mut().into_iter().flatten() {
                reply[key] = value.take();
            }
        }
        Ok(reply)
    }

    fn answer(&mut self, request: Request) -> Result<Value> {
        let (question, About { seat }) = match request {
            Request::Act { action, with } => {
                return self.apply(read_action::<G>(&action)?).and_then(|()| self.go_on(&with));
            }
            Request::Undo { with } => return self.undo().and_then(|()| self.go_on(&with)),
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
