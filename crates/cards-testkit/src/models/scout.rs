//! SCOUT's rules written plainly, on a `Setup`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use cards_core::chance::{below, shuffle};
use cards_core::rand::Rng;
use scout::*;

use crate::{Subject, rng};

/// How strong a set is. The fields are compared in this order.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    size: usize,
    is_matching: bool,
    lowest: u8,
}

/// The rank of `cards`, if they are a set. `None` is below every rank.
fn rank(cards: &[Card]) -> Option<Rank> {
    let steps_by =
        |step| cards.windows(2).all(|pair| pair[1].top() as i8 - pair[0].top() as i8 == step);
    let lowest = cards.iter().map(|card| card.top()).min()?;
    let is_matching = steps_by(0);
    let is_run = steps_by(1) || steps_by(-1);
    (is_matching || is_run).then_some(Rank { size: cards.len(), is_matching, lowest })
}

/// The positions of each set in `hand` that beats the `active` one.
fn shows(hand: &[Card], active: &[Card]) -> Vec<RangeInclusive<usize>> {
    let to_beat = rank(active);
    let mut shows = Vec::new();
    for first in 0..hand.len() {
        for last in first..hand.len() {
            let rank = rank(&hand[first..=last]);
            if rank.is_none() {
                break;
            }
            if rank > to_beat {
                shows.push(first..=last);
            }
        }
    }
    shows
}

/// Moves a card from the `active` set into `hand`, and returns it.
fn take_card(hand: &mut Vec<Card>, active: &mut Vec<Card>, take: Take) -> Card {
    let card = active.remove(if take.end == End::Left { 0 } else { active.len() - 1 });
    hand.insert(take.at.index(), if take.flipped { card.flipped() } else { card });
    card
}

/// Every way to scout, with its notation.
fn takes(hand: &[Card], active: &[Card]) -> Vec<(Take, String)> {
    // A lone card is its set's left end.
    let ends = [(End::Left, "left"), (End::Right, "right")].into_iter().take(active.len());
    let mut takes = Vec::new();
    for (end, end_name) in ends {
        for (flipped, way_up) in [(false, ""), (true, " flipped")] {
            for at in 0..=hand.len() as u8 {
                let take = Take { end, flipped, at: Position::new(at) };
                takes.push((take, format!("{end_name}{way_up} at {at}")));
            }
        }
    }
    takes
}

fn actions(game: &Setup) -> Vec<String> {
    let Some(mover) = game.to_move else { return Vec::new() };
    if game.phase == Phase::Orient {
        return vec!["keep".into(), "flip".into()];
    }
    let seat = &game.seats[mover.index()];
    let mut actions = Vec::new();
    for show in shows(&seat.hand, &game.active) {
        let (first, last) = show.into_inner();
        actions.push(if first == last {
            format!("show {first}")
        } else {
            format!("show {first}-{last}")
        });
    }
    let cannot_pay = game.seats.len() == 2 && seat.chips == 0;
    if game.phase == Phase::MustShow || cannot_pay {
        return actions;
    }
    for (take, name) in takes(&seat.hand, &game.active) {
        actions.push(format!("scout {name}"));
        let mut hand = seat.hand.clone();
        let mut rest = game.active.clone();
        take_card(&mut hand, &mut rest, take);
        if seat.token && !shows(&hand, &rest).is_empty() {
            actions.push(format!("scout-and-show {name}"));
        }
    }
    actions
}

/// Makes the move, short of scoring the round. It returns how the round ends, if it does.
fn step(game: &mut Setup, action: Action) -> Option<Ending> {
    let mover = game.to_move.unwrap();
    let owner_before = game.owner;
    match action {
        Action::Keep | Action::Flip => {
            orient(game, action == Action::Flip);
            return None;
        }
        Action::ScoutAndShow(take) => {
            scout(game, take);
            game.seats[mover.index()].token = false;
            game.phase = Phase::MustShow;
            return None;
        }
        Action::Scout(take) => {
            scout(game, take);
            // With two players, the same player goes again.
            if game.seats.len() > 2 {
                game.scouts += 1;
                pass_turn(game);
            }
        }
        Action::Show { first, last } => show(game, first.index()..=last.index()),
        _ => unreachable!("the model doesn't know `{action}`"),
    }

    game.turns += 1;
    let all_others_scouted = usize::from(game.scouts) == game.seats.len() - 1;
    if game.seats[mover.index()].hand.is_empty() {
        Some(Ending::EmptiedHand(mover))
    } else if all_others_scouted || actions(game).is_empty() {
        Some(Ending::Unbeaten(game.owner.or(owner_before).unwrap()))
    } else if game.turns == game.rules.turn_limit() {
        Some(Ending::TurnLimit)
    } else {
        None
    }
}

