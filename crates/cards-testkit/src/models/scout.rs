//! The rules written plainly, on a `Setup`.

use cards_core::chance::{below, shuffle};
use cards_core::rand::Rng;
use scout::*;

use crate::{Subject, rng};

/// Size, matching and lowest number, if the cards are a set.
fn rank(cards: &[Card]) -> Option<(usize, bool, u8)> {
    let steps_by =
        |step| cards.windows(2).all(|pair| pair[1].top() as i8 - pair[0].top() as i8 == step);
    let lowest = cards.iter().map(|card| card.top()).min()?;
    (steps_by(0) || steps_by(1) || steps_by(-1)).then(|| (cards.len(), steps_by(0), lowest))
}

fn shows<'a>(hand: &'a [Card], active: &[Card]) -> impl Iterator<Item = (usize, usize)> + use<'a> {
    let sets = (0..hand.len()).flat_map(move |first| {
        (first..hand.len())
            .map(move |last| (first, last))
            .take_while(|&(first, last)| rank(&hand[first..=last]).is_some())
    });
    let to_beat = rank(active);
    sets.filter(move |&(first, last)| rank(&hand[first..=last]) > to_beat)
}

fn take(hand: &mut Vec<Card>, active: &mut Vec<Card>, take: Take) -> Card {
    let card = active.remove(if take.end == End::Left { 0 } else { active.len() - 1 });
    hand.insert(take.at.index(), if take.flipped { card.flipped() } else { card });
    card
}

fn deal(game: &mut Setup) {
    let players = game.seats.len();
    let mut deck = std::mem::take(&mut game.reserve);
    if deck.is_empty() {
        let all = (2..=10).flat_map(|high| (1..high).map(move |low| Card::new(low, high).unwrap()));
        deck = all
            .filter(|card| players == 5 || card.bottom() < 10 || players != 3 && card.top() < 9)
            .collect();
        let mut stream = game.chance.deal(game.round.into());
        shuffle(&mut stream, &mut deck);
        let flips = stream.next_u64();
        (0..deck.len()).filter(|i| flips >> i & 1 == 1).for_each(|i| deck[i] = deck[i].flipped());
    }
    for seat in &mut game.seats {
        seat.hand = deck.drain(..[11, 12, 11, 9][players - 2]).collect();
        (seat.captured, seat.scouted) = (CardSet::EMPTY, CardSet::EMPTY);
        (seat.chips, seat.token) = if players == 2 { (3, false) } else { (0, true) };
    }
    (game.reserve, game.active, game.owner, game.scouts, game.turns) =
        (deck, Vec::new(), None, 0, 0);
    (game.phase, game.to_move) = (Phase::Orient, Some(Player::new(game.round)));
}

/// Makes the move, short of scoring the round.
fn step(game: &mut Setup, action: Action) -> Option<Ending> {
    let (players, me, owner) = (game.seats.len(), game.to_move.unwrap(), game.owner);
    let next = Player::new(((me.index() + 1) % players) as u8);
    let seat = &mut game.seats[me.index()];
    match action {
        Action::Show { first, last } => {
            let set: Vec<Card> = seat.hand.drain(first.index()..=last.index()).collect();
            seat.scouted -= set.iter().copied().collect();
            let captor =
                if game.rules.capture() == Capture::Owner { owner.unwrap_or(me) } else { me };
            game.seats[captor.index()].captured |=
                std::mem::replace(&mut game.active, set).into_iter().collect();
            (game.owner, game.scouts, game.phase, game.to_move) =
                (Some(me), 0, Phase::Turn, Some(next));
        }
        Action::Scout(how) | Action::ScoutAndShow(how) => {
            seat.scouted.insert(take(&mut seat.hand, &mut game.active, how));
            game.owner = owner.filter(|_| !game.active.is_empty());
            if players == 2 {
                seat.chips -= 1;
            } else {
                seat.token &= action == Action::Scout(how);
                game.seats[owner.unwrap().index()].chips += 1;
                if action == Action::ScoutAndShow(how) {
                    game.phase = Phase::MustShow;
                    return None;
                }
                (game.scouts, game.to_move) = (game.scouts + 1, Some(next));
            }
        }
        _ => {
            seat.hand
                .iter_mut()
                .filter(|_| action == Action::Flip)
                .for_each(|card| *card = card.flipped());
            game.to_move = Some(next);
            game.phase =
                if next.index() == usize::from(game.round) { Phase::Turn } else { Phase::Orient };
            return None;
        }
    }
    game.turns += 1;
    if game.seats[me.index()].hand.is_empty() {
        Some(Ending::EmptiedHand(me))
    } else if usize::from(game.scouts) == players - 1 || actions(game).is_empty() {
        Some(Ending::Unbeaten(game.owner.or(owner).unwrap()))
    } else {
        (game.turns == game.rules.turn_limit()).then_some(Ending::TurnLimit)
    }
}

fn actions(game: &Setup) -> Vec<String> {
    let Some(me) = game.to_move else { return Vec::new() };
    if game.phase == Phase::Orient {
        return vec!["keep".into(), "flip".into()];
    }
    let seat = &game.seats[me.index()];
    let name = |(first, last)| {
        if first == last { format!("show {first}") } else { format!("show {first}-{last}") }
    };
    let mut actions: Vec<String> = shows(&seat.hand, &game.active).map(name).collect();
    if game.phase == Phase::MustShow || game.seats.len() == 2 && seat.chips == 0 {
        return actions;
    }
    for (end, name) in
        [(End::Left, "left"), (End::Right, "right")].into_iter().take(game.active.len())
    {
        for (flipped, way_up) in [(false, ""), (true, " flipped")] {
            for at in 0..=seat.hand.len() as u8 {
                actions.push(format!("scout {name}{way_up} at {at}"));
                let (mut hand, mut rest) = (seat.hand.clone(), game.active.clone());
                take(&mut hand, &mut rest, Take { end, flipped, at: Position::new(at) });
                if seat.token && shows(&hand, &rest).next().is_some() {
                    actions.push(format!("scout-and-show {name}{way_up} at {at}"));
                }
            }
        }
    }
    actions
}

