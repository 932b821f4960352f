//! The ways to take a turn.

use alloc::vec::Vec;

use scout::{Action, Capture, Game, Hand, Scout, Set, Strength, Take};

use crate::lines::fewest::{Counter, LANES, Numbers};
use crate::lines::{Breadth, Leaf, Line, Lines, Moves};

/// What a turn leaves. A test holds it to what `apply` makes of the turn's moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct After {
    pub(crate) hand: Numbers,
    pub(crate) fewest_sets: u8,
    pub(crate) active: Option<Strength>,
    pub(crate) shows: bool,
    pub(crate) scouts: bool,
    /// Whether a scouted card is idly placed. It is after one of its own number, where it might as
    /// well be before it. Or it saves no Show, joins no neighbour, and isn't out of the way at the end.
    is_astray: bool,
    /// The points that the player gains.
    pub(crate) gain: i8,
    /// The points that the owner of the Active Set gains.
    pub(crate) gift: i8,
}

/// Whoever is choosing among the turns.
pub(crate) trait Chooser {
    /// Whether a turn could matter, given what it leaves at best. Its sets are not counted yet.
    fn wants(&self, at_best: &After) -> bool;

    fn consider(&mut self, moves: &Moves<Action>, after: &After);
}

type Turn = (Moves<Action>, After);

/// Offers `chooser` the turns of the player to move, in the order of the legal actions. For
/// [`Breadth::Promising`], a scouted card only goes where it leaves the fewest sets.
pub(crate) fn turns(game: &Scout, breadth: Breadth, chooser: &mut impl Chooser) {
    let Some((player, hand)) =
        game.current_player().and_then(|player| Some((player, game.hand(player)?)))
    else {
        return;
    };
    let (numbers, active, actions) = (Numbers::new(&hand), game.active(), game.legal_actions());
    let start = After {
        hand: numbers,
        fewest_sets: numbers.fewest_sets(),
        active: active.map(|set| set.strength()),
        shows: false,
        scouts: false,
        is_astray: false,
        gain: 0,
        gift: 0,
    };
    let mut counter = Counter::new();

    // Scout & Shows are listed last, and build on the plain Scouts.
    let mut plain: Vec<Turn> = Vec::with_capacity(4 * (hand.len() + 1) + LANES);
    let mut actions = actions.into_iter().peekable();
    while let Some(action) = actions.next_if(|action| !matches!(action, Action::ScoutAndShow(_))) {
        let after = match (action, active) {
            (Action::Flip, _) => After { hand: Numbers::new(&hand.flipped()), ..start },
            (Action::Scout(take), Some(active)) => start.scout(game, &active, take),
            _ => start.show(game, &hand, action),
        };
        plain.push((Moves::new(action), after));
    }
    plain.chunks_mut(LANES).for_each(|turns| count(&mut counter, turns));
    let first_scout = plain.iter().position(|(_, after)| after.scouts).unwrap_or(plain.len());
    let (others, scouts) = plain.split_at_mut(first_scout);
    others.iter().for_each(|(moves, after)| chooser.consider(moves, after));

    let (gaps, mut bars) = (hand.len() + 1, [u8::MAX; 4]);
    for (turns, bar) in scouts.chunks_mut(gaps).zip(&mut bars) {
        if breadth == Breadth::Promising {
            *bar = turns.iter().map(|(_, after)| after.fewest_sets).fold(u8::MAX, u8::min);
        }
        for (at, (moves, after)) in
            turns.iter_mut().enumerate().filter(|(_, turn)| turn.1.fewest_sets <= *bar)
        {
            let is_repeat =
                matches!(after.hand.as_slice()[..=at], [.., before, own] if before == own);
            after.is_astray = is_repeat || after.is_astray && after.fewest_sets > start.fewest_sets;
            if chooser.wants(after) {
                chooser.consider(moves, after);
            }
        }
    }

    let mut waiting: Vec<Turn> = Vec::with_capacity(LANES);
    for action in actions {
        let Action::ScoutAndShow(take) = action else { continue };
        let is_this_way = |turns: &[Turn]| turns[take.at.index()].0.first() == Action::Scout(take);
        let Some((turns, bar)) =
            scouts.chunks(gaps).zip(bars).find(|(turns, _)| is_this_way(turns))
        else {
            continue;
        };
        let half = &turns[take.at.index()].1;
        if half.fewest_sets > bar || !chooser.wants(&half.with_any_show(game)) {
            continue;
        }
        let mut next = game.clone();
        let (Ok(_), Some(hand)) = (next.apply(action), next.hand(player)) else { continue };
        for show in next.legal_actions() {
            let after = half.show(game, &hand, show);
            if chooser.wants(&after) {
                waiting.push((Moves::after(Some(&Moves::new(action)), show), after));
            }
            if waiting.len() == LANES {
                offer(&mut counter, &mut waiting, chooser);
            }
        }
    }
    offer(&mut counter, &mut waiting, chooser);
}

fn count(counter: &mut Counter, turns: &mut [Turn]) {
    let counts = counter.count(turns.iter().map(|(_, after)| &after.hand));
    turns.iter_mut().zip(counts).for_each(|((_, after), count)| after.fewest_sets = count);
}