fn pass_turn(game: &mut Setup) {
    let next = (game.to_move.unwrap().index() + 1) % game.seats.len();
    game.to_move = Some(Player::new(next as u8));
}

fn orient(game: &mut Setup, flips: bool) {
    if flips {
        for card in &mut game.seats[game.to_move.unwrap().index()].hand {
            *card = card.flipped();
        }
    }
    pass_turn(game);
    let leader = Player::new(game.round);
    if game.to_move == Some(leader) {
        game.phase = Phase::Turn;
    }
}

fn show(game: &mut Setup, positions: RangeInclusive<usize>) {
    let mover = game.to_move.unwrap();
    let seat = &mut game.seats[mover.index()];
    let set: Vec<Card> = seat.hand.drain(positions).collect();
    seat.scouted -= set.iter().copied().collect();

    let captor =
        if game.rules.capture() == Capture::Owner { game.owner.unwrap_or(mover) } else { mover };
    let beaten = std::mem::replace(&mut game.active, set);
    game.seats[captor.index()].captured.extend(beaten);
    game.owner = Some(mover);
    game.scouts = 0;
    game.phase = Phase::Turn;
    pass_turn(game);
}

fn scout(game: &mut Setup, take: Take) {
    let is_two_player = game.seats.len() == 2;
    let seat = &mut game.seats[game.to_move.unwrap().index()];
    let card = take_card(&mut seat.hand, &mut game.active, take);
    seat.scouted.insert(card);
    if is_two_player {
        seat.chips -= 1;
    } else {
        game.seats[game.owner.unwrap().index()].chips += 1;
    }
    if game.active.is_empty() {
        game.owner = None;
    }
}

/// The cards that this many `players` use, in their order before the shuffle.
fn deck(players: usize) -> Vec<Card> {
    let mut deck = Vec::new();
    for high in 2..=10 {
        for low in 1..high {
            let is_used = match players {
                3 => high < 10,
                5 => true,
                _ => low < 9,
            };
            if is_used {
                deck.push(Card::new(low, high).unwrap());
            }
        }
    }
    deck
}

fn shuffled_deck(game: &Setup) -> Vec<Card> {
    let mut deck = deck(game.seats.len());
    let mut stream = game.chance.deal(game.round.into());
    shuffle(&mut stream, &mut deck);
    let flips = stream.next_u64();
    for (place, card) in deck.iter_mut().enumerate() {
        if (flips >> place) & 1 == 1 {
            *card = card.flipped();
        }
    }
    deck
}

fn deal(game: &mut Setup) {
    let players = game.seats.len();
    let hand_size = match players {
        3 => 12,
        5 => 9,
        _ => 11,
    };
    // Two players play their second round with the cards that the first left in reserve.
    let mut deck = if game.reserve.is_empty() { shuffled_deck(game) } else { game.reserve.clone() };
    for seat in &mut game.seats {
        seat.hand = deck.drain(..hand_size).collect();
        seat.captured = CardSet::EMPTY;
        seat.scouted = CardSet::EMPTY;
        seat.chips = if players == 2 { 3 } else { 0 };
        seat.token = players > 2;
    }
    game.reserve = deck;
    game.active.clear();
    game.owner = None;
    game.scouts = 0;
    game.turns = 0;
    game.phase = Phase::Orient;
    game.to_move = Some(Player::new(game.round));
}

/// Scores the round, and then deals the next or ends the match.
fn end_round(game: &mut Setup, ending: Ending) {
    for (player, seat) in Player::all(game.seats.len()).zip(&mut game.seats) {
        let penalty = if ending == Ending::Unbeaten(player) { 0 } else { seat.hand.len() as i16 };
        seat.scores.push(seat.captured.len() as i16 + seat.chips as i16 - penalty);
    }
    if game.round + 1 == game.rules.rounds() {
        game.phase = Phase::Over;
        game.to_move = None;
    } else {
        game.round += 1;
        deal(game);
    }
}

fn outcome(game: &Setup) -> Option<Outcome> {
    if game.phase != Phase::Over {
        return None;
    }
    let total = |seat: &SeatSetup| i32::from(seat.scores.iter().sum::<i16>());
    Outcome::highest_wins(&game.seats.iter().map(total).collect::<Vec<i32>>())
}

/// Asserts that `result` describes the round that has just ended in `game`.
fn assert_describes(result: &RoundResult, game: &Setup, ending: Ending) {
    assert_eq!(result.ending(), ending);
    for (score, seat) in result.scores().zip(&game.seats) {
        assert_eq!(usize::from(score.captured()), seat.captured.len());
        assert_eq!(score.chips(), seat.chips);
        assert_eq!(usize::from(score.in_hand()), seat.hand.len());
    }
    for (hand, seat) in result.hands().zip(&game.seats) {
        assert_eq!(Vec::from_iter(hand), seat.hand);
    }
}