/// Takes a set of up to `size` cards out of `deck`.
fn pull_set(deck: &mut Vec<Card>, size: usize, rng: &mut impl Rng) -> Vec<Card> {
    let step = below(rng, 3) as i8 - 1;
    let first = if step < 0 { 10 - below(rng, 11 - size) } else { 1 + below(rng, 11 - size) } as i8;
    let pull = |place: i8| {
        let number = (first + step * place) as u8;
        let card = deck
            .remove(deck.iter().position(|card| card.top() == number || card.bottom() == number)?);
        Some(if card.top() == number { card } else { card.flipped() })
    };
    (0..size as i8).map_while(pull).collect()
}

impl Subject for Scout {
    const MOST_BYTES: usize = 512;
    const RULEBOOK: &str = rulebook::TEXT;
    const LIST: &str = "reserve";

    fn every_rules() -> Vec<Rules> {
        let variants = |players| {
            let rules = Rules::new(players).unwrap();
            [
                rules,
                rules.with_rounds(1).unwrap(),
                rules.with_capture(Capture::Owner).with_rounds(2).unwrap(),
                rules.with_turn_limit(7).unwrap(),
            ]
        };
        (2..=5).flat_map(variants).collect()
    }

    /// A long Active Set against a hand that is made of long sets, and at times holds all it can.
    fn rare(rules: Rules, seed: u64) -> Self {
        let (mut setup, mut rng) = (Setup::from(&Self::new(rules, seed)), rng(seed));
        let mut deck: Vec<Card> =
            setup.seats.iter_mut().flat_map(|seat| seat.hand.drain(..)).collect();
        setup.seats[1..].iter_mut().for_each(|seat| seat.hand.extend(deck.pop()));
        let size = 1 + below(&mut rng, 10);
        setup.active = pull_set(&mut deck, size, &mut rng);
        setup.owner = Some(Player::new(rules.players() - 1)).filter(|_| !setup.active.is_empty());
        setup.phase = Phase::Turn;
        setup.seats[0].hand.extend(deck.pop());
        for _ in 0..2 {
            let size = (size + below(&mut rng, 3)).saturating_sub(2).clamp(1, 10);
            setup.seats[0].hand.extend(pull_set(&mut deck, size, &mut rng));
        }
        setup.seats[(seed % 2) as usize].hand.extend(deck);
        setup.try_into().unwrap()
    }

    fn model_actions(&self) -> Vec<String> {
        actions(&Setup::from(self))
    }

    fn check_step(&self, action: Action, effect: Effect, after: &Self) {
        let mut game = Setup::from(self);
        let ending = step(&mut game, action);
        assert_eq!((Some(effect.player), effect.ending), (self.current_player(), ending));
        if let Some(ending) = ending {
            let result = after.last_round().unwrap();
            assert_eq!(result.ending(), ending);
            for (((player, seat), score), hand) in
                Player::all(5).zip(&mut game.seats).zip(result.scores()).zip(result.hands())
            {
                let penalty =
                    if ending == Ending::Unbeaten(player) { 0 } else { seat.hand.len() as i16 };
                seat.scores.push(seat.captured.len() as i16 + seat.chips as i16 - penalty);
                assert_eq!(
                    (usize::from(score.captured()), score.chips(), usize::from(score.in_hand())),
                    (seat.captured.len(), seat.chips, seat.hand.len())
                );
                assert!(hand.iter().eq(seat.hand.iter().copied()));
            }
            game.last_round = Some(*result);
            if game.round + 1 == game.rules.rounds() {
                (game.phase, game.to_move) = (Phase::Over, None);
                let totals: Vec<i32> =
                    game.seats.iter().map(|seat| seat.scores.iter().sum::<i16>().into()).collect();
                assert_eq!(after.outcome(), Outcome::highest_wins(&totals));
            } else {
                game.round += 1;
                deal(&mut game);
            }
        }
        assert_eq!(game, Setup::from(after));

        let seats =
            game.seats.iter().flat_map(|seat| seat.hand.iter().copied().chain(seat.captured));
        let cards: Vec<Card> = seats.chain(game.active).chain(game.reserve).collect();
        let in_play =
            if game.seats.len() == 2 && game.round == 1 { 22 } else { game.rules.deck().len() };
        assert_eq!((cards.len(), cards.into_iter().collect::<CardSet>().len()), (in_play, in_play));
    }

    fn hidden(&self, player: Player) -> Vec<String> {
        // A hand that has to hold a Show can be all but known.
        let can_scout = self.phase() != Phase::MustShow && self.player_count() > 2;
        let is_free =
            |seat| can_scout || self.active().is_none() || self.current_player() != Some(seat);
        let hands = Player::all(self.player_count())
            .filter(|&seat| seat != player && !self.is_over() && is_free(seat))
            .filter_map(|seat| self.hand(seat));
        hands
            .chain([self.reserve()])
            .flat_map(|hand| hand.iter())
            .map(|card| card.to_string())
            .collect()
    }

    fn prospects(&self) -> i32 {
        self.active().map_or(0, |set| set.size().into())
    }
}