fn offer(counter: &mut Counter, turns: &mut Vec<Turn>, chooser: &mut impl Chooser) {
    count(counter, turns);
    turns.iter().for_each(|(moves, after)| chooser.consider(moves, after));
    turns.clear();
}

impl After {
    #[inline]
    fn scout(&self, game: &Scout, active: &Set, take: Take) -> Self {
        let (number, at, numbers) =
            (take.card(active).top(), take.at.index(), self.hand.as_slice());
        let joins =
            |place: usize| numbers.get(place).is_some_and(|other| other.abs_diff(number) <= 1);
        let pays = game.player_count() == 2;
        Self {
            hand: self.hand.with(number, at),
            active: active.without(take.end).map(|rest| rest.strength()),
            scouts: true,
            is_astray: at < numbers.len() && !joins(at) && !joins(at.wrapping_sub(1)),
            gain: -i8::from(pays),
            gift: i8::from(!pays),
            ..*self
        }
    }

    /// What a Show leaves, with the fewest sets that it can: one less.
    #[inline]
    fn show(&self, game: &Scout, hand: &Hand, action: Action) -> Self {
        let Action::Show { first, last } = action else { return *self };
        let Ok((_, set)) = hand.show(first, last) else { return *self };
        let hand = self.hand.without(first.index(), set.size());
        Self { hand, active: Some(set.strength()), ..self.with_any_show(game) }
    }

    /// What every Show has in common. It still has the whole hand, or none if one Show could empty it.
    #[inline]
    fn with_any_show(&self, game: &Scout) -> Self {
        let beaten = self.active.map_or(0, |active| active.size() as i8);
        let (gain, gift) = match game.rules().capture() {
            Capture::Owner => (self.gain, self.gift + beaten),
            _ => (self.gain + beaten, self.gift),
        };
        let hand = if self.fewest_sets == 1 { Numbers::NONE } else { self.hand };
        Self { hand, shows: true, fewest_sets: self.fewest_sets - 1, gain, gift, ..*self }
    }
}

struct Collector<'a> {
    lines: &'a mut Vec<Line<Scout>>,
    breadth: Breadth,
}

impl Chooser for Collector<'_> {
    #[inline]
    fn wants(&self, at_best: &After) -> bool {
        self.breadth == Breadth::EveryAction || !at_best.is_astray
    }

    #[inline]
    fn consider(&mut self, moves: &Moves<Action>, after: &After) {
        self.lines.push(Line { moves: *moves, leaf: Leaf::Open(*after) });
    }
}

impl Lines for Scout {
    type After = After;

    fn lines(&self, breadth: Breadth, lines: &mut Vec<Line<Self>>) {
        turns(self, breadth, &mut Collector { lines, breadth });
        if breadth == Breadth::EveryAction {
            return;
        }
        // A Scout & Show that breaks up the hand is outdone by one that doesn't, and where a card
        // goes doesn't matter if taking it ends the round.
        let does_both = |after: &&After| after.scouts && after.shows;
        let both = lines.iter().filter_map(|line| line.leaf.open().filter(does_both));
        let fewest = both.map(|after| after.fewest_sets).min().unwrap_or(0);
        let ends_round =
            self.player_count() > 2 && usize::from(self.scouts()) + 2 == self.player_count();
        let mut has_scout = false;
        lines.retain(|line| match line.leaf.open() {
            Some(after) if does_both(&after) => after.fewest_sets <= fewest + 1,
            Some(after) if after.scouts && ends_round => !core::mem::replace(&mut has_scout, true),
            _ => true,
        });
    }
}

#[test]
fn each_turn_leaves_what_apply_makes_of_it() {
    use cards_core::{ActionList, Player};

    cards_testkit::for_all(150, cards_testkit::positions::<Scout>(), |game| {
        let (mut lines, Some(player)) = (Vec::new(), game.current_player()) else { return };
        if game.hand_size(player) > 20 {
            return;
        }
        game.lines(Breadth::EveryAction, &mut lines);
        assert!(
            game.legal_actions()
                .iter()
                .all(|action| lines.iter().any(|line| line.moves.first() == action))
        );
        for Line { moves, leaf } in lines {
            let (Leaf::Open(after), mut next) = (leaf, game.clone()) else {
                panic!("a turn is never over")
            };
            let ended = moves.play(&mut next).unwrap().ending.and(next.last_round());
            let hand =
                ended.map_or(next.hand(player), |round| round.hands().nth(player.index())).unwrap();
            assert!(hand.iter().map(|card| card.top()).eq(after.hand.as_slice().iter().copied()));
            assert_eq!(crate::lines::fewest::fewest_sets(&hand), usize::from(after.fewest_sets));
            assert!(ended.is_some() || next.active().map(|set| set.strength()) == after.active);
            for seat in Player::all(game.player_count()) {
                let points = ended.map_or(next.seats()[seat.index()].points(), |round| {
                    round.scores().nth(seat.index()).unwrap().exempted().total()
                });
                let change = i8::from(seat == player) * after.gain
                    + i8::from(Some(seat) == game.owner()) * after.gift;
                assert_eq!(points - game.seats()[seat.index()].points(), i32::from(change));
            }
        }
    });
}