fn assert_no_card_is_lost(game: &Setup) {
    let mut cards = [game.active.clone(), game.reserve.clone()].concat();
    for seat in &game.seats {
        cards.extend(&seat.hand);
        cards.extend(seat.captured);
    }
    let is_played_from_reserve = game.seats.len() == 2 && game.round == 1;
    let in_play = if is_played_from_reserve { 22 } else { game.rules.deck().len() };
    assert_eq!(cards.len(), in_play);
    assert_eq!(CardSet::from_iter(cards).len(), in_play);
}

/// Takes a random set of up to `size` cards out of `deck`. It stops short if a number runs out.
fn pull_set(deck: &mut Vec<Card>, size: usize, rng: &mut impl Rng) -> Vec<Card> {
    // The numbers go down, match, or go up.
    let step = below(rng, 3) as i8 - 1;
    let distance_from_edge = below(rng, 11 - size) as i8;
    let first = if step < 0 { 10 - distance_from_edge } else { 1 + distance_from_edge };
    let mut set = Vec::new();
    for place in 0..size as i8 {
        let number = (first + step * place) as u8;
        let has_number = |card: &Card| card.top() == number || card.bottom() == number;
        let Some(index) = deck.iter().position(has_number) else { break };
        let card = deck.remove(index);
        set.push(if card.top() == number { card } else { card.flipped() });
    }
    set
}

impl Subject for Scout {
    const MAX_BYTES: usize = 512;
    const RULEBOOK: &str = rulebook::TEXT;
    const LIST_FIELD: &str = "reserve";

    fn every_rules() -> Vec<Rules> {
        let mut all = Vec::new();
        for players in 2..=5 {
            let rules = Rules::new(players).unwrap();
            all.push(rules);
            all.push(rules.with_rounds(1).unwrap());
            all.push(rules.with_capture(Capture::Owner).with_rounds(2).unwrap());
            all.push(rules.with_turn_limit(7).unwrap());
        }
        all
    }

    /// A long Active Set, against a first seat whose hand has sets of about that length. All the
    /// cards left over go to the first seat or the second, which makes a hand as large as any can be.
    fn rare(rules: Rules, seed: u64) -> Self {
        let mut setup = Setup::from(&Self::new(rules, seed));
        let mut rng = rng(seed);
        let mut deck: Vec<Card> =
            setup.seats.iter_mut().flat_map(|seat| seat.hand.drain(..)).collect();
        for seat in &mut setup.seats[1..] {
            seat.hand.extend(deck.pop());
        }

        let active_size = 1 + below(&mut rng, 10);
        setup.active = pull_set(&mut deck, active_size, &mut rng);
        let last_seat = Player::new(rules.players() - 1);
        setup.owner = (!setup.active.is_empty()).then_some(last_seat);
        setup.phase = Phase::Turn;

        setup.seats[0].hand.extend(deck.pop());
        for _ in 0..2 {
            let size = (active_size + below(&mut rng, 3)).saturating_sub(2).clamp(1, 10);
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
        assert_eq!(Some(effect.player), game.to_move);
        let ending = step(&mut game, action);
        assert_eq!(effect.ending, ending);
        assert_eq!(Self::ends_round(&effect), ending.is_some());
        if let Some(ending) = ending {
            let result = after.last_round().unwrap();
            assert_describes(result, &game, ending);
            game.last_round = Some(*result);
            end_round(&mut game, ending);
        }
        assert_eq!(game, Setup::from(after));
        assert_eq!(after.outcome(), outcome(&game));
        assert_no_card_is_lost(&game);
    }

    fn hidden(&self, player: Player) -> Vec<String> {
        // A player who can't scout is known to hold a Show, which can all but give their hand away.
        let may_be_unable_to_scout = self.phase() == Phase::MustShow || self.player_count() == 2;
        let has_to_show = may_be_unable_to_scout && self.active().is_some();
        let mut cards = Vec::new();
        for seat in Player::all(self.player_count()) {
            let is_given_away = has_to_show && self.current_player() == Some(seat);
            if seat != player && !self.is_over() && !is_given_away {
                cards.extend(self.hand(seat).unwrap());
            }
        }
        cards.extend(self.reserve());
        cards.iter().map(Card::to_string).collect()
    }

    fn possible_cards(&self, _: usize) -> BTreeSet<String> {
        let unseen = self.rules().deck() - self.hand(Player::FIRST).unwrap().cards();
        super::names(unseen.iter().flat_map(|card| [card, card.flipped()]))
    }

    fn prospects(&self) -> i32 {
        self.active().map_or(0, |set| set.size().into())
    }
}
